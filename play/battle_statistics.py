"""The end screen's figures are counted from the battle's events."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from matinee.ecs.events import Event, events_of, is_a
from matinee.systems.city.movement.evacuation import EvacuatedEvent
from matinee.systems.city.movement.rout import FledEvent
from matinee.systems.city.rounds.set_up import CitySpawnEvent
from matinee.systems.events import AttackEvent, declared_events, start_of
from matinee.systems.reconstitution import ReconstitutedEvent, ReformingEvent
from matinee.systems.research import ResearchEvent
from matinee.systems.spawning import is_combatant, spawns_in
from matinee.systems.transport import BoardEvent, DismountEvent
from matinee.systems.wounds import DamageEvent, DestroyedEvent

# Each row is shown only if some side has a figure in it.
ROWS = (
    "Attacks made",
    "Attacks that hit",
    "Damage dealt",
    "Damage stopped",
    "Data gathered",
    "Times risen again",
    "Brought to safety",
    "Units lost",
    "Passengers among them",
    "Units fled",
    "Points left standing",
)


def figures(events: list[Event], sides: Sequence[str]) -> dict[str, list[int]]:
    """Give each row a figure for each side."""
    spawns = spawns_in(events)
    side_of = {unit: spawn["side"] for unit, spawn in spawns.items()}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    standing = {unit for unit, spawn in spawns.items() if is_combatant(spawn)}
    in_the_city, aboard = start_of(events)["game"] == "city", set[int]()
    for event in declared_events(events):
        if in_the_city and (is_a(event, BoardEvent) or is_a(event, DismountEvent)):
            aboard ^= {event["unit"]}
        elif is_a(event, AttackEvent):
            counts["Attacks made"][side_of[event["unit"]]] += 1
            counts["Attacks that hit"][side_of[event["unit"]]] += event["hit"]
        elif is_a(event, DamageEvent) and event["unit"] in standing:
            side, source = side_of[event["unit"]], side_of.get(event["source"])
            counts["Damage stopped"][side] += event["amount"] - event["taken"]
            if source and source != side:
                counts["Damage dealt"][source] += event["taken"]
        elif is_a(event, ResearchEvent):
            counts["Data gathered"][side_of[event["unit"]]] += event["points"]
        elif is_a(event, EvacuatedEvent):
            counts["Brought to safety"][side_of[event["unit"]]] += 1
        elif is_a(event, ReformingEvent):
            counts["Units lost"][side_of[event["unit"]]] -= 1
            standing.add(event["unit"])
        elif is_a(event, ReconstitutedEvent):
            counts["Times risen again"][side_of[event["unit"]]] += 1
        elif (is_a(event, DestroyedEvent) or is_a(event, FledEvent)) and event["unit"] in standing:
            standing.remove(unit := event["unit"])
            counts["Units fled" if is_a(event, FledEvent) else "Units lost"][side_of[unit]] += 1
            counts["Passengers among them"][side_of[unit]] += unit in aboard and is_a(event, DestroyedEvent)
    for spawn in events_of(events, CitySpawnEvent) if in_the_city else ():
        counts["Points left standing"][spawn["side"]] += spawn["cost"] if spawn["unit"] in standing else 0
    return {row: [counts[row][side] for side in sides] for row in ROWS if any(counts[row].values())}
