"""These are the city's rolls, each with what it needs and what comes of it."""

from dataclasses import replace

from matinee.ecs.events import is_a
from matinee.scenes.timeline.rolls import (
    HIGH,
    LOW,
    Die,
    Roll,
    RollReader,
    d20_needs,
    saving_throw,
    shared_rolls,
    tail_swing,
    usually,
)
from matinee.systems.city.abilities.conceal import Conceal, ConcealEvent
from matinee.systems.city.combat.attack_log import CityAttackEvent
from matinee.systems.city.rounds.rounds import InitiativeEvent
from matinee.systems.city.settings import Rules
from matinee.systems.city.terrain.collapse import CollapseEvent, TremorEvent
from matinee.systems.city.terrain.smash import SmashEvent
from matinee.systems.saving_throws import SaveEvent
from matinee.systems.tail_defense import SwatEvent

from .badges import heading_for

SET_UP_LEAD = 3.0  # The set-up takes no time on film, so its roll is shown this many seconds before the battle.
THREATS = {"area": "the blast", "garden": "the garden", "web": "the web"}

ROLLS = shared_rolls()


@ROLLS.on(CityAttackEvent)
def _attack(reader: RollReader, event: CityAttackEvent) -> Roll | None:
    value, bonus, defense = event["roll"], event["bonus"], event["defense"]
    if value is None:
        return None
    is_concealed = is_a(after := reader.following, ConcealEvent) and after["passed"]
    verdict = "Concealed" if is_concealed else "Critical!" if event["critical"] else "Hit"
    units, purpose = (event["unit"], event["target"]), f"Attacks {reader.name(event['target'])}"
    roll = reader.roll("attack", units, purpose, (20, value, event["hit"] or is_concealed), (verdict, "Miss"))
    needs = () if bonus is None or defense is None else d20_needs(bonus, defense)
    return replace(roll, needs=needs, hint=HIGH, weight=3 + event["hit"])


@ROLLS.on(SmashEvent)
def _smash(reader: RollReader, event: SmashEvent) -> Roll:
    die = 20, event["roll"], event["hit"]
    roll = reader.roll("smash", (event["unit"],), "Attacks a building", die, ("Hit", "Miss"))
    return replace(roll, needs=d20_needs(event["bonus"], event["defense"]), hint=HIGH, weight=3 + event["hit"])


@ROLLS.on(SaveEvent)
def _save(reader: RollReader, event: SaveEvent) -> Roll:
    return saving_throw(
        reader, event, f"Save against {THREATS.get(event['against'], event['against'])}", ("Saved", "Fails")
    )


@ROLLS.on(ConcealEvent)
def _conceal(reader: RollReader, event: ConcealEvent) -> Roll:
    die = 20, event["roll"], event["passed"]
    roll = reader.roll("conceal", (event["unit"],), "Concealment", die, ("Unseen", "Seen"))
    return replace(usually(roll, range(1, Conceal().hit_on), LOW), weight=1 + 2 * event["passed"])


@ROLLS.on(SwatEvent)
def _swat(reader: RollReader, event: SwatEvent) -> Roll:
    return tail_swing(reader, (event["unit"], event["source"]), f"the {event['weapon']}", event["roll"], event["hit"])


@ROLLS.on(CollapseEvent)
def _collapse(reader: RollReader, event: CollapseEvent) -> Roll | None:
    """A building that is smashed has no roll of its own."""
    return (
        None if event.get("smashed") else replace(_shaking(reader, event["unit"], event["roll"], fell=True), weight=5)
    )


@ROLLS.on(TremorEvent)
def _tremor(reader: RollReader, event: TremorEvent) -> Roll:
    return replace(_shaking(reader, event["unit"], event["roll"], fell=False), weight=0.5)


def _shaking(reader: RollReader, unit: int, value: int, *, fell: bool) -> Roll:
    roll = reader.roll("collapse", (unit,), "Shakes a building", (20, value, fell), ("It falls", "It stands"))
    return usually(roll, range(Rules().collapse_on, 21), HIGH)


@ROLLS.on(InitiativeEvent)
def _initiative(reader: RollReader, event: InitiativeEvent) -> Roll | None:
    timeline, winner, values = reader.timeline, event["winner"], event["rolls"]
    dice = tuple(Die(reader.index, 20, values[side], side == winner, side) for side in timeline.sides if side in values)
    time = timeline.times[reader.index] if event["turn"] else timeline.opening - SET_UP_LEAD
    verdicts = heading_for(timeline.start, winner) if winner in timeline.sides else "", "A tie"
    purpose = f"Round {event['turn']}" if event["turn"] else "Set-up"
    return (
        Roll(time, "initiative", (), "Initiative", purpose, dice, verdicts, hint="Higher wins", weight=0.8)
        if dice
        else None
    )
