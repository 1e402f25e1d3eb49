"""These bots play in space."""
