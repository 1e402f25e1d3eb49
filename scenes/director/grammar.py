"""The kinds of shot that the director chooses from.

An azimuth is degrees round the line of action: 0 stands behind whoever acts, and 180 behind whoever suffers.
"""

from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple


class Setup(NamedTuple):
    kind: str
    azimuth: float
    elevation: float
    fov: float
    fill: float  # the share of the frame that the subjects take
    alone: bool  # frames only the main subject, and any who die with it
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


HIGH_ANGLE = Kind("high angle", (20, 90, 160), (42, 60, 80), (40,), fill=0.75, appeal=-0.4)
FROM_ABOVE = replace(HIGH_ANGLE, fill=0.55, alone=True)
LAST_RESORT = Setup("high angle", 90, 88, 24, 0.4, False, 0)

EXCHANGE = _all(
    Kind("over the shoulder", (7, 17, 30, 150, 163, 173), (7, 19), (24, 40), appeal=0.15),
    Kind("two-shot", (50, 75, 105, 130), (8, 25), (42,)),
    Kind("low angle", (10, 25, 50, 130, 155, 170), (-11,), (56, 72), appeal=0.15),
    Kind("close-up", (10, 40, 75), (10, 28), (40,), fill=0.55, alone=True, appeal=-1.5),
    HIGH_ANGLE,
)
CARNAGE = _all(Kind("high angle", (5, 40, 90, 140, 175), (22, 38, 55), (46,), fill=0.85, alone=True, appeal=-0.3))
SOLO = _all(
    Kind("close-up", (100, 125, 145, 165), (6, 20), (38,), fill=0.72),
    Kind("low angle", (100, 125, 150, 172), (-18,), (58, 74), fill=0.72, appeal=0.2),
    Kind("tracking", (10, 45, 80), (10, 28), (44,), fill=0.7, appeal=-0.3),
    FROM_ABOVE,
)
TRAVEL = _all(
    Kind("chase", (5, 16, 30), (9, 22), (50,), fill=0.62),
    Kind("tracking", (65, 115, 150, 174), (6, 20, 33), (44,), fill=0.58, alone=True),
    Kind("low angle", (140, 160, 174), (-16,), (58, 72), fill=0.72, alone=True),
    FROM_ABOVE,
)
RIDE = _all(
    Kind("riding a torpedo", (8, 16, 26, 38), (-8, 5, 14), (52,), fill=0.55, appeal=0.5),
    Kind("tracking", (80, 120, 155), (-8, 8), (50,), fill=0.22, alone=True),
)
FLEET = _all(
    Kind("tracking", (120, 140, 158), (10, 22, 34), (46,), fill=0.9),
    Kind("low angle", (135, 160), (-14,), (60,), fill=0.9),
    Kind("chase", (20, 40), (16, 28), (50,), fill=0.85, appeal=-0.2),
    HIGH_ANGLE,
)
BAY = _all(  # it opens in the keel, and from astern there is only the engines' glare
    Kind("two-shot", (60, 85, 110, 135), (-20, -8), (42,), fill=0.9),
    Kind("tracking", (75, 105, 130), (-14, -4), (44,), fill=0.3, alone=True, appeal=-0.3),
)
FACE_ON = _all(Kind("tableau", (12, 32, 148, 168), (-10, 6, 20), (42,), fill=0.6, alone=True), FROM_ABOVE)
ESTABLISHING = _all(Kind("establishing", (15, 45, 70, 100, 125, 145), (4, 13, 24, 38), (46,), fill=0.56), FROM_ABOVE)
REMAINS = _all(Kind("close-up", (50, 80, 110, 140), (-8, 8, 24), (42,), fill=0.7), FROM_ABOVE)
AFTERMATH = _all(Kind("aftermath", (10, 45, 80, 115, 145, 172), (7, 20, 36, 60), (44,), fill=0.46))
