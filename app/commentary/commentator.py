"""The commentary that both games share.

An event is told by its declaration's `told`. Where a template cannot say it, a method `on_TYPE` gives the words.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple

from matinee.ecs.events import Event, Style, declared_in, events_of, is_a
from matinee.ecs.wording import counted
from matinee.scenarios.tables import printable
from matinee.systems.events import ChoiceEvent, TurnEvent, side_name, start_of
from matinee.systems.goals.objectives import GoalEvent
from matinee.systems.goals.triggers import DialogueEvent
from matinee.systems.reconstitution import ReconstitutedEvent
from matinee.systems.regeneration import HealEvent
from matinee.systems.research import ResearchEvent
from matinee.systems.spawning import spawns_in
from matinee.systems.unit_names import unit_names
from matinee.systems.victory import EndEvent
from matinee.systems.wounds import DamageEvent

from .templates import filled, told_plainly, with_commas

STYLES: dict[Style, str] = {
    "plain": "",
    "heading": "bold",
    "loss": "bold red",
    "change": "yellow",
    "gain": "cyan",
    "routine": "dim",
}
SELF_INFLICTED = ("poison", "feedback", "breakdown")


class Line(NamedTuple):
    events: range  # These are the places in the log that the line tells of.
    margin: str
    text: str
    style: str
    rule: str


class Commentator:
    turn_name = "Turn"
    # Neighboring events of one of these types share a line if they agree in these fields.
    told_together: ClassVar[dict[str, tuple[str, ...]]] = {}

    def __init__(self, events: list[Event]) -> None:
        self.events = events
        self.declared = declared_in(start_of(events)["game"])
        self.group: list[Event] = []  # These are the events that share the line being told.
        self.spawns = spawns_in(events)
        self.health = {unit: spawn["hp"] for unit, spawn in self.spawns.items() if "hp" in spawn}
        self.names = unit_names(events)

    def lines(self) -> Iterator[Line]:
        for places in self._groups():
            self.group = [self.events[place] for place in places]
            event = self.group[0]
            self._follow_healing(event)
            if text := self._words(event):
                style = self.declared[event["type"]].style
                margin = "" if style == "heading" else self.margin(event)
                yield Line(range(places[0], places[-1] + 1), margin, printable(text), STYLES[style], self.rule(event))

    def _groups(self) -> Iterator[list[int]]:
        """Yield the places of the events that share each line. Those of undeclared types are passed over."""
        places: list[int] = []
        for place, event in enumerate(self.events):
            if event["type"] not in self.declared:
                continue
            if places and not self._shares_a_line(self.events[places[0]], event):
                yield places
                places = []
            places.append(place)
        yield places

    def _shares_a_line(self, first: Mapping[str, object], event: Event) -> bool:
        fields = self.told_together.get(event["type"], ())
        return bool(fields) and all(event.get(key) == first.get(key) for key in ("type", *fields))

    def _words(self, event: Event) -> str:
        declaration = self.declared[event["type"]]
        if method := getattr(self, f"on_{event['type']}", None):
            return str(method(event))
        if declaration.told is None:
            return told_plainly(declaration.fields, event, self.names)
        return filled(declaration.told, declaration.fields, event, self.names)

    def _follow_healing(self, event: Event) -> None:
        if is_a(event, HealEvent):
            self.health[event["unit"]] = event["hp"]
        elif is_a(event, ReconstitutedEvent) and "hp" in self.spawns[event["unit"]]:
            self.health[event["unit"]] = self.spawns[event["unit"]]["hp"]

    def margin(self, event: Event) -> str:
        return "  "

    def rule(self, event: Event) -> str:
        is_a_probe = is_a(event, ResearchEvent) and event["source"] == "probe"  # A probe needs no roll.
        return "" if is_a_probe else self.declared[event["type"]].rule

    def defense(self, damage: DamageEvent, kind: str) -> str:
        return kind

    def cause(self, damage: DamageEvent) -> str:
        weapon = damage["weapon"]
        return f" from {weapon}" if weapon in SELF_INFLICTED else f" from the {weapon}"

    def on_turn(self, event: TurnEvent) -> str:
        return f"{self.turn_name} {event['turn']}"

    def on_choice(self, event: ChoiceEvent) -> str:
        picked = event["among"][event["roll"] - 1]
        return f"{self.names[event['unit']]} picks {self.names[picked]} at random: roll {event['roll']}."

    def on_damage(self, event: DamageEvent) -> str:
        blows, stopped = events_of(self.group, DamageEvent), Counter[str]()
        unit, taken = event["unit"], sum(blow["taken"] for blow in blows)
        for blow in blows:
            stopped.update({self.defense(blow, kind): points for kind, points in blow["absorbed"].items() if points})
        text = f"{self.names[unit]} takes {taken or 'nothing'}{self.cause(event)}"
        if stopped:
            text += f" ({with_commas([f'{defense} stops {points}' for defense, points in stopped.items()])})"
        if unit not in self.health or not taken:
            return f"{text}."
        self.health[unit] = max(self.health[unit] - taken, 0)
        return f"{text}, and has {self.health[unit]} left."

    def on_research(self, event: ResearchEvent) -> str:
        how = "The probe yields"
        if event["source"] == "labs":
            labs = counted(event["labs"], "lab")
            how = f"Research with {labs} at range {event['range']}: roll {event['roll']}, for"
        needed = self.spawns[event["target"]].get("data_required")
        return f"{how} {event['points']} data. That makes {event['total']}{f' of {needed}' if needed else ''}."

    def on_goal(self, event: GoalEvent) -> str:
        goal = start_of(self.events)["objectives"][event["goal"]]
        standing = f"stands at {event['done']} of {goal['needed']}" if event["state"] == "open" else "is met"
        return f"A goal {'can no longer be met' if event['state'] == 'failed' else standing}: {goal['text']}"

    def on_dialogue(self, event: DialogueEvent) -> str:
        return f'{event["speaker"]}: "{event["text"]}"' if event["speaker"] else f'"{event["text"]}"'

    def on_end(self, event: EndEvent) -> str:
        when = f"in {self.turn_name.lower()} {event['turn']}"
        if event["winner"]:
            start = start_of(self.events)
            how = f" The goal: {start['objectives'][event['goal']]['text']}" if "goal" in event else ""
            return f"Winner: {side_name(start, event['winner'])}, by {event['reason']} {when}.{how}"
        if event["reason"] == "saved":
            return f"Saved {when}."
        return f"A draw, {when}." if event["reason"] == "draw" else f"Unfinished at the limit, {when}."
