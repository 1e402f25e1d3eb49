"""This module builds a rocket launcher, with a loader who keeps clear of its back blast."""

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.model import Model

from .equipment import BRASS, CANVAS, GUNMETAL, OLIVE, RUBBER, WOOD, barrel, block
from .infantry_animation import AIMING, AT_READY, DUCKING, KNEELING, Role, Weapon, team

BREECH = -1.0
MUZZLE = 0.95
BORE = 0.08


def launcher() -> Mesh:
    pipe = [(0.125, BREECH), (BORE, BREECH + 0.14), (BORE, MUZZLE - 0.14), (0.135, MUZZLE)]
    return join(
        [
            barrel(pipe, OLIVE.shaded(0.85)),
            barrel([(0.1, BREECH - 0.005), (0.06, BREECH + 0.1), (0.06, MUZZLE - 0.1), (0.11, MUZZLE + 0.005)], RUBBER),
            *(barrel([(0.095, at), (0.095, at + 0.06)], GUNMETAL) for at in (-0.45, 0.45)),
            *(block((0.05, 0.07, 0.2), (0, at, -0.16), WOOD) for at in (0.1, 0.36)),
            block((0.1, 0.08, 0.08), (-0.12, 0.16, 0.04), GUNMETAL),
        ]
    )


def rocket() -> Mesh:
    warhead = barrel([(0.025, 0.1), (0.07, 0.2), (0.07, 0.36), (0, 0.56)], OLIVE, sides=6)
    return warhead + barrel([(0.065, -0.2), (0.065, -0.1), (0.025, -0.06), (0.025, 0.1)], BRASS, sides=6)


def bazooka() -> Model:
    shouldered = AT_READY._replace(weapon=(0.27, 0.08, 1.9), aim=(0, 20, 0))
    sighting = AIMING._replace(pelvis=(-20, 0, 0), head=(32, 8, 6), weapon=(0.3, 0.1, 1.87)).over(KNEELING)
    weapon = Weapon(launcher(), ((0, 0.1, -0.2), (0, 0.36, -0.2)), (0, MUZZLE, 0))
    spares = join(rocket().turned(pitch=90).moved((across, -0.25, 1.45)) for across in (-0.14, 0, 0.14))
    return team(
        Role((0.6, 0.3, 0), weapon, ready=shouldered, firing=sighting, carrying=shouldered),
        Role(
            (-0.7, -0.35, 0),
            Weapon(rocket(), ((0, -0.05, 0), (0, 0.25, -0.04))),
            firing=AT_READY.over(KNEELING),
            recoiling=DUCKING.over(KNEELING),
            backpack=spares + block((0.46, 0.2, 0.34), (0, -0.24, 1.44), CANVAS),
        ),
    )
