"""The Army against the monsters, in the streets."""
