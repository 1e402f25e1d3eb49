"""The multi-role shuttle is the shuttle's body grown larger, with a turret, a dish and drones on its wings."""

from matinee.models.geometry.vectors import UP
from matinee.models.model import Model

from .armament import missile, turret
from .assembly import assembled
from .fittings import pedestal
from .ship_builder import small_craft
from .ship_parts import dish
from .shuttle import lifting_body

GROWTH = 1.4


def mrs() -> Model:
    gun = turret().scaled(0.5).moved((0, 0.1, 0.8))
    drones = missile().scaled(0.7).moved((1.35, -0.3, -0.45)).paired()
    scanner = assembled(pedestal(0.36), dish(0.36, sides=8).turned(pitch=20).moved(0.45 * UP), dish=0.45 * UP)
    return small_craft(assembled(lifting_body().scaled(GROWTH), gun, drones, scanner.moved((0, -1.1, 0.68))))
