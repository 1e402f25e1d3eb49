"""A card's weapons, gathered from its traits into numbered slots."""

from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from ...ecs.city.components import BreathWeapon, Melee, Ranged, Ray, Web
from ...ecs.city.state import Arsenal, Weapon
from ...ecs.traits import Card
from ...ecs.world import World

CONE, LINE = 6, 12


def arsenal_of(card: Card) -> Arsenal:
    return _arsenal(*map(card.trait, (Ranged, Melee, Ray, Web, BreathWeapon)))


@lru_cache(maxsize=256)
def _arsenal(*traits: Any) -> Arsenal:
    """Only the first attack of each mode goes with a move, which is why a tank stands still for its main gun."""
    listed = _listed(*traits)
    weapons = tuple(
        replace(weapon, standing=weapon.slow or any(earlier.mode == weapon.mode for earlier in listed[:slot]))
        for slot, weapon in enumerate(listed)
    )
    return Arsenal(weapons, tuple(slot for slot, weapon in enumerate(weapons) if weapon.mode == "melee"))


def weapon_in(world: World, unit: int, slot: int) -> Weapon:
    return world.get(unit, Arsenal).weapons[slot]


def _listed(
    ranged: Ranged | None, melee: Melee | None, ray: Ray | None, web: Web | None, breath: BreathWeapon | None
) -> list[Weapon]:
    weapons = []
    if ranged:
        weapons += [Weapon(**asdict(line), shape="blast" if line.blast else None) for line in ranged.attacks]
    if melee:
        weapons += [Weapon(**asdict(line), look="blow", mode="melee") for line in melee.attacks]
    if ray:
        weapons.append(Weapon(**asdict(ray), look="ray"))
    if web:
        weapons.append(Weapon(**asdict(web), damage=0, look="web", entangles=True))
    if breath:
        cone = breath.shape == "cone"
        weapons.append(
            Weapon(
                breath.name,
                breath.damage,
                type=breath.type,
                look="breath" if cone else "spray",
                range=breath.length or (CONE if cone else LINE),
                dc=breath.dc,
                mode="special",
                shape=breath.shape,
                uses=breath.uses,
            )
        )
    return weapons
