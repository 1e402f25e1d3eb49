"""Hexes, and the components and orders of the game played on them."""

from . import components, craft, equipment  # noqa: F401 - declaring a trait is what lets a card list it
