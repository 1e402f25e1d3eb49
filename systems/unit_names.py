"""Each unit gets a name of its own, so that the commentary, the picture and the commands all mean the same one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count
from typing import TypeVar

from matinee.ecs.events import Event, events_of
from matinee.ecs.slug import slug
from matinee.ecs.world import World

from .spawning import SpawnEvent

K = TypeVar("K")


def unit_names(events: Iterable[Event]) -> dict[int, str]:
    """Name every unit in a log, shuttles and seeking weapons included."""
    return numbered({event["unit"]: event["name"] for event in events_of(events, SpawnEvent)})


def numbered(names: Mapping[K, str]) -> dict[K, str]:
    """Those that share a name are numbered in order. A number is skipped if it would give another's name."""
    totals = Counter(map(slug, names.values()))
    taken, numbers = set(totals), {name: count(1) for name in totals}
    unique = dict(names)
    for key, name in names.items():
        if totals[slug(name)] > 1:
            candidates = (f"{name} {number}" for number in numbers[slug(name)])
            unique[key] = next(each for each in candidates if slug(each) not in taken)
            taken.add(slug(unique[key]))
    return unique


def kind_name(world: World, kind: str) -> str:
    """Give a card's name as it is written in the middle of a sentence."""
    name = world.setting.cards[kind].name
    return name.lower() if name.istitle() else name
