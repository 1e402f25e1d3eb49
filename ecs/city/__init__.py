"""Squares, and the components and orders of the game played on them."""
