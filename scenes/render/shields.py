"""This module draws shields, in either game."""

from collections.abc import Sequence
from typing import NamedTuple

from panda3d import core

from matinee.models.geometry.shapes import ball
from matinee.models.geometry.vectors import Array
from matinee.models.paint import Paint

from . import gpu
from .stage import Stage

SHIELD_SECONDS = 0.95  # A hit shows for this long.


class Bubble(NamedTuple):
    place: Sequence[float]  # These are x, y, z, yaw, pitch and roll.
    radii: Array
    toward: tuple[float, float]  # The hit came from this direction, in the bubble's own axes.
    age: float  # The hit's age runs from 0 to 1.
    left: float  # This share of the shield's strength is left.
    sheen: float = 0  # This much of the shield shows between hits.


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
