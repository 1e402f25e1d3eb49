"""This module builds a map's water: its embankments, its bridges and its surface."""

from collections.abc import Iterator, Sequence

import numpy as np

from matinee.models.geometry.mesh import COLOR, Mesh
from matinee.models.geometry.shapes import lathe
from matinee.models.geometry.vectors import Array, smoothstep
from matinee.models.paint import Paint

from . import layout
from .baking import Lamplight, LotShadows, baked
from .furniture import street_lamp
from .grid import rectangles, runs
from .harbor import COPING, SEAWALL, TIMBER
from .layout import BLOCK, SQUARE, STREET, WATER_LEVEL, marked
from .parts import IRON, Parts, moulding
from .river_bridge import steel_side, stone_side
from .streets import ASPHALT, cover_cells
from .times_of_day import TimeOfDay
from .walls import Wall, divided
from .waterways import REACH, water_beyond

SLIME = Paint("#2c3828", gloss=0.5)
CLEAR = Paint("#ffffff", gloss=0)  # The shader gives the water its colour.
TIDE_LINE = WATER_LEVEL + 0.35
COPING_HEIGHT = 0.14
LAMP_PITCH = 14.0
FURNISHED = 60.0  # The banks have lamps and bollards as far as this from the board.
CROSSED_RINGS = (1, 2, 4)  # A bridge carries the street that lies behind each of these rings of blocks.
SHORTEST_STEEL = 3 * SQUARE  # A shorter bridge is of stone.


def _plan(rows: Sequence[str]) -> tuple[Array, Array]:
    """Mark the open water and the bridges, from quay to quay and as far as the river runs."""
    wet = water_beyond(rows, REACH, STREET)
    decks = np.pad(marked(rows, "="), ((REACH, REACH), (STREET, STREET)))
    for ring in CROSSED_RINGS:
        out = ring * (BLOCK + STREET)
        for top in (REACH - out - STREET, REACH + len(rows) + out):
            decks[top : top + STREET] = wet[top : top + STREET]
    return wet & ~decks, decks


def _edges(inside: Array, outside: Array) -> Iterator[Wall]:
    """Give the lines along which one part of the plan meets another, facing the second."""
    for line in range(1, inside.shape[0]):
        y = (REACH - line) * SQUARE
        for a, b in runs(inside[line - 1] & outside[line]):
            yield Wall((a - STREET) * SQUARE, y, (1, 0), (b - a) * SQUARE)
        for a, b in runs(inside[line] & outside[line - 1]):
            yield Wall((b - STREET) * SQUARE, y, (-1, 0), (b - a) * SQUARE)
    for column in range(1, inside.shape[1]):
        x = (column - STREET) * SQUARE
        for a, b in runs(inside[:, column - 1] & outside[:, column]):
            yield Wall(x, (REACH - b) * SQUARE, (0, 1), (b - a) * SQUARE)
        for a, b in runs(inside[:, column] & outside[:, column - 1]):
            yield Wall(x, (REACH - a) * SQUARE, (0, -1), (b - a) * SQUARE)


def _off_the_board(rows: Sequence[str], y: float) -> float:
    return max(y, -y - len(rows) * SQUARE, 0)


def waterside(ground: Parts, props: Parts, rows: Sequence[str]) -> None:
    wet, decks = _plan(rows)
    land = ~(wet | decks)
    for wall in _edges(land, wet):
        _embankment(ground, props, wall, rows)
    for wall in _edges(land, decks):
        ground.solid.quad(wall.upright((0, wall.width), (WATER_LEVEL - 0.1, -0.05)), SLIME)
    for wall in _edges(decks, wet):
        is_on_the_board = not _off_the_board(rows, wall.at(wall.width / 2, 0, 0)[1])
        (steel_side if is_on_the_board and wall.width >= SHORTEST_STEEL else stone_side)(ground, props, wall)
    for left, top, right, bottom in rectangles(decks):
        box = (left - STREET) * SQUARE, (REACH - bottom) * SQUARE, (right - STREET) * SQUARE, (REACH - top) * SQUARE
        if _off_the_board(rows, (box[1] + box[3]) / 2):  # On the board, the roadway covers a bridge.
            ground.solid.flat(box, 0, ASPHALT)


def _embankment(ground: Parts, props: Parts, wall: Wall, rows: Sequence[str]) -> None:
    """Build a battered wall with a coping. It has no railing, since swimmers climb out anywhere."""
    bollard = lathe([(0.2, 0.1), (0.16, 0.45), (0.28, 0.56), (0, 0.68)], IRON, sides=4)
    pile = lathe([(0.2, WATER_LEVEL), (0.18, 0.3), (0, 0.36)], TIMBER, sides=4)
    for left, right in divided(0, wall.width, LAMP_PITCH):
        middle = (left + right) / 2
        is_near = _off_the_board(rows, wall.at(middle, 0, 0)[1]) < FURNISHED
        for along in divided(left, right, SQUARE if is_near else LAMP_PITCH):
            moulding(ground.solid, wall, along, [(0.4, WATER_LEVEL - 0.1), (0.3, TIDE_LINE)], SLIME, ends=False)
            moulding(ground.solid, wall, along, [(0.3, TIDE_LINE), (0.15, -0.15)], SEAWALL, ends=False)
            coping = [(0.3, -0.15), (0.3, COPING_HEIGHT), (-0.8, COPING_HEIGHT), (-0.9, 0)]
            moulding(ground.solid, wall, along, coping, COPING, ends=False)
        if is_near and wall.width > SQUARE:
            street_lamp(props, wall.part(0, wall.width, -0.8), middle)
            for mooring in (left + 0.2 * (right - left), right - 0.2 * (right - left)):
                ground.trim.add(bollard.moved(wall.at(mooring, -0.2, 0)) + pile.moved(wall.at(mooring + 1, 0.6, 0)))


def surface(rows: Sequence[str], time_of_day: TimeOfDay) -> Mesh:
    """The water takes the light of the lamps along it, and is darker by the walls and under the bridges."""
    (wet, decks), parts = _plan(rows), Parts()
    waterside(parts, parts, rows)
    near = REACH - int(FURNISHED / SQUARE)
    far = np.arange(0, near, 8)
    lines = np.concatenate([far, np.arange(near, len(wet) - near + 0.1, 0.5), len(wet) - far[::-1]])
    columns = np.arange(0, wet.shape[1] + 0.1, 0.5)
    covered = (wet | decks)[np.ix_(lines[:-1].astype(int), columns[:-1].astype(int))]
    mesh = cover_cells((columns - STREET) * SQUARE, (lines - REACH) * SQUARE, covered, WATER_LEVEL, CLEAR)
    down, across = REACH - mesh.points[:, 1] / SQUARE, STREET + mesh.points[:, 0] / SQUARE
    corners = [
        wet[(down + south).astype(int).clip(0, len(wet) - 1), (across + east).astype(int).clip(0, wet.shape[1] - 1)]
        for south in (-0.2, 0.2)
        for east in (-0.2, 0.2)
    ]
    openness = 0.15 + 0.85 * np.mean(corners, axis=0) ** 2
    # Toward the harbor it fades to that water's darker colour.
    openness *= smoothstep(np.minimum(across, wet.shape[1] - across), 0, 2 * STREET)
    mesh = mesh.changed(COLOR, mesh.vertices[:, COLOR] * openness[:, None])
    lots = [lot for building in layout.buildings(rows) for lot in building.lots]
    return baked(mesh, LotShadows(lots, time_of_day.sun), Lamplight(parts.lamps, time_of_day.lamplight))


def current(rows: Sequence[str]) -> tuple[float, float]:
    """Give the way that the water flows, which is along its longer extent."""
    wet = marked(rows, "~=")
    return (0, -1) if wet.any(axis=1).mean() >= wet.any(axis=0).mean() else (1, 0)
