"""This module builds the ground: asphalt, sidewalks, kerbs and road paint."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from matinee.models.geometry.mesh import Mesh
from matinee.models.geometry.shapes import sheet
from matinee.models.geometry.vectors import Array, vector
from matinee.models.paint import Paint, Pattern

from . import cutout_textures
from .grid import grown, rectangles, runs, shrunk, thirds
from .layout import (
    BANK,
    BLOCK,
    BUILT,
    MOUTH,
    PLOTS,
    QUAY,
    SQUARE,
    STREET,
    bands,
    blocks,
    centre,
    is_land,
    marked,
    outlets,
)
from .parts import IRON, Parts
from .pictures import picture
from .walls import Wall, divided, inset, walls_round
from .waterways import REACH, has_water, is_water, water_beyond

ASPHALT = Paint("#5a5a60", Pattern.ASPHALT, tile=11, gloss=0.3)
SIDEWALK = Paint("#7c7672", Pattern.PAVING, tile=4)
KERBSTONE = Paint("#8c8884")
WHITE_LINE = Paint("#b4b0a8")
YELLOW_LINE = Paint("#d0a030")
KERB_HEIGHT = 0.1
KERB_OUT = 1.0  # Sidewalks reach this far into the street's squares.
PAINT_HEIGHT = 0.015
WIDEST_STREET = 9  # Anything wider than this many squares is a plaza, with no lanes.
MARGIN = BLOCK + STREET  # This many squares of street are painted beyond the board.
EDGE_OF_THE_WORLD = 9000.0


def cover_cells(xs: Array, ys: Array, mask: Array, z: float, paint: Paint) -> Mesh:
    """Cover the true cells of a grid whose lines lie at these distances east and south."""
    points = np.stack(np.broadcast_arrays(xs[None], -ys[::-1, None], z), axis=-1)
    return sheet(points, paint).only(mask[::-1].ravel().repeat(2))


def roadway(parts: Parts, rows: Sequence[str]) -> None:
    """The road is finest on the board, where pools of light must be round, and ever coarser toward the horizon."""
    plots = marked(rows, PLOTS)
    apron = np.arange(1, STREET + 1) * SQUARE
    on_board = (np.arange(2 * count + 1) * SQUARE / 2 for count in plots.shape)
    ys, xs = (np.concatenate([-apron[::-1], line, line[-1] + apron]) for line in on_board)
    paved = ~np.pad(plots.repeat(2, axis=0).repeat(2, axis=1), STREET)
    parts.solid.add(
        cover_cells(xs, ys, paved & ~is_water(rows, _middles(xs)[None], -_middles(ys)[:, None]), 0, ASPHALT)
    )

    steps = vector((0, 12, BANK - QUAY, 60, 110, MOUTH - QUAY, 320, 550, 1000, 2500, EDGE_OF_THE_WORLD))
    lines = [
        np.concatenate([near[0] - steps[:0:-1], np.linspace(near[0], near[-1], 11), near[-1] + steps[1:]])
        for near in (xs, ys)
    ]
    if banks := [edge * SQUARE for outlet in outlets(rows)[:2] for run in runs(outlet) for edge in run]:
        lines = [np.union1d(lines[0], banks), np.union1d(lines[1], (-REACH * SQUARE, (len(rows) + REACH) * SQUARE))]
    east, south = _middles(lines[0])[None], _middles(lines[1])[:, None]
    beyond = ((east < xs[0]) | (east > xs[-1]) | (south < ys[0]) | (south > ys[-1])) & is_land(rows, east, -south)
    beyond &= ~is_water(rows, east, -south) | (abs(south / SQUARE - len(rows) / 2) > REACH + len(rows) / 2)
    parts.solid.add(cover_cells(lines[0], lines[1], beyond, 0, ASPHALT))
    # A second skin beneath the join keeps the sky from showing through pinholes where fine meets coarse.
    for wall in walls_round((xs[0], -ys[-1], xs[-1], -ys[0])):
        x, y, _ = vector([wall.at(along, 0, 0) for along in np.arange(SQUARE / 2, wall.width, SQUARE)]).T
        for near, far in runs(~is_water(rows, x, y)):
            parts.solid.quad(wall.slope((near * SQUARE, far * SQUARE), (0.3, -0.03), (-0.3, -0.03)), ASPHALT)


def _middles(lines: Array) -> Array:
    return vector((lines[1:] + lines[:-1]) / 2)


def pavement(rows: Sequence[str]) -> Array:
    """Mark the thirds of squares that are paved, on a map with one more square all round."""
    plots, built = (thirds(np.pad(marked(rows, letters), 1)) for letters in (PLOTS, BUILT))
    return np.asarray(
        (grown(plots) & ~shrunk(plots) | built & ~shrunk(shrunk(built))) & ~thirds(water_beyond(rows, 1, 1))
    )


def sidewalks(parts: Parts, rows: Sequence[str]) -> None:
    paved, built = pavement(rows), thirds(np.pad(marked(rows, BUILT), 1))
    ys, xs = (bands(count // 3, KERB_OUT) - SQUARE for count in paved.shape)
    parts.solid.add(cover_cells(xs, ys, paved, KERB_HEIGHT, SIDEWALK))
    for wall in outline(paved | built, xs, ys):
        kerb(parts, wall)
    for block in blocks(rows, 2):
        for wall in walls_round(inset(block.walls, -2.5)):
            for left, right in divided(0, wall.width, 8 if block.ring == 1 else 99):
                near, far = max(left, 2.5), min(right, wall.width - 2.5)  # It is mitred at the corners.
                slab = [(left, 0), (right, 0), (far, -2.5), (near, -2.5)]
                parts.solid.quad([wall.at(*corner, KERB_HEIGHT) for corner in slab], SIDEWALK)
            if block.ring == 1:
                parts.solid.quad(wall.upright((0, wall.width), (0, KERB_HEIGHT)), KERBSTONE.shaded(0.7))


def kerb(parts: Parts, wall: Wall) -> None:
    for along in divided(0, wall.width, 1.5 * SQUARE):
        parts.solid.quad(wall.slope(along, (0.12, 0), (0, KERB_HEIGHT)), KERBSTONE)


def outline(mask: Array, xs: Array, ys: Array) -> Iterator[Wall]:
    """Give the straight edges of the true cells of a grid, facing outward."""
    padded = np.pad(mask, 1)
    for line, y in enumerate(ys):
        north, south = padded[line, 1:-1], padded[line + 1, 1:-1]
        yield from (Wall(xs[a], -y, (1, 0), xs[b] - xs[a]) for a, b in runs(north & ~south))
        yield from (Wall(xs[b], -y, (-1, 0), xs[b] - xs[a]) for a, b in runs(south & ~north))
    for line, x in enumerate(xs):
        west, east = padded[1:-1, line], padded[1:-1, line + 1]
        yield from (Wall(x, -ys[b], (0, 1), ys[b] - ys[a]) for a, b in runs(west & ~east))
        yield from (Wall(x, -ys[a], (0, -1), ys[b] - ys[a]) for a, b in runs(east & ~west))


def frontages(rows: Sequence[str], letters: str) -> Iterator[Wall]:
    """Give the edges of the squares that hold these letters."""
    mask = marked(rows, letters)
    return outline(mask, np.arange(mask.shape[1] + 1) * SQUARE, np.arange(mask.shape[0] + 1) * SQUARE)


@dataclass(frozen=True)
class Street:
    """A street runs from one crossing to the next."""

    middle: Wall
    half_width: float  # This is the distance to the kerb.


def streets(rows: Sequence[str]) -> Iterator[Street]:
    """Water counts as a plot, so that the banks and the bridges have lanes."""
    plots = np.pad(marked(rows, PLOTS), MARGIN) | water_beyond(rows, MARGIN, MARGIN)
    for block in blocks(rows, 1):
        plots[slice(*np.add(block.down, MARGIN)), slice(*np.add(block.across, MARGIN))] = True
    shortest = 5 if has_water(rows) else 3  # A ragged bank would cut a street into many short ones.
    for north_south, mask in ((True, plots), (False, plots.T)):
        between = np.zeros_like(mask)
        for line, cells in zip(between, mask, strict=True):
            for start, stop in runs(~cells):
                line[start:stop] = start > 0 and stop < len(cells) and 2 <= stop - start <= WIDEST_STREET
        for left, top, right, bottom in rectangles(between):
            if bottom - top >= shortest:
                across, begin = ((left + right) / 2 - MARGIN) * SQUARE, (top - MARGIN) * SQUARE
                x, y, direction = (across, -begin, (0, -1)) if north_south else (begin, -across, (1, 0))
                yield Street(Wall(x, y, direction, (bottom - top) * SQUARE), (right - left) * SQUARE / 2 - KERB_OUT)


def manholes(rows: Sequence[str]) -> Array:
    """Place one manhole in each street of the board, but none in a bridge."""
    places = vector([street.middle.at(0.4 * street.middle.width, 1.6, 0) for street in streets(rows)]).reshape(-1, 3)
    corner = centre(len(rows[0]), len(rows))
    places = places[((places[:, :2] / corner[:2] > 0) & (places[:, :2] / corner[:2] < 1)).all(axis=1)]
    spanned = np.pad(marked(rows, "="), (0, 1))
    return vector(places[~spanned[(-places[:, 1] // SQUARE).astype(int), (places[:, 0] // SQUARE).astype(int)]])


def road_paint(parts: Parts, rows: Sequence[str]) -> None:
    rng, stripe, crossing = Random(len(rows)), picture(cutout_textures.stripe), 2.6
    for street in streets(rows):
        wall, half = street.middle, street.half_width - 0.4
        if not all(is_land(rows, *wall.at(along, 0, 0)[:2]) for along in (1, wall.width - 1)):
            continue  # It lies between two outlets, and would run on into the harbor.
        for start in (0, wall.width - crossing):
            for near, far in divided(-half, half, 5):
                bars = [(start, near), (start, far), (start + crossing, far), (start + crossing, near)]
                corners = [wall.at(*corner, PAINT_HEIGHT) for corner in bars]
                parts.lace.quad(corners, WHITE_LINE, stripe, (0, 0, round((far - near) / 1.1), 1))
        for near, far in divided(crossing + 1, wall.width - crossing - 1, 4.5):
            parts.lace.decal(
                *wall.at((near + far) / 2, 0, 0)[:2], (0.45, 2.8), wall.yaw, YELLOW_LINE, stripe, PAINT_HEIGHT
            )
        for side in (-0.5, 0.5):
            x, y, _ = wall.at(rng.uniform(0.3, 0.7) * wall.width, side * half, 0)
            parts.lace.decal(
                x, y, (1.1, rng.uniform(2, 5)), wall.yaw, Paint("#3c3a40"), picture(cutout_textures.stain), PAINT_HEIGHT
            )
    for x, y, _ in manholes(rows):
        parts.lace.decal(x, y, (1.3, 1.3), 0, IRON, picture(cutout_textures.manhole), PAINT_HEIGHT)
    for y, x in np.argwhere(marked(rows, "x")):
        # Each yaw has its gap to the board's edge.
        gaps = {0: y, 90: x, 180: len(rows) - 1 - y, 270: len(rows[0]) - 1 - x}
        yaw = min(gaps, key=gaps.__getitem__)
        east, north, _ = centre(x, y)
        parts.lace.decal(east, north, (3.2, 3.2), yaw, YELLOW_LINE, picture(cutout_textures.arrow), PAINT_HEIGHT)
