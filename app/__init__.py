"""The commands and the Python API: the one layer that may reach all the others."""
