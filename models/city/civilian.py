"""This module builds a civilian of 1952 for the crowds. runner.glsl poses it, and leaves off the other outfit."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import circle, loft
from matinee.models.paint import Paint

HIP = 0.94
SHIN = 0.44  # The thigh is as long.
SHOULDER = 1.42
FOREARM = 0.27  # The upper arm is as long.
STRIDE = 2.6  # Two steps cover this distance.
STANCE = 0.32  # A foot is on the ground for this share of a stride.


class Joint(IntEnum):
    TRUNK = 0
    KNEE = 1
    ANKLE = 2
    ELBOW = 3
    HAND = 4
    HEM = 5


class Dye(IntEnum):
    """Each civilian has colours of its own for all but the first of these."""

    AS_PAINTED = 0
    COAT = 1
    LEGS = 2
    FLESH = 3


class Outfit(IntEnum):
    EITHER = 0
    OVERCOAT = 1
    DRESS = 2


Ring = tuple[float, float, float, float, Joint]  # It has a height, a half width, a half depth and a shift forward.


def civilian() -> Mesh:
    trunk, ankle, wrist = Joint.TRUNK, HIP - 2 * SHIN, SHOULDER - 2 * FOREARM
    leg = [
        (HIP - 0.04, 0.08, 0.09, 0, trunk),
        (HIP - SHIN, 0.075, 0.085, 0, Joint.KNEE),
        (ankle, 0.05, 0.055, 0, Joint.ANKLE),
    ]
    shoe = [(0, 0.065, 0.17, 0.06, Joint.ANKLE), (0.11, 0.05, 0.06, 0, Joint.ANKLE)]
    sleeve = [(SHOULDER + 0.03, 0.06, 0.08, 0, trunk), (SHOULDER - FOREARM, 0.06, 0.065, 0, Joint.ELBOW)]
    hand = [(wrist + 0.03, 0.045, 0.05, 0, Joint.HAND), (wrist - 0.13, 0.015, 0.03, 0, Joint.HAND)]
    side = [
        _part(leg, 4, Dye.LEGS, x=0.09),
        _part(shoe, 4, color="#201814", x=0.09),
        _part([*sleeve, (wrist + 0.02, 0.045, 0.05, 0, Joint.HAND)], 3, Dye.COAT, x=0.22),
        _part(hand, 3, Dye.FLESH, x=0.22),
    ]
    chest = [(SHOULDER + 0.01, 0.24, 0.13, 0, trunk), (SHOULDER + 0.08, 0.05, 0.05, 0, trunk)]
    head = [(1.47, 0.045, 0.05, 0.02, trunk), (1.57, 0.09, 0.105, 0.03, trunk), (1.71, 0.085, 0.1, 0.02, trunk)]
    hat = [(1.69, 0.09, 0.1, 0.02, trunk), (1.68, 0.18, 0.2, 0.03, trunk), (1.72, 0.1, 0.115, 0.02, trunk)]
    crown = [(1.83, 0.085, 0.1, 0.02, trunk), (1.82, 0, 0, 0.02, trunk)]
    hair = [(1.52, 0.12, 0.09, -0.07, trunk), (1.7, 0.115, 0.125, 0, trunk), (1.78, 0.02, 0.02, 0.01, trunk)]
    coat = [(0.62, 0.24, 0.22, 0, Joint.HEM), (1.05, 0.19, 0.14, 0, trunk)]
    dress = [(0.5, 0.31, 0.33, 0, Joint.HEM), (1.07, 0.125, 0.1, 0, trunk), (1.3, 0.18, 0.15, 0.01, trunk)]
    return join(
        [
            join(side).paired(),
            _part(head, 5, Dye.FLESH),
            _part(coat + chest, 6, Dye.COAT, Outfit.OVERCOAT),
            _part(hat + crown, 6, Dye.LEGS, Outfit.OVERCOAT),
            _part(dress + chest, 6, Dye.COAT, Outfit.DRESS),
            _part(hair, 5, outfit=Outfit.DRESS, color="#54341c"),
        ]
    )


def _part(
    rings: Sequence[Ring],
    sides: int,
    dye: Dye = Dye.AS_PAINTED,
    outfit: Outfit = Outfit.EITHER,
    color: str = "#dca888",
    x: float = 0,
) -> Mesh:
    points = [
        np.column_stack([circle(sides) * (across, along) + (x, forward), np.full(sides, z)])
        for z, across, along, forward, _ in rings
    ]
    return loft(points, Paint(color), capped=False).on(np.repeat([ring[4] for ring in rings], sides), dye, outfit)
