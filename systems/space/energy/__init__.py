"""These rules give a ship its energy and spend it."""
