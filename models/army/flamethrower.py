"""This module builds a flamethrower, and a rifleman to cover him."""

from dataclasses import replace

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball, lathe, tube
from matinee.models.model import Model
from matinee.models.paint import Paint

from .equipment import BRASS, GUNMETAL, OLIVE, RUBBER, WOOD, barrel, block
from .infantry_animation import AIMING, AT_READY, KNEELING, Role, Weapon, team
from .small_arms import rifle

PILOT_FLAME = Paint("#ff8a26", glow=5)
WARNING_RED = Paint("#a32c1c", gloss=0.4)
NOZZLE = 0.95


def tanks() -> Mesh:
    """Build two tanks of fuel and one of gas, with the hose that leads round his right side."""
    flask = [(0, 1.12), (0.125, 1.2), (0.125, 1.78), (0.08, 1.87), (0, 1.9)]
    fuel = lathe(flask, OLIVE, sides=8) + lathe([(0.132, 1.6), (0.132, 1.7)], WARNING_RED, sides=8)
    hose = tube([(0.14, -0.3, 1.16), (0.36, -0.24, 1.0), (0.4, -0.02, 1.08), (0.26, 0.1, 1.28)], 0.035, RUBBER, sides=4)
    return join(
        [fuel.moved((0.14, -0.29, 0)).paired(), ball((0.1, 0.1, 0.24), BRASS, sides=6).moved((0, -0.43, 1.5)), hose]
    )


def wand() -> Mesh:
    pipe = barrel([(0.04, -0.15), (0.035, 0.66), (0.075, 0.7), (0.075, 0.85), (0.045, NOZZLE)], GUNMETAL, sides=6)
    pilot = barrel([(0, NOZZLE), (0.04, NOZZLE + 0.05), (0, NOZZLE + 0.18)], PILOT_FLAME, sides=4)
    return join([pipe, pilot, *(block((0.05, 0.06, 0.16), (0, at, -0.09), WOOD) for at in (0, 0.36))])


def flamethrower() -> Model:
    weapon = Weapon(wand(), ((0, 0, -0.1), (0, 0.36, -0.1)), (0, NOZZLE, 0))
    braced = AIMING._replace(
        hips=(0, 0.05, 0.98),
        left_foot=(-0.2, 0.45, 0.12),
        chest=(-5, -16, 0),
        head=(42, 14, 0),
        weapon=(0.26, 0.2, 1.3),
    )
    aboard = AIMING._replace(weapon=(0.24, 0.22, 1.62))
    return team(
        Role(
            (-0.6, 0.4, 0), weapon, AT_READY._replace(aim=(20, 12, 0)), braced, firing_aboard=aboard, backpack=tanks()
        ),
        Role(
            (0.8, -0.45, 0),
            replace(rifle(), muzzle=None),
            firing=AIMING.over(KNEELING),
            recoiling=AIMING.over(KNEELING),
        ),
    )
