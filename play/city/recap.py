"""When the player is asked again, one line says how their last attack went, and what their side has suffered."""

from collections import Counter
from collections.abc import Mapping, Sequence

from matinee.ecs.events import Event, events_of
from matinee.ecs.wording import listed
from matinee.systems.city.movement.rout import FledEvent
from matinee.systems.events import AttackEvent
from matinee.systems.goals.reinforcements import ReinforcementsEvent
from matinee.systems.rout_rally import RalliedEvent, RoutedEvent
from matinee.systems.wounds import DamageEvent, DestroyedEvent

MOST_TOLD = 3


def recap(events: Sequence[Event], ours: set[int], names: Mapping[int, str]) -> str:
    """Each unit is named once, for the worst that has happened to it."""
    wounds = Counter[int]()
    for blow in events_of(events, DamageEvent):
        wounds[blow["unit"]] += blow["taken"]
    fates = {unit: f"took {taken} damage" for unit, taken in wounds.items() if taken}
    fates |= {each["unit"]: "has rallied" for each in events_of(events, RalliedEvent)}
    fates |= {each["unit"]: "lost its nerve and is routing" for each in events_of(events, RoutedEvent)}
    fates |= {each["unit"]: "fled the city" for each in events_of(events, FledEvent)}
    lost = [names[each["unit"]] for each in events_of(events, DestroyedEvent) if each["unit"] in ours]
    lines = [f"{names[unit]} {fate}." for unit, fate in fates.items() if unit in ours and names[unit] not in lost]
    for attack in [each for each in events_of(events, AttackEvent) if each["unit"] in ours][-1:]:
        lines.insert(0, _outcome(attack, events, names))
    for group in events_of(events, ReinforcementsEvent):
        whose = "Your" if group["units"][0] in ours else "Enemy"
        lines.insert(0, f"{whose} reinforcements have come: {listed([names[unit] for unit in group['units']])}.")
    named = lost if len(lost) <= MOST_TOLD else [*lost[:MOST_TOLD], f"{len(lost) - MOST_TOLD} more"]
    return " ".join(([f"You have lost {listed(named)}."] if lost else []) + lines[: MOST_TOLD - bool(lost)])


def _outcome(attack: AttackEvent, events: Sequence[Event], names: Mapping[int, str]) -> str:
    unit, target = names[attack["unit"]], names[attack["target"]]
    later = events[next(place for place, event in enumerate(events) if event is attack) :]
    blows = [each for each in events_of(later, DamageEvent) if each["unit"] == attack["target"]]
    blow = next((each for each in blows if each["source"] == attack["unit"]), None)
    if not attack["hit"] or blow is None:
        return f"{unit} {'hit' if attack['hit'] else 'missed'} {target}."
    if any(
        (each["unit"], each["by"]) == (attack["target"], attack["unit"]) for each in events_of(later, DestroyedEvent)
    ):
        return f"{unit} destroyed {target}."
    if blow["taken"]:
        return f"{unit} hit {target} for {blow['taken']}."
    return f"{unit} hit {target}, but its defenses stopped all the damage."
