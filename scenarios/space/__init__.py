"""Scenarios on the hex map: their units, squadrons, refits and options."""
