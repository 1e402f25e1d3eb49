"""`Wrecker` goes through a battle's log, and works out what each event does to the city round it."""

import math
from collections.abc import Sequence
from typing import cast

import numpy as np

from matinee.ecs.events import is_a
from matinee.models.city.layout import centre
from matinee.models.city.times_of_day import HOURS
from matinee.models.geometry.vectors import UP, Array, normalized, rotation, vector
from matinee.scenes.city.choreography import city_start
from matinee.scenes.city.figure import Figure
from matinee.scenes.city.pacing import known_look
from matinee.scenes.city.terrain.smash import point_struck
from matinee.scenes.effects import fire, shots
from matinee.scenes.timeline.event_table import EventTable
from matinee.scenes.timeline.timeline import Timeline
from matinee.systems.city.combat.areas import AreaEvent
from matinee.systems.city.combat.attack_log import CityAttackEvent
from matinee.systems.city.movement.moves import CityMoveEvent
from matinee.systems.city.terrain.collapse import CollapseEvent, TremorEvent
from matinee.systems.city.terrain.smash import SmashEvent
from matinee.systems.events import TurnEvent
from matinee.systems.wounds import DestroyedEvent

from . import effects
from .changes import Blacken
from .facades import Facades
from .footprints import Footprints, Weight, weight_of
from .props import Blast, Props
from .record import NO_BUILDING, Damage, Plume

SHELLS = ("shell", "rocket", "lob")
BURNING_LOOKS = ("flame", "breath", "ray", "lightning")
STRAY_REACH = 48.0
STRAY_SPEED = 110.0
BIG_MONSTER = 3.6  # A monster of this radius breaks windows as it passes.
WALLS_A_FIGURE = 0.8  # Each round, this many walls are hit for each figure that is left.
SECONDS_A_WALL = 1.1
MOST_STRAY_FIRES = 18  # The rest are kept for where the fighting is.
MOST_FAR_PLUMES = 9


class Wrecker:
    def __init__(self, timeline: Timeline) -> None:
        damage = Damage(timeline.map, HOURS[city_start(timeline.events)["time_of_day"]].lamplight)
        self.timeline, self.damage, self.fx = timeline, damage, damage.effects
        self.figures = cast(dict[int, Figure], timeline.actors)
        self.facades, self.props = Facades(damage), Props(damage)
        self.blasts: list[Blast] = []

    def lay_down(self, first: int, ends: Sequence[float]) -> None:
        """Add the marks of the events from a place in the log on. Each is over, or lands, at its time in `ends`."""
        timeline, self.blasts = self.timeline, []
        events = list(zip(timeline.events, timeline.times, ends, strict=True))[first:]
        for event, t, _ in events:
            if is_a(event, CollapseEvent):
                self.damage.falls[self.damage.building_at(centre(*event["squares"][0]))] = t
        self.damage.falls.pop(NO_BUILDING, None)  # A house rule may name a square with no building.
        for index, (event, t, end) in enumerate(events, start=first):
            if event["turn"] and (cause := CAUSES.find(event)):
                self.fx.reseed(index + 1000 * int(timeline.times[index]))
                cause(self, event, t, end)
        setting_up = not first or not events[0][0]["turn"]
        since = 0 if setting_up else min(t for _, t, _ in events)
        self._upset(Footprints(timeline, since), foreseen=not first and timeline.end is not None)

    def knock_over(self, unit: int, since: float) -> None:
        self.blasts = []
        self._upset(Footprints(self.timeline, since, unit), foreseen=False)

    def _upset(self, prints: Footprints, *, foreseen: bool) -> None:
        self.props.upset(prints, self.blasts, foreseen=foreseen)
        self.timeline.effects.cues += self.fx.cues
        self.fx.cues.clear()
        self.damage.revision += 1

    def blast(self, t: float, at: Array, size: float, *, burns: bool = False) -> None:
        """A blast throws what is close to it, and its shock breaks windows a good way off."""
        self.blasts.append(Blast(t, at * (1, 1, 0), 2.4 * size, True, burns))
        for rank, (wall, spot) in enumerate(self.facades.facing(t, at * (1, 1, 0) + UP * 3, 6 * size)[:4]):
            distance = math.dist(at, spot)
            self.facades.shatter(t + distance / 45, wall, spot, 2.6 * size, 0.65 - 0.1 * rank)
            if distance < 2.6 * size:
                self.facades.scorch(t + 0.2, wall, spot, size)
            if burns and not rank:
                self.facades.ignite(t + 0.6, wall, spot)

    def stray(self, t: float, start: Array, line: Array) -> tuple[float, int, Array] | None:
        """Send a shot on past its target, wider and wider until it meets a wall. Say when, which and where."""
        for spread in (8, 16, 25, 35, 45, 60):
            direction = normalized(rotation(self.fx.rng.normal(0, spread)) @ line + UP * self.fx.rng.uniform(0, 0.35))
            if struck := self.facades.struck_by(t, start, direction, STRAY_REACH):
                return t + math.dist(start, struck[1]) / STRAY_SPEED + 0.05, *struck
        return None


CAUSES = EventTable[Wrecker, [float, float], None]()


@CAUSES.on(CityAttackEvent)
def _attack(wrecker: Wrecker, event: CityAttackEvent, t: float, lands: float) -> None:
    if event["roll"] is None:
        return
    attacker, target, look = wrecker.figures[event["unit"]], wrecker.figures[event["target"]], known_look(event["look"])
    at, facades, fx, hit = target.place(lands), wrecker.facades, wrecker.fx, event["hit"]
    line = normalized((at - attacker.place(t)) * (1, 1, 0))
    past = at + line * target.half[0] + UP * 1.2
    if look == "blow":
        _blow(wrecker, lands, attacker, at, hit=hit)
    elif look == "bullets":  # Some of any burst goes by.
        for burst in range(1 if hit else 2):
            if stray := wrecker.stray(start := lands + 0.15 * burst, past, line):
                shots.tracer(fx, start + np.arange(3) * 0.05, stray[0] - start, past, stray[2] + fx.scatter(3), 0.1)
                facades.pock(*stray)
    elif look in SHELLS:
        wrecker.blast(lands, at, 2.8)
        if not hit and look != "lob" and (stray := wrecker.stray(lands, past, line)):
            when, wall, spot = stray
            shots.tracer(fx, lands, when - lands, past, spot, 0.25)
            fire.fireball(fx, when, spot + facades.outward[wall], 1.9)
            facades.breach(*stray, 2.7)
            facades.ignite(when + 0.5, wall, spot + UP * 3)
        elif wrecker.damage.building_at(past + line * 2) == NO_BUILDING:
            effects.crater(wrecker.damage, lands + 0.1, past + line * 2, 2.4)
    elif look in BURNING_LOOKS:
        wrecker.blasts.append(Blast(lands, at * (1, 1, 0), 5, False, True))
        if not hit and (stray := wrecker.stray(lands, past, line)):
            fire.sparks(fx, stray[0], stray[2], 10, 16, gravity=fire.GRAVITY)
            facades.scorch(*stray, 3)
            facades.ignite(*stray)


def _blow(wrecker: Wrecker, t: float, attacker: Figure, at: Array, *, hit: bool) -> None:
    """A monster's blow shakes the street, and one that misses may go into a wall."""
    if weight_of(attacker) is not Weight.MONSTER:
        return
    reach = attacker.radius + 3
    wrecker.blasts.append(Blast(t, at * (1, 1, 0), 0.7 * reach, True, False))
    wrecker.damage.strew(t, at + UP * 1.5, at + wrecker.fx.scatter(1, 2, 4)[0], 0.7)
    for rank, (wall, spot) in enumerate(wrecker.facades.facing(t, at + UP * attacker.middle[2], 2 * reach)[:2]):
        if not (hit or rank) and math.dist(at, spot) < reach + 2:
            wrecker.facades.breach(t + 0.05, wall, (spot + wrecker.facades.anywhere_on(wall)) / 2, 2.2)
        else:
            wrecker.facades.shatter(t + 0.1, wall, spot, reach, 0.35)


@CAUSES.on(AreaEvent)
def _area(wrecker: Wrecker, event: AreaEvent, t: float, lands: float) -> None:
    look, squares = known_look(event["look"]), vector([centre(*at) for at in event["squares"] or [event["toward"]]])
    if look in (*SHELLS, "burst"):
        wrecker.blast(lands, squares.mean(axis=0), 3.3, burns=look != "burst")
        if look != "burst":
            effects.crater(wrecker.damage, lands + 0.1, squares.mean(axis=0), 3.2)
    elif look in (*BURNING_LOOKS, "spray"):
        walls = {wall: spot for at in squares for wall, spot in wrecker.facades.facing(lands, at + UP * 3, 7)}
        for rank, (wall, spot) in enumerate(list(walls.items())[::-1][:4]):
            wrecker.facades.scorch(lands + 0.4, wall, spot, 4)
            if look != "spray" and rank < 2:
                wrecker.facades.ignite(lands + 0.7, wall, spot)
        wrecker.blasts += [Blast(lands + 0.2, at, 3, look == "breath", look != "spray") for at in squares]


@CAUSES.on(DestroyedEvent)
def _destroyed(wrecker: Wrecker, event: DestroyedEvent, t: float, _: float) -> None:
    figure = wrecker.figures[event["unit"]]
    if weight_of(figure) is not Weight.SOLDIERS:
        wrecker.blast(t + 0.1, figure.place(t), min(2 + 0.4 * figure.radius, 5), burns=True)


@CAUSES.on(CityMoveEvent)
def _move(wrecker: Wrecker, event: CityMoveEvent, start: float, end: float) -> None:
    figure = wrecker.figures[event["unit"]]
    if weight_of(figure) is Weight.MONSTER and figure.radius > BIG_MONSTER:
        for t in np.arange(start + 0.3, end, 0.6).tolist():
            walls = wrecker.facades.facing(t, figure.place(t) + UP * figure.middle[2], figure.half[0] + 4)
            for wall, spot in walls[:2]:
                wrecker.facades.shatter(t, wall, spot, figure.radius, 0.5)


@CAUSES.on(TremorEvent)
def _tremor(wrecker: Wrecker, event: TremorEvent, t: float, _: float) -> None:
    at = wrecker.figures[event["unit"]].place(t)
    line = normalized(centre(*event["at"]) - at)
    if struck := wrecker.facades.struck_by(t, at + UP * 6, line, STRAY_REACH):
        wrecker.facades.breach(t, *struck, 2.4)


@CAUSES.on(SmashEvent)
def _smash(wrecker: Wrecker, event: SmashEvent, t: float, _: float) -> None:
    """Each hit opens the wall where it lands and cracks it elsewhere, and a building that is half gone burns."""
    monster, facades, (x, y) = wrecker.figures[event["unit"]], wrecker.facades, event["at"]
    mark = point_struck(wrecker.timeline.map, monster, (x, y), t)
    outside = mark + normalized((monster.place(t) - mark) * (1, 1, 0))
    for rank, (wall, spot) in enumerate(facades.facing(t, outside, 9)[:3]):
        facades.shatter(t + 0.1 * rank, wall, spot, 8, 0.8 if event["hit"] else 0.3)
        if event["hit"]:
            facades.breach(t + 0.15 * rank, wall, facades.anywhere_on(wall) if rank else spot, 2.0 if rank else 3.2)
            if 2 * event["hp"] < event["maximum"] and rank < 2:
                facades.breach(t + 0.3, wall, facades.anywhere_on(wall), 2.2)
                facades.ignite(t + 0.5, wall, spot + UP * 3)


@CAUSES.on(CollapseEvent)
def _collapse(wrecker: Wrecker, event: CollapseEvent, t: float, _: float) -> None:
    damage, facades = wrecker.damage, wrecker.facades
    middle, building = centre(*np.mean(event["squares"], axis=0)), damage.building_at(centre(*event["squares"][0]))
    if building == NO_BUILDING:
        return
    damage.plumes.append(Plume(t + 2, middle, 4, NO_BUILDING))
    for wall in [wall for wall, owner in enumerate(facades.buildings) if owner == building]:
        foot = facades.middles[wall] * (1, 1, 0) + facades.outward[wall] * 3
        wrecker.blasts.append(Blast(t + 1.2, foot - facades.outward[wall] * 4, 6, True, False))
        damage.change(t + 1.5, Blacken(foot, 7, 0.35))
        for size in (1.5, 1.0):
            damage.strew(t + 0.9, facades.anywhere_on(wall), foot + wrecker.fx.scatter(1, 0, 3)[0], size)
        for sign in facades.signs[wall].tolist():
            damage.put_out(t + 0.3, sign)


@CAUSES.on(TurnEvent)
def _round(wrecker: Wrecker, event: TurnEvent, t: float, _: float) -> None:
    """Each round, stray shots hit more of the city, and most of all near the figures."""
    damage, facades, rng = wrecker.damage, wrecker.facades, wrecker.fx.rng
    middle, half = wrecker.timeline.board
    if event["turn"] <= MOST_FAR_PLUMES:
        # They rise from the blocks to the north and the south by turns, since there is water at either end.
        east, north = 2 * (0.382 * event["turn"] % 1) - 1, (-1) ** event["turn"]
        foot = middle + vector((east * half[0], north * (half[1] + rng.uniform(50, 130)), 0))
        damage.plumes.append(Plume(t - 4, foot, rng.uniform(5, 7.5), NO_BUILDING))
    fighters = vector([figure.place(t) for figure in wrecker.timeline.units() if figure.died > t]).reshape(-1, 3)
    count = math.ceil(WALLS_A_FIGURE * len(fighters))
    walls = np.flatnonzero(facades.standing(t + count * SECONDS_A_WALL))
    if event["turn"] < 2 or not len(walls) or not len(fighters):
        return
    gaps = np.linalg.norm(facades.middles[walls, None] - fighters, axis=2).min(axis=1)
    for rank, wall in enumerate(walls[np.argsort((gaps + 10) * rng.random(len(walls)))[:count]].tolist()):
        when, spot = t + SECONDS_A_WALL * (rank + rng.random()), facades.anywhere_on(wall)
        if rank % 3 == 0:
            fire.fireball(wrecker.fx, when, spot + facades.outward[wall], 1.3)
            facades.breach(when, wall, spot, rng.uniform(1.9, 2.8))
            if len(facades.burning) < MOST_STRAY_FIRES:
                facades.ignite(when + 0.4, wall, facades.anywhere_on(wall))
        else:
            facades.pock(when, wall, spot)
        facades.shatter(when + 0.2, wall, spot * (1, 1, 0.5), 7.5, 0.55)
        damage.strew(when, spot, spot + facades.outward[wall] * rng.uniform(4, 9), 0.8)
