"""This is the interface for commanding the Army or the monsters."""

from .city_ui import CityUi
from .warband import WarbandBuilder

__all__ = ["CityUi", "WarbandBuilder"]
