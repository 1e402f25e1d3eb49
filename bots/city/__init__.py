"""Players for the city."""
