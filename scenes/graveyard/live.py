"""The graveyard's timeline, growing as the battle is played.

Flight paths are worked out as for a film, but from what is known so far. Each new plan takes over smoothly from the
place and speed that the unit has at that instant.
"""

from collections import defaultdict
from itertools import count, groupby

import numpy as np

from ...ecs.events import Event
from ...ecs.space import hexes
from ...models.vectors import Array, smoothstep
from ...systems.space.impulses import moves_on
from ..timeline.live import FOREVER, Live
from ..timeline.timeline import Timeline
from ..timeline.tracks import Curve, shortest
from . import captains_log, casting, flight, spectacle
from .choreography import SIDES, VISTA, Choreographer
from .dragon import Dragon
from .field import WreckField
from .fliers import Flier
from .pacing import GATHERING, IMPULSES, OPENING, Impulse, Pacing, is_breath, tick, wind_up

BEHIND, AHEAD, KEPT = 2.5, 2.5, 12.0  # seconds of a path that are planned over, planned for, and remembered
TAKING_OVER = 5.0  # how fast an old plan gives way, in e-folds a second
WAKES_AHEAD = 0.25
SEEKER_DEPTH, BREATH_LEAD = 6.0, 1.2 * flight.HEX  # a torpedo in its monster's hex is drawn ahead of the jaws


class LiveSpace(Live):
    def _blank(self, start: Event) -> Timeline:
        return Timeline([], [], OPENING, FOREVER, FOREVER, WreckField(), SIDES, VISTA)

    def _begin(self) -> None:
        self.pacing = Pacing(self.timeline.times, {}, [self.now], [0], runs_on=0)
        self.choreographer = Choreographer(self.timeline, self.pacing, {})
        self.actors = self.choreographer.actors
        self.spawns: dict[int, Event] = {}
        self.stories: dict[int, list[int]] = defaultdict(list)  # each unit's places in the log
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
                spectacle.wake(self.timeline.effects, actor, since, self.wakes_until)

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
            self._plan()
            self.choreographer.play()
            if not first:  # the past is gone through an impulse at a time, as it was played
                self.now = self.busy_until
        captains_log.narrate(self.timeline, first)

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
        t = self.timeline.times[index]
        if "unit" in event:
            self.stories[event["unit"]].append(index)
        if event["type"] == "spawn":
            self.actors[event["unit"]] = casting.actor_for(event, t)
            if is_breath(event):
                self.actors[event["launcher"]].act("breathe", t, 1.8)
        elif event["type"] == "turn":  # so that the clock agrees with the energy plan that is being made
            self.timeline.clock.set(t, (event["turn"], 0))
        elif event["type"] in casting.ENDS and "launcher" in self.spawns[event["unit"]]:
            self.actors[event["unit"]].gone = min(self.actors[event["unit"]].gone, t)

    def _plan(self) -> None:
        self.planned_until = max(self.now, self.busy_until) + AHEAD
        times = np.arange(self.now - BEHIND, self.planned_until, 1 / flight.RATE)
        flying = [actor for unit, actor in self.actors.items() if unit in self.spawns and actor.gone > self.now]
        for actor in sorted(flying, key=lambda actor: ("launcher" in actor.spawn, casting.hunts(actor))):
            indices = self.stories[actor.unit]
            story = [self.timeline.events[index] for index in indices]
            shown = [self.timeline.times[index] for index in indices]
            if casting.hunts(actor):
                self._plan_hunt(actor, story, shown, times)
            elif "launcher" in actor.spawn:
                self._plan_seeker(actor, story, shown, times)
            else:
                story = _under_way(story, self.pacing.clock_ticks[-1])
                rows = flight.ship_path(story, [*shown, self.now][: len(story)], self.pacing, times, 0).rows
                self._take_over(actor.path, rows, times, self.now)

    def _plan_hunt(self, monster: Flier, story: list[Event], shown: list[float], times: Array) -> None:
        here = flight.hex_centre(next(event["at"] for event in reversed(story) if "at" in event))
        enemies = [unit for unit in self.timeline.units() if unit.side != monster.side] or [monster]
        quarry = min(enemies, key=lambda unit: (unit.died < self.now, np.linalg.norm(unit.place(self.now) - here)))
        prey = quarry.path.over(times)[:, :3]
        claws = [t for event, t in zip(story, shown, strict=True) if event.get("weapon") == "claw" and t > times[0]]
        rows = flight.monster_path(story, self.pacing, times, prey, claws).rows
        rows[:, 6] += monster.path.at(self.now)[6] - np.interp(self.now, times, rows[:, 6])
        self._take_over(monster.path, rows, times, self.now)
        if isinstance(monster, Dragon):
            self._take_over(monster.gaze, casting.gaze(monster.path, prey, times).rows, times, self.now)

    def _plan_seeker(self, seeker: Flier, story: list[Event], shown: list[float], times: Array) -> None:
        rows = flight.ship_path(story, shown, self.pacing, times, SEEKER_DEPTH).rows
        launcher, target = self.actors[story[0]["launcher"]], self.actors[story[0]["target"]]
        apart = np.linalg.norm(target.path.over(times)[:, :2] - rows[:, :2], axis=1, keepdims=True)
        rows[:, :3] += flight.ahead(rows[:, 3]) * np.minimum(BREATH_LEAD, 0.4 * apart) * is_breath(story[0])
        if seeker.gone < times[-1]:
            mark = casting.mark_of(seeker, story, self.actors, seeker.place(self.now))
            if mark is not None:
                rows[:, :3] += (mark - rows[:, :3]) * smoothstep(times, seeker.gone - 0.7, seeker.gone)[:, None]
        if seeker.born >= self.now:
            muzzle = launcher.sockets("mouth" if is_breath(story[0]) else "drone", seeker.born)[0]
            seeker.path = Curve([-1, 0], [(*muzzle, *Curve(times, rows).at(seeker.born)[3:])] * 2)
        self._take_over(seeker.path, rows, times, max(self.now, seeker.born))

    @staticmethod
    def _take_over(curve: Curve, rows: Array, times: Array, start: float) -> None:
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
        later = np.append(start, times[times > start + step / 2])
        age = (later - start)[:, None]
        curve.forget(start - KEPT)
        curve.extend(later, plan.over(later) + (gap + (closing + TAKING_OVER * gap) * age) * np.exp(-TAKING_OVER * age))


def _under_way(story: list[Event], now: int) -> list[Event]:
    """A slow ship would lurch from hex to hex. Instead it enters each by the edge, and glides on toward the next."""
    speed = next(e.get("speed", 0) for e in reversed(story) if "speed" in e or e["type"] in ("stopped", "breakdown"))
    if not speed:
        return story
    at, heading = (next(event[key] for event in reversed(story) if key in event) for key in ("at", "heading"))
    due = next(later for later in count(now + 1) if moves_on(speed, later))
    guess = {"type": "move", "turn": 1, "impulse": due, "at": hexes.neighbor((at[0], at[1]), heading)}
    lag = min(IMPULSES // 2 // speed, flight.LONGEST_COAST // 2)
    return [e | {"impulse": e["impulse"] + lag} if e["type"] == "move" else e for e in (*story, guess)]
