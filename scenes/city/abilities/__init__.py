"""These files show the monsters' abilities."""
