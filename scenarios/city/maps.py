"""This file reads and checks maps as people type them, and applies the variants to them."""

from collections.abc import Iterator, Sequence
from typing import Any

from matinee.boards.squares import Area, Square
from matinee.boards.terrain import CIRCLE, GARDEN, LEGEND, LONGEST_SIDE, OPPOSITE, SHRINE, Footing, Terrain
from matinee.ecs.dice import Dice
from matinee.scenarios.problems import Problem, ScenarioError, refuse
from matinee.systems.city.components import SPANS, Figure, Substitution
from matinee.systems.city.settings import Variants

RANDOM = ("random",)  # With this in place of the rows, each seed lays out a city of its own.


def map_rows(written: Any) -> tuple[str, ...]:
    """Read a block of text or a list of rows. Indentation, line endings, blank lines and letter case don't matter."""
    lines = written.splitlines() if isinstance(written, str) else written
    if not isinstance(lines, list | tuple) or not all(isinstance(line, str) for line in lines):
        raise ScenarioError(Problem(("map",), 'The map must be rows of text, between lines of three quotes (""").'))
    rows = tuple(row for line in lines if (row := line.strip().lower()))
    if rows != RANDOM:
        refuse(_drawing_problems(rows))
    return rows


def _drawing_problems(rows: tuple[str, ...]) -> Iterator[Problem]:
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


def can_cross(ground: Terrain, figure: Figure, footing: Footing) -> bool:
    """Tell whether a figure can go from each corner to the one opposite, squeezing as far as a double move takes it."""
    span = SPANS[figure.size]
    for corner in ground.corners():
        start, goal = (ground.grid.touching(ground.exits[each], span) for each in (corner, OPPOSITE[corner]))
        if not ground.way_in(goal, span, footing, start, 2 * figure.speed)[-1] & start:
            return False
    return True


def lacks_a_bridge(ground: Terrain) -> bool:
    """Tell whether water parts some corner's exit from the one opposite."""
    banks = ground.grid.groups(ground.dry)
    return not all(
        any(bank & ground.exits[corner] and bank & ground.exits[OPPOSITE[corner]] for bank in banks)
        for corner in ground.corners()
    )


def _main_streets(ground: Terrain) -> Area:
    """Find the part of the map, as buildings divide it, with most exits. No step cuts a building's corner."""
    parts = ground.grid.groups(ground.open)
    return max(parts, key=lambda part: (sum(bool(part & exits) for exits in ground.exits.values()), part.bit_count()))


def replacements(variants: Variants) -> list[str]:
    return ["garden"] * variants.garden + ["shrine"] * variants.shrine


def substituted(
    ground: Terrain, variants: Variants, dice: Dice, spared: Sequence[Area] = ()
) -> tuple[Terrain, tuple[Substitution, ...]]:
    """The garden and the shrine each take the place of a random building."""
    buildings, made = [building for building in ground.buildings if building not in spared], []
    letters: dict[Square, str] = {}
    for variant in replacements(variants):
        sides = len(buildings)
        purpose = "Which building the {variant} replaces, counting by their top left corners as a page is read"
        roll = dice.roll_for(sides, purpose, variant=variant, ground=ground, buildings=tuple(buildings))
        plot = buildings.pop(roll - 1)
        squares = tuple(ground.grid.squares(plot))
        letters |= dict.fromkeys(squares, GARDEN if variant == "garden" else SHRINE)
        if variant == "shrine":
            letters |= dict.fromkeys(_circles(ground, plot), CIRCLE)
        made.append(Substitution(variant, roll, sides, squares))
    return ground.repainted(letters) if letters else ground, tuple(made)


def _circles(ground: Terrain, plot: Area) -> list[Square]:
    """Place two circles at opposite corners, a square in from the edge if the plot is big enough."""
    grid = ground.grid
    squares = list(grid.squares(plot & ~grid.around(grid.everywhere & ~plot) or plot))
    return [squares[0], squares[-1]]
