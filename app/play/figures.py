"""The figures of a battle, counted from its events."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ...ecs.events import Event, is_combatant, spawns_in

# Each row is shown only if some side has a figure in it.
ROWS = (
    "Attacks made",
    "Attacks that hit",
    "Damage dealt",
    "Damage stopped",
    "Data gathered",
    "Times risen again",
    "Units lost",
    "Units fled",
    "Points left standing",
)


def figures(events: list[Event], sides: Sequence[str]) -> dict[str, list[int]]:
    """By row, a figure for each side."""
    spawns = spawns_in(events)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    standing = {unit for unit, spawn in spawns.items() if is_combatant(spawn)}
    for event in events:
        if "unit" not in event:
            continue
        unit, side = event["unit"], spawns[event["unit"]]["side"]
        match event["type"]:
            case "attack":
                counts["Attacks made"][side] += 1
                counts["Attacks that hit"][side] += event["hit"]
            case "damage" if unit in standing:
                counts["Damage stopped"][side] += event["amount"] - event["taken"]
                if (source := spawns.get(event.get("source", 0))) and source["side"] != side:
                    counts["Damage dealt"][source["side"]] += event["taken"]
            case "research":
                counts["Data gathered"][side] += event["points"]
            case "reforming":
                counts["Units lost"][side] -= 1
                standing.add(unit)
            case "reconstituted":
                counts["Times risen again"][side] += 1
            case "destroyed" | "fled" if unit in standing:
                counts["Units fled" if event["type"] == "fled" else "Units lost"][side] += 1
                standing.remove(unit)
    for unit in standing:
        counts["Points left standing"][spawns[unit]["side"]] += spawns[unit].get("cost") or 0
    return {row: [counts[row][side] for side in sides] for row in ROWS if any(counts[row].values())}
