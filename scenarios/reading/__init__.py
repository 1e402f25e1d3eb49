"""These steps lead from the text of a scenario file to its errors and warnings."""
