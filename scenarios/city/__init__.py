"""Scenarios on the square grid: their maps and warbands."""
