"""A battle's score says how good a story it is, so that `--best-of` can choose one to film."""

from collections import Counter
from itertools import pairwise

from matinee.ecs.events import Event, events_of, is_a
from matinee.systems.city.movement.rout import FledEvent
from matinee.systems.events import declared_events, start_of
from matinee.systems.goals.objectives import GoalEvent
from matinee.systems.reconstitution import ReconstitutedEvent
from matinee.systems.spawning import SpawnEvent, is_combatant, spawns_in
from matinee.systems.victory import end_of
from matinee.systems.wounds import DamageEvent, DestroyedEvent

# Each of these types of event has its worth, and then how many of them still add to the score.
TWISTS = {"reconstituted": (3, 2), "rallied": (1.5, 2), "routed": (0.7, 3), "collapse": (1.5, 3), "dismount": (0.5, 2)}
IDEAL_TURNS = 9


def battle_score(events: list[Event]) -> float:
    """A close finish counts most, then a comeback, changes of the lead, and twists."""
    events = declared_events(events)
    end = end_of(events)
    if (winner := end["winner"]) is None:
        return -100
    strengths = _strengths(events)
    leads = [2 * sides.get(winner, 0) - sum(sides.values()) for sides in strengths]
    changes = sum(a != b for a, b in pairwise(lead > 0 for lead in leads if abs(lead) > 0.1))
    counts = Counter(event["type"] for event in events)
    twists = sum(worth * min(counts[kind], most) for kind, (worth, most) in TWISTS.items())
    extra_turns = max(end["turn"] - IDEAL_TURNS, 0)
    closeness = max(1 - strengths[-1].get(winner, 1), _nearest_miss(events, winner))
    return float(8 * closeness - 6 * min(0, *leads) + min(changes, 4) + twists - 0.5 * extra_turns)


def _nearest_miss(events: list[Event], winner: str) -> float:
    """Give the largest share of a winning goal that the losers ever had done."""
    goals = start_of(events).get("objectives", ())
    changes = ((goals[event["goal"]], event["done"]) for event in events_of(events, GoalEvent))
    return max(
        (done / goal["needed"] for goal, done in changes if goal["side"] != winner and not goal["optional"]), default=0
    )


def _strengths(events: list[Event]) -> list[dict[str, float]]:
    """Give the share of its strength that each side has left, after each change to it."""
    spawns = {unit: each for unit, each in spawns_in(events).items() if is_combatant(each) and "carrier" not in each}
    full = {unit: spawn.get("hp") or spawn["boxes"] for unit, spawn in spawns.items()}
    sides: dict[str, list[int]] = {}
    for unit, spawn in spawns.items():
        sides.setdefault(spawn["side"], []).append(unit)
    left, strengths = dict(full), []
    for event in events:
        if is_a(event, DamageEvent) and event["unit"] in spawns:
            left[event["unit"]] = max(left[event["unit"]] - event["taken"], 0)
        elif (is_a(event, SpawnEvent) or is_a(event, ReconstitutedEvent)) and event["unit"] in spawns:
            left[event["unit"]] = full[event["unit"]]
        elif (is_a(event, DestroyedEvent) or is_a(event, FledEvent)) and event["unit"] in spawns:
            left[event["unit"]] = 0
        else:
            continue
        strengths.append(
            {side: sum(left[u] for u in units) / sum(full[u] for u in units) for side, units in sides.items()}
        )
    return strengths
