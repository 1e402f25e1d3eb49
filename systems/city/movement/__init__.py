"""These rules move figures."""
