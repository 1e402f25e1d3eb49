"""This module builds the probe: a ball of instruments behind a dish, trailing antennae."""

from matinee.models.geometry.mesh import join
from matinee.models.geometry.occlusion import occluded
from matinee.models.geometry.shapes import ball, box, tube
from matinee.models.geometry.skeleton import ROOT, Pose
from matinee.models.model import Model, Rig

from .ship_parts import BRASS, HULL, LIVERY, MACHINERY, PLASMA, dish, lamp, nozzle, spindle

RADIUS = 0.36


def probe() -> Model:
    rig = Rig()
    belt = spindle([(RADIUS + 0.02, -0.07), (RADIUS + 0.02, 0.07)], LIVERY)
    whisker_tip = (0, -1.0, 0.8)
    whisker = tube([(0, 0, RADIUS), whisker_tip], [0.025, 0.01], HULL, sides=3) + lamp(whisker_tip, PLASMA, 0.05)
    panel = box((0.26, 0.02, 0.6), MACHINERY).moved((0, 0, -RADIUS - 0.3))
    booms = [(whisker + panel).turned(roll=roll) for roll in (0, 120, 240)]
    motor = nozzle(0.2, sides=8).moved((0, -RADIUS, 0))
    rig.socket("engine", (0, -RADIUS - 0.3, 0))

    def spin(pose: Pose, phase: float) -> None:
        pose.turn(ROOT, roll=360 * phase)

    parts = [ball(RADIUS, BRASS), belt, dish(0.55, sides=12).moved((0, RADIUS + 0.05, 0)), motor, *booms]
    return rig.finish(occluded(join(parts), reach=0.25), {"idle": spin})
