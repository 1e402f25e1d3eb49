"""This module builds the graveyard's colossal dead ships. Each is about forty cruisers long."""

import numpy as np

from matinee.models.geometry.mesh import OPENNESS, Mesh
from matinee.models.geometry.vectors import vector

from .hulk_parts import Breach, RibbedHull, Structure, built, buttresses, nozzles, splinters, tower

WHEEL_RADIUS = 330.0


def leviathan() -> Structure:
    """Its belly is gone, so that its ribs hang from its spine like the vault of a church."""
    stations = [
        (-470, 34, 40, 10),
        (-380, 62, 66, 8),
        (-200, 86, 92, 0),
        (120, 92, 100, 0),
        (300, 68, 74, 10),
        (420, 34, 44, 26),
        (490, 2, 8, 48),
    ]
    breaches = [Breach((0, -20, -50), (190, 255, 170)), Breach((55, 320, 0), (50, 60, 42))]
    hull = RibbedHull(stations, breaches, seed=1, hanging=True)
    return built(
        hull.build(),
        tower(20, 170).placed((0, -330, 66)),
        tower(13, 110).placed((0, -395, 56)),
        tower(12, 90).placed((0, 290, 76)),
        nozzles([(-24, -455, 0), (24, -455, 0), (0, -460, 32)], 24),
        splinters((0, -20, 10), (130, 230, 70), seed=1),
    )


def minster() -> Structure:
    """It has twin spires and flying buttresses, and its roof is open to the stars."""
    stations = [(-430, 44, 46, 0), (-380, 66, 70, 6), (-180, 62, 78, 14), (220, 56, 78, 14), (340, 36, 44, -10)]
    breaches = [Breach((0, 30, 70), (130, 215, 105)), Breach((-60, -270, -10), (42, 62, 40))]
    hull = RibbedHull([*stations, (500, 2, 5, -42)], breaches, seed=2)
    return built(
        hull.build(),
        buttresses(hull, np.arange(-200, 240, 68), reach=52),
        tower(21, 270).placed((42, -345, 20)),
        tower(21, 215).placed((-42, -345, 20), roll=-5),
        tower(13, 130).placed((0, -235, 78)),
        tower(11, 90).placed((0, 300, 36)),
        nozzles([(-26, -420, -8), (26, -420, -8)], 27),
        splinters((0, 30, 120), (90, 180, 40), seed=2),
    )


def broken_ark() -> Structure:
    """Its back is broken, and its halves lean apart with their decks showing."""
    aft = RibbedHull(
        [(-440, 52, 36, 0), (-380, 88, 56, 0), (-120, 98, 66, 0), (0, 92, 64, 0)],
        [Breach((20, 20, 10), (260, 150, 170)), Breach((80, -290, 20), (48, 64, 40))],
        seed=3,
    )
    fore = RibbedHull(
        [(0, 92, 64, 0), (230, 80, 58, 0), (380, 40, 40, 8), (470, 3, 14, 26)],
        [Breach((-30, -20, 20), (240, 175, 150))],
        seed=4,
    )
    stern = built(
        aft.build(),
        tower(30, 190).placed((0, -250, 50)),
        tower(15, 110).placed((0, -350, 46)),
        nozzles([(x, -430, 0) for x in (-48, 0, 48)], 25),
    )
    bow = built(fore.build(), tower(14, 100).placed((0, 250, 48)))
    return built(
        stern.placed((0, -22, 30), pitch=11),
        bow.placed((14, 26, 30), yaw=-13, pitch=-15, roll=24),
        splinters((0, 0, 50), (110, 70, 80), seed=3, count=70),
    )


def wheel() -> Structure:
    """Most of a great ring still hangs from its spokes, round a spindle."""

    def bent(mesh: Mesh) -> Mesh:
        across, along, up = mesh.points.T
        angle, reach = along / WHEEL_RADIUS, WHEEL_RADIUS + across
        return mesh.warped(np.column_stack([reach * np.cos(angle), reach * np.sin(angle), up]))

    breaches = [Breach((0, along, 12), (110, reach, 90)) for along, reach in ((-780, 170), (60, 150), (780, 210))]
    rim = RibbedHull([(-760, 32, 44, 0), (760, 32, 44, 0)], breaches, seed=5).build().each(bent)
    spindle = RibbedHull([(-130, 3, 3, 0), (-60, 44, 44, 0), (60, 44, 44, 0), (110, 16, 16, 0)], breaches[2:], seed=6)
    spokes = [
        tower(15, length).placed((0, 0, 0), yaw=yaw, pitch=-90)
        for yaw, length in ((-5, 400), (-65, 400), (-125, 400), (-185, 400), (60, 210), (120, 150))
    ]
    return built(rim, spindle.build().placed((0, 0, 0), pitch=90), tower(15, 130).placed((0, 0, 95)), *spokes)


DESIGNS = (leviathan, minster, broken_ark, wheel)


def hulks() -> list[Mesh]:
    """Give each design's bulk and then its trim, centred on the origin."""
    meshes: list[Mesh] = []
    for design in DESIGNS:
        hulk = design()
        middle = vector(hulk.bulk.points.min(axis=0) + hulk.bulk.points.max(axis=0)) / 2
        meshes += hulk.placed(-middle)
    return meshes


def hulk_silhouettes() -> list[Mesh]:
    """Give the outside alone of each design's bulk, for the horizon."""
    return [bulk.only(bulk.vertices[bulk.triangles[:, 0], OPENNESS] == 1) for bulk in hulks()[::2]]
