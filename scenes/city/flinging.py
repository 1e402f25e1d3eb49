"""Soldiers who are killed by a blow or a blast fly through the air as they fall."""

import math

import numpy as np

from matinee.models.army.soldier import BONES_A_MAN
from matinee.models.geometry.vectors import UP, Array, carried, cross, ease, rotation, spin, transform, vector
from matinee.models.model import Model

FLIGHT = 0.85  # What is thrown lands after this many seconds.
TUMBLES_BEYOND = 3.0
VEERS = (14, -16, 0)  # The men fan out by these angles.


def course(throw: Array, ages: Array) -> Array:
    """Say how far a thrown man has gone at some ages."""
    share = np.clip(ages / FLIGHT, 0, 1)[..., None]
    return vector(throw * (1 - (1 - share) ** 1.6) + UP * (0.4 + 0.25 * math.hypot(*throw)) * 4 * share * (1 - share))


def in_flight(model: Model, bones: Array, throw: Array, age: float) -> Array:
    """Each man has an arc of his own, and if they are thrown far, every other one goes head over heels."""
    for number, man in enumerate(model.groups["men"].reshape(-1, BONES_A_MAN)):
        own_age, own_throw = age / (1 + 0.15 * number), rotation(VEERS[number % 3]) @ throw * (0.75 + 0.15 * number)
        tumbles = math.hypot(*throw) > TUMBLES_BEYOND and number % 2 == 0
        turn = spin(cross(UP, throw), math.tau * ease(own_age, 0, FLIGHT) * tumbles)
        hips = carried(bones[man[1]], model.pivots[man[1]])
        bones[man] = transform(turn, course(own_throw, vector(own_age)), hips) @ bones[man]
    return bones
