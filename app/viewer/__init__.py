"""The replay viewer that `matinee watch` opens."""
