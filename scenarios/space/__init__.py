"""A space scenario has units, squadrons, refits and options."""
