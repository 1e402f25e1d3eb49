"""All monsters share the timing of their actions, as curves that rise and fall. Each body follows them its own way."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.vectors import Array, keyed, vector
from matinee.models.model import BLOW, FRAMES

Keys = dict[float, float]

SCORES: dict[str, dict[str, Keys]] = {
    "idle": {},
    "move": {"walk": {0: 1}},
    "flee": {"walk": {0: 1}, "fear": {0: 1}},
    "strike": {
        "coil": {0: 0, 0.3: 0.95, 0.37: 1, BLOW: 0},
        "blow": {0.37: 0, BLOW: 1, 0.62: 0.92, 1: 0},
    },
    "shoot": {
        "aim": {0: 0, 0.36: 1, 0.72: 1, 1: 0},
        "kick": {BLOW: 0, 0.57: 1, 0.85: 0},
    },
    "breathe": {
        "inhale": {0: 0, 0.3: 1, 0.36: 1, BLOW: 0},
        "spew": {0.36: 0, BLOW: 1, 0.85: 1, 1: 0},
    },
    "roar": {
        "crouch": {0: 0, 0.14: 1, 0.32: 0},
        "roar": {0.14: 0, 0.36: 1, 0.76: 0.95, 1: 0},
    },
    "flinch": {"hurt": {0: 0, 0.16: 1, 0.6: -0.12, 1: 0}},
    "die": {
        "hurt": {0: 0, 0.08: 1, 0.26: 0},
        "agony": {0.04: 0, 0.24: 1, 0.38: 0.9, 0.62: 0},
        "fall": {0.32: 0, 0.66: 1, 0.74: 0.94, 0.84: 1},  # It bounces once.
        "limp": {0.5: 0, 0.97: 1},
    },
    "dive": {"arch": {0: 0, 0.35: 1}, "plunge": {0.15: 0, 0.95: 1}},
    "surface": {"sink": {0: 1, 0.5: 0}, "roar": {0.2: 0, 0.55: 1, 1: 0}},
}
REPERTOIRE = ("idle", "move", "flee", "strike", "roar", "flinch", "die")


@dataclass(frozen=True)
class ActionCurves:
    """This has every frame of every action, end to end. Each curve runs from 0 to 1."""

    phase: Array
    walk: Array
    fear: Array
    coil: Array  # It winds up to strike.
    blow: Array
    aim: Array
    kick: Array  # It recoils from a shot.
    inhale: Array
    spew: Array
    crouch: Array  # It gathers itself.
    roar: Array
    hurt: Array
    agony: Array  # It writhes before it falls.
    fall: Array
    limp: Array  # The last of its strength goes.
    arch: Array  # It bends over to dive.
    plunge: Array  # It goes into the ground head first.
    sink: Array  # It is under the ground, head uppermost.

    @staticmethod
    def of(actions: Sequence[str]) -> "ActionCurves":
        phases = np.linspace(0, 1, FRAMES)
        urges = {
            urge.name: vector([keyed(at, SCORES[name].get(urge.name, {0: 0})) for name in actions for at in phases])
            for urge in fields(ActionCurves)[1:]
        }
        return ActionCurves(np.tile(phases, len(actions)), **urges)

    def wave(self, cycles: int = 1, lag: float = 0) -> Array:
        """Give a sway that closes on itself in every action, and dies with the monster."""
        return vector(np.sin(2 * np.pi * (cycles * self.phase - lag)) * (1 - self.limp))

    @property
    def shiver(self) -> Array:
        """Give a fast tremble, in fury, terror or pain."""
        return vector(self.wave(8) * (self.roar + self.agony + 0.6 * self.fear + 0.4 * self.spew))


def xyz(x: ArrayLike = 0, y: ArrayLike = 0, z: ArrayLike = 0) -> Array:
    return np.stack(np.broadcast_arrays(vector(x), vector(y), vector(z)), axis=-1)


def toward(start: ArrayLike, end: ArrayLike, share: Array) -> Array:
    """Move points part of the way to others, by a share for each frame."""
    return vector(vector(start) + (vector(end) - vector(start)) * share[:, None])


@dataclass(frozen=True)
class Gait:
    stride: float
    lift: float
    footfall: float = 0.5  # This is the share of a stride for which a foot is on the ground.

    def step(self, cue: ActionCurves, lag: float) -> Array:
        """Say how far a foot is from where it stands.

        On the ground it goes back as fast as the monster goes forward.
        """
        phase = (cue.phase + lag) % 1
        swing = np.clip((phase - self.footfall) / (1 - self.footfall), 0, 1)
        forward = self.stride * (self.footfall / 2 - phase + swing * swing * (3 - 2 * swing))
        return vector(xyz(0, forward, self.lift * np.sin(np.pi * swing) ** 0.8) * cue.walk[:, None])
