"""This package builds the monsters of Manhattan, in metres. A square is 4 across."""
