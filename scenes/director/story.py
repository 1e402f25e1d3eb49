"""The story of a battle is found before any shot is chosen: who mattered, what turned it, and why it was won."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from matinee.ecs.events import is_a
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.timeline import DECIDING, Moment, Timeline
from matinee.systems.city.movement.rout import FledEvent
from matinee.systems.reconstitution import ReconstitutedEvent
from matinee.systems.research import ResearchEvent, completes_the_data
from matinee.systems.wounds import DamageEvent, DestroyedEvent

CLEAR_LEAD = 0.04  # A side leads once it has this much more of its strength left than the other has.
COMMANDING_LEAD = 0.3
DUEL_BLOWS = 3  # Two units are in a duel if they hurt each other at least this often.
MOST_DUELS = 3


@dataclass(frozen=True)
class Wound:
    time: float
    source: int
    unit: int
    amount: int  # This counts what shields and armor stopped too.


@dataclass
class Story:
    timeline: Timeline
    wounds: list[Wound] = field(default_factory=list)
    dealt: Counter[int] = field(default_factory=Counter)
    kills: Counter[int] = field(default_factory=Counter)  # Only units that stay dead are counted.
    lost: set[int] = field(default_factory=set)
    fled: set[int] = field(default_factory=set)
    returns: Counter[int] = field(default_factory=Counter)
    data: dict[int, int] = field(default_factory=dict)
    known_at: dict[int, int] = field(default_factory=dict)  # The data on each unit was complete at this event.

    def __post_init__(self) -> None:
        actors, killers = self.timeline.actors, {}
        for place, (event, t) in enumerate(zip(self.timeline.events, self.timeline.times, strict=True)):
            if is_a(event, DamageEvent) and actors[event["unit"]].is_unit:
                source, stopped = self.behind(event["source"]), event["absorbed"]
                if actors[source].side != actors[event["unit"]].side:
                    amount = event["taken"] + stopped.get("shield", 0) + stopped.get("armor", 0)
                    self.wounds.append(Wound(t, source, event["unit"], amount))
                    self.dealt[source] += amount
            elif is_a(event, DestroyedEvent) and actors[event["unit"]].is_unit:
                killers[event["unit"]] = self.behind(event["by"])
            elif is_a(event, ReconstitutedEvent):
                self.returns[event["unit"]] += 1
                killers.pop(event["unit"], None)
            elif is_a(event, FledEvent):
                self.fled.add(event["unit"])
            elif is_a(event, ResearchEvent):
                self.data[event["target"]] = event["total"]
                if completes_the_data(event, actors[event["target"]].spawn):
                    self.known_at.setdefault(event["target"], place)
        self.lost = set(killers)
        self.kills.update(by for unit, by in killers.items() if by in actors and actors[by].side != actors[unit].side)

    def behind(self, unit: int) -> int:
        """A torpedo's or a drone's work is its launcher's."""
        launcher = self.timeline.actors[unit].spawn.get("launcher") if unit in self.timeline.actors else None
        return launcher if isinstance(launcher, int) else unit

    def force(self, side: str) -> list[Actor]:
        """List a side's units, without the craft that they carry."""
        return [unit for unit in self.timeline.units() if unit.side == side and "carrier" not in unit.spawn]

    @cached_property
    def importance(self) -> dict[int, float]:
        """Each unit has a figure from 0 to 1, for its share of its side's strength and of its side's work."""
        shares: dict[int, float] = {}
        for side in self.timeline.sides:
            units = [unit for unit in self.timeline.units() if unit.side == side]
            # A side that did next to nothing has no hero for doing most of it.
            enemy = sum(unit.full_health for unit in self.timeline.units() if unit.side != side)
            strength, work = sum(map(_value, units)), max(sum(self.dealt[unit.unit] for unit in units), enemy / 2, 1)
            shares |= {unit.unit: 0.4 * _value(unit) / strength + 0.6 * self.dealt[unit.unit] / work for unit in units}
        return shares

    def star(self, side: str) -> Actor | None:
        """Find the unit that did most for a side."""
        return max(self.force(side), key=lambda unit: self.importance[unit.unit], default=None)

    @cached_property
    def duels(self) -> list[frozenset[int]]:
        blows, harm = Counter[frozenset[int]](), Counter[frozenset[int]]()
        for wound in self.wounds:
            blows[pair := frozenset((wound.source, wound.unit))] += 1
            harm[pair] += wound.amount
        struck = {(wound.source, wound.unit) for wound in self.wounds}
        mutual = [pair for pair, _ in harm.most_common() if {(*pair,), (*pair,)[::-1]} <= struck]
        return [pair for pair in mutual if blows[pair] >= DUEL_BLOWS][:MOST_DUELS]

    @cached_property
    def deciding(self) -> Moment | None:
        return next((moment for moment in self.timeline.moments if moment.score == DECIDING), None)

    @cached_property
    def turning_point(self) -> Moment | None:
        """It is the study that made a monster mortal, or else the loss that gave the winners the lead for good."""
        timeline, winner = self.timeline, self.timeline.winner
        if winner is None or timeline.goals_met:  # Losses do not show who is nearer to a goal.
            return None
        for unit, place in self.known_at.items():
            if timeline.actors[unit].side != winner and unit in self.lost and place in timeline.moments_of:
                return max(timeline.moments_of[place], key=lambda moment: moment.score)
        rises = [m for m in timeline.moments if m.type == "reconstituted" and self._side_of(m) == winner]
        losses = [
            moment
            for moment in timeline.moments
            if moment.type in ("destroyed", "fled")
            and moment is not self.deciding
            and any(unit.unit == moment.unit for side in timeline.sides if side != winner for unit in self.force(side))
        ]
        if rises or not losses:
            return rises[-1] if rises else None
        behind = max(
            (wound.time for wound in self.wounds if self._lead(winner, wound.time + 0.1) < CLEAR_LEAD), default=0
        )
        later = [moment for moment in losses if moment.time > behind] or losses[-1:]
        open_contest = [moment for moment in later if self._lead(winner, moment.time - 0.5) < COMMANDING_LEAD]
        return max(open_contest or later[:1], key=lambda moment: moment.score)

    def _side_of(self, moment: Moment) -> str | None:
        return self.timeline.actors[moment.unit].side if moment.unit else None

    def _lead(self, winner: str, t: float) -> float:
        return sum(self._strength(side, t) * (1 if side == winner else -1) for side in self.timeline.sides)

    def _strength(self, side: str, t: float) -> float:
        """A wounded unit still fights, so half of its worth lasts until it falls."""
        force = self.force(side)
        left = [(_value(unit), unit.health.at(t) / unit.full_health) for unit in force]
        return sum(value * (share + (share > 0)) / 2 for value, share in left) / (sum(map(_value, force)) or 1)


def _value(unit: Actor) -> float:
    cost = unit.spawn.get("cost")
    return max(cost, 1) if isinstance(cost, int) else unit.full_health
