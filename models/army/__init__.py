"""This package builds the soldiers and vehicles of 1952, in metres. A square is 4 across."""
