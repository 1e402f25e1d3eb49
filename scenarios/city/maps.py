"""Maps as people type them, and what the variants do to them."""

from collections.abc import Iterator
from typing import Any

from ...ecs.city.squares import Area, Square
from ...ecs.city.state import Substitution, Variants
from ...ecs.city.terrain import CIRCLE, GARDEN, LEGEND, OPPOSITE, SHRINE, Terrain
from ...ecs.dice import Dice
from ..limits import LONGEST_SIDE
from ..problems import Problem, ScenarioError, refuse

RANDOM = ("random",)  # in place of the rows: each seed lays out a city of its own


def map_rows(written: Any) -> tuple[str, ...]:
    """One block of text or a list of rows. Indentation, line endings, blank lines and letter case don't matter."""
    lines = written.splitlines() if isinstance(written, str) else written
    if not isinstance(lines, list | tuple) or not all(isinstance(line, str) for line in lines):
        raise ScenarioError(Problem(("map",), 'The map must be rows of text, between lines of three quotes (""").'))
    rows = tuple(row for line in lines if (row := line.strip().lower()))
    if rows != RANDOM:
        refuse(_misdrawn(rows))
    return rows


def _misdrawn(rows: tuple[str, ...]) -> Iterator[Problem]:
    if not rows:
        yield Problem(("map",), "The map is empty. Draw it as rows of text, with # for a building and . for a street.")
        return
    if len(rows) == 1 and not set(rows[0]) <= LEGEND.keys():
        yield Problem(("map",), f'{rows[0][:40]!r} is not a map. Draw one as rows of text, or write "random".')
        return
    if max(longest := max(map(len, rows)), len(rows)) > LONGEST_SIDE:
        yield Problem(("map",), f"The map is {longest} by {len(rows)}. Keep each side to {LONGEST_SIDE} squares.")
        return
    width = max(map(len, rows), key=[len(row) for row in rows].count)
    legend = ", ".join(f"{letter} {meaning}" for letter, meaning in LEGEND.items())
    for y, row in enumerate(rows):
        if strange := next((letter for letter in row if letter not in LEGEND), None):
            text = f"Row {y + 1} of the map has {strange!r} in column {row.index(strange) + 1}. Use only: {legend}."
            yield Problem(("map", y), text)
        if len(row) != width:
            text = f"The map is ragged: row {y + 1} has {len(row)} squares, and others {width}. Make them all as long."
            yield Problem(("map", y), text)


def bad_exits(ground: Terrain) -> Iterator[Problem]:
    if not ground.corners():
        yield Problem(("map",), "The map needs exits in two diagonally opposite corners. Mark their squares with x.")
        return
    streets = _main_streets(ground)
    for corner, exits in ground.exits.items():
        if cut_off := exits & ~streets:
            x, y = ground.grid.first(cut_off)
            text = f"The {corner} exit (row {y + 1}, column {x + 1}) cannot be reached. Open a street to it."
            yield Problem(("map", y), text)


def walled_in(ground: Terrain) -> Iterator[Problem]:
    if yards := ground.open & ~_main_streets(ground) & ~sum(ground.exits.values()):
        x, y = ground.grid.first(yards)
        text = f"No unit can reach the square in row {y + 1}, column {x + 1}. Open a street to it, or fill it with #."
        yield Problem(("map", y), text)


def can_cross(ground: Terrain, span: int) -> bool:
    """Whether a figure so many squares on a side can go from each corner to the one opposite."""
    return all(
        sum(ground.way_out(corner, span)) & ground.grid.touching(ground.exits[OPPOSITE[corner]], span)
        for corner in ground.corners()
    )


def _main_streets(ground: Terrain) -> Area:
    """Of the parts that buildings divide the map into, the one with most exits. No step cuts a building's corner."""
    parts = ground.grid.groups(ground.open)
    return max(parts, key=lambda part: (sum(bool(part & exits) for exits in ground.exits.values()), part.bit_count()))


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
