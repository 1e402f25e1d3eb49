"""Commanding the Army or the monsters."""

from .command import Command
from .warband import WarbandBuilder

__all__ = ["Command", "WarbandBuilder"]
