"""These files show the ships' devices."""
