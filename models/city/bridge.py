"""This module builds a suspension bridge jammed with traffic. It runs along Y, with its middle at the origin."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np

from matinee.models.geometry.mesh import COLOR, GLOW, Mesh, join
from matinee.models.geometry.shapes import hull, lathe, loft, sheet
from matinee.models.geometry.vectors import Array, smoothstep
from matinee.models.paint import Paint, Pattern

from . import cars
from .canvas import Box
from .layout import WATER_LEVEL
from .parts import Faces
from .walls import Wall, around, divided, walls_round

GRANITE = Paint("#b09878", Pattern.STONE, tile=7)
STEEL = Paint("#6c6460")
CABLE = Paint("#a89c8c")
ROAD = Paint("#48464c", glow=0.5)
LAMP_OUTLINE = ((0, -0.19), (0.17, -0.1), (0.17, 0.1), (0, 0.19))  # A lamp on a cable looks round from the deck.
HEADLAMP = Paint("#fff0c8", glow=6)
TAIL_LAMP = Paint("#ff2010", glow=7)
DECK_HEIGHT = 17.0
HALF_WIDTH = 6.6
GIRDER_DEPTH = 1.7
TOWER_HEIGHT = 58.0
TOWER_HALF_WIDTH = 9.0
TOWER_HALF_DEPTH = 3.2
ARCH = (1.1, 6.4)  # Each arch opens between these distances from the middle of the deck.
ARCH_SPRING = 37.0
ARCH_RISE = 9.5
SIDE_SPAN = 62.0
RAMP = 90.0
HANGER_PITCH = 4.4
LANES = ((-4.9, 180), (-2.5, 180), (2.5, 0), (4.9, 0))  # Each has its place across the deck, and its yaw.
BUS_LENGTH = 10.0
BUS_COLORS = ("#3c7c58", "#c09828")


@dataclass(frozen=True)
class Bridge:
    tower: float  # Each tower stands this far from the middle.

    @property
    def anchor(self) -> float:
        return self.tower + SIDE_SPAN

    def cable_height(self, y: Array) -> Array:
        low, high = DECK_HEIGHT + 3, TOWER_HEIGHT - 2
        share = np.where(abs(y) < self.tower, abs(y) / self.tower, (self.anchor - abs(y)) / SIDE_SPAN)
        return np.asarray(
            np.where(abs(y) < self.tower, low + (high - low) * share**2, low - 3 + (high - low + 3) * share**1.5)
        )

    def obstacles(self) -> list[tuple[Box, tuple[float, float]]]:
        """Give the plan and the heights of the deck with its traffic, and of each tower."""
        deck = around(0, 0, HALF_WIDTH, self.anchor), (DECK_HEIGHT - GIRDER_DEPTH, DECK_HEIGHT + 3)
        towers = [around(0, y, TOWER_HALF_WIDTH + 1, TOWER_HALF_DEPTH + 1) for y in (-self.tower, self.tower)]
        return [deck, *((plan, (WATER_LEVEL, TOWER_HEIGHT + 1)) for plan in towers)]

    def mesh(self, floodlight: float) -> Mesh:
        half = join([_tower(floodlight).moved((0, self.tower, 0)), self._deck(), self._cable(floodlight).paired()])
        return join([half, half.turned(180)])

    def _deck(self) -> Mesh:
        """Build the half of the deck along positive Y, and its ramp down to the street."""
        faces, under = Faces(), DECK_HEIGHT - GIRDER_DEPTH
        stations = [(float(y), 0.0) for y in np.linspace(0, self.anchor, 7)] + [(self.anchor + RAMP, -DECK_HEIGHT)]
        section = [(0, under), (HALF_WIDTH, under), (HALF_WIDTH, DECK_HEIGHT + 0.5), (HALF_WIDTH - 0.3, DECK_HEIGHT)]
        for (near, drop), (far, far_drop) in pairwise(stations):
            for (x, z), (next_x, next_z) in pairwise([*section, (0, DECK_HEIGHT)]):
                corners = [(x, near, z + drop), (x, far, z + far_drop), (next_x, far, next_z + far_drop)]
                faces.quad([*corners, (next_x, near, next_z + drop)], STEEL if next_x else ROAD)
        faces.block((0, self.anchor - 6, HALF_WIDTH + 0.5, self.anchor + 6), (0, DECK_HEIGHT - 0.2), GRANITE)
        return faces.mesh().paired()

    def _cable(self, floodlight: float) -> Mesh:
        """Build a quarter of the rigging: a main cable with its lamps and hangers, and stays that fan from a tower."""
        spans = divided(0, self.tower, HANGER_PITCH) + divided(self.tower, self.anchor, HANGER_PITCH)
        ys = np.array([0, *(far for _, far in spans)])
        points = np.column_stack([np.full(len(ys), HALF_WIDTH), ys, self.cable_height(ys)])
        cable = sheet(points[:, None] + [(0.3, 0, -0.2), (-0.3, 0, -0.2), (0, 0, 0.35)], CABLE, closed=True)
        lamp = lathe(LAMP_OUTLINE, Paint("#ffe0a8", glow=8 * floodlight), sides=6)
        hangers = [_wire(point, (HALF_WIDTH, point[1], DECK_HEIGHT)) for point in points]
        head = np.array((HALF_WIDTH, self.tower, TOWER_HEIGHT - 3))
        stays = [_wire(head, (HALF_WIDTH, self.tower + reach, DECK_HEIGHT)) for reach in (-33, -23, -13, 13, 23, 33)]
        # Lamps that are far from the middle of the deck are only ever seen from afar, so they are larger.
        lamps = [lamp.scaled(1 + 1.2 * min(y / self.tower, 1)).moved((x, y, z + 0.6)) for x, y, z in points]
        return join([cable, *hangers, *stays, *lamps])

    def traffic(self, floodlight: float) -> Mesh:
        rng, vehicles = Random(7), []
        for x, yaw in LANES:
            y = rng.uniform(0, 4) - self.tower - SIDE_SPAN / 2
            while y < self.tower + SIDE_SPAN / 2:
                is_bus = rng.random() < 0.1 and abs(y) > self.tower / 2  # In mid-span, one would block the view.
                length = BUS_LENGTH if is_bus else cars.LENGTH
                vehicle = _bus(rng.choice(BUS_COLORS)) if is_bus else _car(rng.choice(cars.COLORS))
                place = (x + rng.uniform(-0.15, 0.15), y + length / 2, DECK_HEIGHT)
                vehicles.append(vehicle.turned(yaw + rng.uniform(-20, 20) / length).moved(place))
                y += length + rng.uniform(0.6, 1.8) * max(1, self.tower / 60) ** 2  # A long bridge has no more cars.
        traffic = join(vehicles)
        return traffic.changed(GLOW, np.maximum(traffic.vertices[:, GLOW], 0.45 * floodlight))  # They light each other.


def _wire(top: Array, foot: tuple[float, float, float]) -> Mesh:
    section = np.array([(0.07, 0, 0), (-0.05, 0.08, 0), (-0.05, -0.08, 0)])
    return loft([section + foot, section + top], CABLE, capped=False)


def _tower(floodlight: float) -> Mesh:
    """Build three buttressed piers, with a pointed arch between each two."""
    faces, (inner, outer), depth = Faces(), ARCH, TOWER_HALF_DEPTH
    faces.block(around(0, 0, TOWER_HALF_WIDTH + 1, depth + 1), (WATER_LEVEL, 3), GRANITE.shaded(0.7))
    faces.block(around(0, 0, TOWER_HALF_WIDTH - 0.3, depth - 0.3), (3, DECK_HEIGHT - 0.3), GRANITE)
    for west, east in ((-TOWER_HALF_WIDTH, -outer), (-inner, inner), (outer, TOWER_HALF_WIDTH)):
        for foot, head, out in (
            (3, DECK_HEIGHT, 0.7),
            (DECK_HEIGHT, ARCH_SPRING, 0.35),
            (ARCH_SPRING, TOWER_HEIGHT - 4, 0),
        ):
            faces.block((west, -depth - out, east, depth + out), (foot, head), GRANITE)
    across = np.linspace(-1, 1, 9)
    curve = ARCH_SPRING + ARCH_RISE * np.sqrt((4 - (1 + abs(across)) ** 2) / 3)
    face, top = depth - 0.6, TOWER_HEIGHT - 4
    for middle in (-(inner + outer) / 2, (inner + outer) / 2):
        for (x, z), (next_x, next_z) in pairwise(zip(middle + across * (outer - inner) / 2, curve, strict=True)):
            front = [(x, -face, z), (next_x, -face, next_z), (next_x, -face, top), (x, -face, top)]
            faces.quad(front, GRANITE.shaded(0.85))
            faces.quad([(along, face, up) for along, _, up in reversed(front)], GRANITE.shaded(0.85))
            faces.quad([(x, face, z), (next_x, face, next_z), *front[1::-1]], GRANITE.shaded(0.6))
    cornice = [(0, top), (0.9, top + 1.2), (0.9, top + 2.2), (0.1, top + 2.2), (0.1, TOWER_HEIGHT)]
    rings = [
        [(wall.x, wall.y, z) for wall in walls_round(around(0, 0, TOWER_HALF_WIDTH + out, depth + out))]
        for out, z in cornice
    ]
    tower = faces.mesh() + loft(rings, GRANITE, sharp=True)
    flood = smoothstep(abs(tower.points[:, 2] - DECK_HEIGHT - 6), 42, 0)  # The floodlights stand on the deck.
    return tower.changed(GLOW, 0.75 * floodlight * flood).changed(COLOR, tower.vertices[:, COLOR] * (1, 0.92, 0.8))


@cache
def _car(color: str) -> Mesh:
    """Build a sedan with few enough faces to be one of a hundred."""
    enamel, faces = Paint(color, gloss=0.8), Faces()
    stations = ((-2.3, 0.7, 0.16, 0.5), (-1.5, 0.9, 0.38, 0.62), (1.5, 0.9, 0.4, 0.64), (2.25, 0.78, 0.27, 0.55))
    body = hull(cars.ARCH, stations, enamel, sharp=False)
    glass, roof = (
        [
            [(x * half, y, z) for x, y in ((-1, back), (1, back), (1, front), (-1, front))]
            for half, back, front, z in rings
        ]
        for rings in (
            ((0.74, -1.6, 0.9, 0.95), (0.62, -1.0, 0.45, 1.42)),
            ((0.63, -1.05, 0.47, 1.42), (0.42, -0.75, 0.2, 1.6)),
        )
    )
    faces.add(join([body, loft(glass, cars.GLASS, capped=False), sheet(roof, enamel, closed=True)]))
    faces.quad(roof[1], enamel)
    return _running_gear(faces, cars.WIDTH, cars.LENGTH)


@cache
def _bus(color: str) -> Mesh:
    faces, plan = Faces(), around(0, 0, 1.1, BUS_LENGTH / 2 - 0.05)
    faces.block(plan, (0.35, 1.6), Paint(color, gloss=0.6))
    faces.block(plan, (1.6, 2.5), Paint("#d8ccb0"))
    stations = ((-4.95, 0.9, 0.05, 2.55), (-4.2, 1.1, 0.25, 2.7), (4.3, 1.1, 0.25, 2.7), (4.95, 0.9, 0.05, 2.55))
    faces.add(hull(cars.ARCH, stations, Paint("#c8c4b8", gloss=0.5), sharp=False))
    for wall in walls_round(plan):
        for left, right in divided(0.1, wall.width - 0.1, 1.2):
            faces.quad(wall.upright((left + 0.12, right - 0.12), (1.7, 2.35), 0.04), Paint("#ffd890", glow=1.6))
    return _running_gear(faces, 2.2, BUS_LENGTH)


def _running_gear(faces: Faces, width: float, length: float) -> Mesh:
    """Add wheels and lamps to a vehicle's body."""
    tail, right, nose, left = walls_round(around(0, 0, width / 2, length / 2))
    ends: tuple[tuple[Wall, Paint, float], ...] = ((nose, HEADLAMP, 0.34), (tail, TAIL_LAMP, 0.24))
    for wall, paint, size in ends:
        for along in (0.15, width - 0.15 - size):
            faces.quad(wall.upright((along, along + size), (0.5, 0.5 + size)), paint)
    for wall in (left, right):
        for along in (0.2 * length, 0.8 * length):
            faces.quad(wall.upright((along - 0.36, along + 0.36), (0, 0.62), 0.03), cars.RUBBER)
    return faces.mesh()
