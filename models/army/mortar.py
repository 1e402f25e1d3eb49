"""This module builds a mortar: one man lays it, and the other drops the bomb down the tube."""

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.vectors import rotation, vector
from matinee.models.model import Model

from .equipment import BRASS, GUNMETAL, OLIVE, RUBBER, barrel, block, rod
from .infantry_animation import AT_READY, DUCKING, KNEELING, Role, Weapon, team

ELEVATION = 58
LENGTH = 1.45
BORE = rotation(pitch=ELEVATION) @ vector((0, 1, 0))
LAYER = (-0.75, -0.25, 0)
LOADER = (0.75, 0.2, 0)
BASE = vector((0, -0.15, 0.06))  # This is the base of the tube, within the square.


def piece() -> Mesh:
    """Build the tube on its base plate and bipod."""
    pipe = barrel([(0.04, 0), (0.095, 0.12), (0.085, LENGTH - 0.1), (0.105, LENGTH - 0.08), (0.105, LENGTH)], OLIVE)
    pipe += barrel([(0.08, LENGTH - 0.05), (0.08, LENGTH + 0.005)], RUBBER)
    yoke = 0.68 * LENGTH * BORE + (0, 0.1, -0.06)
    fork = yoke + vector((0, 0.1, -0.25))
    return join(
        [
            pipe.turned(pitch=ELEVATION),
            block((0.62, 0.56, 0.08), (0, 0, -0.02), OLIVE.shaded(0.8), taper=0.8),
            rod(yoke - (0.22, 0, 0), yoke + vector((0.22, 0, 0)), 0.04, GUNMETAL),
            rod(yoke, fork, 0.04, GUNMETAL),
            rod(fork, (0.42, 0.95, -0.06), 0.03, GUNMETAL).paired(),
            block((0.07, 0.1, 0.14), yoke + vector((-0.22, 0, 0.1)), BRASS),
        ]
    )


def bomb() -> Mesh:
    tail = barrel([(0.06, -0.26), (0.06, -0.18), (0.025, -0.14)], BRASS, sides=6)
    return tail + barrel([(0.025, -0.14), (0.07, 0.02), (0.07, 0.12), (0, 0.26)], OLIVE.shaded(1.15), sides=6)


def mortar() -> Model:
    tube = Weapon(piece(), (0.45 * BORE, 0.85 * BORE - (0.1, 0, 0)), LENGTH * BORE, planted=True)
    laying = KNEELING._replace(
        pelvis=(-50, -8, 0), chest=(-10, -16, 0), head=(20, 16, 0), weapon=BASE - LAYER, aim=(0, 0, 0)
    )
    ducking = laying._replace(chest=(20, -34, 0), head=(30, -15, 0), left_hand=(0.1, 0.4, 1.25), grasp=(1, 0, 0))
    hugging = AT_READY._replace(weapon=(0.1, 0.25, 0.95), aim=(0, 14, 0))
    mouth = BASE + LENGTH * BORE - LOADER
    loading = AT_READY._replace(
        pelvis=(45, -5, 0), chest=(10, -12, 0), head=(0, 0, 0), weapon=mouth + 0.25 * BORE, aim=(0, ELEVATION, 0)
    )
    dropped = DUCKING.over(KNEELING)._replace(
        weapon=mouth - 0.9 * BORE, aim=loading.aim, right_hand=(0.25, 0.35, 1.3), grasp=(0, 0, 0)
    )
    return team(
        Role(LAYER, tube, laying, laying, ducking, hugging, firing_aboard=hugging._replace(aim=(0, 0, 0))),
        Role(
            LOADER,
            Weapon(bomb(), ((0.06, -0.05, 0), (-0.06, 0.08, 0))),
            firing=loading,
            recoiling=dropped,
            firing_aboard=DUCKING,
        ),
    )
