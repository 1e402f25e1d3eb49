"""These rules move the Dracolich and make its attacks."""
