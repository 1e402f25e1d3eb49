"""Commanding the Army or the monsters."""

from .command import Command
from .muster import Muster

__all__ = ["Command", "Muster"]
