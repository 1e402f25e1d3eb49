"""How good a story a battle is, for choosing one of many to film."""

from collections import Counter
from itertools import pairwise

from ..ecs.events import Event, is_combatant

# What each turn of events is worth, and how many of them still add anything.
TWISTS = {"reconstituted": (3, 2), "rallied": (1.5, 2), "routed": (0.7, 3), "collapse": (1.5, 3), "dismount": (0.5, 2)}
A_GOOD_LENGTH = 9  # turns


def drama(events: list[Event]) -> float:
    """A close finish counts most, then a comeback, changes of the lead, and twists."""
    winner = events[-1]["winner"]
    if winner is None:
        return -100
    fortunes = _fortunes(events)
    leads = [sides[winner] - max(share for side, share in sides.items() if side != winner) for sides in fortunes]
    changes = sum(a != b for a, b in pairwise(lead > 0 for lead in leads if abs(lead) > 0.1))
    counts = Counter(event["type"] for event in events)
    twists = sum(worth * min(counts[kind], most) for kind, (worth, most) in TWISTS.items())
    dragging = max(events[-1]["turn"] - A_GOOD_LENGTH, 0)
    return float(8 * (1 - fortunes[-1][winner]) - 6 * min(0, *leads) + min(changes, 4) + twists - 0.5 * dragging)


def _fortunes(events: list[Event]) -> list[dict[str, float]]:
    """After each blow, the share of its strength that each side has left."""
    spawns = {e["unit"]: e for e in events if e["type"] == "spawn" and is_combatant(e) and "carrier" not in e}
    full = {unit: spawn.get("hp") or spawn["boxes"] for unit, spawn in spawns.items()}
    sides = {e["side"]: [unit for unit in spawns if spawns[unit]["side"] == e["side"]] for e in spawns.values()}
    left, fortunes = dict(full), []
    for event in events:
        kind, unit = event["type"], event.get("unit", 0)
        if unit in spawns and kind in ("spawn", "damage", "destroyed", "fled", "reconstituted"):
            left[unit] = (
                max(left[unit] - event["taken"], 0)
                if kind == "damage"
                else full[unit] * (kind in ("spawn", "reconstituted"))
            )
            fortunes.append(
                {
                    side: sum(map(left.__getitem__, units)) / sum(map(full.__getitem__, units))
                    for side, units in sides.items()
                }
            )
    return fortunes
