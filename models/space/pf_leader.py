"""This module builds the flotilla's leader: a PF with a tall brass-tipped fin, a conning tower and two more guns."""

from matinee.models.model import Model

from .armament import long_gun
from .fittings import skeg, tower
from .pf import LINES, gunboat
from .plating import deck, keel
from .ship_parts import BRASS, LIVERY, fin


def pf_leader() -> Model:
    conning_tower = tower((0.9, 1.2, 0)).scaled(0.5).moved(deck(LINES, -0.1))
    standard = fin([(0.4, -1.9, -2.8, 0.12), (2.0, -2.9, -3.6, 0.06)], LIVERY) + fin(
        [(2.0, -2.9, -3.6, 0.08), (2.5, -3.6, -3.9, 0.02)], BRASS
    )
    guns = long_gun(2.8, "phaser").moved((1.2, -0.2, 0.05)).paired()
    return gunboat(conning_tower, standard, guns, skeg().scaled(0.55).moved(keel(LINES, -2.1)))
