"""These files show the weapons that need more than a shot's look."""
