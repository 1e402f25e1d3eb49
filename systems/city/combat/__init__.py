"""These rules settle attacks."""
