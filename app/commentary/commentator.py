"""What is said alike in both games. A method `on_TYPE` gives the words for each type of event."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from ...ecs.events import Event, spawns_in
from ...scenarios.tables import printable
from ..wording import counted

HEADINGS = ("start", "turn", "end")
STYLES = {
    **dict.fromkeys(HEADINGS, "bold"),
    **dict.fromkeys(("destroyed", "fled", "collapse"), "bold red"),
    **dict.fromkeys(("reforming", "reconstituted", "routed", "rallied"), "yellow"),
    **dict.fromkeys(("trapped", "freed", "stasis", "stasis_off", "displaced"), "yellow"),
    **dict.fromkeys(("research", "heal"), "cyan"),
    **dict.fromkeys(("move", "energy", "spawn", "initiative"), "dim"),
}
# The rule behind each roll, in words that hold whatever the cards say.
RULES = {
    "choice": "A die decides among equals",
    "resistance": "Damage resistance: works on a high d20",
    "morale": "Morale: a save at half strength, or it routs",
    "rally": "Rally: a morale save ends a rout",
    "reforming": "Reconstitution: only full data makes death final",
    "research": "Research: each lab yields 11 less a d6 and the range",
}
SELF_INFLICTED = ("poison", "feedback", "breakdown")


class Line(NamedTuple):
    events: range  # the places in the log that it tells of
    margin: str
    text: str
    style: str
    rule: str


class Commentator:
    turn_name = "Turn"
    rules = RULES
    told_together: ClassVar[dict[str, tuple[str, ...]]] = {}  # by type, the fields in which a run of events is alike

    def __init__(self, events: list[Event]) -> None:
        self.events = events
        self.run: list[Event] = []  # the event in hand, and those like it that share its line
        self.spawns = spawns_in(events)
        self.health = {unit: spawn["hp"] for unit, spawn in self.spawns.items() if "hp" in spawn}
        self.names = unit_names(events)

    def lines(self) -> Iterator[Line]:
        for places in self._runs():
            self.run = self.events[places.start : places.stop]
            event = self.run[0]
            speak = getattr(self, f"on_{event['type']}", None)
            if speak and (text := speak(event, self.names.get(event.get("unit", 0), ""))):
                margin = "" if event["type"] in HEADINGS else self.margin(event)
                yield Line(places, margin, printable(text), STYLES.get(event["type"], ""), self.rule(event))

    def _runs(self) -> Iterator[range]:
        first = 0
        for place, event in enumerate(self.events):
            fields = self.told_together.get(event["type"])
            alike = fields and all(event.get(key) == self.events[first].get(key) for key in ("type", *fields))
            if place and not alike:
                yield range(first, place)
                first = place
        yield range(first, len(self.events))

    def margin(self, event: Event) -> str:
        return "  "

    def rule(self, event: Event) -> str:
        return self.rules.get(event["type"], "") if event.get("source") != "probe" else ""

    def defense(self, event: Event, kind: str) -> str:
        return kind

    def cause(self, event: Event) -> str:
        return f" from {'the ' * (event['weapon'] not in SELF_INFLICTED)}{event['weapon']}"

    def on_start(self, event: Event, who: str) -> str:
        return f"{event['title']}, seed {event['seed']}"

    def on_turn(self, event: Event, who: str) -> str:
        return f"{self.turn_name} {event['turn']}"

    def on_choice(self, event: Event, who: str) -> str:
        return f"{who} picks {self.names[event['among'][event['roll'] - 1]]} at random: roll {event['roll']}."

    def on_resistance(self, event: Event, who: str) -> str:
        return f"{who} rolls {event['roll']} for damage resistance, which {'holds' if event['passed'] else 'fails'}."

    def on_damage(self, event: Event, who: str) -> str:
        unit, taken, stopped = event["unit"], sum(each["taken"] for each in self.run), Counter[str]()
        for each in self.run:
            stopped.update({self.defense(each, kind): points for kind, points in each["absorbed"].items() if points})
        defenses = listed([f"{defense} stops {points}" for defense, points in stopped.items()])
        text = f"{who} takes {taken or 'nothing'}{self.cause(event)}" + (f" ({defenses})" if defenses else "")
        if unit not in self.health or not taken:
            return f"{text}."
        self.health[unit] = max(self.health[unit] - taken, 0)
        return f"{text}, and has {self.health[unit]} left."

    def on_destroyed(self, event: Event, who: str) -> str:
        return f"{who} is destroyed."

    def on_reforming(self, event: Event, who: str) -> str:
        return f"Too little is known of {who} for that to last. It begins to re-form."

    def on_reconstituted(self, event: Event, who: str) -> str:
        if event["unit"] in self.health:
            self.health[event["unit"]] = self.spawns[event["unit"]]["hp"]
        return f"{who} is whole again."

    def on_research(self, event: Event, who: str) -> str:
        how = "The probe yields"
        if event["source"] == "labs":
            labs = counted(event["labs"], "lab")
            how = f"Research with {labs} at range {event['range']}: roll {event['roll']}, for"
        needed = self.spawns[event["target"]].get("data_required")
        return f"{how} {event['points']} data. That makes {event['total']}{f' of {needed}' if needed else ''}."

    def on_morale(self, event: Event, who: str) -> str:
        return self._check(event, who, "its morale save")

    def on_rally(self, event: Event, who: str) -> str:
        return self._check(event, who, "its attempt to rally")

    def on_routed(self, event: Event, who: str) -> str:
        return f"{who} routs."

    def on_rallied(self, event: Event, who: str) -> str:
        return f"{who} rallies."

    def on_heal(self, event: Event, who: str) -> str:
        self.health[event["unit"]] = event["hp"]
        return f"{who} regenerates {event['amount']}, to {event['hp']}."

    def _check(self, event: Event, who: str, what: str) -> str:
        result = "passes" if event["passed"] else "fails"
        return f"{who} {result} {what}: {total(event)} against DC {event['dc']}."

    def on_end(self, event: Event, who: str) -> str:
        when = f"in {self.turn_name.lower()} {event['turn']}"
        if event["winner"]:
            return f"Winner: {event['winner']}, by {event['reason']} {when}."
        if event["reason"] == "saved":
            return f"Saved {when}."
        return f"A draw, {when}." if event["reason"] == "draw" else f"Unfinished at the limit, {when}."


def unit_names(events: list[Event]) -> dict[int, str]:
    """Units that share a name are numbered."""
    names = {event["unit"]: event["name"] for event in events if event["type"] == "spawn"}
    totals, seen = Counter(names.values()), Counter[str]()
    for unit, name in names.items():
        seen[name] += 1
        names[unit] = f"{name} {seen[name]}" if totals[name] > 1 else name
    return names


def total(event: Event) -> str:
    """A natural 1 or 20 decides, whatever the sum."""
    roll, bonus = event["roll"], event["bonus"]
    return f"{'natural' if roll in (1, 20) else 'roll'} {roll}{bonus:+} = {roll + bonus}"


def listed(things: Sequence[object]) -> str:
    return ", ".join(map(str, things))
