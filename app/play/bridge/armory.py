"""The ship's weapons as the captain is told of them: which are ready, which bear, and what they would do."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ....bots.space.gunnery import nearest_enemy
from ....ecs.components import Armor, DamageResistance, HitPoints, InStasis, Reforming, Shields
from ....ecs.space.components import Plasma, Probes, ProbeState, Weapons, WeaponState
from ....ecs.space.orders import Shot
from ....ecs.world import World
from ....systems.space import probes
from ....systems.space.bearings import bearing_of
from ....systems.space.direct_fire import can_afford, shot_refusal
from ....systems.space.drones import ready_racks
from ....systems.space.odds import Odds, chance_of_at_least, shot_odds
from ....systems.space.plasma_launchers import LAUNCHERS
from ....systems.space.tubes import HEAVY, tube_of
from ....systems.space.weapons import bears, fire_control_refusal, recycling_refusal, slots_of, targets, type_of
from ....systems.space.web import web_between
from ....systems.wounds import hit_points_left

NO_ENERGY = "The phasers have too little energy."


@dataclass(frozen=True)
class Readiness:
    """`state` is a word or two for a weapon that cannot fire, and `refusal` is the rule that stops it."""

    state: str = ""
    refusal: str | None = None
    charged: bool = True  # it could fire, given a target


def banks(world: World, unit: int) -> list[tuple[int, ...]]:
    """Phasers of one type and arc go together. Each heavy weapon has a load of its own, so stands alone."""
    weapons, found = world.find(unit, Weapons), dict[object, tuple[int, ...]]()
    for slot, mount in enumerate(weapons.mounts if weapons else ()):
        if mount.type != "drone-rack":
            key = slot if mount.type in HEAVY else mount
            found[key] = (*found.get(key, ()), slot)
    return list(found.values())


def marks_to_shoot_at(world: World, unit: int) -> list[int]:
    """The monster first, even as bones."""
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
        return Readiness("out of arc", shot_refusal(world, unit, shot))
    if not (refusal := shot_refusal(world, unit, shot)):
        return Readiness()
    if world.has(shot.target, InStasis) or (world.has(shot.target, Plasma) and heavy):
        return Readiness("no effect", refusal)
    if web_between(world, unit, shot.target):
        return Readiness("web", refusal)
    nearest = heavy.range_limits(tube)[0] if heavy else 0
    return Readiness("too close" if world.distance(unit, shot.target) < nearest else "too far", refusal)


def broadside(world: World, unit: int, target: int, *, low_power: bool = False) -> dict[int, Shot]:
    """All that could hurt the target now, the best first for as long as the energy lasts. It makes no bolts."""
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
    """It is not reckoned for a target with defenses of its own."""
    defended = any(world.has(target, kind) for kind in (Shields, Armor, DamageResistance))
    if defended or not world.has(target, HitPoints):
        return None
    rolls = tuple(shot_odds(world, unit, shot) for shot in shots if shot.target == target)
    return _at_least(hit_points_left(world, target), rolls)


@lru_cache(maxsize=16)
def _at_least(points: int, rolls: tuple[Odds, ...]) -> float:
    return chance_of_at_least(points, rolls)


def drones_left(world: World, unit: int) -> int:
    return sum(len(world.get(unit, WeaponState).racks.get(slot, ())) for slot in slots_of(world, unit, "drone-rack"))


def rack_refusal(world: World, unit: int) -> str | None:
    if not drones_left(world, unit):
        return "There is no drone left in a working rack."
    return None if ready_racks(world, unit) else "A rack launches one drone a turn, and needs 8 impulses between two."


def probe_refusal(world: World, unit: int) -> str | None:
    if not world.has(unit, Probes) or not probes.probes_left(world, unit):
        return "There is no probe left."
    turns = next(iter(world.get(unit, ProbeState).arming), 0)
    if turns < probes.TURNS_TO_ARM:
        return f"A probe needs energy on {probes.TURNS_TO_ARM} turns running, and this one has had {turns}."
    return None
