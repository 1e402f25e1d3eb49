"""These are the screens before, over and after a game."""
