"""More than one unit carries these weapons."""

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import hull, tube
from matinee.models.paint import Paint

from .equipment import BRASS, GUNMETAL, OLIVE, WOOD, barrel, block, rod
from .infantry_animation import Weapon

BAYONET = Paint("#b9bec4", gloss=0.9)
GUN_MUZZLE = (0, 1.35, 0)


def rifle() -> Weapon:
    # These are butt, wrist, magazine and fore-end, as (forward, half width, half height, lift).
    stations = [
        (-0.36, 0.03, 0.085, -0.06),
        (-0.04, 0.025, 0.035, -0.01),
        (0.12, 0.034, 0.052, 0),
        (0.78, 0.024, 0.03, 0.02),
    ]
    stock = hull([(-1, -1), (1, -1), (1, 1), (-1, 1)], stations, WOOD)
    bayonet = tube([(0, 0.92, 0), (0, 1.24, 0)], [0.028, 0], BAYONET, sides=3)
    mesh = join([stock, rod((0, 0, 0.048), (0, 0.98, 0.04), 0.024, GUNMETAL, 3), bayonet])
    return Weapon(mesh, grips=((0.02, -0.02, -0.04), (0, 0.34, -0.05)), muzzle=(0, 1.0, 0.04))


def belt_fed_gun() -> Mesh:
    """Build a machine gun, along Y from its grips to `GUN_MUZZLE`, with its box of ammunition."""
    jacket = barrel([(0.055, 0.5), (0.055, 0.95), (0.03, 0.97), (0.03, 1.25), (0.05, GUN_MUZZLE[1])], GUNMETAL, sides=6)
    return join(
        [
            block((0.12, 0.48, 0.16), (0, 0.29, 0), GUNMETAL),
            jacket,
            rod((0, 0.06, 0), (0, -0.02, -0.13), 0.03, WOOD),
            block((0.03, 0.03, 0.09), (0, 0.14, 0.11), GUNMETAL),
            block((0.16, 0.13, 0.025), (-0.12, 0.4, 0.04), BRASS),
            block((0.22, 0.16, 0.2), (-0.27, 0.4, -0.05), OLIVE.shaded(0.85)),
        ]
    )
