"""The graveyard's captions, in the captain's voice. A thing that happens every turn is explained once."""

from typing import NamedTuple

from ...ecs.events import Event
from ..timeline.choreography import falls_to_bones
from ..timeline.timeline import Timeline
from .roles import is_breath


class Entry(NamedTuple):
    score: float
    first: str
    again: str | None = None  # for every later time; none to say no more
    late: float = 0.2  # seconds after its event


ENTRIES = {
    "breath": Entry(20, "Red alert. It breathes, and the fire is following us."),
    "claw": Entry(25, "Its claws pass straight through our shields."),
    "tail": Entry(16, "One crack of its tail, and our {target} is gone."),
    "tail missed": Entry(16, "Our {target} has slipped past its tail.", "The tail misses again."),
    "shield down": Entry(12, "Shield {facing} is down.", "Shield {facing} is down."),
    "armor gone": Entry(28, "The last of the armor is gone."),
    "breach": Entry(29, "Hull breach. Damage parties to their stations."),
    "lab": Entry(22, "We have lost a laboratory, and we needed it.", "Another laboratory is gone."),
    "breakdown": Entry(30, "That turn was too much for her. We are adrift.", "She has broken down again."),
    "labs": Entry(
        15, "The labs are learning: {total} of the {needed} points that we need.", "Data: {total} of {needed}."
    ),
    "probe": Entry(15, "Our probe has had a close look at it."),
    "data": Entry(60, "We know what binds it. The next time it falls, it stays dead.", "That one, too, can die now."),
    "bones": Entry(
        70, "It is in pieces. But we know too little, and the bones still move.", "Down, but not for good.", 0.5
    ),
    "whole": Entry(65, "It has put itself back together, without a scratch.", "And back it comes.", -0.3),
    "slain": Entry(90, "The light has gone out of it. This time it is over.", "Another light goes out.", 1.0),
    "lost": Entry(90, "The graveyard has one more ship.", "And one more.", 1.0),
}


def narrate(timeline: Timeline, first: int = 0) -> None:
    """Caption the events from one place in the log."""
    told = set[str]()
    for index, (event, t) in enumerate(zip(timeline.events, timeline.times, strict=True)):
        if topic := _topic(event, index, timeline):
            entry, target = ENTRIES[topic], timeline.actors.get(event.get("target", 0))
            if index >= first and (words := entry.again if topic in told else entry.first):
                about = {"target": target.name.lower(), "needed": target.spawn.get("data_required")} if target else {}
                facts = event | about | {"facing": event.get("facing", 0) + 1}
                timeline.say(t + entry.late, words.format_map(facts), entry.score)
            told.add(topic)


def _topic(event: Event, index: int, timeline: Timeline) -> str | None:
    spawn = timeline.actors[event["unit"]].spawn if "unit" in event else {}
    match event:
        case {"type": "spawn"} if is_breath(event):
            return "breath"
        case {"type": "attack", "weapon": "claw"}:
            return "claw"
        case {"type": "attack", "weapon": "tail", "hit": hit}:
            return "tail" if hit else "tail missed"
        case {"type": "damage", "taken": taken, "absorbed": absorbed} if taken and "boxes" in spawn:
            return "armor gone" if absorbed["armor"] else "shield down" if absorbed["shield"] else "breach"
        case {"type": "internal", "box": "lab"}:
            return "lab"
        case {"type": "breakdown"}:
            return "breakdown"
        case {"type": "research", "points": points, "total": total, "source": source} if points:
            needed = timeline.actors[event["target"]].spawn["data_required"]
            return str(source) if total < needed else "data" if total - points < needed else None
        case {"type": "reconstituted"}:
            return "whole"
        case {"type": "destroyed"} if falls_to_bones(timeline.events, index):
            return "bones"
        case {"type": "destroyed"}:
            return (
                "lost"
                if "boxes" in spawn
                else "slain"
                if spawn["side"] == timeline.sides[1] and "launcher" not in spawn
                else None
            )
    return None
