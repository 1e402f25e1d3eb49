"""This module builds the flotilla's scout: a PF under an outsize dish, with feelers out ahead."""

from matinee.models.geometry.vectors import FORWARD, vector
from matinee.models.model import Model

from .pf import BOOSTER, gunboat
from .ship_parts import BRASS, PLASMA, lamp, strut

FEELER_TIP = vector((3.1, 3.0, 0.1))


def pf_scout() -> Model:
    feeler = strut(BOOSTER + 1.6 * FORWARD, FEELER_TIP, 0.06, BRASS) + lamp(FEELER_TIP, PLASMA, 0.17)
    return gunboat(outboard=(feeler,), dish_radius=1.25)
