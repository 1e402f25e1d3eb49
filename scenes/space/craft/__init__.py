"""These files show what leaves a ship's shuttle bay."""
