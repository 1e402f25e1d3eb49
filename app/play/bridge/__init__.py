"""The captain's desk, for the battles in space."""

from .bridge import Bridge

__all__ = ["Bridge"]
