"""A film has a look: full colour, or a worn black-and-white newsreel print."""

import math
from random import Random
from typing import NamedTuple

from matinee.ecs.errors import unknown

COLOR = "color"
NEWSREEL = "newsreel"
LOOKS = (COLOR, NEWSREEL)
PRINT_RATE = 24  # A print has this many frames a second, however often it is drawn.
FLICKER = 0.045
WEAVE = 0.0016  # The picture wanders in the projector's gate by this share of its height.
REPEATS_AFTER = 1009  # Frame numbers are kept small, or a shader's random numbers would lose their precision.


class PrintFrame(NamedTuple):
    number: float = 0
    brightness: float = 0  # It is 0 for a film in colour.
    right: float = 0  # This and the next are the weave, in heights of the frame.
    up: float = 0


def look_named(name: str) -> str:
    wanted = name.strip().lower().replace("colour", COLOR)
    if wanted not in LOOKS:
        raise unknown("look", name, LOOKS)
    return wanted


def print_frame(film_time: float) -> PrintFrame:
    number = math.floor(film_time * PRINT_RATE + 1e-6)
    chance, t = Random(number), number / PRINT_RATE
    brightness = 1 + FLICKER * (chance.uniform(-0.6, 0.6) + 0.4 * math.sin(17 * t))
    right = WEAVE * (0.7 * math.sin(4.1 * t) * math.sin(1.3 * t) + chance.uniform(-0.3, 0.3))
    up = WEAVE * (0.5 * math.sin(9.7 * t) + chance.uniform(-0.5, 0.5))
    return PrintFrame(number % REPEATS_AFTER, brightness, right, up)
