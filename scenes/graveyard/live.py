"""The graveyard's timeline, growing as the battle is played.

Flight paths are worked out as for a film, but from what is known so far. Each new plan takes over smoothly from the
place and speed that the unit has at that instant.
"""

from itertools import count, groupby

import numpy as np

from ...ecs.events import Event
from ...ecs.space import hexes
from ...models.vectors import Array, smoothstep
from ...systems.space.impulses import IMPULSES, moves_on
from ..timeline.live import FOREVER, Live
from ..timeline.timeline import Timeline
from ..timeline.tracks import Curve, shortest
from . import captains_log, casting, flight, routes, wakes
from .choreography import SIDES, VISTA, Choreographer
from .dragon import Dragon
from .field import WreckField
from .fliers import Flier
from .formation import Station
from .pacing import GATHERING, OPENING, Impulse, Pacing, tick, wind_up
from .roles import is_breath, seeks

BEHIND, AHEAD, KEPT = 2.5, 2.5, 12.0  # seconds of a path that are planned over, planned for, and remembered
TAKING_OVER = 5.0  # how fast an old plan gives way, in e-folds a second
WAKES_AHEAD = 0.25
HALTS = ("stopped", "breakdown", "board", "destroyed")
SEEKER_DEPTH, BREATH_LEAD = 6.0, 1.2 * flight.HEX  # a torpedo in its monster's hex is drawn ahead of the jaws


class LiveSpace(Live):
    def _blank(self, start: Event) -> Timeline:
        return Timeline([], [], OPENING, FOREVER, FOREVER, WreckField(), SIDES, VISTA)

    def _begin(self) -> None:
        self.pacing = Pacing(self.timeline.times, {}, [self.now], [0], runs_on=0)
        self.choreographer = Choreographer(self.timeline, self.pacing, {})
        self.actors = self.choreographer.actors
        self.spawns: dict[int, Event] = {}
        self.planned_until = self.wakes_until = self.now

    def reach(self, turn: int, impulse: int) -> None:
        if self._pass_to(tick({"turn": turn, "impulse": impulse})):
            self._plan()

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.now + 1 > self.planned_until:
            self._plan()
        if self.now > self.wakes_until - 0.05:
            since, self.wakes_until = max(self.wakes_until, self.now - BEHIND), self.now + WAKES_AHEAD
            for actor in self.actors.values():
                wakes.wake(self.timeline.effects, actor, since, self.wakes_until)

    def _pass_to(self, wanted: int, lead: float = 0) -> bool:
        """Run the game's clock on, once all that is laid down has been seen."""
        times, ticks = self.pacing.clock_times, self.pacing.clock_ticks
        if wanted <= ticks[-1]:
            return False
        times.append(max(self.now, self.busy_until, times[-1] + 1e-3))
        ticks.append(ticks[-1])
        for now in range(ticks[-1] + 1, wanted + 1):
            times.append(times[-1] + max(self.impulse_seconds, lead * (now == wanted)))
            ticks.append(now)
            self.timeline.clock.set(times[-1], ((now - 1) // IMPULSES + 1, (now - 1) % IMPULSES + 1))
        self.busy_until = times[-1]
        return True

    def _lay_down(self, first: int) -> None:
        events = self.timeline.events
        for now, group in groupby(range(first, len(events)), key=lambda index: tick(events[index])):
            indices = list(group)
            self._time(now, indices)
            for index in indices:
                self._cast(events[index], index)
            if first:
                self._plan()
            elif indices[-1] + 1 == len(events) or any(self._leaves_a_wreck(events[index]) for index in indices):
                self._plan_afresh()
            self.choreographer.play()
            if not first:  # the past is gone through an impulse at a time, and only what lasts needs a place
                self.now = self.busy_until
        captains_log.narrate(self.timeline, first)

    def _leaves_a_wreck(self, event: Event) -> bool:
        return event["type"] == "destroyed" and self.actors[event["unit"]].role in ("ship", "monster")

    def _plan_afresh(self) -> None:
        for actor in self.actors.values():
            if actor.story and actor.gone > self.now:
                actor.path = Curve([self.now - FOREVER], [actor.path.at(self.now)])
        self._plan()

    def _time(self, now: int, indices: list[int]) -> None:
        events = self.timeline.events
        self.spawns |= {events[index]["unit"]: events[index] for index in indices if events[index]["type"] == "spawn"}
        lead = max(GATHERING if events[n]["type"] == "reconstituted" else wind_up(events[n]) for n in indices)
        begins = self.busy_until if self._pass_to(now, lead) else max(self.busy_until, self.now + lead)
        impulse = Impulse(self.spawns)
        for index in indices:
            self.timeline.times.append(begins + impulse.place(events[index]) if events[index]["turn"] else 0.0)
            if events[index]["type"] == "attack":
                self.pacing.lands[index] = self.timeline.times[-1] + impulse.flight(events[index])
        self.busy_until = begins + max(impulse.busy_until, impulse.latest)

    def _cast(self, event: Event, index: int) -> None:
        casting.cast(self.actors, event, self.timeline.times[index])
        if event["type"] == "turn":  # so that the clock agrees with the energy plan that is being made
            self.timeline.clock.set(self.timeline.times[index], (event["turn"], 0))

    def _plan(self) -> None:
        """Every plan is sampled at the same instants, so that two agree on when a leap is made."""
        self.planned_until = max(self.now, self.busy_until) + AHEAD
        times = np.arange(int((self.now - BEHIND) * flight.RATE), self.planned_until * flight.RATE) / flight.RATE
        ships: list[Station] = []
        for actor in routes.in_planning_order(actor for actor in self.actors.values() if actor.gone > self.now):
            if seeks(actor.spawn):
                self._plan_seeker(actor, times)
            elif actor.role == "monster":
                self._plan_hunt(actor, times)
            elif actor.present(self.now) or not actor.aboard.unended or actor.born >= self.now:
                story = _under_way(actor, self.pacing.clock_ticks[-1])
                rows = flight.ship_rows(story, [*actor.shown, self.now][: len(story)], self.pacing, times)
                self._follow(actor, routes.steered(actor, rows, times, ships), times)

    def _follow(self, actor: Flier, rows: Array, times: Array) -> None:
        if not actor.present(self.now) or actor.born >= self.now or len(actor.path.times) == 1:
            actor.path = Curve(times, rows)
        elif not (actor.frozen.unended and actor.frozen.at(self.now)):
            self._take_over(actor.path, rows, times, self.now, forgets=not actor.frozen.share(self.now, 1e-6, 1))

    def _plan_hunt(self, monster: Flier, times: Array) -> None:
        prey = routes.prey_of(monster, self.actors, self.pacing, times)
        rows = routes.hunting(monster, prey, self.pacing, times)
        rows[:, 6] += monster.path.at(self.now)[6] - np.interp(self.now, times, rows[:, 6])
        self._follow(monster, rows, times)
        if isinstance(monster, Dragon) and not monster.frozen.at(self.now):
            self._take_over(monster.gaze, routes.gaze(monster.path, prey, times), times, self.now)

    def _plan_seeker(self, seeker: Flier, times: Array) -> None:
        rows = flight.ship_rows(seeker.story, seeker.shown, self.pacing, times)
        rows[:, 2] += -SEEKER_DEPTH if "warhead" in seeker.spawn else SEEKER_DEPTH  # a shuttle leaves by the keel
        apart = np.linalg.norm(self.actors[seeker.spawn["target"]].path.over(times)[:, :2] - rows[:, :2], axis=1)
        lead = np.minimum(BREATH_LEAD, 0.4 * apart) * is_breath(seeker.spawn)
        rows[:, :3] += flight.ahead(rows[:, 3]) * lead[:, None]
        if seeker.gone < times[-1]:
            mark = routes.mark_of(seeker, self.actors, seeker.place(self.now))
            if mark is not None:
                rows[:, :3] += (mark - rows[:, :3]) * smoothstep(times, seeker.gone - 0.7, seeker.gone)[:, None]
        if seeker.born >= self.now:
            at_launch = (*routes.muzzle(seeker, self.actors), *Curve(times, rows).at(seeker.born)[3:])
            seeker.path = Curve([-1, 0], [at_launch] * 2)
        self._take_over(seeker.path, rows, times, max(self.now, seeker.born))

    @staticmethod
    def _take_over(curve: Curve, rows: Array, times: Array, start: float, *, forgets: bool = True) -> None:
        """From `start` on, follow `rows`, plus a difference that begins as it must and dies away."""
        step, plan = 1 / flight.RATE, Curve(times, rows)
        if len(curve.times) == 1:  # it has had no plan before
            curve.extend(times, rows)
            return
        was, goal = curve.at(start), plan.at(start)
        if rows.shape[1] > 3:
            plan.rows[:, 3] += was[3] - shortest(was[3] - goal[3]) - goal[3]
            plan = Curve(times, plan.rows)
        gap = was - plan.at(start)
        closing = (gap - (curve.at(start - step) - plan.at(start - step))) / step
        later = np.append(start, times[times > start + 1e-3])
        age = (later - start)[:, None]
        if forgets:  # but not the instant that a unit in stasis is stopped at
            curve.forget(start - KEPT)
        curve.extend(later, plan.over(later) + (gap + (closing + TAKING_OVER * gap) * age) * np.exp(-TAKING_OVER * age))


def _under_way(actor: Flier, now: int) -> list[Event]:
    """A slow ship would lurch from hex to hex. Instead it enters each by the edge, and glides on toward the next."""
    story = actor.story
    speed = next((e.get("speed", 0) for e in reversed(story) if "speed" in e or e["type"] in HALTS), 0)
    if not speed or any(spells.unended for spells in (actor.towed, actor.trapped, actor.frozen)):
        return story
    at, heading = (next(event[key] for event in reversed(story) if key in event) for key in ("at", "heading"))
    due = next(later for later in count(now + 1) if moves_on(speed, later))
    guess = {"type": "move", "turn": 1, "impulse": due, "at": hexes.neighbor((at[0], at[1]), heading)}
    lag = min(IMPULSES // 2 // speed, flight.LONGEST_COAST // 2)
    return [e | {"impulse": e["impulse"] + lag} if e["type"] == "move" else e for e in (*story, guess)]
