"""These files show what happens to the city itself."""
