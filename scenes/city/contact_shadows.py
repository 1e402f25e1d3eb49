"""A dark patch under each body and each foot shows where a figure meets the street, at every quality."""

import math
from collections.abc import Mapping

import numpy as np

from matinee.models.city.streets import KERB_HEIGHT
from matinee.models.geometry.vectors import Array, ease
from matinee.scenes.render import gpu
from matinee.scenes.render.lighting import CASTS_SHADOW
from matinee.scenes.render.stage import Stage
from matinee.scenes.timeline.actor import Actor, socket_points

from .figure import Figure

MOST_SHADOWS = 2000
LEVEL = KERB_HEIGHT + 0.03  # Shadows lie just above the pavement, so that they fall on it as on the road.
UNDER_VEHICLE = 0.72  # These three are the darkness of a shadow's middle.
UNDER_BODY = 0.45
UNDER_FOOT = 0.75
SPREAD = 1.35  # A body's shadow fades out at this many times its own size.
SMALLEST_FOOT = 0.36
FOOT_SHARE = 0.085  # A foot's shadow has this share of its figure's radius.
BURIED = -1.0  # A figure this far under the street has no shadow.

Row = tuple[float, float, float, float, float, float, float, float]


class ContactShadows:
    def __init__(self, stage: Stage) -> None:
        self._quads = gpu.Quads(stage.root, 8, MOST_SHADOWS)
        self._quads.node.hide(CASTS_SHADOW)
        self._quads.node.set_shader(stage.shader("contact", "contact"))
        gpu.see_through(self._quads.node, order=-1, sharpens=False)

    def show(self, posed: Mapping[Actor, Array], t: float) -> None:
        rows = [row for each, bones in posed.items() if isinstance(each, Figure) for row in shadows_of(each, bones, t)]
        self._quads.draw(np.array(rows[:MOST_SHADOWS], np.float32))


def shadows_of(figure: Figure, bones: Array, t: float) -> list[Row]:
    """Return rows of place, darkness and two half-axes. Each shadow fades and spreads as its part leaves the ground."""
    (right, forward, _, place), present = figure.frame(t)[:3].T.tolist(), ease(figure.gone - t, 0, 1)
    present *= ease(place[2], BURIED, BURIED / 4) * (not figure.carrier.at(t) or place[2] < 0.3)
    present *= 1 - figure.unseen(t)
    if figure.burrows:
        present *= ease(socket_points(figure.model, "heart", bones).item(2), BURIED, -BURIED)
    if not present:
        return []
    rows: list[Row] = []
    if "foot" in figure.model.sockets and not figure.is_down(t):
        size = SMALLEST_FOOT if figure.is_team else max(SMALLEST_FOOT, FOOT_SHARE * figure.radius)
        for x, y, z in socket_points(figure.model, "foot", bones).tolist():
            lift = ease(z, 0.15, 2.5 * size + 0.3)
            wide = size * (1 + 0.6 * lift)
            rows.append((x, y, LEVEL, UNDER_FOOT * (1 - lift) * present, wide, 0, 0, wide))
    across, along = (min(half, figure.floor * 1.2) * SPREAD / figure.scale for half in figure.half[:2].tolist())
    ahead = figure.middle.item(1) / figure.scale * (not figure.hover)
    darkness = UNDER_VEHICLE if figure.is_vehicle else UNDER_BODY / 2 if figure.is_team else UNDER_BODY
    darkness *= present / math.hypot(1, max(place[2] - figure.hover, 0) / (3 * figure.radius))
    middle = place[0] + forward[0] * ahead, place[1] + forward[1] * ahead, LEVEL
    return [(*middle, darkness, right[0] * across, right[1] * across, forward[0] * along, forward[1] * along), *rows]
