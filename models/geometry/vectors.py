"""These functions work with points, curves, rotations and easing."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]

RIGHT, FORWARD, UP = IDENTITY = np.eye(3)
NEXT, LAST = np.array([[1, 2, 0], [2, 0, 1]])
CROSSING = np.cross(IDENTITY, IDENTITY[:, None]).reshape(3, 9)  # This takes an axis to the matrix that crosses with it.


def vector(values: ArrayLike) -> Array:
    return np.asarray(values, dtype=float)


def normalized(vectors: ArrayLike) -> Array:
    vectors = vector(vectors)
    return vector(vectors / (np.sqrt(np.add.reduce(vectors * vectors, axis=-1, keepdims=True)) + 1e-12))


def cross(first: ArrayLike, second: ArrayLike) -> Array:
    """This is `np.cross`, in a fifth of its time on a few vectors."""
    first, second = vector(first), vector(second)
    return vector(first.take(NEXT, -1) * second.take(LAST, -1) - first.take(LAST, -1) * second.take(NEXT, -1))


def lerp(start: ArrayLike, end: ArrayLike, share: ArrayLike) -> Array:
    return vector(vector(start) + (vector(end) - vector(start)) * vector(share))


def ease(value: float, start: float = 0.0, end: float = 1.0) -> float:
    """Give 0 before `start`, 1 after `end`, and an S-curve between."""
    share = (value - start) / (end - start)
    return 0.0 if share <= 0 else 1.0 if share >= 1 else share * share * (3 - 2 * share)


def smoothstep(values: ArrayLike, start: float = 0.0, end: float = 1.0) -> Array:
    """This is `ease` for whole arrays."""
    share = np.minimum(np.maximum((vector(values) - start) / (end - start), 0), 1)
    return vector(share * share * (3 - 2 * share))


def pulse(value: float, start: float, peak: float, end: float) -> float:
    """Ease from 0 up to 1 at `peak`, and back."""
    return ease(value, start, peak) - ease(value, peak, end)


def keyed(phase: float, keys: dict[float, float]) -> float:
    """Ease from key to key: `keyed(phase, {0: 0, 0.4: -30, 0.5: 45, 1: 0})` winds up, strikes and recovers."""
    before, value = next(iter(keys.items()))
    for after, target in keys.items():
        if before < phase < after:
            return value + (target - value) * ease(phase, before, after)
        if after <= phase:
            before, value = after, target
    return value


def wave(phase: float) -> float:
    """Give one sine cycle as the phase goes from 0 to 1."""
    return math.sin(math.tau * phase)


def spline(points: ArrayLike, count: int) -> Array:
    """Give `count` samples of a smooth (Catmull-Rom) curve through the points."""
    points = vector(points)
    padded = np.concatenate([2 * points[:1] - points[1:2], points, 2 * points[-1:] - points[-2:-1]])
    along = np.linspace(0, len(points) - 1, count)
    span = np.minimum(along.astype(int), len(points) - 2)
    t = (along - span).reshape(-1, *[1] * (points.ndim - 1))
    a, b, c, d = (padded[span + offset] for offset in range(4))
    return vector(b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2)


def spin(axes: ArrayLike, radians: ArrayLike) -> Array:
    """Give rotation matrices about axes. It takes one of each, or many."""
    axes = normalized(axes)
    crossing, angle = (axes @ CROSSING).reshape(*axes.shape, 3), vector(radians)[..., None, None]
    return vector(IDENTITY + np.sin(angle) * crossing + (1 - np.cos(angle)) * (crossing @ crossing))


def rotation(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Array:
    """The angles are in degrees. Yaw turns the nose left, pitch lifts it, and roll drops the right side."""
    y, p, r = math.radians(yaw), math.radians(pitch), math.radians(roll)
    sy, cy, sp, cp, sr, cr = math.sin(y), math.cos(y), math.sin(p), math.cos(p), math.sin(r), math.cos(r)
    return np.array(
        [
            [cy * cr - sy * sp * sr, -sy * cp, cy * sr + sy * sp * cr],
            [sy * cr + cy * sp * sr, cy * cp, sy * sr - cy * sp * cr],
            [-cp * sr, sp, cp * cr],
        ]
    )


def facing(forward: ArrayLike, up: ArrayLike = UP) -> Array:
    """Give rotation matrices that point Y along `forward`, with Z as near `up` as it can be."""
    forward = normalized(forward)
    right = normalized(cross(forward, vector(up) + FORWARD * 1e-5))
    return np.stack([right, forward, cross(right, forward)], axis=-1)


def transform(turn: ArrayLike, offset: ArrayLike = (0, 0, 0), about: ArrayLike = (0, 0, 0)) -> Array:
    """Give 4 x 4 matrices that turn about a point and then move. It takes one of each, or many."""
    turn, about = vector(turn), vector(about)
    matrix = np.zeros((*turn.shape[:-2], 4, 4))
    matrix[..., :3, :3] = turn
    matrix[..., :3, 3] = vector(offset) + about - (turn @ about[..., None])[..., 0]
    matrix[..., 3, 3] = 1
    return matrix


def carried(matrices: Array, points: ArrayLike) -> Array:
    """Say where 4 x 4 transforms take points."""
    return vector((matrices[..., :3, :3] @ vector(points)[..., None])[..., 0] + matrices[..., :3, 3])
