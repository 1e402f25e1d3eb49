"""The graveyard's captions, in the captain's voice. A thing that happens every turn is explained once."""

import re
from itertools import takewhile
from typing import NamedTuple

from ...ecs.events import Event, completes_the_data, is_news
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
    "consort lost": Entry(72, "We have lost the {name}. Close up the line.", "The {name} is gone.", 0.8),
    "launch": Entry(21, "{Name} away. Keep clear of that tail."),
    "landing": Entry(11, "Our {name} is safe aboard."),
    "craft lost": Entry(17, "We have lost our {name}, and all aboard it."),
    "suicide": Entry(23, "No pilot in that shuttle. Only a warhead."),
    "plasma": Entry(21, "Plasma away. Let us see how it likes the fire."),
    "weasel": Entry(31, "Decoy away. All quiet, and let it chase a ghost."),
    "decoyed": Entry(33, "The {name} has turned after our decoy.", late=0.5),
    "splash": Entry(26, "The decoy took the blow, too close for comfort."),
    "voided": Entry(19, "We have given ourselves away. The decoy is useless."),
    "transported": Entry(19, "One shield down, and the bomb is beamed across."),
    "dropped": Entry(18, "We have left a {name} in our wake."),
    "mine": Entry(34, "It flew straight into our {name}.", "Another mine finds it."),
    "own mine": Entry(34, "That was our own mine."),
    "tractor": Entry(14, "We have the {target} in our tractor beam."),
    "web": Entry(19, "We are spinning a web across its path."),
    "trapped": Entry(50, "It is caught in the web. All guns, while the strands hold.", "The web has it again."),
    "freed": Entry(27, "It has torn itself free.", "Free again."),
    "stasis": Entry(52, "For the creature, time has stopped. We cannot harm it, nor it us.", "Frozen again."),
    "thaw": Entry(27, "The field is down, and it moves."),
    "displaced": Entry(51, "Space folds, and it is {hexes} away.", "Thrown again: {hexes}.", 0.3),
    "not displaced": Entry(21, "The displacer has failed to take hold."),
    "regenerates": Entry(23, "Its wounds are closing as we watch."),
    "resists": Entry(13, "That shot barely marked it."),
    "flees": Entry(36, "It has had enough. It is running.", "It runs again."),
    "returns": Entry(32, "It has found its nerve, and is coming back."),
    "we flee": Entry(36, "The {name} has broken, and is running.", "Now the {name} runs."),
    "we return": Entry(32, "The {name} has rallied."),
    "lost": Entry(90, "The graveyard has one more ship.", "And one more.", 1.0),
}
A_REAL_ESCAPE = 3.5  # seconds out of the web
OF_THE_MONSTER = {
    **{kind: kind for kind in ("trapped", "freed", "displaced")},
    **{"heal": "regenerates", "routed": "flees", "rallied": "returns"},
}
OF_OUR_SIDE = {
    **{kind: kind for kind in ("voided", "tractor", "web", "stasis")},
    **{"dismount": "launch", "board": "landing", "stasis_off": "thaw", "routed": "we flee", "rallied": "we return"},
}


def narrate(timeline: Timeline, first: int = 0) -> None:
    """Caption the events from one place in the log."""
    told = set[str]()
    for index, (event, t) in enumerate(zip(timeline.events, timeline.times, strict=True)):
        if topic := _topic(event, index, timeline):
            entry = ENTRIES[topic]
            if index >= first and (words := entry.again if topic in told else entry.first):
                timeline.say(t + entry.late, words.format_map(_facts(event, timeline)), entry.score)
                if not any(caption.time == t + entry.late for caption in timeline.captions):
                    continue  # it was crowded out, and can be said next time
            told.add(topic)


def _facts(event: Event, timeline: Timeline) -> Event:
    facts = event | {"facing": (event.get("facing") or 0) + 1}
    if actor := timeline.actors.get(event.get("unit", 0)):
        facts |= {"Name": actor.name, "name": _in_passing(actor.name)}
    if target := timeline.actors.get(event.get("target", 0)):
        facts |= {"target": _in_passing(target.name), "needed": target.spawn.get("data_required")}
    if event["type"] == "displaced":
        facts["hexes"] = "one hex" if event["dice"][1] == 1 else f"{event['dice'][1]} hexes"
    return facts


def _in_passing(name: str) -> str:
    """In lower case, but for initials."""
    return re.sub(r"\b[A-Z](?=[a-z])", lambda capital: capital[0].lower(), name)


def _equipment_topic(event: Event, spawn: Event, timeline: Timeline) -> str | None:
    """The captain speaks of what is done to the monster, or by our own side."""
    target = timeline.actors[event["target"]].spawn.get("role") if "target" in event else None
    ours = spawn.get("side") == timeline.sides[0]
    match event["type"], spawn.get("role"):
        case "spawn", "plasma" if ours:
            return "plasma"
        case "spawn", "drone" if ours and "warhead" in event:
            return "suicide"
        case "spawn", "weasel" if ours:
            return "weasel"
        case "spawn", "mine" if ours:
            return "transported" if event["transported"] else "dropped"
        case "attack", "mine":
            return "mine" if target == "monster" else "own mine" if target == "ship" else None
        case "attack", "weasel":
            return "splash" if target == "ship" else None
        case "retarget", _:
            return "decoyed" if target == "weasel" else None
        case "displace", _ if ours:
            return None if event["hit"] else "not displaced"
        case "resistance", "monster":
            return "resists" if event["passed"] else None
        case "stasis" | "stasis_off", _ if target != "monster":
            return None
        case kind, "monster":
            return OF_THE_MONSTER.get(kind)
    return OF_OUR_SIDE.get(event["type"]) if ours else None


def _death_topic(spawn: Event, index: int, timeline: Timeline) -> str | None:
    if falls_to_bones(timeline.events, index):
        return "bones"
    if spawn["role"] == "ship":
        fallen = {event["unit"] for event in timeline.events[: index + 1] if event["type"] == "destroyed"}
        ships = (unit for unit in timeline.units() if unit.spawn["role"] == "ship" and unit.side == spawn["side"])
        return "consort lost" if any(ship.unit not in fallen for ship in ships) else "lost"
    swatted = timeline.events[index - 1].get("weapon") == "tail"
    return {"monster": "slain", "craft": None if swatted else "craft lost"}.get(spawn["role"])


def _soon_caught_again(index: int, timeline: Timeline) -> bool:
    """Then it is never seen to leave the web."""
    unit, until = timeline.events[index]["unit"], timeline.times[index] + A_REAL_ESCAPE
    later = zip(timeline.events[index:], timeline.times[index:], strict=True)
    return any(event["type"] == "trapped" and event["unit"] == unit and t < until for event, t in later)


def _more_labs_report(index: int, timeline: Timeline) -> bool:
    """Then the total is about to change."""
    target = timeline.events[index]["target"]
    reports = takewhile(lambda event: event.get("source") == "labs", timeline.events[index + 1 :])
    return any(report["target"] == target and report["points"] for report in reports)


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
        case {"type": "research", "target": target, "source": source}:
            subject = timeline.actors[target].spawn
            if completes_the_data(event, subject):
                return "data"
            return source if is_news(event, subject) and not _more_labs_report(index, timeline) else None
        case {"type": "freed"} if _soon_caught_again(index, timeline):
            return None
        case {"type": "reconstituted"}:
            return "whole"
        case {"type": "destroyed"}:
            return _death_topic(spawn, index, timeline)
    return _equipment_topic(event, spawn, timeline)
