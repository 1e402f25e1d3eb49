"""These are the kinds of shot that the director chooses from.

An azimuth is in degrees round the line of action: 0 stands behind whoever acts, and 180 behind their target.
"""

from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple


class Setup(NamedTuple):
    kind: str
    azimuth: float
    elevation: float
    fov: float
    fill: float  # The subjects take this share of the frame.
    alone: bool  # If true, it frames only the main subject and any who die with it.
    appeal: float


@dataclass(frozen=True)
class ShotKind:
    name: str
    azimuths: tuple[float, ...]  # Each is tried on both sides.
    elevations: tuple[float, ...]
    fovs: tuple[float, ...]
    fill: float = 0.8
    alone: bool = False
    appeal: float = 0

    def setups(self) -> list[Setup]:
        choices = product(self.azimuths, (1, -1), self.elevations, self.fovs)
        return [Setup(self.name, a * side, e, fov, self.fill, self.alone, self.appeal) for a, side, e, fov in choices]


def _all(*kinds: ShotKind) -> list[Setup]:
    return [setup for kind in kinds for setup in kind.setups()]


HIGH_ANGLE = ShotKind("high angle", (20, 90, 160), (36, 55, 78), (40,), fill=0.9, appeal=-0.4)
FROM_ABOVE = replace(HIGH_ANGLE, fill=0.62, alone=True)
LAST_RESORT = Setup("high angle", 90, 88, 24, 0.5, False, 0)

EXCHANGE = _all(
    ShotKind("over the shoulder", (12, 28, 145, 160, 171), (6, 19), (26, 42), fill=0.95, appeal=0.15),
    ShotKind("two-shot", (50, 75, 105, 130), (8, 24), (42,), fill=0.95, appeal=0.3),
    ShotKind("low angle", (20, 50, 125, 150, 168), (-11,), (56, 70), fill=0.97, appeal=0.15),
    ShotKind("close-up", (15, 45, 80, 120), (9, 27), (40,), fill=0.78, alone=True, appeal=-0.5),
    HIGH_ANGLE,
    FROM_ABOVE,
)
SEVERAL_DEATHS = _all(
    ShotKind("high angle", (5, 40, 90, 140, 175), (22, 38, 55), (46,), fill=0.9, alone=True, appeal=-0.3)
)
SOLO = _all(
    ShotKind("close-up", (100, 125, 145, 165), (6, 20), (38,), fill=0.85),
    ShotKind("low angle", (100, 125, 150, 172), (-18,), (58, 72), fill=0.88, appeal=0.2),
    ShotKind("tracking", (10, 45, 80), (10, 28), (44,), fill=0.82, appeal=-0.3),
    FROM_ABOVE,
)
FROM_BESIDE = _all(ShotKind("low angle", (60, 82), (-14,), (56,), fill=0.9))
ENTRANCE = [setup._replace(appeal=setup.appeal + 1.2 * (setup.elevation < 0)) for setup in SOLO + FROM_BESIDE]
RISING = [setup._replace(fill=1.05) for setup in ENTRANCE]
MONSTER_DEATH = [setup._replace(alone=True, fill=1.1) for setup in SOLO]
TRAVEL = _all(
    ShotKind("chase", (5, 16, 30), (9, 22), (50,), fill=0.8, appeal=0.3),
    ShotKind("tracking", (65, 115, 150, 174), (6, 20, 33), (44,), fill=0.72, alone=True),
    ShotKind("low angle", (140, 160, 174), (-16,), (58, 72), fill=0.85, alone=True),
    FROM_ABOVE,
)
COMING_IN = [setup for setup in TRAVEL if setup.kind != "chase"]  # A newcomer is shown by its face, not its back.
WIDE = _all(ShotKind("wide", (5, 35, 65, 90, 115, 145, 175), (13, 27, 44), (46,), fill=0.95))
SITE = _all(ShotKind("wide", (0, 30, 60, 90, 120, 150, 179), (20, 32, 48), (44,), fill=0.72), FROM_ABOVE)
MAP = _all(ShotKind("map", (0, 30, 60, 90, 120, 150, 179), (42, 55), (40,), fill=0.92))
FLEET = _all(
    ShotKind("tracking", (120, 140, 158), (10, 22, 34), (46,), fill=0.97),
    ShotKind("low angle", (135, 160), (-14,), (60,), fill=0.97),
    ShotKind("chase", (20, 40), (16, 28), (50,), fill=0.95, appeal=-0.2),
    HIGH_ANGLE,
)
BAY = _all(  # The bay opens in the keel, and from astern only the engines' glare is seen.
    ShotKind("two-shot", (60, 85, 110, 135), (-20, -8), (42,), fill=0.97),
    ShotKind("tracking", (75, 105, 130), (-14, -4), (44,), fill=0.36, alone=True, appeal=-0.3),
)
FACE_ON = _all(ShotKind("tableau", (12, 32, 148, 168), (-10, 6, 20), (42,), fill=0.6, alone=True), FROM_ABOVE)
ESTABLISHING = _all(ShotKind("establishing", (15, 45, 70, 100, 125, 145), (4, 13, 24, 38), (46,), fill=0.56))
ARRIVAL = _all(ShotKind("establishing", (18,), (-20,), (62,), fill=0.1))  # The ship is tiny under a hulk.
HUSK = _all(ShotKind("aftermath", (40, 70, 90, 110, 140), (-8, 8, 18, 35), (50,), fill=0.42))
CLAW = _all(ShotKind("two-shot", (115, 135, 155), (-3, 9), (44,), fill=1.1))  # From behind, wings hide it.
# A ship breaks amidships, which shows best from abeam, with room round it for the fire.
SHIP_DEATH = _all(ShotKind("two-shot", (60, 80, 100, 120), (-6, 10, 24), (44,), fill=0.55, alone=True), FROM_ABOVE)
# From behind a monster's shoulder, both its head and the wall that it strikes are seen.
SMASH = _all(ShotKind("tableau", (48, 62, 74), (-10, 4, 14), (46,), fill=1.08), FROM_ABOVE)
WRECKING = [setup._replace(fill=0.75) for setup in SMASH]
REMAINS = _all(ShotKind("close-up", (50, 80, 110, 140), (-8, 8, 24), (42,), fill=0.7), FROM_ABOVE)
AFTERMATH = _all(ShotKind("aftermath", (10, 45, 80, 115, 145, 172), (7, 20, 36, 60), (44,), fill=0.56))
# A location's opening has moments of these types. Here an azimuth of 0 looks the way that the moment says.
OPENING = {
    "skyline": _all(
        ShotKind("establishing", (0,), (-8,), (46,), fill=0.43),
        ShotKind("establishing", (12, 25), (-3, 6), (46,), fill=0.43, appeal=-12),
    ),
    "bridge": _all(
        ShotKind("establishing", (0,), (-3,), (62,), fill=0.62),
        ShotKind("establishing", (35,), (12,), (50,), fill=0.5, appeal=-12),
    ),
    "statue": _all(ShotKind("establishing", (8,), (-12,), (56,), fill=0.85)),
    "wading": _all(
        ShotKind("low angle", (2, 12), (5, 11), (56,), fill=0.85),
        ShotKind("low angle", (28, 55), (5, 16), (56, 72), fill=0.85, appeal=-2),
        replace(FROM_ABOVE, appeal=-12),
    ),
    "crowd": _all(ShotKind("low angle", (3, 12, 24), (-6, -2), (44,), fill=0.8), FROM_ABOVE),
}

# A kind that does not suit a shot may still be asked for. It then comes from the first of these lists that has it.
FOR_ONE = (SOLO, TRAVEL, EXCHANGE, WIDE, MAP, ESTABLISHING, AFTERMATH, FACE_ON)
FOR_SEVERAL = (EXCHANGE, *FOR_ONE)
UNBROKEN_KINDS = ("follow", "orbit", "overhead")  # These cameras run through the whole battle.
KINDS = (*dict.fromkeys(setup.kind for setups in FOR_ONE for setup in setups), *UNBROKEN_KINDS)
