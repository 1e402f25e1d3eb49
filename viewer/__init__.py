"""This is the replay viewer that `matinee watch` opens."""
