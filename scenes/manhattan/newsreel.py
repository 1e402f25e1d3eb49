"""The city's captions, in the voice of a newsreel. No line depends on whether a unit's name is plural."""

from collections.abc import Callable

from ...ecs.events import Event, completes_the_data, is_news, spawns_in
from ..timeline.timeline import Timeline

OPENING_LINE = (4.7, "Manhattan, 1952. The Army rolls in to meet the terror from space!")

Lines = tuple[float, tuple[str, ...]]  # how much it matters, and ways to put it


def narrate(timeline: Timeline, first: int = 0) -> None:
    """Caption the events from one place in the log."""
    timeline.say(*OPENING_LINE, 50)
    spawns, bloodied = spawns_in(timeline.events), False
    for index, (event, t) in enumerate(zip(timeline.events, timeline.times, strict=True)):
        if event["turn"] and event["type"] in LINES:
            score, lines = LINES[event["type"]](event, spawns)
            if event["type"] == "damage" and event["taken"] and not bloodied:
                bloodied, score, lines = True, 25, ("First blood is drawn from the {name}!",)
            other = spawns.get(event.get("by") or event.get("transport") or event.get("target") or 0, {})
            names = {"name": spawns[event["unit"]]["name"], "other": other.get("name"), "weapon": event.get("weapon")}
            if lines and index >= first:
                timeline.say(
                    t + (-0.5 if event["type"] == "area" else 0.2), lines[index % len(lines)].format(**names), score
                )


def _destroyed(event: Event, spawns: dict[int, Event]) -> Lines:
    victim = spawns[event["unit"]]
    score = 40 + victim["cost"]
    if event["by"] in (None, event["unit"]):
        return score, ("A slow and dreadful end for the {name}.",)
    if victim["side"] == "monsters":
        return score, (
            "That is the end of the {name}!",
            "Score one for the {other}!",
            "No more trouble from the {name}!",
        )
    return score, ("We have lost the {name}!", "No match for the {other}!", "A black day for the {name}.")


def _damage(event: Event, spawns: dict[int, Event]) -> Lines:
    if event["absorbed"]["shield"] and not event["taken"]:
        return 33, ("The force shield holds!", "An invisible wall guards the {name}!")
    return 14, () if event["taken"] else ("Shots bounce off the {name} like hail!", "Not a scratch on the {name}!")


def _area(event: Event, spawns: dict[int, Event]) -> Lines:
    return 30, ("Look out! Here comes the {weapon}!",) if event["look"] in ("breath", "spray") else ()


def _swat(event: Event, spawns: dict[int, Event]) -> Lines:
    lines = "One flick of the tail, and so much for the {weapon}!", "Swatted from the air like a fly!"
    return 24, lines if event["hit"] else ()


def _research(event: Event, spawns: dict[int, Event]) -> Lines:
    subject = spawns[event["target"]]
    if not is_news(event, subject):
        return 0, ()
    if completes_the_data(event, subject):
        return 150, ("Science has the secret of the {other}! The next fall will be the last.",)
    return 22, ("Every dial is trained on the {other}.", "The scientists learn a little more of the {other}.")


def _shields(event: Event, spawns: dict[int, Event]) -> Lines:
    return 38, () if event["boxes"][0] else ("That is the end of the force shield!",)


def _reforming(event: Event, spawns: dict[int, Event]) -> Lines:
    """It outweighs the line for the death that it follows."""
    lines = "The {name}, blown to pieces! But what is that glow?", "So much for the {name}... but for how long?"
    return 41 + spawns[event["unit"]]["cost"], lines


def _always(score: float, *lines: str) -> Callable[[Event, dict[int, Event]], Lines]:
    return lambda event, spawns: (score, lines)


LINES: dict[str, Callable[[Event, dict[int, Event]], Lines]] = {
    "destroyed": _destroyed,
    "damage": _damage,
    "area": _area,
    "swat": _swat,
    "research": _research,
    "shields": _shields,
    "reforming": _reforming,
    "reconstituted": _always(70, "Great heavens! The {name}, whole again!", "Guns alone cannot keep the {name} down!"),
    "board": _always(9, "All aboard the {other}!"),
    "dismount": _always(9, "The {other} has brought the {name} up to the front."),
    "routed": _always(27, "Panic seizes the {name}!", "It is all too much for the {name}!"),
    "rallied": _always(35, "But wait! There is fight left in the {name}!"),
    "fled": _always(28, "That is the last that we shall see of the {name}."),
    "webbed": _always(20, "A monstrous web holds the {name} fast!"),
    "collapse": _always(58, "A whole block comes crashing down!", "Bricks and mortar are nothing to the {name}!"),
}
