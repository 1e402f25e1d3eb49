"""`matinee play` is made of a session that both games share, and an interface for each game."""
