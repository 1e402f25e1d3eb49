"""This tells the player which weapons are ready, which bear, and what they would do."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from matinee.bots.space.open_shots import nearest_enemy
from matinee.ecs.world import World
from matinee.systems.armor import Armor
from matinee.systems.components import HitPoints, InStasis, Reforming
from matinee.systems.damage_resistance import DamageResistance
from matinee.systems.shield import Shields
from matinee.systems.space.bearings import bearing_of
from matinee.systems.space.components import Plasma
from matinee.systems.space.devices.webs import web_between
from matinee.systems.space.weapons.direct_fire import can_afford, shot_refusal
from matinee.systems.space.weapons.drones import drones_left, reloads_left
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mounts import (
    Shot,
    Weapons,
    bears,
    fire_control_refusal,
    recycling_refusal,
    slots_of,
    targets,
    type_of,
)
from matinee.systems.space.weapons.odds import Odds, chance_of_at_least, shot_odds
from matinee.systems.space.weapons.plasma_launchers import LAUNCHERS
from matinee.systems.space.weapons.tubes import tube_of
from matinee.systems.wounds import hit_points_left

from .words import arc_in_words, weapon_name

OUT_OF_ARC = "out of arc"
NO_ENERGY = "The phasers have too little energy."


@dataclass(frozen=True)
class Readiness:
    """`state` is a word or two for a weapon that cannot fire, and `refusal` is the rule that stops it."""

    state: str = ""
    refusal: str | None = None
    charged: bool = True  # It could fire, given a target.


def banks(world: World, unit: int) -> list[tuple[int, ...]]:
    """Group the phasers of one type and arc. Each heavy weapon has a load of its own, so it stands alone."""
    weapons, found = world.find(unit, Weapons), dict[object, tuple[int, ...]]()
    for slot, mount in enumerate(weapons.mounts if weapons else ()):
        if mount.type != "drone-rack":
            key = slot if mount.type in HEAVY else mount
            found[key] = (*found.get(key, ()), slot)
    return list(found.values())


def bank_names(world: World, unit: int) -> dict[tuple[int, ...], str]:
    """Give each bank a name of its own. Heavy weapons of one kind are numbered, as they are on the energy form."""
    mounts = {bank: world.get(unit, Weapons).mounts[bank[0]] for bank in banks(world, unit)}
    names = {}
    for bank, mount in mounts.items():
        alike, arc = [other for other in mounts if mounts[other].type == mount.type], arc_in_words(mount.arc)[0]
        arcs = [arc_in_words(mounts[other].arc)[0] for other in alike]
        number = f" {alike.index(bank) + 1}" * (len(alike) > 1 and (mount.type in HEAVY or arcs.count(arc) > 1))
        names[bank] = weapon_name(mount.type) + number + f", {arc}" * (mount.type not in HEAVY or len(set(arcs)) > 1)
    return names


def possible_targets(world: World, unit: int) -> list[int]:
    """List the targets with the monster first, even while it is bones."""
    enemy = nearest_enemy(world, unit)
    return [enemy, *(target for target in targets(world, unit) if target != enemy)]


def readiness(world: World, unit: int, shot: Shot) -> Readiness:
    if shot.slot not in slots_of(world, unit):
        return Readiness("destroyed", "That weapon has been destroyed.", charged=False)
    if refusal := fire_control_refusal(world, unit):
        return Readiness("locked out", refusal, charged=False)
    if refusal := recycling_refusal(world, unit, shot.slot):
        return Readiness("fired", refusal, charged=False)
    heavy, tube = HEAVY.get(type_of(world, unit, shot.slot)), tube_of(world, unit, shot.slot)
    if heavy and tube.turns < heavy.turns_to_arm:
        refusal = f"A {heavy.name} needs energy on {heavy.turns_to_arm} turns running, and it has had {tube.turns}."
        state = "empty" if not tube.turns else "next turn" if tube.turns + 1 == heavy.turns_to_arm else "arming"
        return Readiness(state, refusal if heavy.turns_to_arm > 1 else "It was given no energy.", charged=False)
    if not can_afford(world, unit, [shot]):
        return Readiness("no energy", NO_ENERGY, charged=False)
    if world.has(shot.target, Reforming):
        return Readiness("ready", "Nothing can hurt it while it re-forms.")
    if not bears(world, unit, shot.slot, bearing_of(world, shot.target, seen_by=unit)):
        return Readiness(OUT_OF_ARC, shot_refusal(world, unit, shot))
    if not (refusal := shot_refusal(world, unit, shot)):
        return Readiness()
    if world.has(shot.target, InStasis) or (world.has(shot.target, Plasma) and heavy):
        return Readiness("no effect", refusal)
    if web_between(world, unit, shot.target):
        return Readiness("web", refusal)
    nearest = heavy.range_limits(tube)[0] if heavy else 0
    return Readiness("too close" if world.distance(unit, shot.target) < nearest else "too far", refusal)


def broadside(world: World, unit: int, target: int, *, low_power: bool = False) -> dict[int, Shot]:
    """Pick all that could hurt the target now, best first while the energy lasts. Plasma is never picked as a bolt."""
    shots = [aimed(world, unit, slot, target, low_power) for bank in banks(world, unit) for slot in bank]
    shots = [shot for shot in shots if type_of(world, unit, shot.slot) not in LAUNCHERS]
    odds = {shot: shot_odds(world, unit, shot) for shot in shots if not readiness(world, unit, shot).refusal}
    volley: dict[int, Shot] = {}
    for shot in sorted(odds, key=lambda shot: -odds[shot].average):
        if odds[shot].most and can_afford(world, unit, [*volley.values(), shot]):
            volley[shot.slot] = shot
    return volley


def aimed(world: World, unit: int, slot: int, target: int, low_power: bool) -> Shot:
    return Shot(slot, target, low_power and type_of(world, unit, slot) in ("ph-1", "ph-2"))


def expected(world: World, unit: int, shots: Iterable[Shot]) -> float:
    return sum(shot_odds(world, unit, shot).average for shot in shots)


def kill_chance(world: World, unit: int, shots: Iterable[Shot], target: int) -> float | None:
    """Give the chance of a kill, or None for a target with defenses of its own."""
    defended = any(world.has(target, kind) for kind in (Shields, Armor, DamageResistance))
    if defended or not world.has(target, HitPoints):
        return None
    rolls = tuple(shot_odds(world, unit, shot) for shot in shots if shot.target == target)
    return _at_least(hit_points_left(world, target), rolls) if rolls else 0


@lru_cache(maxsize=16)
def _at_least(points: int, rolls: tuple[Odds, ...]) -> float:
    return chance_of_at_least(points, rolls)


def drones_label(world: World, unit: int) -> str:
    """The label counts the drones on the racks, and then any reloads."""
    spare = reloads_left(world, unit)
    return f"Drone ({drones_left(world, unit)}{f'+{spare}' if spare else ''})"
