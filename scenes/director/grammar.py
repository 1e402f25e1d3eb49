"""The kinds of shot that the director chooses from.

An azimuth is degrees round the line of action: 0 stands behind whoever acts, and 180 behind whoever suffers.
"""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple


class Setup(NamedTuple):
    kind: str
    azimuth: float
    elevation: float
    fov: float
    fill: float  # the share of the frame that the subjects take
    alone: bool  # frames only the main subject
    appeal: float


@dataclass(frozen=True)
class Kind:
    name: str
    azimuths: tuple[float, ...]  # each is tried on both sides
    elevations: tuple[float, ...]
    fovs: tuple[float, ...]
    fill: float = 0.8
    alone: bool = False
    appeal: float = 0

    def setups(self) -> list[Setup]:
        choices = product(self.azimuths, (1, -1), self.elevations, self.fovs)
        return [Setup(self.name, a * side, e, fov, self.fill, self.alone, self.appeal) for a, side, e, fov in choices]


def _all(*kinds: Kind) -> list[Setup]:
    return [setup for kind in kinds for setup in kind.setups()]


HIGH_ANGLE = Kind("high angle", (20, 90, 160), (44, 62, 82), (40,), appeal=-0.4)
EXCHANGE = _all(
    Kind("over the shoulder", (7, 17, 30, 150, 163, 173), (7, 19), (24, 40), appeal=0.15),
    Kind("two-shot", (50, 75, 105, 130), (8, 25), (42,)),
    Kind("low angle", (20, 45, 135, 160), (-11,), (58,), fill=0.85, appeal=0.3),
    Kind("close-up", (10, 40, 75), (10, 28), (40,), fill=0.62, alone=True, appeal=-1.1),
    HIGH_ANGLE,
)
SOLO = _all(
    Kind("close-up", (100, 125, 145, 165), (6, 20), (38,), fill=0.92),
    Kind("low angle", (120, 145, 170), (-14,), (58,), fill=0.9, appeal=0.2),
    Kind("tracking", (10, 45, 80), (10, 28), (44,), appeal=-0.3),
    HIGH_ANGLE,
)
TRAVEL = _all(
    Kind("chase", (5, 16, 30), (9, 22), (50,), fill=0.7),
    Kind("tracking", (65, 115, 150, 174), (6, 20, 33), (44,), fill=0.68, alone=True),
    Kind("low angle", (140, 168), (-12,), (58,), fill=0.75, alone=True),
    HIGH_ANGLE,
)
RIDE = _all(Kind("riding a torpedo", (6, 14, 24), (5, 13), (52,), fill=0.6), HIGH_ANGLE)
ESTABLISHING = _all(
    Kind("establishing", (15, 45, 70, 100, 125, 145, 165), (4, 13, 24, 38), (46,), fill=0.75), HIGH_ANGLE
)
AFTERMATH = _all(Kind("aftermath", (10, 45, 80, 115, 145, 172), (7, 20, 36), (44,), fill=0.5), HIGH_ANGLE)
