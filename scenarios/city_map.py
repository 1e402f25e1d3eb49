"""Maps as people type them, and what the variants do to them."""

from typing import Any

from ..ecs.city.squares import Area, Square
from ..ecs.city.state import Substitution, Variants
from ..ecs.city.terrain import CIRCLE, GARDEN, LEGEND, SHRINE, Terrain, surveyed
from ..ecs.dice import Dice
from ..ecs.errors import MatineeError

LONGEST_SIDE = 100


def map_rows(written: Any) -> tuple[str, ...]:
    """One block of text or a list of rows. Indentation, line endings, blank lines and letter case don't matter."""
    lines = written.splitlines() if isinstance(written, str) else written
    if not isinstance(lines, list | tuple) or not all(isinstance(line, str) for line in lines):
        raise MatineeError('The map must be rows of text, between lines of three quotes (""").')
    rows = tuple(row for line in lines if (row := line.strip().lower()))
    if not rows:
        raise MatineeError("The map is empty. Draw it as rows of text, with # for a building and . for a street.")
    width = max(map(len, rows), key=[len(row) for row in rows].count)
    for number, row in enumerate(rows, 1):
        if strange := next((letter for letter in row if letter not in LEGEND), None):
            legend = ", ".join(f"{letter} {meaning}" for letter, meaning in LEGEND.items())
            column = row.index(strange) + 1
            raise MatineeError(f"Row {number} of the map has {strange!r} in column {column}. Use only: {legend}.")
        if len(row) != width:
            raise MatineeError(
                f"The map is ragged: row {number} has {len(row)} squares, and others {width}. Make them all as long."
            )
    if max(width, len(rows)) > LONGEST_SIDE:
        raise MatineeError(f"The map is {width} by {len(rows)}. Keep each side to {LONGEST_SIDE} squares or fewer.")
    if not surveyed(rows).corners():
        raise MatineeError("The map needs exits in two diagonally opposite corners. Mark their squares with x.")
    return rows


def replacements(variants: Variants) -> list[str]:
    return ["garden"] * variants.garden + ["shrine"] * variants.shrine


def substituted(ground: Terrain, variants: Variants, dice: Dice) -> tuple[Terrain, tuple[Substitution, ...]]:
    """The garden and the shrine each take the place of a random building."""
    buildings, made = list(ground.buildings), []
    letters: dict[Square, str] = {}
    for variant in replacements(variants):
        sides = len(buildings)
        plot = buildings.pop((roll := dice.roll(sides)) - 1)
        squares = tuple(ground.grid.squares(plot))
        letters |= dict.fromkeys(squares, GARDEN if variant == "garden" else SHRINE)
        if variant == "shrine":
            letters |= dict.fromkeys(_circles(ground, plot), CIRCLE)
        made.append(Substitution(variant, roll, sides, squares))
    return ground.repainted(letters) if letters else ground, tuple(made)


def _circles(ground: Terrain, plot: Area) -> list[Square]:
    """Two, at opposite corners and a square in from the edge if the plot is big enough."""
    grid = ground.grid
    squares = list(grid.squares(plot & ~grid.around(grid.everywhere & ~plot) or plot))
    return [squares[0], squares[-1]]
