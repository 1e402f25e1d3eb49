"""This module builds a machine gun on its tripod, with a gunner and the man who feeds it."""

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.model import Model

from .equipment import BRASS, OLIVE, block, rod
from .infantry_animation import AT_READY, KNEELING, Role, Weapon, team
from .small_arms import GUN_MUZZLE, belt_fed_gun

BORE_HEIGHT = 0.8


def tripod() -> Mesh:
    head = (0, 0.45, -0.2)
    feet = [(0, 1.0, -BORE_HEIGHT), (0.45, 0.05, -BORE_HEIGHT), (-0.45, 0.05, -BORE_HEIGHT)]
    return join([rod((0, 0.45, 0), head, 0.05, OLIVE), *(rod(head, foot, 0.03, OLIVE) for foot in feet)])


def machine_gun() -> Model:
    gun = Weapon(belt_fed_gun() + tripod(), ((0.04, 0, -0.08), (-0.06, 0.16, 0.08)), GUN_MUZZLE, rounds=6, planted=True)
    tin = block((0.16, 0.4, 0.26), (0, 0.1, 0), OLIVE.shaded(0.85)) + block((0.1, 0.34, 0.03), (0, 0.1, 0.14), BRASS)
    behind_gun = KNEELING._replace(
        pelvis=(-8, -12, 0), chest=(0, -16, 0), head=(8, 30, 0), weapon=(0.12, 0.55, BORE_HEIGHT), aim=(0, 0, 0)
    )
    feeding = KNEELING._replace(pelvis=(-35, -6, 0), head=(25, 12, 0), weapon=(0.42, 0.3, 0.7), aim=(-50, 0, 0))
    gunner = Role(
        (0.4, -0.4, 0),
        gun,
        ready=behind_gun,
        firing=behind_gun.nudged(chest=(0, -16, 0), head=(0, 12, 0)),
        carrying=AT_READY._replace(weapon=(0.2, 0.2, 1.4), aim=(14, 24, 0)),
        firing_aboard=AT_READY._replace(weapon=(0.14, 0.36, 1.66), aim=(0, 0, 0)),
    )
    pointing = feeding._replace(left_hand=(-0.1, 0.75, 1.45), grasp=(1, 0, 0))
    loader = Role((-0.75, 0, 0), Weapon(tin, ((0.08, -0.05, 0.1), (-0.08, 0.1, 0.1))), feeding, pointing, pointing)
    return team(gunner, loader)
