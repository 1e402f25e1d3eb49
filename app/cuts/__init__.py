"""This package keeps a film's cut in a file that a person can edit."""
