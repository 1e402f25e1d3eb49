"""These rules move ships."""
