"""A model's legs are read from its baked actions: where each foot stands, when it lifts and where it is put."""

import math
from functools import cache

import numpy as np

from matinee.models.geometry.vectors import Array, carried
from matinee.models.model import FRAMES
from matinee.scenes.render.bodies import load_body

from .outlines import flat

LENGTHENING = 1.8  # A monster's stride is this many times its baked one, since its body can dip to reach.
SLOWEST_CADENCE = 1.9  # A leg 1 m high takes this many strides a second, and a longer one swings as a pendulum does.


class Legs:
    def __init__(self, name: str, scale: float) -> None:
        model = load_body(name)
        self.bones = model.groups["legs"].reshape(-1, 3)
        self.points = np.insert(model.pivots[self.bones], 3, 1, axis=-1)[..., None]
        feet = self.bones[:, 2]
        ankles = {name: scale * carried(poses[:, feet], model.pivots[feet]) for name, poses in model.actions.items()}
        self.standing, walk = ankles["idle"][0], ankles["move"][:-1]
        self.walking = np.column_stack([walk[..., :2].mean(axis=0), walk[..., 2].min(axis=0)])
        self.height = scale * float(model.pivots[self.bones[:, 0], 2].mean())
        self.stride = scale * model.stride * (1 if "men" in model.groups else LENGTHENING)
        self.slowest = SLOWEST_CADENCE / math.sqrt(self.height)

        heights = walk[..., 2] - self.walking[:, 2]
        aloft = heights > 0.02 * heights.max()
        self.lift = float(heights.max())
        self.swing = float(aloft.mean()) + 0.5 / (FRAMES - 1)  # A foot is in the air for this share of a stride.
        # Each foot leaves the ground at this phase of a stride.
        self.lifts_at = ((aloft & ~np.roll(aloft, 1, axis=0)).argmax(axis=0) - 0.7) / (FRAMES - 1)
        self._moves = {name: self._stepped(track) for name, track in ankles.items()}

    def _stepped(self, track: Array) -> Array:
        """An action may drag a foot from place to place, so the foot is lifted while it travels."""
        moves = track - self.standing
        speeds = np.abs(np.gradient(flat(moves), axis=0))
        moves[..., 2] = np.maximum(moves[..., 2], np.minimum(9 * speeds, 0.5 * self.lift))
        return np.asarray(moves)

    def moved_by(self, action: str, phase: float) -> Array:
        """Say how far each foot is from where it stands, at a phase of an action."""
        frames, position = self._moves.get(action, self._moves["idle"]), phase * (FRAMES - 1)
        frame = min(int(position), FRAMES - 2)
        return np.asarray(frames[frame] + (frames[frame + 1] - frames[frame]) * (position - frame))


@cache
def legs_of(name: str, scale: float) -> Legs | None:
    return Legs(name, scale) if "legs" in load_body(name).groups else None
