"""This module builds the drone: a finned missile."""

from matinee.models.geometry.mesh import join
from matinee.models.geometry.occlusion import occluded
from matinee.models.model import Model, Rig

from .ship_parts import HULL, LIVERY, MACHINERY, PORT_LIGHT, fin, lamp, nozzle, spindle

RADIUS = 0.22
TAIL = -1.2


def drone() -> Model:
    rig = Rig()
    body = spindle([(0.17, TAIL), (RADIUS, -0.7), (RADIUS, 0.6)], HULL)
    warhead = spindle([(0.26, 0.6), (0.27, 0.85), (0.18, 1.25), (0.05, 1.5)], LIVERY)
    bands = [spindle([(0.24, forward), (0.24, forward + 0.1)], MACHINERY) for forward in (-0.45, 0.45)]
    tail_fin = fin([(0.15, -0.4, TAIL, 0.04), (0.62, -1.05, -1.45, 0.015)], LIVERY)
    canard = fin([(0.2, 0.42, 0.1, 0.025), (0.42, 0.15, 0.05, 0.01)], MACHINERY)
    fins = [(tail_fin + canard).turned(roll=roll) for roll in range(45, 360, 90)]
    parts = [
        body,
        warhead,
        *bands,
        *fins,
        nozzle(0.2, sides=8).moved((0, TAIL, 0)),
        lamp((0, 1.5, 0), PORT_LIGHT, 0.06),
    ]
    rig.socket("engine", (0, TAIL - 0.3, 0))
    return rig.finish(occluded(join(parts), reach=0.25))
