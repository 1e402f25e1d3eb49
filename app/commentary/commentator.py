"""What is said alike in both games. A method `on_TYPE` gives the words for each type of event."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...ecs.events import Event

STYLES = {
    **dict.fromkeys(("start", "turn", "end"), "bold"),
    **dict.fromkeys(("destroyed", "fled", "collapse"), "bold red"),
    **dict.fromkeys(("reforming", "reconstituted", "routed", "rallied"), "yellow"),
    **dict.fromkeys(("research", "heal"), "cyan"),
    **dict.fromkeys(("move", "energy", "spawn", "initiative"), "dim"),
}


class Line(NamedTuple):
    event: int  # its place in the log
    text: str
    style: str


class Commentator:
    turn_name = "Turn"

    def __init__(self, events: list[Event]) -> None:
        self.events, self.index = events, 0
        self.spawns = {event["unit"]: event for event in events if event["type"] == "spawn"}
        self.health = {unit: spawn["hp"] for unit, spawn in self.spawns.items() if "hp" in spawn}
        totals, seen = Counter(spawn["name"] for spawn in self.spawns.values()), Counter[str]()
        self.names: dict[int, str] = {}
        for unit, spawn in self.spawns.items():
            seen[name := spawn["name"]] += 1
            self.names[unit] = f"{name} {seen[name]}" if totals[name] > 1 else name

    def lines(self) -> Iterator[Line]:
        for index, event in enumerate(self.events):
            self.index = index
            speak = getattr(self, f"on_{event['type']}", None)
            if speak and (text := speak(event, self.names.get(event.get("unit", 0), ""))):
                margin = "" if event["type"] in ("start", "turn", "end") else self.margin(event)
                yield Line(self.index, margin + _printable(text), STYLES.get(event["type"], ""))

    def margin(self, event: Event) -> str:
        return "  "

    def on_start(self, event: Event, who: str) -> str:
        return f"{event['title']}, seed {event['seed']}"

    def on_turn(self, event: Event, who: str) -> str:
        return f"{self.turn_name} {event['turn']}"

    def on_choice(self, event: Event, who: str) -> str:
        return f"{who} picks {self.names[event['among'][event['roll'] - 1]]} at random (roll {event['roll']})."

    def on_resistance(self, event: Event, who: str) -> str:
        return f"{who} rolls {event['roll']} for damage resistance, which {'holds' if event['passed'] else 'fails'}."

    def on_damage(self, event: Event, who: str) -> str:
        stopped = ", ".join(f"{by} stops {points}" for by, points in event["absorbed"].items() if points)
        text = f"{who} takes {event['taken']} from the {event['weapon']}" + (f" ({stopped})" if stopped else "")
        if event["unit"] not in self.health:
            return f"{text}."
        self.health[event["unit"]] = max(self.health[event["unit"]] - event["taken"], 0)
        return f"{text}, and has {self.health[event['unit']]} left."

    def on_destroyed(self, event: Event, who: str) -> str:
        return f"{who} is destroyed."

    def on_reforming(self, event: Event, who: str) -> str:
        return f"Too little is known of {who} for that to last. Its bones begin to gather."

    def on_reconstituted(self, event: Event, who: str) -> str:
        self.health[event["unit"]] = self.spawns[event["unit"]].get("hp", 0)
        return f"{who} is whole again."

    def on_research(self, event: Event, who: str) -> str:
        how = "The probe yields"
        if event["source"] == "labs":
            how = f"{event['labs']} labs at range {event['range']} roll {event['roll']}, for"
        return f"{how} {event['points']} data: {event['total']} of {self.spawns[event['target']]['data_required']}."

    def on_end(self, event: Event, who: str) -> str:
        when = f"in {self.turn_name.lower()} {event['turn']}"
        if event["winner"]:
            return f"Winner: {event['winner']}, by {event['reason']} {when}."
        return f"A draw, {when}." if event["reason"] == "draw" else f"Unfinished at the limit, {when}."


def _printable(text: str) -> str:
    """A name from a file must not be able to steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
