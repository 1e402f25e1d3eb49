"""These are the rolls in space, each with what it needs and what comes of it."""

from bisect import bisect_left
from dataclasses import replace

from matinee.ecs.events import is_a
from matinee.scenes.timeline.rolls import D6, LOW, Roll, RollReader, shared_rolls, tail_swing, yielding
from matinee.systems.space.devices.displacement import DisplaceEvent
from matinee.systems.space.events import SpaceAttackEvent
from matinee.systems.space.movement.high_energy_turn import BreakdownEvent, HetEvent
from matinee.systems.space.weapons import disruptors, photons, plasma_launchers
from matinee.systems.space.weapons.lock_on import LockOnEvent
from matinee.systems.space.weapons.mines import TriggerEvent
from matinee.systems.space.weapons.phasers import PHASERS

# Each heavy weapon has the far ends of its columns, and the highest roll that hits in each.
TO_HIT = {
    "photon": (photons.RANGES, photons.HITS_ON),
    "disruptor": (disruptors.RANGES, disruptors.HITS_ON),
} | dict.fromkeys(plasma_launchers.LAUNCHERS, (plasma_launchers.BOLT_RANGES, plasma_launchers.BOLT_HITS_ON))
NAMES = {"eye": "Eyes", "claw": "Claws", "photon": "Photons", "disruptor": "Disruptors"}

ROLLS = shared_rolls()


@ROLLS.on(SpaceAttackEvent)
def _attack(reader: RollReader, event: SpaceAttackEvent) -> Roll | None:
    value, weapon, units = event["roll"], event["weapon"], (event["unit"], event["target"])
    if value is None:
        return None
    if weapon == "tail":
        return tail_swing(reader, units, reader.timeline.actors[event["target"]].spawn["name"], value, event["hit"])
    name = "Phasers" if weapon in PHASERS else NAMES.get(weapon, weapon.capitalize())
    purpose = name if weapon == "claw" else f"{name}, range {event['range']}"
    roll = reader.roll("attack", units, purpose, (6, value, event["hit"]), ("Hit", "Miss"))
    needs = _hitting_faces(event)
    hint = "Cannot miss" if weapon in TO_HIT and len(needs) == len(D6) else LOW
    return replace(yielding(roll, event["damage"], "damage"), needs=needs, hint=hint, weight=3 + (weapon in TO_HIT))


def _hitting_faces(event: SpaceAttackEvent) -> tuple[int, ...]:
    """The log does not say which phaser an eye fires as, nor what a house rule's weapon needs."""
    weapon, distance = event["weapon"], event.get("effective_range", event["range"])
    if weapon in PHASERS:
        return tuple(face for face in D6 if PHASERS[weapon].damage(distance, face))
    if weapon not in TO_HIT or distance > TO_HIT[weapon][0][-1]:
        return ()
    ranges, hits_on = TO_HIT[weapon]
    highest = hits_on[bisect_left(ranges, distance)] + photons.PROXIMITY_BONUS * (event.get("load") == "proximity")
    return tuple(D6[:highest])


@ROLLS.on(HetEvent)
def _high_energy_turn(reader: RollReader, event: HetEvent) -> Roll | None:
    if "roll" not in event:
        return None
    die = 6, event["roll"], not is_a(reader.following, BreakdownEvent)
    roll = reader.roll("het", (event["unit"],), "High energy turn", die, ("It holds", "Breakdown"))
    return replace(roll, hint=LOW, weight=3)


@ROLLS.on(DisplaceEvent)
def _displace(reader: RollReader, event: DisplaceEvent) -> Roll:
    die = 6, event["roll"], event["hit"]
    roll = reader.roll("displace", (event["unit"], event["target"]), "Displacer", die, ("It works", "Fails"))
    return replace(roll, hint=LOW, weight=4)


@ROLLS.on(TriggerEvent)
def _mine(reader: RollReader, event: TriggerEvent) -> Roll | None:
    if event["roll"] is None:
        return None
    die = 6, event["roll"], event["passed"]
    roll = reader.roll("trigger", (event["unit"], event["target"]), "Trigger", die, ("It blows", "Silent"))
    return replace(roll, hint=LOW, weight=3)


@ROLLS.on(LockOnEvent)
def _lock_on(reader: RollReader, event: LockOnEvent) -> Roll | None:
    """Whole sensors cannot fail, so only a failure is news."""
    roll = reader.roll(
        "lock_on", (event["unit"],), "Lock-on", (6, event["roll"], event["passed"]), ("Locked", "No lock")
    )
    return None if event["passed"] else replace(roll, hint=LOW)
