"""A beat is a stretch of the battle that may become a shot. This module lists those that a story offers."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import groupby

import numpy as np

from matinee.scenes.timeline.actor import is_logged
from matinee.scenes.timeline.natural_20 import NATURAL_20
from matinee.scenes.timeline.timeline import DECIDING, Moment

from .cut import READING_SPEED
from .story import Story

SLOW_MOTION = 0.55
USUAL_SPEED = 0.8  # Giants look heavier a little slowed, and the timeline is brisk.
PACE = ((15, 45), (1.05, 0.66))  # A beat that is worth little passes quickly, and one worth much is dwelt on.
MOST_SLOW_MOTIONS = 3
TOGETHER_SECONDS = 0.6  # Deaths this close in time and in place share a shot.
TOGETHER_METRES = 16.0
SHARED_DEATH_RADII = 5.0  # Two deaths that are farther apart than this many of their own radii would both be specks.
SAME_BLOW = 0.4  # A wound within this many seconds of a moment is its result.
FEWEST_MISSES = 3
TIME_TO_LISTEN = 1.2  # A scenario's own words stay this many seconds longer than the fastest reader needs.
# The opening's moments are played at these speeds.
OPENING_SPEEDS = {"skyline": 1, "arrival": 1, "bridge": 0.62, "statue": 0.8, "wading": 0.8, "crowd": 0.8, "rises": 0.9}
TITLE_MOMENTS = ("skyline", "arrival")
ALWAYS_SHOWN = ("reconstituted", "collapse", "data complete", "displace", "displaced", "stasis", "reinforcements")
LOSSES = ("destroyed", "fled")
BLOWS = ("attack", "volley", "impact")  # These count only if they hurt.
STUDIES = ("research", "probe")
LEFT_OUT = (*LOSSES, "remains", "fires", "entrance", "craft lost", "board", "dialogue", *OPENING_SPEEDS, *ALWAYS_SHOWN)
NATURAL_WORTH = 55


class Role(Enum):
    TITLE = auto()
    OPENING = auto()
    INTRODUCTION = auto()
    BRIEFING = auto()
    DIALOGUE = auto()
    MAP = auto()
    APPROACH = auto()
    MISSES = auto()
    ACTION = auto()
    DEATH = auto()
    CONSEQUENCE = auto()
    RESULT = auto()
    SCORECARD = auto()


@dataclass(eq=False)
class Beat:
    role: Role
    start: float  # This, `end` and `key` are times of the battle.
    end: float
    key: float
    subjects: tuple[int, ...]
    speed: float = USUAL_SPEED
    worth: float = 0
    moment: Moment | None = None
    essential: bool = False
    topic: str = ""  # The location has phrases for this.
    camera: str | None = None
    facts: dict[str, object] = field(default_factory=dict)  # Its phrases may use these.
    words: str = ""  # The scenario gives this caption.

    @property
    def seconds(self) -> float:
        return (self.end - self.start) / self.speed

    @property
    def least_seconds(self) -> float:
        return len(self.words) / READING_SPEED + TIME_TO_LISTEN if self.words else 0

    def saying(self, words: str) -> "Beat":
        """Give it words that no whole film leaves out, and the time to read them."""
        beat = replace(self, words=words, essential=True)
        beat.last_for(max(beat.seconds, beat.least_seconds))
        return beat

    def last_for(self, seconds: float) -> None:
        """Change its length on film by its speed alone."""
        self.speed = (self.end - self.start) / seconds


def round_about(moment: Moment, role: Role, before: float, after: float, speed: float = USUAL_SPEED) -> Beat:
    units = [] if moment.box and moment.type not in ("remains", "research") else [moment.unit, moment.source]
    subjects = tuple(unit for unit in dict.fromkeys(units) if is_logged(unit))
    return Beat(role, moment.time - before, moment.time + after, moment.time, subjects, speed, moment.score, moment)


def opening(story: Story) -> list[Beat]:
    """Play the location's own opening, and then introduce each side's leading figures."""
    timeline, beats = story.timeline, list[Beat]()
    for moment in timeline.moments:
        if moment.type in OPENING_SPEEDS and not (moment.type == "rises" and any(b.topic == "rises" for b in beats)):
            role = Role.TITLE if moment.type in TITLE_MOMENTS else Role.OPENING
            beats.append(round_about(moment, role, moment.lead, moment.hold, OPENING_SPEEDS[moment.type]))
            beats[-1].topic, beats[-1].subjects = moment.type, beats[-1].subjects[: role is Role.OPENING]
        elif moment.type == "entrance":
            beats.append(round_about(moment, Role.INTRODUCTION, moment.lead, moment.hold, SLOW_MOTION))
    introduced = {unit for beat in beats for unit in beat.subjects}
    for side in timeline.sides:
        star, t = story.star(side), timeline.opening
        if not star or star.unit in introduced or star.is_latecomer or not star.is_in_the_open(t):
            continue
        own = [beat for beat in beats if beat.subjects and timeline.actors[beat.subjects[0]].side == side]
        if not own or story.kills[star.unit] > 1:
            fleet = [unit.unit for unit in story.force(side) if unit.role == "ship" and unit is not star]
            fleet = [unit for unit in fleet if not timeline.actors[unit].is_latecomer]
            start, end, speed = (t - 1.4, t + 0.2, SLOW_MOTION) if own else (t - 0.7, t + 1.7, 0.7)
            beat = Beat(Role.INTRODUCTION, start, end, t, (star.unit, *fleet), speed, topic=f"also:{side}" * bool(own))
            beats.insert(beats.index(own[-1]) + 1 if own else len(beats), beat)
    for beat in beats:
        beat.topic = beat.topic or f"introduce:{timeline.actors[beat.subjects[0]].side}"
    return beats


def essentials(story: Story) -> list[Beat]:
    """List what every film shows: the deaths and their causes, the returns, and the turning point."""
    timeline, beats = story.timeline, list[Beat]()
    deaths = [m for m in timeline.moments if m.type == "destroyed" and m.unit and timeline.actors[m.unit].is_unit]
    slowed = sorted(deaths, key=lambda moment: -moment.score)[:MOST_SLOW_MOTIONS]
    for moment in sorted(deaths, key=lambda moment: -moment.score):
        if shared := next((beat for beat in beats if _dies_with(moment, beat, story)), None):
            shared.subjects = tuple(dict.fromkeys((shared.subjects[0], moment.unit or 0, *shared.subjects[1:])))
        else:
            beats.append(_death(moment, story, slow=moment is story.turning_point or moment in slowed))
    for moment in timeline.moments:
        if moment.type == "fires":
            beats.append(round_about(moment, Role.APPROACH, 1.5, moment.hold, 0.7))
        elif moment.type == "remains" and moment.unit and timeline.actors[moment.unit].gone > timeline.ending:
            beats.append(round_about(moment, Role.CONSEQUENCE, 0.2, max(timeline.ending - moment.time, 1.2), 0.5))
        elif moment.type == "fled" and timeline.actors[moment.unit or 0].is_in_the_open(moment.time):
            beats.append(round_about(moment, Role.ACTION, 2.3, 0.1))
        elif moment is story.deciding and moment.type != "destroyed":
            beats.append(round_about(moment, Role.ACTION, max(moment.lead, 0.9), max(moment.hold, 2.2), 0.65))
            beats[-1].worth += 1000
        elif moment.type in ALWAYS_SHOWN or (moment is story.turning_point and moment.type not in LOSSES):
            brief = moment.type in ("displace", "displaced")
            before, after = max(moment.lead, 0.9 * (not brief)), max(moment.hold, 1.9 * (not brief))
            beats.append(round_about(moment, Role.ACTION, before, after, 0.7))
    return sorted((replace(beat, essential=True) for beat in beats), key=lambda beat: beat.key)


def _death(moment: Moment, story: Story, *, slow: bool) -> Beat:
    victim = story.timeline.actors[moment.unit or 0]
    if victim.gone - moment.time < 1 or victim.role == "craft":  # It leaves nothing to hold on.
        beat = round_about(moment, Role.DEATH, 1.7, 0.2, 0.6)
    else:
        after = 1.3 if victim.radius < 3 else max(moment.hold + 0.3, 1.9)
        speed = SLOW_MOTION if slow and moment.score > 45 else USUAL_SPEED
        beat = round_about(moment, Role.DEATH, min(max(moment.lead, 1.5), 2), after, speed)
    beat.worth += 25 * story.importance[victim.unit] + 40 * (moment is story.turning_point)
    beat.worth += 1000 * (moment.score == DECIDING)
    return beat


def _dies_with(moment: Moment, beat: Beat, story: Story) -> bool:
    one, other = (story.timeline.actors[unit] for unit in (moment.unit or 0, beat.subjects[0]))
    reach = min(TOGETHER_METRES, SHARED_DEATH_RADII * max(one.radius, other.radius))
    apart = math.dist(one.place(moment.time), other.place(moment.time))
    return abs(moment.time - beat.key) < TOGETHER_SECONDS and apart < reach


def extras(story: Story) -> list[Beat]:
    """List whatever else changes something, each with what it is worth to the story."""
    beats, duels = [], set(story.duels)
    for moment in story.timeline.moments:
        if moment.type in (*LEFT_OUT, NATURAL_20) or moment is story.deciding or not is_logged(moment.unit):
            continue
        beat = round_about(moment, Role.ACTION, min(max(moment.lead + 0.3, 1.4), 2.2), max(moment.hold, 1.5))
        if not story.timeline.actors[moment.unit].present(beat.start):
            beat.start, beat.end = max(story.timeline.actors[moment.unit].born, beat.start), beat.end + 0.7
        weight = max(story.importance.get(unit, 0) for unit in (*beat.subjects, 0))
        if (harm := _harm(moment, story)) or moment.type not in BLOWS:
            beat.worth = moment.score * (0.55 + weight) + 45 * min(harm, 0.6)
            beat.worth *= 0.5 if story.timeline.actors[moment.unit].role == "craft" else 1
            if harm and (pair := frozenset(beat.subjects)) in duels:
                duels.remove(pair)
                one, other = (story.timeline.actors[unit].place(moment.time) for unit in pair)
                beat.worth, beat.topic = beat.worth + 18, "duel" * (math.dist(one, other) < TOGETHER_METRES)
            beat.speed = float(np.interp(beat.worth, *PACE))
            beats.append(beat)
    return beats + list(_exchanges_of_misses(story))


def naturals(story: Story) -> list[Beat]:
    """List the natural 20s in slow motion, with those that did most harm first."""
    beats = []
    for moment in story.timeline.moments:
        if moment.type == NATURAL_20 and story.timeline.actors[moment.unit or 0].is_in_the_open(moment.time):
            beats.append(round_about(moment, Role.ACTION, 0.9, 1.3, SLOW_MOTION))
            beats[-1].worth = NATURAL_WORTH + 30 * min(_harm(moment, story), 0.6)
    return sorted(beats, key=lambda beat: -beat.worth)


def _harm(moment: Moment, story: Story) -> float:
    """Give the share of its victim's health that a blow took."""
    pair = {moment.unit, story.behind(moment.source or 0)}
    return sum(
        wound.amount / story.timeline.actors[wound.unit].full_health
        for wound in story.wounds
        if abs(wound.time - moment.time) < SAME_BLOW and {wound.source, wound.unit} == pair
    )


def _exchanges_of_misses(story: Story) -> Iterator[Beat]:
    timeline = story.timeline
    attacks = [moment for moment in timeline.moments if moment.type == "attack"]
    for missed, group in groupby(attacks, key=lambda moment: not _harm(moment, story)):
        run = list(group)
        run = [moment for moment in run if moment.time < run[0].time + 4.5]
        if missed and len(run) >= FEWEST_MISSES:
            units = {unit for moment in run for unit in (moment.unit, moment.source) if unit}
            subjects = tuple(sorted(units, key=lambda unit: (-timeline.actors[unit].half[2], unit)))
            start, end = run[0].time - 0.7, run[-1].time + 0.5
            if not any(start < wound.time < end and wound.amount for wound in story.wounds):
                yield Beat(Role.MISSES, start, end, run[1].time, subjects, 1, 22, topic="misses", camera="wide")
