"""This module builds the sides of a bridge over a map's water. Each stands just outside the deck's squares."""

from functools import cache
from itertools import pairwise

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import lathe, tube
from matinee.models.paint import Paint, Pattern

from .fixtures import Kind, Lamp
from .layout import WATER_LEVEL
from .parts import IRON, Faces, Parts, moulding, pier
from .streets import KERB_HEIGHT, SIDEWALK
from .walls import Span, Wall, around, divided

GRANITE = Paint("#c0ac8c", Pattern.STONE, tile=3)
STEEL = Paint("#c04c2c", gloss=0.4, glow=0.12)
LANTERN = Paint("#ffd08c", glow=4.0)
BULB = Paint("#ffe0a8", glow=5.0)
OVERHANG = 0.9  # The footway reaches this far over the water.
GIRDER_FOOT = -0.6
RAIL_HEIGHT = 1.05
STEEL_SPAN = 26.0
PANEL = 3.0
RISE = 0.27  # A steel arch is this share of its span high.
STONE_SPAN = 7.0
PYLON_HEIGHT = 5.2


def steel_side(ground: Parts, props: Parts, wall: Wall) -> None:
    """Hang a plate girder from tied arches. Each panel of an arch is a prop, so that a monster can tear through it."""
    _footway(ground.solid, wall)
    flanges = [(0, GIRDER_FOOT), (1.1, GIRDER_FOOT), (1.1, -0.5), (OVERHANG, -0.5), (OVERHANG, 0), (1.1, 0)]
    for along in divided(0, wall.width, PANEL):
        moulding(ground.solid, wall, along, [*flanges, (1.1, 0.12), (OVERHANG, 0.12)], STEEL.shaded(0.8), ends=False)
        pier(ground.solid, wall, (along[0] - 0.08, along[0] + 0.08), (GIRDER_FOOT, 0), 1.08, STEEL)
    for left, right in divided(0, wall.width, STEEL_SPAN):
        span = right - left
        for near, far in divided(0.6, span - 0.6, PANEL):
            shares = (np.array([near, far]) - 0.6) / (span - 1.2)
            heights = 0.2 + RISE * span * 4 * shares * (1 - shares)
            props.prop(Kind.TRUSS, _panel(far - near, *heights), wall.at(left + (near + far) / 2, 0.6, 0), wall.yaw)
        for share in (1 / 3, 2 / 3):
            _cutwater(ground.solid, wall, left + share * span, 0.2)
    for end in (0, *(right for _, right in divided(0, wall.width, STEEL_SPAN))):
        _cutwater(ground.solid, wall, end, KERB_HEIGHT, 1.3)
        lantern = Lamp(wall.at(end, 0.7, PYLON_HEIGHT), 13.0, "#ffb460", 4.5)
        props.prop(Kind.STONE, _pylon(), wall.at(end, 0.7, 0), wall.yaw, lantern)


def stone_side(ground: Parts, props: Parts, wall: Wall) -> None:
    """Build low arches under a solid parapet, with a lamp at each end."""
    faces, across = ground.solid, np.linspace(-1, 1, 7)
    _footway(faces, wall)
    for left, right in divided(0, wall.width, STONE_SPAN):
        places = (left + right) / 2 + across * (right - left) / 2
        curve = WATER_LEVEL - 0.1 + 1.2 * np.sqrt(1 - across**2)
        for near, far in pairwise(zip(places, curve, strict=True)):
            corners = (near, far, (far[0], 0.1), (near[0], 0.1))
            faces.quad([wall.at(along, OVERHANG, up) for along, up in corners], GRANITE.shaded(0.8))
        parapet = [(OVERHANG, 0.1), (1.05, 0.2), (OVERHANG, 0.3), (OVERHANG, RAIL_HEIGHT), (0.5, RAIL_HEIGHT), (0.5, 0)]
        moulding(faces, wall, (left, right), parapet, GRANITE, ends=False)
        _cutwater(faces, wall, left, RAIL_HEIGHT + 0.15, 0.7)
    _cutwater(faces, wall, wall.width, RAIL_HEIGHT + 0.15, 0.7)
    for along in (0, wall.width):
        lamp = Lamp(wall.at(along, 0.7, 4.2), 9.0, "#ffb460", 4.0)
        props.prop(Kind.POST, _standard(), wall.at(along, 0.7, 0), wall.yaw, lamp)


def _footway(faces: Faces, wall: Wall) -> None:
    for along in divided(0, wall.width, PANEL):
        profile = [(OVERHANG, KERB_HEIGHT), (-0.5, KERB_HEIGHT), (-0.6, 0)]
        moulding(faces, wall, along, profile, SIDEWALK, ends=False)


def _cutwater(faces: Faces, wall: Wall, along: float, top: float, half: float = 0.8) -> None:
    """Build the pointed end of a pier."""
    plan: list[Span] = [(-half, 0), (-half, 1.3), (0, 1.3 + 1.2 * half), (half, 1.3), (half, 0)]
    for near, far in pairwise([*plan, plan[0]]):
        foot = WATER_LEVEL - 0.1
        corners = [(near, foot), (far, foot), (far, top), (near, top)]
        faces.quad([wall.at(along + aside, out, up) for (aside, out), up in corners], GRANITE.shaded(0.8))
    for cap in (plan[:4], [plan[0], plan[3], plan[4], plan[4]]):
        faces.quad([wall.at(along + aside, out, top) for aside, out in cap], GRANITE)


def _panel(length: float, near: float, far: float) -> Mesh:
    """Build a length of arch along Y, with its hanger, its brace, its railing and a lamp."""
    half = length / 2
    rise = (far - near) / length * 0.12  # Each length runs a little into the next, to close the joint.
    members = [
        ((0, -half - 0.12, near - rise), (0, half + 0.12, far + rise), 0.34),
        ((0, half, 0), (0, half, far), 0.1),
    ]
    members.append(((0, -half, near), (0, half, 0), 0.07) if near < far else ((0, -half, 0), (0, half, far), 0.07))
    steel = [tube([foot, head], radius, STEEL, rings=2, sides=4) for foot, head, radius in members]
    rails = [tube([(0, -half, up), (0, half, up)], 0.05, IRON, rings=2, sides=3) for up in (0.55, RAIL_HEIGHT)]
    posts = [lathe([(0.04, 0), (0.04, RAIL_HEIGHT)], IRON, sides=3).moved((0, y, 0)) for y in (-half / 2, 0, half / 2)]
    bulb = lathe([(0, 0.3), (0.15, 0.48), (0, 0.66)], BULB, sides=4).moved((0, 0, (near + far) / 2))
    return join([*steel, *rails, *posts, bulb])


@cache
def _pylon() -> Mesh:
    """Build a stepped pillar that carries a lantern."""
    faces, top = Faces(), PYLON_HEIGHT - 0.7
    for half, up in ((0.7, (0, 1.2)), (0.52, (1.2, top - 0.3)), (0.66, (top - 0.3, top))):
        faces.block(around(0, 0, half), up, GRANITE)
    glass = lathe([(0.28, top), (0.44, top + 0.95)], LANTERN, sides=6)
    return faces.mesh() + glass + lathe([(0.56, top + 0.95), (0.1, top + 1.35), (0, top + 1.8)], IRON, sides=6)


@cache
def _standard() -> Mesh:
    post = lathe([(0.2, 0), (0.16, 1.5), (0.06, 3.9)], IRON, sides=4)
    return post + lathe([(0, 3.85), (0.3, 4.2), (0, 4.6)], LANTERN, sides=5)
