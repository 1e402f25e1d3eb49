"""A survey lists the set's fixtures without building its meshes, so that a timeline can say what becomes of them."""

from collections.abc import Sequence

from matinee.models.geometry.vectors import Array, vector

from .city import city_parts
from .times_of_day import HOURS


def survey(rows: Sequence[str]) -> Array:
    """Give one row for each fixture, in the order of their numbers. They are the same at every time of day."""
    return vector([fixture.as_row() for fixture in city_parts(rows, HOURS["day"]).fixtures])
