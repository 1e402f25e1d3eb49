"""A `ScorePlan` says what the music does at each time on film, from where a cut puts the story's moments."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.vectors import Array, smoothstep, vector
from matinee.models.sounds.catalogue import BUILD_BARS, bar_seconds
from matinee.scenes.director.film import Film
from matinee.scenes.director.story import Story
from matinee.scenes.timeline.timeline import Moment
from matinee.scenes.timeline.tracks import smoothed

CONTROL_RATE = 10  # Levels are worked out this many times a second.
HUSH_SECONDS = 1.1
SHORTEST_HUSH = 0.2
TEASER_SECONDS = 4.0  # A moment that is shown this early, and again later, has its music the second time.
STING_SECONDS = 3.0  # Nothing else begins for this long after a sting does.
PHRASE_BARS = {"city": 4, "space": 2}  # The theme changes sides only between phrases.
LONGEST_INTRODUCTION = 8.0
MENACES = ("wading", "crowd")  # These shots of the opening are about the monsters, though they have no one subject.
MOST_PHRASES = 2  # A theme rests after this many phrases in a row.
MEMORY = 5.0  # Harm counts toward the upper hand for about this many seconds of the battle, before and after it.
CLEAR_EDGE = 0.02  # A side has the upper hand if it takes this much more of the enemy's strength than it loses.
WINNERS_EDGE = 0.1  # The winners have this much in hand from the turning point on.
RETURN_WORTH = 0.5  # A return from the dead counts as taking this share of the enemy's strength.


class Movement(NamedTuple):
    """A movement is music that keeps one beat. The hush divides a film into two."""

    start: float
    end: float
    origin: float  # The accompaniment's first bar begins at this time, and its other bars are counted from there.


class ThemeBar(NamedTuple):
    time: float
    bar: int  # It is counted from its movement's origin.
    side: str


class ScorePlan:
    def __init__(self, film: Film) -> None:
        self._film, self._timeline, self._story = film, film.timeline, Story(film.timeline)
        self.bar = bar_seconds(film.timeline.game)
        self.blow, self.turn = self._shown(self._story.deciding), self._shown(self._story.turning_point)
        self.hush: tuple[float, float] | None = None
        if self.blow is not None and self.blow >= SHORTEST_HUSH:
            self.hush = max(self.blow - HUSH_SECONDS, 0), self.blow
            if self.turn is not None and self.hush[0] - 0.5 < self.turn < self.blow + self.bar:
                self.turn = None  # One chord serves for both.
        self.movements = self._movements()
        self._results = self._result_spans()
        self._title = self._title_time()
        self.stings = self._stings()
        self.themes = [bar for movement in self.movements for bar in self._themes(movement)]

    def _shown(self, moment: Moment | None) -> float | None:
        times = self._film.film_times(moment.time) if moment else []
        return next((time for time in times if time >= TEASER_SECONDS), times[-1] if times else None)

    def _movements(self) -> list[Movement]:
        """The bars are laid so that the loop comes home on the turning point, and starts afresh with the blow."""
        turn, duration = self.turn, self._film.duration
        if self.hush is None:
            return [Movement(0, duration, turn or 0)]
        start, end = self.hush
        before = Movement(0, start, turn if turn is not None and turn < start else start)
        return [before, Movement(end, duration, turn if turn is not None and turn > end else end)]

    def _result_spans(self) -> list[tuple[float, float]]:
        """List the stretches of film that come after the battle's end."""
        spans, ending = list[tuple[float, float]](), self._timeline.ending
        for start, take in zip(self._film.starts, self._film.takes, strict=True):
            if (is_after := take.start > ending - 0.1) or take.end > ending + 1:
                since = start if is_after else start + take.time_into(ending)
                if spans and since < spans[-1][1] + 0.2:
                    since = spans.pop()[0]
                spans.append((since, start + take.seconds))
        return spans

    def _title_time(self) -> float | None:
        shots = zip(self._film.starts, self._film.takes, strict=True)
        titles = (start for start, take in shots if take.shot.title and take.start <= self._timeline.ending - 0.1)
        return next(titles, None)

    def _stings(self) -> list[tuple[float, str]]:
        """A battle that nobody won ends on the title's open question."""
        winner = self._timeline.winner
        mood = "title" if winner is None else "victory" if winner == self._timeline.sides[0] else "defeat"
        results = [(start, mood) for start, _ in self._results]
        if self._title is None or any(0 < start - self._title < STING_SECONDS / 2 for start, _ in results):
            return results
        return [(max(self._title, 0.25), "title"), *results]

    def _themes(self, movement: Movement) -> Iterator[ThemeBar]:
        first = math.ceil((movement.start - movement.origin) / self.bar - 1e-6)
        last = math.ceil((movement.end - movement.origin) / self.bar - 0.5)
        times = {bar: movement.origin + bar * self.bar for bar in range(first, last)}
        times = {bar: time for bar, time in times.items() if self._has_room(time)}
        introduced = self._introductions(times)
        yield from (ThemeBar(times[bar], bar, side) for bar, side in introduced.items())
        heard: list[str | None] = []
        for _, phrase in groupby(times, key=lambda bar: bar // PHRASE_BARS[self._timeline.game]):
            bars = [bar for bar in phrase if bar not in introduced and self._is_fighting(times[bar])]
            side = self._upper_hand([times[bar] for bar in bars]) if len(bars) > 1 else None
            if heard[-MOST_PHRASES:] == [side] * MOST_PHRASES:
                side = None
            if bars[:1] == [0] and movement.origin in (self.turn, self.blow):
                side = self._timeline.winner
            heard.append(side)
            if side:
                yield from (ThemeBar(times[bar], bar, side) for bar in bars)

    def _has_room(self, time: float) -> bool:
        """A bar of a theme keeps clear of the stings and the build."""
        taken = [(start, start + STING_SECONDS) for start, _ in self.stings] + self._results
        if self.turn is not None:
            taken.append((self.turn - BUILD_BARS * self.bar, self.turn))
        return not any(start < time + 0.75 * self.bar and time < end - 0.01 for start, end in taken)

    def _is_fighting(self, time: float) -> bool:
        return self._film.battle_time(time + self.bar / 2) >= self._timeline.opening

    def _introductions(self, times: dict[int, float]) -> dict[int, str]:
        """A shot of the opening gives its subject's side the bars that are mostly within it, or else the nearest."""
        within, nearest = dict[int, str](), dict[int, str]()
        for start, take in zip(self._film.starts, self._film.takes, strict=True):
            if take.start >= self._timeline.opening or take.shot.title:
                continue
            menace = self._timeline.sides[1] if take.about in MENACES else ""
            side = self._timeline.actors[take.subjects[0]].side if take.subjects else menace
            middle = start + take.seconds / 2
            if side not in self._timeline.sides:
                continue
            off = {bar: abs(time + self.bar / 2 - middle) for bar, time in times.items()}
            early = [bar for bar in off if off[bar] < take.seconds / 2 and times[bar] < start + LONGEST_INTRODUCTION]
            within |= dict.fromkeys(early, side)
            if off and off[closest := min(off, key=off.__getitem__)] < self.bar:
                nearest[closest] = side
        bars = within | nearest
        if bars and (last := max(bars)) + 1 in times and bars.get(last - 1) != bars[last]:
            bars[last + 1] = bars[last]  # The last side to be introduced has room to finish its tune.
        return bars

    def _upper_hand(self, times: list[float]) -> str | None:
        shown = vector([self._film.battle_time(time + self.bar / 2) for time in times])
        when, gain = self._gains.T
        edge = float(np.mean(np.exp(-(((shown[:, None] - when) / MEMORY) ** 2)) @ gain))
        if (turn := self._story.turning_point) and shown.mean() > turn.time:
            edge += WINNERS_EDGE * self._sign(self._timeline.winner)
        return self._timeline.sides[edge < 0] if abs(edge) > CLEAR_EDGE else None

    @cached_property
    def _gains(self) -> Array:
        """Each row has a time of the battle, and the share of its enemy's strength that the first side takes then."""
        timeline, actors = self._timeline, self._timeline.actors
        strength = Counter[str]()
        for unit in timeline.units():
            strength[unit.side] += round(unit.full_health)
        gains = []
        for wound in self._story.wounds:
            victim = actors[wound.unit]
            share = min(wound.amount, victim.full_health) / max(strength[victim.side], 1)
            gains.append((wound.time, -self._sign(victim.side) * share))
        returns = [(m.time, actors[m.unit].side) for m in timeline.moments if m.type == "reconstituted" and m.unit]
        return vector(gains + [(time, self._sign(side) * RETURN_WORTH) for time, side in returns]).reshape(-1, 2)

    def _sign(self, side: str | None) -> int:
        return 1 if side == self._timeline.sides[0] else -1

    def levels(self) -> Array:
        """Give the three stems' levels, `CONTROL_RATE` times a second. They rise with the action and toward the end."""
        times = np.arange(math.ceil(self._film.duration * CONTROL_RATE) + 2) / CONTROL_RATE
        battle = vector([self._film.battle_time(time) for time in times])
        action = np.zeros(len(times))
        for moment in self._timeline.moments:
            action += moment.score * np.exp(-np.minimum(((moment.time - battle) / 3.5) ** 2, 50))
        heat = smoothed(action / (action.max() + 1) + 0.35 * battle / self._timeline.duration, CONTROL_RATE)
        room = np.ones(len(times))
        for peak in (self.turn, self.blow):
            if peak is not None:
                heat = np.maximum(heat, _window(times, peak - self.bar, peak, peak + self.bar, peak + 4 * self.bar))
        if self.turn is not None:  # The accompaniment drops back, so that the build has somewhere to climb from.
            since = self.turn - BUILD_BARS * self.bar
            room *= 1 - 0.55 * _window(times, since - 1.5, since, since, self.turn)
        if self._title is not None:
            room *= 1 - _window(times, self._title - 0.5, self._title, self._title + 1.5, self._title + 5)
        for start, end in self._results:  # It comes back after the sting, to play under the scorecard.
            back = min(end, start + STING_SECONDS)
            room *= 1 - _window(times, start - 1, start, back, back + 2)
        stems = np.column_stack([np.ones(len(heat)), smoothstep(heat, 0.15, 0.5), smoothstep(heat, 0.45, 0.85)])
        return vector(stems * room[:, None])


def _window(times: Array, start: float, full: float, until: float, end: float) -> Array:
    return vector(smoothstep(times, start, full) * smoothstep(times, end, until))
