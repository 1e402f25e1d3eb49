"""These modules mix what is heard."""
