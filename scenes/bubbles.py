"""Shields on the stage, in either game."""

from collections.abc import Sequence
from typing import NamedTuple

from panda3d import core

from ..models.paint import Paint
from ..models.shapes import ball
from ..models.vectors import Array
from . import gpu
from .stage import Stage

SHIELD_SECONDS = 0.95  # for which a blow shows


class Bubble(NamedTuple):
    place: Sequence[float]  # x, y, z, yaw, pitch and roll
    radii: Array
    toward: tuple[float, float]  # the blow, as the bubble faces
    age: float  # of the blow, from 0 to 1
    left: float  # the share of its strength
    sheen: float = 0  # how much of it shows between blows


class Bubbles:
    def __init__(self, stage: Stage) -> None:
        self.stage, self._nodes = stage, list[core.NodePath]()

    def show(self, bubbles: Sequence[Bubble]) -> None:
        while len(self._nodes) < len(bubbles):
            self._nodes.append(self.stage.add(ball(1, Paint("#ffffff"), sides=28), shadow=False))
            self._nodes[-1].set_shader(self.stage.shader("shield", "shield"))
            gpu.see_through(self._nodes[-1], order=5)
        for number, node in enumerate(self._nodes):
            gpu.reveal(node, number < len(bubbles))
        for node, bubble in zip(self._nodes, bubbles, strict=False):
            node.set_pos_hpr_scale(*bubble.place, *bubble.radii)
            node.set_shader_inputs(strike=core.Vec4(*bubble.toward, bubble.age, bubble.left), sheen=float(bubble.sheen))
