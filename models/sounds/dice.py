"""This is the sound of thrown dice."""

from matinee.models.dice import BOUNCES
from matinee.models.geometry.vectors import Array

from .parts import burst, ring
from .signals import Random, mix, sequence

SECONDS = 0.6  # Dice come to rest this long after they first strike the table.
ROCKING = (0.92, 0.96, 1.0)


def rattle(rng: Random) -> Array:
    """It sounds like a die on a wooden table. Each knock is one of the bounces that the picture shows."""
    knocks = []
    for number, share in enumerate((*BOUNCES[1:], *ROCKING)):
        pitch = rng.uniform(1500, 2000)
        knock = mix(ring(0.04, (pitch, 1.57 * pitch)), 0.7 * ring(0.08, (310, 540, 830)), burst(rng, 0.02, 600, 2600))
        knocks.append((SECONDS * (share - BOUNCES[1]) / (1 - BOUNCES[1]), 0.74**number * knock))
    return sequence(knocks)
