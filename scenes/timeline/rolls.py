"""A `Roll` is the dice that one unit throws for one purpose, as the log tells of them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from matinee.ecs.events import Event
from matinee.systems.damage_resistance import DamageResistance, ResistanceEvent
from matinee.systems.research import ResearchEvent, is_news, points_per_lab
from matinee.systems.rout_rally import MoraleEvent, RallyEvent
from matinee.systems.saving_throws import D20, SaveRoll, succeeds
from matinee.systems.tail_defense import Tail

from .event_table import EventTable
from .timeline import Timeline

D6 = range(1, 7)
TOGETHER = 0.7  # Like rolls that come within this many seconds of the battle are thrown as one handful.
HANDFULS = {6: 8, 20: 4}  # A handful has at most this many dice of each kind.
HIGH = "High is good"
LOW = "Low is good"


class Die(NamedTuple):
    event: int  # It is logged at this place in the timeline's log.
    sides: int
    value: int
    passed: bool
    side: str
    amount: int = 0  # It yields this much damage or data.

    @property
    def is_natural_20(self) -> bool:
        return self.value == 20 and self.passed


@dataclass(frozen=True)
class Roll:
    time: float  # Its blow lands at this time of the battle.
    kind: str
    units: tuple[int, ...]  # The roller comes first, and then whoever else it concerns. A side's roll has none.
    who: str
    purpose: str
    dice: tuple[Die, ...]
    verdicts: tuple[str, str]  # These are the words for success and for failure.
    needs: tuple[int, ...] = ()  # These faces succeed. It is empty if they are not known.
    is_usual: bool = False  # The log lacks the figure, which a scenario may change, so `needs` has the published one.
    hint: str = ""  # This is said where no number is needed or known.
    yields: str = ""  # The dice's amounts are of this.
    weight: float = 1  # Where there is no room for every roll, those with more weight are shown.

    @property
    def passed(self) -> bool:
        return any(die.passed for die in self.dice)

    @property
    def needs_text(self) -> str:
        if not 0 < len(self.needs) < self.dice[0].sides:
            return self.hint
        low, high = self.needs[0], self.needs[-1]
        faces = f"{low}" if low == high else f"{low}+" if high == self.dice[0].sides else f"{low}\N{EN DASH}{high}"
        return f"{'Usually needs' if self.is_usual else 'Needs'} {faces}"

    @property
    def outcome(self) -> str:
        passes = sum(die.passed for die in self.dice)
        if self.yields and passes:
            return f"{sum(die.amount for die in self.dice)} {self.yields}"
        if self.units and 0 < passes < len(self.dice):
            return f"{passes} of {len(self.dice)}"
        return self.verdicts[not passes]


class RollReader:
    """A function in a game's table gets this and its event, and returns the event's roll if it is worth showing."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.index = timeline, 0

    def read(self, table: "Rolls") -> list[Roll]:
        rolls = []
        for index, event in enumerate(self.timeline.events):
            self.index = index
            roll = reader(self, event) if (reader := table.find(event)) else None
            if roll and all(1 <= die.value <= die.sides for die in roll.dice):  # A house rule may log any number.
                rolls.append(roll)
        return sorted(_in_handfuls(_with_true_needs(rolls)), key=lambda roll: roll.time)

    @property
    def following(self) -> Event:
        return self.timeline.events[self.index : self.index + 2][-1]

    def name(self, unit: int) -> str:
        return self.timeline.actors[unit].name

    def roll(
        self, kind: str, units: tuple[int, ...], purpose: str, die: tuple[int, int, bool], verdicts: tuple[str, str]
    ) -> Roll:
        """Begin a roll of one die, which is given as its sides, its value and whether it succeeded."""
        roller, time = self.timeline.actors[units[0]], self.timeline.lands.get(self.index)
        time = self.timeline.times[self.index] if time is None else time
        return Roll(time, kind, units, roller.name, purpose, (Die(self.index, *die, roller.side),), verdicts)


Rolls = EventTable[RollReader, [], Roll | None]


def d20_needs(bonus: int, target: int) -> tuple[int, ...]:
    return tuple(face for face in D20 if succeeds(face, bonus, target))


def usually(roll: Roll, faces: Iterable[int], hint: str) -> Roll:
    return replace(roll, needs=tuple(faces), is_usual=True, hint=hint)


def yielding(roll: Roll, amount: int, of: str) -> Roll:
    return replace(roll, dice=(roll.dice[0]._replace(amount=amount),), yields=of)


def saving_throw(reader: RollReader, event: SaveRoll, purpose: str, verdicts: tuple[str, str]) -> Roll:
    roll = reader.roll(event["type"], (event["unit"],), purpose, (20, event["roll"], event["passed"]), verdicts)
    return replace(roll, needs=d20_needs(event["bonus"], event["dc"]), weight=2.5)


def tail_swing(reader: RollReader, units: tuple[int, ...], at: str, value: int, hit: bool) -> Roll:
    roll = reader.roll("tail", units, f"Tail at {at}", (6, value, hit), ("Swatted", "Miss"))
    return replace(usually(roll, range(1, Tail().kills_on + 1), LOW), weight=3)


def shared_rolls() -> Rolls:
    """Begin a game's table with the rolls that both games have."""
    table = Rolls()
    table.on(MoraleEvent)(lambda reader, event: saving_throw(reader, event, "Morale", ("Stands", "Routs")))
    table.on(RallyEvent)(lambda reader, event: saving_throw(reader, event, "Rally", ("Rallies", "Runs on")))
    table.on(ResistanceEvent)(_resistance)
    table.on(ResearchEvent)(_research)
    return table


def _resistance(reader: RollReader, event: ResistanceEvent) -> Roll:
    die = 20, event["roll"], event["passed"]
    roll = reader.roll("resistance", (event["unit"],), "Resistance", die, ("Resists", "Fails"))
    return usually(roll, range(DamageResistance(1).works_on, 21), HIGH)


def _research(reader: RollReader, event: ResearchEvent) -> Roll | None:
    subject = reader.timeline.actors[event["target"]].spawn
    is_wanted = is_news(event, subject) or event["total"] < subject.get("data_required", 0)
    if "roll" not in event or "range" not in event or not is_wanted:
        return None
    die = 6, event["roll"], event["points"] > 0
    roll = reader.roll("research", (event["unit"], event["target"]), "Research", die, ("Data", "No data"))
    if not (needs := tuple(face for face in D6 if points_per_lab(face, event["range"]))):
        return None  # It was too far away for the die to matter.
    return replace(yielding(roll, event["points"], "data"), needs=needs, hint=LOW, weight=2)


def _with_true_needs(rolls: list[Roll]) -> list[Roll]:
    """Drop a needed number that its roll contradicts. If it was a default, drop it from every roll of that kind."""

    def is_contradicted(roll: Roll) -> bool:
        return bool(roll.needs) and any((die.value in roll.needs) != die.passed for die in roll.dice)

    changed = {roll.kind for roll in rolls if roll.is_usual and is_contradicted(roll)}
    return [replace(roll, needs=()) if roll.kind in changed or is_contradicted(roll) else roll for roll in rolls]


def _in_handfuls(rolls: list[Roll]) -> list[Roll]:
    groups = defaultdict[object, list[Roll]](list)
    for roll in rolls:
        alike = groups[roll.kind, roll.units, roll.purpose, roll.needs, roll.verdicts]
        last = alike[-1] if alike and roll.units else None
        if last and abs(roll.time - last.time) < TOGETHER and len(last.dice) < HANDFULS[roll.dice[0].sides]:
            alike[-1] = replace(last, time=min(last.time, roll.time), dice=last.dice + roll.dice)
        else:
            alike.append(roll)
    return [roll for alike in groups.values() for roll in alike]
