"""This module says how far each piece of street furniture must fade to leave the lens clear."""

import numpy as np

from matinee.models.geometry.vectors import Array, smoothstep
from matinee.scenes.render.view import View

# Each pair is where a test begins to tell and where it tells in full. Sizes and places are in halves of the frame.
LOOMS = (0.5, 0.7)  # A thing this large is too close to the lens, wherever it is in the frame.
STEELWORK_LOOMS = (0.9, 1.3)
NEAR_SHARE = (0.74, 0.6)  # These are shares of the way to the subject.
BEFORE_SHARE = (0.95, 0.84)
OFF_CENTRE = (0.55, 0.3)
COVERS_METRES = (0.7, 1.5)  # It hides whatever stands at the target up to this height.
NOTICED = (0.05, 0.09)  # A thing smaller than this hides nothing that matters.
OUT_OF_FRAME = 1.25
_STARTS, _ENDS = np.array([LOOMS, NEAR_SHARE, BEFORE_SHARE, OFF_CENTRE, COVERS_METRES, NOTICED]).T[..., None]


def fades(view: View, aspect: float, middles: Array, halves: Array, solid: Array | bool = True) -> Array:
    """Give a share from 0 to 1 for each upright box. It changes smoothly for any that is in the frame.

    Open steelwork is not `solid`. It hides little, so it fades only when it looms.
    """
    (wide, high), distance = view.spread(aspect).tolist(), float(np.linalg.norm(view.target - view.eye)) + 1e-6
    across, depth, up = view.axes.T @ (middles - view.eye).T
    breadth, thickness, tallness = abs(view.axes.T) @ halves.T
    farthest = np.maximum(depth + thickness, 1e-3)
    in_frame = np.maximum((abs(across) - breadth) / wide, (abs(up) - tallness) / high) < OUT_OF_FRAME * farthest
    in_frame &= depth > -thickness
    depth = np.maximum(depth, 0.5)
    share, size = depth / distance, np.maximum(breadth, tallness) / (depth * min(wide, high))
    off_centre = np.maximum((abs(across) - breadth) / wide, 0.6 * (abs(up) - tallness) / high) / depth
    covers = view.eye[2] + (middles[:, 2] + halves[:, 2] - view.eye[2]) / share
    tests = smoothstep((np.array([size, share, share, off_centre, covers, size]) - _STARTS) / (_ENDS - _STARTS))
    looms = tests[0] * tests[1] * np.where(solid, 1, smoothstep(size, *STEELWORK_LOOMS))
    # The last step leaves few things half seen in a shot that stands still.
    return np.asarray(smoothstep(np.maximum(looms, solid * tests[2:].prod(axis=0)), 0.08, 0.55) * in_frame)
