"""A city scenario has a map of squares and two warbands."""
