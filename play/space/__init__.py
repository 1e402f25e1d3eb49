"""This is the interface for captaining a ship in space."""

from .space_ui import SpaceUi

__all__ = ["SpaceUi"]
