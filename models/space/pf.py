"""This module builds the PF: a gunboat that is mostly two engines and a gun."""

from matinee.models.geometry.shapes import box, hull
from matinee.models.geometry.vectors import FORWARD, RIGHT, UP, vector
from matinee.models.model import Model

from .armament import long_gun, missile, turret
from .assembly import Assembly, Part, assembled
from .fittings import drives, pedestal, skeg
from .plating import ROUND_FRAME, SHARP_FRAME, deck, keel, plated
from .ship_builder import ShipBuilder
from .ship_parts import GLASS, HULL, LIVERY, MACHINERY, RADIATOR, HullLines, fin, nozzle, spindle

LINES = HullLines(
    outline=SHARP_FRAME,
    stations=vector(
        [
            (-2.8, 0.6, 0.45, 0),
            (-2.0, 0.9, 0.62, 0),
            (0.6, 1.0, 0.62, 0),
            (2.4, 0.7, 0.42, -0.1),
            (4.2, 0.15, 0.14, -0.25),
        ]
    ),
)
TRANSOM = -2.8
BULKHEAD = 0.2
STEM = 4.2
BOOSTER = vector((2.0, -1.6, -0.2))
DISH = deck(LINES, -1.5)


def bow() -> Assembly:
    canopy = hull(ROUND_FRAME, [(0.3, 0.36, 0.3, 0.62), (1.1, 0.34, 0.3, 0.6), (1.8, 0.16, 0.08, 0.42)], GLASS)
    gun = turret().scaled(0.45).moved(deck(LINES, 2.3))
    return assembled(plated(LINES, BULKHEAD, STEM, 1), canopy, gun, long_gun(2.6, "torpedo").moved((0, 1.7, -0.58)))


def booster() -> Assembly:
    pod = spindle([(0.42, -1.9), (0.55, -1.2), (0.55, 0.6)], HULL, sides=8, sharp=True)
    cowl = spindle([(0.58, 0.6), (0.5, 1.3), (0.1, 2.0)], LIVERY, sides=8, sharp=True)
    vanes = spindle([(0.58, -0.6), (0.58, -0.4)], RADIATOR, sides=8)
    tail = skeg().scaled(0.45).turned(roll=-150).moved((0.2, -1.0, 0.4))
    engine = assembled(pod, cowl, vanes, tail, nozzle(0.48, sides=8).moved(-1.9 * FORWARD), engine=-2.6 * FORWARD)
    wing = fin([(0.6, 1.2, -2.2, 0.2), (BOOSTER[0], -0.9, -2.6, 0.12)], HULL).turned(roll=95)
    return assembled(engine.moved(BOOSTER), wing, missile().scaled(0.6).moved((1.15, -0.6, -0.45)))


def gunboat(*extras: Part, outboard: tuple[Part, ...] = (), dish_radius: float = 0.3) -> Model:
    """Every version shares this hull. Extras go on its after half, and what is `outboard` on each booster."""
    ship = ShipBuilder()
    ship.section(bow())
    hatch = assembled(box((0.4, 0.9, 0.1), MACHINERY), bay=-0.2 * UP).moved(keel(LINES, -1.0))
    ship.section(
        plated(LINES, TRANSOM, BULKHEAD, 2),
        drives(LINES, (0, 0, 0.36)),
        hatch,
        pedestal(dish_radius).moved(DISH),
        *extras,
    )
    ship.wings(booster(), *outboard, light=BOOSTER + 0.6 * RIGHT)
    ship.scanner(DISH, dish_radius)
    ship.armor(LINES, (0.7, 2.3), (-1.9, 0))
    return ship.launch(shadow_reach=0.45)


def pf() -> Model:
    return gunboat()
