"""A web, as one panel of strands for each hex, hung between two buoys."""

import math

import numpy as np

from ...models.sprites import Shape
from ...models.vectors import UP, Array, ease, lerp, normalized, smoothstep, spin, transform, vector
from ..effects.store import glow
from ..timeline.tracks import Curve, Gauge, yaw_of
from .fliers import Flier, extra
from .flight import HEX

AMBER = vector((2.6, 0.95, 0.08))
MIDDLE, HALF_HEIGHT, HALF_WIDTH = 11.0, 19.0, 0.62 * HEX
SPOKES, RINGS = 10, 6
SPINNING, DISSOLVING = 0.9, 1.2  # seconds


class Buoy(Flier):
    def __init__(self, unit: int, spinner: Flier, born: float, at: Array, yaw: float = 0) -> None:
        super().__init__(extra(unit, spinner, "Web", "buoy", scale=1.3), born)
        self.spinner, self.station = spinner.sockets("device", born)[0], at
        self.path = Curve([born], [(*at, yaw, 0, 0, 0)])
        self.perch = 0.0  # above its place

    def pose(self, t: float) -> Array:
        """It is thrown out from the spinner."""
        out = ease(t - self.born, 0, 0.5)
        offset = lerp((self.spinner - self.station) @ self.frame(t)[:3, :3] / self.scale, UP * self.perch, out)
        return transform(spin(UP, t) * out * ease(self.gone - t, 0, 0.5), offset / self.scale)[None]

    def glows(self, t: float, bones: Array) -> list[Array]:
        return [glow(t, bones[0, :3, 3], 4.5, AMBER * 0.3 * ease(self.gone - t, 0, 0.5))]


class Panel(Buoy):
    """The upper buoy, and the strands below it. They are brighter as the web is stronger."""

    def __init__(self, unit: int, spinner: Flier, born: float, centre: Array, along: Array, strength: Gauge) -> None:
        super().__init__(unit, spinner, born, centre + UP * MIDDLE, float(yaw_of(along)))
        self.strength, self.perch = strength, HALF_HEIGHT
        self.middle, self.half = np.zeros(3), vector((2, HALF_WIDTH, HALF_HEIGHT))
        self.radius = float(np.linalg.norm(self.half))
        starts, ends, self._order = _strands(np.random.default_rng(-unit))
        axes = vector([normalized(along) * HALF_WIDTH, UP * HALF_HEIGHT, np.cross(normalized(along), UP) * 2.5])
        self._starts, self._spans = self.station + starts @ axes, (ends - starts) @ axes

    def glows(self, t: float, bones: Array) -> list[Array]:
        power = 1 - math.exp(-self.strength.eased(t, 0.8) / 9)
        spun = smoothstep((t - self.born - 0.25) / SPINNING - self._order, 0, 0.2)
        left = smoothstep((self.gone - t) / DISSOLVING - self._order, 0, 0.2)
        shimmer = 0.8 + 0.35 * np.sin(5 * t - 9 * self._order + self.unit)
        colors = np.outer(left * shimmer * (0.17 + 0.33 * power), AMBER)
        spans = self._spans * np.maximum(spun, 1e-3)[:, None] * 1.04
        strands = glow(t, self._starts, 0.18 + 0.09 * power, colors, Shape.BEAM, span=spans)
        return [strands[spun > 0], *super().glows(t, bones)]


def _strands(rng: np.random.Generator) -> tuple[Array, Array, Array]:
    """An orb web in a unit circle: each strand's two ends, and when it is spun, from 0 to 0.8."""
    angles = (np.arange(SPOKES) + rng.uniform(-0.25, 0.25, SPOKES) * (np.arange(SPOKES) % (SPOKES // 2) > 0)) / SPOKES
    rim = np.column_stack([np.sin(angles * math.tau), np.cos(angles * math.tau), np.zeros(SPOKES)])
    rim[:, 0] = np.clip(rim[:, 0] * 1.25, -1, 1)
    hub = vector((*rng.uniform(-0.18, 0.18, 2), rng.choice((-1, 1))))
    reaches = np.linspace(0.15, 0.86, RINGS)[:, None, None] + rng.uniform(-0.025, 0.025, (RINGS, SPOKES, 1))
    knots = lerp(hub, rim, reaches)
    onward = np.roll(knots, -1, axis=1)
    sags = lerp((knots + onward) / 2, hub, 0.09)
    starts = np.vstack([rim, knots.reshape(-1, 3), sags.reshape(-1, 3)])
    ends = np.vstack([np.tile(hub, (SPOKES, 1)), sags.reshape(-1, 3), onward.reshape(-1, 3)])
    return starts, ends, np.concatenate([np.zeros(SPOKES), np.tile(np.linspace(0.15, 0.8, RINGS * SPOKES), 2)])


def snare(captive: Flier, t: float, grip: float) -> list[Array]:
    """Strands that cling to a captive, and stretch as it struggles."""
    names = [name for name in ("wingtip", "claw", "tail", "mouth", "vent") if name in captive.model.sockets]
    limbs = np.repeat(np.vstack([captive.place(t), *(captive.sockets(name, t) for name in names)]), 2, axis=0)
    turns = 2.4 * np.arange(len(limbs))
    outward = np.column_stack([np.cos(turns), np.sin(turns), 1.6 * np.cos(1.7 * turns)])
    anchors = captive.place(t) + outward * min(0.42 * captive.radius, 0.7 * HEX)
    taut = 0.4 + 0.2 * np.sin(13 * t + turns)
    return [
        glow(t, anchors, 0.17, np.outer(taut * grip, AMBER), Shape.BEAM, span=(limbs - anchors) * grip + 1e-3),
        glow(t, limbs[::2], 2.2, AMBER * 0.4 * grip),
    ]
