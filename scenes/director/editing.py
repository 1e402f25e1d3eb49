"""The editor fits a story's beats together into a film: what must be seen first, and then the best of the rest."""

import math
from collections import Counter
from itertools import pairwise
from statistics import median

import numpy as np

from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.wording import spelled

from .beats import SLOW_MOTION, STUDIES, Beat, Role, essentials, extras, naturals, opening
from .script import briefing, dialogue
from .story import Story

LONGEST_FILM = 176.0
LONGEST_EPIC = 236.0
EPIC_UNITS = 25  # A battle with this many units may have the longer film.
FOR_READING = 0.06  # This share of a film is kept back, since shots are slowed to give time for their captions.
SHORTEST_SHOT = 2.05
LONGEST_SHOT = 9.0
LEAST_MEDIAN = 3.6
LEAST_BEFORE = 0.6  # These five are in seconds of the battle. A blow's shot shows at least this much before it.
LEAST_AFTER = 0.55
LEAST_SPAN = 2.2
APPROACH_SPAN = 3.0
LONGEST_SKIP = 7.0
SHORTEST_SKIP = 0.5  # A gap shorter than this would look like a stutter, so it is closed.
HIGH_WORTH = 28  # A beat that is worth this much has its time before any approach does.
LEAST_WORTH = 12
REPEATED = 0.6  # A beat is worth this much less for each like it that is in the film.
REPEATED_STUDY = 0.3
MOST_NATURALS = 6
LEAST_NATURAL_SPAN = 1.2
NATURAL_HOLD = 2.2  # A natural 20 is slowed until this many seconds of film follow it, for its caption.
SLOWEST_NATURAL = 0.36
APPROACHES = 4
LOOKING_BACK = 12.0
FIGHT_MOVES = 36.0  # The fight has moved if it is this many metres from where the map last showed it.
MAP_EVERY = 22.0
MAP_SECONDS = 3.6
OPTIONAL = (Role.MAP, Role.APPROACH, Role.MISSES, Role.ACTION)
RESULT_SECONDS = 4.5
SCORECARD_SECONDS = 5.5


def whole_film(story: Story) -> list[Beat]:
    timeline, first = story.timeline, [*opening(story), *briefing(story.timeline)]
    editor = Editor(story, max((beat.end for beat in first), default=0))
    last = closing(story)
    editor.room = min(longest_film(story) * (1 - FOR_READING), 1.1 * timeline.duration + 10)
    editor.room -= sum(beat.seconds for beat in (*first, *last))
    editor.place_essentials()
    editor.add_consequence()
    editor.add_naturals()
    editor.add_opening_moves()
    editor.add_extras(HIGH_WORTH)
    editor.add_approaches()
    editor.add_extras(LEAST_WORTH)
    editor.bridge_gaps()
    editor.add_maps()
    editor.close_small_gaps()
    return with_rhythm([*first, *editor.beats, *last])


def longest_film(story: Story) -> float:
    return LONGEST_EPIC if len(story.timeline.units()) >= EPIC_UNITS else LONGEST_FILM


def shortened(beats: list[Beat], story: Story) -> list[Beat]:
    """Drop the least of the beats that a film can do without, for as long as it is too long."""
    optional = [beat for beat in beats if beat.role in OPTIONAL and not beat.essential]
    kept = list(beats)
    for beat in sorted(optional, key=lambda beat: beat.worth):
        if sum(each.seconds for each in kept) > longest_film(story) - 1:
            kept.remove(beat)
    return with_rhythm(kept)


def closing(story: Story) -> list[Beat]:
    timeline = story.timeline
    star = story.star(timeline.winner) if timeline.winner else None
    hero = star if star and timeline.ending < min(star.died, star.gone) else timeline.survivor()
    subjects = (timeline.last_subject or hero.unit,) * (hero.gone > timeline.ending)
    start, middle, end = np.linspace(timeline.ending, timeline.duration - 0.1, 3).tolist()
    beats = [
        Beat(Role.RESULT, start, middle + 0.6, start, subjects, camera="aftermath"),
        Beat(Role.SCORECARD, middle + 0.6, end, middle + 0.6, (), camera="map" if timeline.map else "aftermath"),
    ]
    for beat, seconds in zip(beats, (RESULT_SECONDS, SCORECARD_SECONDS), strict=True):
        beat.last_for(seconds)
    return beats


def with_rhythm(beats: list[Beat]) -> list[Beat]:
    """Slow the shots that are too short to take in, and then enough others to keep the film from being restless."""
    for beat in beats:
        beat.last_for(max(min(max(beat.seconds, SHORTEST_SHOT), LONGEST_SHOT), beat.least_seconds))
    while median(beat.seconds for beat in beats) < LEAST_MEDIAN:
        short = [beat for beat in beats if beat.seconds < LEAST_MEDIAN]
        max(short, key=lambda beat: beat.seconds).last_for(LEAST_MEDIAN + 0.05)
    return beats


class Editor:
    def __init__(self, story: Story, first: float) -> None:
        self.story, self.timeline, self.first = story, story.timeline, first
        self.beats: list[Beat] = []
        self._waiting, self._told = extras(story), Counter[object]()
        self.room = math.inf  # The fight may take this many seconds of film.

    @property
    def spare(self) -> float:
        return self.room - sum(beat.seconds for beat in self.beats)

    def gaps(self) -> list[tuple[float, float]]:
        edges = [self.first, *(edge for beat in self.beats for edge in (beat.start, beat.end)), self.timeline.ending]
        return [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if end > start]

    def add(self, beat: Beat) -> None:
        self.beats.append(beat)
        self.beats.sort(key=lambda each: each.key)

    def place_essentials(self) -> None:
        """Neighbours share the time between them. If there is too little, the second goes back a moment."""
        self.beats = sorted([*essentials(self.story), *dialogue(self.timeline)], key=lambda beat: beat.key)
        for before, after in pairwise(self.beats):
            if before.end > after.start:
                share = (before.end - before.key) / (before.end - before.key + after.key - after.start)
                cut = before.key + (after.key - before.key) * share
                before.end = min(before.end, max(cut, before.key + LEAST_AFTER + 0.3 * (before.role is Role.DEATH)))
                after.start = max(after.start, min(before.end, after.key - LEAST_BEFORE))
        if self.spare < 0:
            for beat in (each for each in self.beats if not each.words):
                beat.speed = max(beat.speed, 1 * (beat.worth < 100))
                beat.start, beat.end = (
                    max(beat.start, beat.key - 1.1),
                    min(beat.end, beat.key + 1.2 + (beat.worth > 99)),
                )

    def add_consequence(self) -> None:
        """After the loss that turns the battle, hold on whoever brought it about."""
        turn, winner = self.story.turning_point, self.timeline.winner
        beat = next((beat for beat in self.beats if turn and beat.key == turn.time), None)
        if not (turn and beat and winner and turn.type in ("destroyed", "fled")):
            return
        by = self.timeline.events[turn.event].get("by")
        able = [unit for unit in self.story.force(winner) if _is_active(unit, beat.end, beat.end + 2)]
        hero = max(able, key=lambda unit: (unit.unit == by, self.story.importance[unit.unit]), default=None)
        end = next((min(end, start + 2) for start, end in self.gaps() if start == beat.end), beat.end)
        if hero:
            # If the next death leaves no room, this goes back over the last second from the other side.
            after = Beat(Role.CONSEQUENCE, min(beat.end, end - 1), end, beat.end, (hero.unit,), SLOW_MOTION)
            after.topic, after.worth = f"turning point:{winner}", 60
            after.last_for(max(after.seconds, 3.2))
            self.beats.insert(self.beats.index(beat) + 1, after)

    def add_naturals(self) -> None:
        """A natural 20 is next in line after the essentials. One that kills has its shot already."""
        added = 0
        for beat in naturals(self.story):
            if added < MOST_NATURALS and self.spare > 0 and self._fit(beat, LEAST_NATURAL_SPAN):
                beat.speed = min(beat.speed, max((beat.end - beat.key) / NATURAL_HOLD, SLOWEST_NATURAL))
                self.add(beat)
                added += 1

    def add_opening_moves(self) -> None:
        """On a board, show where everyone is as they set out."""
        start, end = next(iter(self.gaps()), (0, 0))
        if self.timeline.map and start == self.first and end - start > 1.2:
            self.add(self._map(start, min(end, start + MAP_SECONDS), "first map"))

    def add_approaches(self) -> None:
        """Lead up to the biggest kills with the killer on its way."""
        deaths = sorted((beat for beat in self.beats if beat.role is Role.DEATH), key=lambda beat: -beat.worth)
        for death in deaths[:APPROACHES]:
            by = self.timeline.events[death.moment.event].get("by") if death.moment else None
            killer = self.timeline.actors.get(self.story.behind(by)) if isinstance(by, int) else None
            victim = self.timeline.actors[death.subjects[0]]
            if killer and killer.side != victim.side and self.spare > 4:
                windows = self._windows(death.key - LOOKING_BACK, death.key)
                best = max(windows, key=lambda window: _closing(killer, victim, *window), default=None)
                if best and _closing(killer, victim, *best) > max(killer.radius, 5):
                    self._add_approach(killer, victim, *best)

    def add_extras(self, least: float) -> None:
        waiting, told = self._waiting, self._told

        def likeness(beat: Beat) -> object:
            kind = beat.moment.type if beat.moment else beat.topic
            return "study" if kind in STUDIES else (kind, beat.subjects[:1] if kind in ("attack", "goal") else None)

        def worth(beat: Beat) -> float:
            like = likeness(beat)
            return beat.worth * (REPEATED_STUDY if like == "study" else REPEATED) ** told[like]

        while waiting and self.spare > 4 and worth(beat := max(waiting, key=worth)) >= least:
            waiting.remove(beat)
            if self._fit(beat):
                told[likeness(beat)] += 1 + 2 * (beat.role is Role.MISSES)
                self.add(beat)

    def _fit(self, beat: Beat, least: float = LEAST_SPAN) -> bool:
        """Trim a beat to the gap that it falls in and to its main subject's life, and tell whether enough is left."""
        start, end = next((gap for gap in self.gaps() if gap[0] <= beat.key <= gap[1]), (beat.key, beat.key))
        for main in (self.timeline.actors[unit] for unit in beat.subjects[:1]):
            start, end = max(start, main.born), min(end, main.gone, main.died)
        span = min(beat.end - beat.start, end - start)
        beat.start = min(max(beat.start, start), end - span)
        beat.end = beat.start + span
        return span >= least and beat.key - beat.start >= LEAST_BEFORE / 2 and beat.end - beat.key >= LEAST_AFTER

    def bridge_gaps(self) -> None:
        """Where much is skipped, show whoever matters most going to meet the enemy."""
        for start, end in self.gaps():
            if end - start < LONGEST_SKIP or self.spare < 4:
                continue
            lately = [beat.subjects[:1] for beat in self.beats if beat.role is Role.APPROACH]
            choices = []
            for window in self._windows(start, end):
                active = [unit for unit in self.timeline.units() if _is_active(unit, *window)]
                for unit in (each for each in active if not self._is_fleeing(each, window[0])):
                    if foe := _nearest_enemy(unit, active, window[1]):
                        appeal = (0.3 + self.story.importance[unit.unit]) / (1 + lately.count((unit.unit,)))
                        choices.append((min(_closing(unit, foe, *window), 25) * appeal, unit, foe, window))
            if choices and (best := max(choices, key=lambda choice: choice[0]))[0] > 1.5:
                self._add_approach(best[1], best[2], *best[3])

    def _is_fleeing(self, unit: Actor, t: float) -> bool:
        """One that is escorted, or carries any who are, is not going to meet the enemy."""
        return any(self.timeline.is_escorted(each) and each.seen_as(t) is unit for each in self.timeline.units())

    def _add_approach(self, mover: Actor, foe: Actor, start: float, end: float) -> None:
        self.add(
            Beat(Role.APPROACH, start, end, start, (mover.unit, foe.unit), worth=20, topic=f"approach:{mover.side}")
        )

    def _windows(self, earliest: float, latest: float) -> list[tuple[float, float]]:
        """List free stretches that are long enough for an approach."""
        windows = []
        for start, end in ((max(start, earliest), min(end, latest)) for start, end in self.gaps()):
            if (span := min(end - start, APPROACH_SPAN)) >= LEAST_SPAN:
                windows += [(t, t + span) for t in np.arange(end - span, start - 1e-6, -0.6).tolist()]
        return windows

    def add_maps(self) -> None:
        """Show the board again before a shot that is far from where the fight was."""
        shown_at, where = -math.inf, None
        for before, beat in pairwise(list(self.beats) if self.timeline.map else ()):
            if before.role is Role.MAP:
                shown_at = before.end
            if beat.role not in (Role.DEATH, Role.ACTION, Role.MISSES) or not beat.subjects:
                continue
            place = self.timeline.actors[beat.subjects[0]].place(beat.key)
            where = place if where is None else where
            moved = math.dist(place, where) > FIGHT_MOVES and beat.start - shown_at > MAP_EVERY
            if moved and beat.start - before.end > 1 and before.role is not Role.APPROACH and self.spare > -8:
                self.add(self._map(max(before.end, beat.start - MAP_SECONDS), beat.start, "map"))
                shown_at, where = beat.start, place

    def _map(self, start: float, end: float, topic: str) -> Beat:
        beat = Beat(Role.MAP, start, end, start, (), worth=15, topic=topic, camera="map")
        beat.last_for(MAP_SECONDS)
        counts = [
            {sum(u.born <= t < min(u.died, u.gone) for u in self.story.force(side)) for t in (start, end)}
            for side in self.timeline.sides
        ]
        beat.facts = dict(zip(("first", "second"), (spelled(min(count)) for count in counts), strict=True))
        beat.topic *= all(len(count) == 1 and 0 not in count for count in counts)
        return beat

    def close_small_gaps(self) -> None:
        for before, after in pairwise(self.beats):
            if 0 < after.start - before.end < SHORTEST_SKIP:
                after.start = before.end


def _is_active(unit: Actor, start: float, end: float) -> bool:
    """Tell whether a unit is whole and in plain sight all through a stretch of time."""
    there = unit.born <= start and end < min(unit.died, unit.gone)
    return there and all(unit.health.at(t) > 0 and unit.is_in_the_open(t) for t in (start, (start + end) / 2, end))


def _closing(mover: Actor, foe: Actor, start: float, end: float) -> float:
    """Give how much nearer a unit's own moving brings it to another."""
    if not (_is_active(mover, start, end) and foe.present(end) and end < foe.died):
        return 0
    goal = foe.place(end)
    return math.dist(mover.place(start), goal) - math.dist(mover.place(end), goal)


def _nearest_enemy(unit: Actor, among: list[Actor], t: float) -> Actor | None:
    enemies = (other for other in among if other.side != unit.side and other.role != "craft")
    return min(enemies, key=lambda other: math.dist(other.place(t), unit.place(t)), default=None)
