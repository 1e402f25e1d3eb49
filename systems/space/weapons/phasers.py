"""Phasers do their damage by these tables, and a capacitor feeds them."""

from bisect import bisect_left
from dataclasses import dataclass

from matinee.ecs.world import World
from matinee.systems.space.bearings import strike
from matinee.systems.space.components import Reserves

from .mounts import WeaponState, guns_of


@dataclass(frozen=True)
class Phaser:
    energy: float
    ranges: tuple[int, ...]  # Each is the far end of a column.
    rows: tuple[tuple[int, ...], ...]  # Each row has the damage for one face of the die, from 1.

    def damage(self, distance: int, roll: int) -> int:
        column = bisect_left(self.ranges, distance)
        return self.rows[roll - 1][column] if column < len(self.ranges) else 0


PHASERS = {
    "ph-1": Phaser(
        energy=1,
        ranges=(0, 1, 2, 3, 4, 5, 8, 15, 25, 50, 75),
        rows=(
            (9, 8, 7, 6, 5, 5, 4, 3, 2, 1, 1),
            (8, 7, 6, 5, 5, 4, 3, 2, 1, 1, 0),
            (7, 5, 5, 4, 4, 4, 3, 1, 0, 0, 0),
            (6, 4, 4, 4, 4, 3, 2, 0, 0, 0, 0),
            (5, 4, 4, 4, 3, 3, 1, 0, 0, 0, 0),
            (4, 4, 3, 3, 2, 2, 0, 0, 0, 0, 0),
        ),
    ),
    "ph-2": Phaser(
        energy=1,
        ranges=(0, 1, 2, 3, 8, 15, 30, 50),
        rows=(
            (6, 5, 5, 4, 3, 2, 1, 1),
            (6, 5, 4, 4, 2, 1, 1, 0),
            (6, 4, 4, 4, 1, 1, 0, 0),
            (5, 4, 4, 3, 1, 0, 0, 0),
            (5, 4, 3, 3, 0, 0, 0, 0),
            (5, 3, 3, 3, 0, 0, 0, 0),
        ),
    ),
    "ph-3": Phaser(
        energy=0.5,
        ranges=(0, 1, 2, 3, 8, 15),
        rows=(
            (4, 4, 4, 3, 1, 1),
            (4, 4, 4, 2, 1, 0),
            (4, 4, 4, 1, 0, 0),
            (4, 4, 3, 0, 0, 0),
            (4, 3, 2, 0, 0, 0),
            (3, 3, 1, 0, 0, 0),
        ),
    ),
}


def capacitor_size(world: World, unit: int) -> float:
    """The capacitor holds one shot for each working phaser."""
    guns = guns_of(world, unit)
    destroyed = world.get(unit, WeaponState).destroyed if guns else []
    return sum([PHASERS[gun.type].energy for slot, gun in guns if gun.type in PHASERS and slot not in destroyed])


def capacitor_room(world: World, unit: int) -> float:
    return capacitor_size(world, unit) - world.get(unit, Reserves).capacitor


def fire_phaser(world: World, unit: int, slot: int, target: int, phaser: str, effective: int, name: str) -> None:
    purpose = "{unit} fires at {target} ({weapon}, effective range {range}): low is best"
    roll = world.dice.d6(purpose, unit=unit, target=target, weapon=name, range=effective)
    damage = PHASERS[phaser].damage(effective, roll)
    ranges = {"range": world.distance(unit, target), "effective_range": effective}
    world.emit(
        "attack", unit=unit, target=target, weapon=name, **ranges, roll=roll, hit=damage > 0, damage=damage, slot=slot
    )
    strike(world, unit, target, name, damage)
