"""Players that choose orders."""
