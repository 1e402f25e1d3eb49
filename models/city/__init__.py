"""This package builds the streets and buildings of Manhattan, in metres. A square is 4 across."""
