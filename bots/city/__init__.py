"""These bots play in the city."""
