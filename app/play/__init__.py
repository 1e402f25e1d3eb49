"""`matinee play`: the shell that both games share, and a desk for each."""
