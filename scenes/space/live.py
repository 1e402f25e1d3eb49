"""The timeline in space grows as the battle is played.

Flight paths are worked out as for a film, but from what is known so far. Each new plan takes over smoothly from the
place and speed that the unit has at that instant.
"""

from itertools import count, groupby

import numpy as np

from matinee.boards import hexes
from matinee.ecs.events import Event, events_of, is_a
from matinee.models.geometry.vectors import Array, smoothstep
from matinee.scenes.timeline.live import FOREVER, Live
from matinee.scenes.timeline.location import Location
from matinee.scenes.timeline.obstacles import Obstacles
from matinee.scenes.timeline.timeline import Timeline
from matinee.scenes.timeline.tracks import Curve, shortest
from matinee.systems.space.events import SpaceAttackEvent, SpaceSpawnEvent
from matinee.systems.space.impulses import IMPULSES, moves_on
from matinee.systems.wounds import DestroyedEvent

from . import casting, flight, routes, wakes
from .choreography import SIDES
from .clips import Clips
from .dragon import Dragon
from .fliers import Flier, Waypoint
from .formation import Station
from .pacing import GATHERING, OPENING, Impulse, Pacing, tick, ticks_leading_to, turn_and_impulse, wind_up
from .roles import is_breath, seeks

PLAN_BEHIND = 2.5  # A plan starts this many seconds in the past.
PLAN_AHEAD = 2.5  # It runs on for this many seconds after the last event.
KEPT_SECONDS = 12.0  # A path is remembered for this long.
BLEND_RATE = 5.0  # The gap from an old plan shrinks by a factor of e this many times a second.
WAKES_AHEAD = 0.25
SEEKER_DEPTH = 6.0
BREATH_LEAD = 1.2 * flight.HEX  # A breath in its monster's hex is drawn this far ahead of the jaws.


class LiveSpace(Live):
    def __init__(self, events: list[Event], location: Location[Obstacles]) -> None:
        self.location = location
        super().__init__(events)

    def _blank(self) -> Timeline:
        return Timeline([], [], OPENING, FOREVER, FOREVER, self.location.obstacles, SIDES, self.location.vista)

    def _begin(self) -> None:
        self.pacing = Pacing(self.timeline.times, {}, [self.now], [0], runs_on=0)
        self.clips = Clips(self.timeline, self.pacing, {})
        self.actors = self.clips.actors
        self.spawns: dict[int, SpaceSpawnEvent] = {}
        self.planned_until = self.wakes_until = self.now

    def reach(self, turn: int, impulse: int) -> None:
        if self._pass_to(tick({"type": "turn", "turn": turn, "impulse": impulse})):
            self._plan()

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.now + 1 > self.planned_until:
            self._plan()
        if self.now > self.wakes_until - 0.05:
            since, self.wakes_until = max(self.wakes_until, self.now - PLAN_BEHIND), self.now + WAKES_AHEAD
            for actor in self.actors.values():
                wakes.wake(self.timeline.effects, actor, since, self.wakes_until)

    def _pass_to(self, wanted: int, lead: float = 0) -> bool:
        """Run the game's clock on, after everything that is laid down has been seen."""
        times, ticks = self.pacing.clock_times, self.pacing.clock_ticks
        if wanted <= ticks[-1]:
            return False
        times.append(max(self.now, self.busy_until, times[-1] + 1e-3))
        ticks.append(ticks[-1])
        for now in ticks_leading_to(wanted, ticks[-1] + 1):
            times.append(times[-1] + max(self.impulse_seconds, lead * (now == wanted)))
            ticks.append(now)
            self.timeline.clock.set(times[-1], turn_and_impulse(now))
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
            self.clips.play()
            # The past is replayed an impulse at a time, and only what lasts, such as a wreck, needs a path.
            if not first:
                self.now = self.busy_until
        if not first:
            self.location.decorate(self.timeline)
        self.location.narrate(self.timeline, first)

    def _leaves_a_wreck(self, event: Event) -> bool:
        return is_a(event, DestroyedEvent) and self.actors[event["unit"]].role in ("ship", "monster")

    def _plan_afresh(self) -> None:
        for actor in self.actors.values():
            if actor.waypoints and actor.gone > self.now:
                actor.path = Curve([self.now - FOREVER], [actor.path.at(self.now)])
        self._plan()

    def _time(self, now: int, indices: list[int]) -> None:
        events = self.timeline.events
        self.spawns |= {spawn["unit"]: spawn for spawn in events_of((events[n] for n in indices), SpaceSpawnEvent)}
        lead = max(GATHERING if events[n]["type"] == "reconstituted" else wind_up(events[n]) for n in indices)
        begins = self.busy_until if self._pass_to(now, lead) else max(self.busy_until, self.now + lead)
        impulse = Impulse(self.spawns)
        for index in indices:
            event = events[index]
            self.timeline.times.append(begins + impulse.place(event) if event["turn"] else 0.0)
            if is_a(event, SpaceAttackEvent):
                self.pacing.lands[index] = self.timeline.times[-1] + impulse.flight(event)
        self.busy_until = begins + max(impulse.busy_until, impulse.latest)

    def _cast(self, event: Event, index: int) -> None:
        casting.prepare_actors(self.actors, event, self.timeline.times[index])
        if event["type"] == "turn":  # The clock must agree with the energy plan that is being made.
            self.timeline.clock.set(self.timeline.times[index], (event["turn"], 0))

    def _plan(self) -> None:
        """Every plan is sampled at the same instants, so that two agree on when a leap is made."""
        self.planned_until = max(self.now, self.busy_until) + PLAN_AHEAD
        times = np.arange(int((self.now - PLAN_BEHIND) * flight.RATE), self.planned_until * flight.RATE) / flight.RATE
        ships: list[Station] = []
        for actor in routes.in_planning_order(actor for actor in self.actors.values() if actor.gone > self.now):
            if seeks(actor.spawn):
                self._plan_seeker(actor, times)
            elif actor.role == "monster":
                self._plan_hunt(actor, times)
            elif actor.present(self.now) or not actor.aboard.unended or actor.born >= self.now:
                waypoints = _under_way(actor, self.pacing.clock_ticks[-1], self.now)
                rows = flight.ship_rows(actor, waypoints, self.pacing, times)
                self._follow(actor, routes.steered(actor, rows, times, ships), times)

    def _follow(self, actor: Flier, rows: Array, times: Array) -> None:
        if not actor.present(self.now) or actor.born >= self.now or len(actor.path.times) == 1:
            actor.path = Curve(times, rows)
        elif not (actor.frozen.unended and actor.frozen.at(self.now)):
            self._take_over(actor.path, rows, times, self.now, forgets=not actor.frozen.share(self.now, 1e-6, 1))

    def _plan_hunt(self, monster: Flier, times: Array) -> None:
        prey = routes.prey_of(monster, self.actors, self.pacing, times)
        rows = routes.hunting(monster, prey, self.actors, self.pacing, times)
        rows[:, 6] += monster.path.at(self.now)[6] - np.interp(self.now, times, rows[:, 6])
        self._follow(monster, rows, times)
        if isinstance(monster, Dragon) and not monster.frozen.at(self.now):
            self._take_over(monster.gaze, routes.gaze(monster.path, prey, times), times, self.now)

    def _plan_seeker(self, seeker: Flier, times: Array) -> None:
        rows = flight.ship_rows(seeker, seeker.waypoints, self.pacing, times)
        rows[:, 2] += -SEEKER_DEPTH if "warhead" in seeker.spawn else SEEKER_DEPTH  # A shuttle leaves by the keel.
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
        """From `start` on, follow `rows`, with an offset that keeps the place and speed unbroken and then dies away."""
        step, plan = 1 / flight.RATE, Curve(times, rows)
        if len(curve.times) == 1:  # It has had no plan before.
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
        if forgets:  # A frozen unit needs its past, because it is posed as it was when it stopped.
            curve.forget(start - KEPT_SECONDS)
        curve.extend(later, plan.over(later) + (gap + (closing + BLEND_RATE * gap) * age) * np.exp(-BLEND_RATE * age))


def _under_way(actor: Flier, now: int, t: float) -> list[Waypoint]:
    """A slow ship would lurch from hex to hex. Instead it enters each by the edge, and glides on toward the next."""
    speed, last = actor.logged_speed, actor.waypoints[-1]
    if not speed or any(intervals.unended for intervals in (actor.towed, actor.trapped, actor.frozen)):
        return actor.waypoints
    due = next(later for later in count(now + 1) if moves_on(speed, later))
    guess = Waypoint("move", due, t, hexes.neighbor((last.at[0], last.at[1]), last.heading), last.heading)
    lag = min(IMPULSES // 2 // speed, flight.LONGEST_COAST // 2)
    return [each._replace(tick=each.tick + lag) if each.how == "move" else each for each in (*actor.waypoints, guess)]
