"""The graveyard's captions, in the captain's voice. A thing that happens every turn is explained once or twice."""

from collections import Counter

from ...ecs.events import Event
from ..timeline.choreography import falls_to_bones
from ..timeline.timeline import Timeline
from .pacing import is_breath

# How much each matters, how long after its event it is said, and the words for each time that it is.
ENTRIES = {
    "breath": (20, 0.3, ["Red alert. It breathes, and the fire is following us."]),
    "claw": (25, 0.1, ["Its claws pass straight through our shields.", "Here it comes again. Brace!"]),
    "tail": (16, 0.1, ["One crack of its tail, and our {target} is gone.", "That tail swats whatever we send."]),
    "tail missed": (16, 0.1, ["Our {target} has slipped past its tail."] * 2),
    "shield down": (12, 0.2, ["Shield {facing} is down."] * 6),
    "armor gone": (28, 0.2, ["The last of the armor is gone."]),
    "breach": (29, 0.3, ["Hull breach. Damage parties to their stations."]),
    "lab": (22, 0.2, ["We have lost a laboratory, and we needed it.", "Another laboratory is gone."]),
    "breakdown": (30, 0.0, ["That turn was too much for her. We are adrift."] * 2),
    "labs": (
        15,
        0.2,
        ["The labs are learning: {total} of the {needed} points of data that we need."]
        + ["Data: {total} of {needed}."] * 99,
    ),
    "probe": (15, 0.2, ["Our probe has had a close look at it."]),
    "data": (60, 0.3, ["We know what binds it. The next time it falls, it stays dead."] * 9),
    "bones": (
        70,
        0.5,
        ["It is in pieces. But we know too little, and the bones still move."] + ["Down again, and not for good."] * 99,
    ),
    "whole": (65, -0.3, ["It has put itself back together, without a scratch."] + ["And back it comes."] * 99),
    "slain": (90, 1.0, ["The light has gone out of it. This time it is over."] * 9),
    "lost": (90, 1.0, ["The graveyard has one more ship."] * 9),
}


def narrate(timeline: Timeline, first: int = 0) -> None:
    """Caption the events from one place in the log."""
    told = Counter[str]()
    for index, (event, t) in enumerate(zip(timeline.events, timeline.times, strict=True)):
        topic = _topic(event, index, timeline)
        if topic and told[topic] < len(ENTRIES[topic][2]):
            score, late, lines = ENTRIES[topic]
            target = timeline.actors.get(event.get("target", 0))
            about = {"target": target.name.lower(), "needed": target.spawn.get("data_required")} if target else {}
            words = lines[told[topic]].format_map(event | about | {"facing": event.get("facing", 0) + 1})
            if index >= first:
                timeline.say(t + late, words, score)
            told[topic] += 1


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
