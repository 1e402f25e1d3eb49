"""Limbs that are already posed are bent again here, to put a foot on its footfall or a claw on its mark."""

import numpy as np

from matinee.models.geometry.vectors import IDENTITY, Array

STRAIGHT = 0.99  # A limb stretches rather than open beyond this share of its length, so that it never locks.


def _dot(first: Array, second: Array) -> Array:
    return np.asarray(np.add.reduce(first * second, axis=-1, keepdims=True))


def joints_of(bones: Array, limbs: Array, points: Array) -> Array:
    """Pose the root, the middle joint and the end of each limb, which are given as limbs x 3 x 4 x 1."""
    return np.asarray((bones[limbs] @ points)[..., :3, 0])


def sag(joints: Array, targets: Array) -> float:
    """Say how far a body must sink for each of its legs to reach its target."""
    parts, line = joints[:, 1:] - joints[:, :2], joints[:, 0] - targets
    reach = (0.97 * np.sqrt(_dot(parts, parts)).sum(axis=(1, 2))) ** 2
    upright = np.sqrt(np.maximum(reach - line[:, 0] ** 2 - line[:, 1] ** 2, 0.3 * reach))
    return max(float((line[:, 2] - upright).max()), 0)


def bend(bones: Array, limbs: Array, joints: Array, targets: Array) -> None:
    """Turn the first two bones of each limb to bring its end to a target, and carry the third there unturned.

    The middle joint keeps to the side that it was bent to.
    """
    root, parts = joints[:, 0], joints[:, 1:] - joints[:, :2]
    lengths = np.sqrt(_dot(parts, parts))
    line, was = targets - root, joints[:, 2] - root
    span = np.sqrt(_dot(line, line)) + 1e-9
    line = line / span
    was = was / np.sqrt(_dot(was, was) + 1e-12)
    side = parts[:, 0] - was * _dot(parts[:, 0], was)
    side -= (was + line) * (_dot(side, line) / (1.000001 + _dot(was, line)))
    upper, lower = (lengths * np.maximum(span / (STRAIGHT * lengths.sum(axis=1)), 1)[:, None]).swapaxes(0, 1) ** 2
    along = (upper - lower + span * span) / (2 * span)
    middle = line * along + side * np.sqrt(np.maximum(upper - along * along, 0) / (_dot(side, side) + 1e-12))

    wanted = np.empty_like(parts)
    wanted[:, 0], wanted[:, 1] = middle, line * span - middle
    new_lengths = np.sqrt(_dot(wanted, wanted))
    old, new = parts / lengths, wanted / new_lengths
    both = old + new
    # This is the least turn from the old direction to the new, with a stretch along it.
    turns = IDENTITY - (both / (1.000001 + _dot(old, new)))[..., None] * both[..., None, :]
    turns += (new * (1 + new_lengths / lengths))[..., None] * old[..., None, :]
    posed = bones[limbs]
    posed[:, :, :3, 3] -= joints
    posed[:, :2, :3] = turns @ posed[:, :2, :3]
    posed[:, 0, :3, 3] += root
    posed[:, 1, :3, 3] += root + middle
    posed[:, 2, :3, 3] += targets
    bones[limbs] = posed
