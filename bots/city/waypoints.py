"""A side opens by making for a place that suits its character, so that battles meet in different streets."""

from functools import lru_cache

from matinee.boards.squares import Area, Square
from matinee.boards.terrain import OPPOSITE, Terrain
from matinee.bots.character import Character

from .temperaments import HABITS

WIDEST_LINE = 0.25  # The Army's line is at most this share of the map off the straight way.
SURVEYED = (-0.06, 0.0, 0.06, 0.12)  # A survey tries places that are this much farther along and to either side.
HALFWAY = 0.5


@lru_cache(maxsize=64)
def army_line(ground: Terrain, corner: str, character: Character) -> Square:
    habits, aside = HABITS[character.temperament], WIDEST_LINE * (2 * character.leaning("street") - 1)
    if not habits.surveys:
        return _street_at(ground, corner, habits.line_at, aside)
    places = [_street_at(ground, corner, habits.line_at + on, aside + off) for on in SURVEYED for off in SURVEYED]
    return max(places, key=lambda at: ground.sight([at]).bit_count())


@lru_cache(maxsize=64)
def monsters_way(ground: Terrain, corner: str, character: Character, second_group: bool) -> Square:
    habits = HABITS[character.temperament]
    least, most = habits.swing
    aside = least + (most - least) * character.leaning("street")
    to_the_left = (character.leaning("flank") < HALFWAY) != (habits.pincer and second_group)
    return _street_at(ground, corner, HALFWAY, aside if to_the_left else -aside)


def _street_at(ground: Terrain, corner: str, along: float, aside: float) -> Square:
    """Find the dry square nearest to a point, which is given in shares of the way from a corner to its opposite."""
    grid = ground.grid
    (x, y), (far_x, far_y) = (grid.first(ground.exits[each]) for each in (corner, OPPOSITE[corner]))
    across, down = (min(max(share, 0), 1) for share in (along + aside, along - aside))
    point: Area = grid.bit((round(x + (far_x - x) * across), round(y + (far_y - y) * down)))
    return grid.first(next(ring & ground.dry for ring in grid.widening(point) if ring & ground.dry))
