"""This finds where a camera that looks one way must stand, so that some spheres are all inside part of the picture."""

import math
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.hud.canvas import Canvas
from matinee.scenes.hud.goals import MOST_GOALS, ROW

from .layout import CAPTIONS, MARGIN, SIDE, TIME_BAR_TOP

UNDER_THE_GAUGES = 132
ABOVE_THE_CUES = CAPTIONS + 62
ABOVE_THE_CARDS = CAPTIONS + 96
EDGE = 60


class Frame(NamedTuple):
    """Each edge is to the right or up from the middle of the picture."""

    left: float
    right: float
    bottom: float
    top: float


def covered_side(canvas: Canvas, *, has_no_panels: bool) -> float:
    """Give the points at each side of the screen that the battle should keep out of."""
    return EDGE if has_no_panels else min(MARGIN + SIDE + 6, canvas.width / 4)


def clear_frame(canvas: Canvas, *, has_no_panels: bool, left: float, goals: int) -> Frame:
    """Give the part of the picture that no panel covers, from -1 to 1 each way. A card may cover `left` points."""
    side = covered_side(canvas, has_no_panels=has_no_panels)
    bottom = ABOVE_THE_CUES if has_no_panels else ABOVE_THE_CARDS
    across, down = 2 / canvas.width, 2 / canvas.height
    top = max(UNDER_THE_GAUGES, TIME_BAR_TOP + ROW * (min(goals, MOST_GOALS) + 1))
    return Frame(max(side, left) * across - 1, 1 - side * across, bottom * down - 1, 1 - top * down)


def nearest_eye(centres: Array, radii: Array, frame: Frame, wanted: Array) -> Array:
    """Move the wanted eye back no farther than it must go, and then aside.

    Points are right, forward and up. The frame's edges are as they stand at a depth of 1.
    """
    depths, slides = centres[:, 1], []
    for axis, low, high in ((0, frame.left, frame.right), (2, frame.bottom, frame.top)):
        least = np.max(centres[:, axis] - high * depths + radii * math.hypot(1, high))
        most = np.min(centres[:, axis] - low * depths - radii * math.hypot(1, low))
        slides.append((float(wanted[axis]), float(least), float(most), low, high))
    depth = min(float(wanted[1]), *((most - least) / (high - low) for _, least, most, low, high in slides))
    right, up = (min(max(at, least + high * depth), most + low * depth) for at, least, most, low, high in slides)
    return vector((right, depth, up))
