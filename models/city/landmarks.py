"""This module builds the towers and the statue that say which city this is."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

import numpy as np

from matinee.models.geometry.mesh import GLOW, Mesh, join
from matinee.models.geometry.shapes import ball, box, lathe, loft, polygon, prism, tube
from matinee.models.geometry.vectors import normalized
from matinee.models.paint import Paint, Pattern

from . import window_textures
from .canvas import Box
from .layout import PITCH, QUAY, STOREY, WATER_LEVEL, blocks, extent
from .parts import Faces, Parts
from .pictures import picture
from .skyline import BAY, shaft
from .times_of_day import TimeOfDay
from .walls import Wall, around, walls_round
from .waterways import is_water

LIMESTONE = Paint("#b4a890")
PALE_BRICK = Paint("#a8a8ac")
TERRACOTTA = Paint("#b8a484")
BEACON = Paint("#ff3020", glow=5)
TOWER_SCALE = 1.12
PLOT = 25.0  # A tower's plot reaches this far from its middle.
STATUE_AT = (-370.0, 8.0)  # This is measured from the middle of the board's west edge.
STATUE_SCALE = 1.25

Builder = Callable[[Faces, float], None]  # It is given how strongly the floodlights shine.


def mast_tower(faces: Faces, floodlight: float) -> None:
    """Build a broad base, a long shaft between shoulders, and a mooring mast for airships."""
    rng, lit = Random(1), Paint("#f0d8a8", glow=0.9 * floodlight)
    stages = ((22.0, 20.0, 21), (18.0, 16.0, 54), (16.0, 8.0, 132), (9.0, 13.0, 132), (13.0, 10.5, 150))
    for across, along, top in stages:
        shaft(faces, around(0, 0, across, along), (0, top), LIMESTONE, rng)
    for across, along, foot, head in ((10.5, 8.5, 150, 165), (8, 6.5, 165, 174)):
        shaft(faces, around(0, 0, across, along), (foot, head), lit, rng)
    faces.block(around(0, 0, 5), (174, 178), lit)
    mast = [(3.2, 178), (2.5, 198), (3.3, 199), (3.1, 202), (0.7, 207), (0.25, 228)]
    faces.add(lathe(mast, Paint("#d8e4f0", glow=1.1 * floodlight), sides=8))
    wing = prism([(-5.5, 178), (5.5, 178), (3, 186), (2.6, 196), (-2.6, 196), (-3, 186)], 0.9, lit)
    faces.add(join([wing, wing.turned(90), ball(0.9, BEACON, sides=5).moved((0, 0, 228))]))


def sunburst_tower(faces: Faces, floodlight: float) -> None:
    """Build a slim shaft under steel arches, each smaller than the last and set with three-cornered windows."""
    rng, steel = Random(2), Paint("#b8c4d0", gloss=0.9, glow=0.35 * floodlight)
    window = Paint("#fff0c8", glow=3 * floodlight) if floodlight > 0.5 else Paint("#283444")
    for across, along, top in ((20, 20, 33), (16, 12, 60), (11, 11, 117), (9.5, 9.5, 129)):
        shaft(faces, around(0, 0, across, along), (0, top), PALE_BRICK, rng)
    angles = np.linspace(0, np.pi, 9)
    for reach, foot in ((9.4, 127), (7.9, 135), (6.4, 142.5), (4.9, 149.5), (3.5, 156), (2.2, 161.5)):
        rise = 6 + 0.8 * reach
        vault = [prism(np.column_stack([reach * np.cos(angles), foot + rise * np.sin(angles)]), 2 * reach, steel)]
        for angle in np.linspace(0.6, np.pi - 0.6, 5 if reach > 4 else 3):
            corners = ((angle + 0.17, 0.62), (angle - 0.17, 0.62), (angle, 0.93))
            pane = [(reach + 0.15, reach * out * np.cos(at), foot + rise * out * np.sin(at)) for at, out in corners]
            vault.append(polygon(pane, window).paired())
        faces.add(join(vault) + join(vault).turned(90))
    faces.add(lathe([(1.4, 166), (0.45, 176), (0.1, 200)], steel, sides=5))


def gothic_tower(faces: Faces, floodlight: float) -> None:
    """Build a tower with a pinnacle at each corner of each stage, and a steep copper roof."""
    rng, copper = Random(3), Paint("#58b094", glow=0.7 * floodlight)
    lit = Paint("#f0dcb0", glow=0.7 * floodlight)
    stages = ((20, 0, 57, TERRACOTTA), (11, 57, 108, TERRACOTTA), (8.5, 108, 123, lit), (6.5, 123, 132, lit))
    for reach, foot, head, paint in stages:
        shaft(faces, around(0, 0, reach), (foot, head), paint, rng)
        pinnacle = lathe([(1.5, head - 6), (1.5, head + 3), (0, head + 10)], lit, sides=4, sharp=True)
        faces.add(join(pinnacle.moved((wall.x, wall.y, 0)) for wall in walls_round(around(0, 0, reach - 0.5))))
    faces.add(lathe([(8.4, 132), (2.2, 151), (2.4, 155), (0.7, 157), (0, 168)], copper, sides=4, sharp=True))


def wedge(faces: Faces, floodlight: float) -> None:
    """Build a three-cornered block, with its prow to the north and a heavy cornice."""
    plan, top = [(-12.0, -20.0), (12.0, -20.0), (1.2, 21.0), (-1.2, 21.0)], 22 * STOREY
    paint, cells = Paint("#c8b494", glow=0.15 * floodlight), window_textures.WALL_BAYS
    for (x, y), (far_x, far_y) in pairwise([*plan, plan[0]]):
        width = float(np.hypot(far_x - x, far_y - y))
        wall = Wall(x, y, ((far_x - x) / width, (far_y - y) / width), width)
        crop = (0, 0, round(width / BAY) / cells, top / STOREY / cells)
        faces.quad(wall.upright((0, width), (0, top)), paint, picture(window_textures.wall), crop)
    for foot, head, flare in ((12, 13, 0.6), (top - 13, top - 12, 0.6), (top, top + 2.6, 2)):
        rings = [
            [(x + out * np.sign(x), y + out * np.sign(y), z) for x, y in plan]
            for z, out in ((foot, 0.2), (head, flare))
        ]
        faces.add(loft(rings, Paint("#e0d0b0", glow=0.4 * floodlight), sharp=True))


def statue(floodlight: float) -> Mesh:
    """Build a robed figure who holds up a torch, on a pedestal on an island. She faces along Y."""
    copper = Paint("#6cc0a0", glow=0.75 * floodlight)
    granite = Paint("#b0a088", Pattern.STONE, tile=8, glow=0.35 * floodlight)
    island = lathe([(42, WATER_LEVEL), (38, 2), (0, 2.5)], Paint("#38442c"), sides=9)
    stages = [(26, 2), (25, 8), (13, 8), (12, 13), (9, 13), (7, 28), (8.4, 29), (8.4, 31), (0, 31)]
    robe = lathe([(4.9, 31), (4.2, 40), (3.6, 48), (4, 53), (3.4, 55.5), (1.1, 57), (1, 59)], copper, sides=14)
    folds = 1 + 0.13 * (-1) ** np.arange(len(robe.points)) * (robe.points[:, 2] < 54)
    robe = robe.warped(robe.points * np.column_stack([folds, folds, np.ones(len(folds))])).faceted()
    ray = lathe([(0.45, 1.5), (0, 5)], copper, sides=3)
    figure = [
        robe.scaled((1, 0.8, 1)),
        ball((1.8, 1.9, 2.3), copper, sides=6).moved((0, 0, 59.6)),
        *(ray.turned(roll=roll).moved((0, 0.6, 60.2)) for roll in range(-75, 76, 25)),
        tube([(2.6, 0, 53.5), (4.6, 0.3, 60), (5, 0.6, 67)], (1.8, 1.1, 0.7), copper, sides=5),
        lathe([(0.4, 66), (0.6, 69), (1.6, 69.6), (1.6, 70.2)], copper, sides=6).moved((5, 0.6, 0)),
        lathe([(0.6, 70.2), (1.3, 71.6), (0, 74.5)], Paint("#ffc050", glow=6), sides=5).moved((5, 0.6, 0)),
        tube([(-3, 0, 54.5), (-5, 0.3, 49), (-3.8, 2.6, 47.5)], (1.5, 1), copper, sides=5),
        box((1, 3.8, 6.5), copper).turned(roll=-15).moved((-5.2, 1.8, 51)),
    ]
    whole = join([island, lathe(stages, granite, sides=4, sharp=True), *figure])
    glow = whole.vertices[:, GLOW]
    lit = np.clip(0.3 + whole.normals @ normalized((0.7, 0.5, -0.4)), 0.08, 1)  # An even glow would flatten her.
    return whole.changed(GLOW, np.where(glow > 2, glow, glow * lit))


def _sites(rows: Sequence[str]) -> list[tuple[Builder, float, float]]:
    """Stand each tower where one of the board's avenues leads, so that it closes the view along it."""
    width, depth = extent(rows)
    fronts = sorted({block.walls[::2] for block in blocks(rows, 1)})
    avenues = [(left[1] + right[0]) / 2 for left, right in pairwise(fronts)] or [-PITCH / 2, width + PITCH / 2]
    west, east = avenues[0], max(width + QUAY / 2, avenues[0] + 4 * PLOT)  # The quay is an avenue too.
    sites: list[tuple[Builder, float, float]] = [
        (mast_tower, west, 4.3 * PITCH),
        (sunburst_tower, east, 3.9 * PITCH),
        (gothic_tower, max(avenues[-1], west + 2 * PLOT), -depth - 5.8 * PITCH),
        (wedge, west, -depth - 1.85 * PITCH),
    ]
    return [(build, _on_land(rows, x, y), y) for build, x, y in sites]


def _on_land(rows: Sequence[str], x: float, y: float) -> float:
    """A tower that would stand in a river goes to its west bank."""
    while is_water(rows, x + np.linspace(-PLOT, PLOT, 17), y).any():
        x -= PLOT / 2
    return x


def plots(rows: Sequence[str]) -> list[Box]:
    return [around(x, y, PLOT) for _, x, y in _sites(rows)]


def landmarks(parts: Parts, rows: Sequence[str], time_of_day: TimeOfDay) -> None:
    for build, x, y in _sites(rows):
        faces = Faces()
        build(faces, time_of_day.lamplight)
        parts.solid.add(faces.mesh().scaled(TOWER_SCALE).moved((x, y, 0)))
    x, y = STATUE_AT
    parts.solid.add(
        statue(time_of_day.lamplight).scaled(STATUE_SCALE).turned(-100).moved((x, y - extent(rows)[1] / 2, 0))
    )
