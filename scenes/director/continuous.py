"""A camera that follows, orbits or looks down shows the whole battle without a break, divided only for its captions."""

import math
from itertools import pairwise

import numpy as np

from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.timeline import Timeline

from .beats import Beat, Role
from .editing import SCORECARD_SECONDS
from .script import SPEAKING, briefing, dialogue
from .story import Story

TITLE_SECONDS = 4.2
CAPTION_SECONDS = 3.2  # A part lasts at least this long, so that its caption can be read.
LONGEST_PART = 10.0
LAST_PART = 0.6  # This much of the timeline is left for the scorecard, which is nearly still.
HOLD_AFTER_DEATH = 2.5  # The camera stays with a fallen unit for this long.


def unbroken(story: Story, kind: str, followed: Actor | None) -> list[Beat]:
    timeline = story.timeline
    turns = _units_to_follow(followed, story) if followed else []
    last_part = timeline.duration - LAST_PART
    script = _script(timeline)
    fixed = {0.0, TITLE_SECONDS, timeline.ending, last_part, *script, *(t for t, _ in turns)}
    about: dict[float, int | None] = {}
    for offer in sorted(timeline.offers, key=lambda offer: -offer.score):
        seen = not turns or offer.unit == _followed_at(turns, offer.time).unit
        clear = all(abs(offer.time - t) >= CAPTION_SECONDS for t in about) and not any(
            0 <= t - offer.time < CAPTION_SECONDS for t in fixed
        )
        clear = clear and not any(0 <= offer.time - t < SPEAKING for t in script)
        if seen and clear and TITLE_SECONDS < offer.time < timeline.ending:
            about[offer.time] = offer.unit
    beats = []
    for first, last in pairwise(sorted({*fixed, *about})):
        for start, end in pairwise(np.linspace(first, last, math.ceil((last - first) / LONGEST_PART) + 1).tolist()):
            unit = _followed_at(turns, start).unit if turns else about.get(start)
            role = Role.TITLE if not start else Role.RESULT if start == timeline.ending else Role.ACTION
            beats.append(Beat(role, start, end, start, (unit,) if unit else (), 1, camera=kind))
            if start in script:
                beats[-1] = beats[-1].saying(script[start])
    figures = Beat(Role.SCORECARD, last_part, timeline.duration, last_part, beats[-1].subjects, camera=kind)
    figures.last_for(SCORECARD_SECONDS)
    return [*beats, figures]


def _script(timeline: Timeline) -> dict[float, str]:
    """Give the times at which the goals are stated and the lines spoken. No two are at the same time."""
    goals = briefing(timeline)
    times = np.linspace(TITLE_SECONDS, timeline.opening, len(goals), endpoint=False).tolist()
    script = {t: beat.words for t, beat in zip(times, goals, strict=True)}
    for beat in dialogue(timeline):
        script[max(beat.key, max(script, default=TITLE_SECONDS) + 0.5)] = beat.words
    return script


def _followed_at(turns: list[tuple[float, Actor]], t: float) -> Actor:
    return next(actor for since, actor in reversed(turns) if since <= t)


def _units_to_follow(first: Actor, story: Story) -> list[tuple[float, Actor]]:
    """List whom the camera follows from each time on. When one unit is gone, it goes to the killer or to a friend."""
    turns, timeline = [(0.0, first)], story.timeline
    unit: Actor | None = first
    while unit and (t := max(min(unit.died + HOLD_AFTER_DEATH, unit.gone + 0.5), TITLE_SECONDS)) < timeline.ending:
        if unit := _next_to_follow(unit, t, timeline, story):
            turns.append((t, unit))
    return turns


def _next_to_follow(fallen: Actor, t: float, timeline: Timeline, story: Story) -> Actor | None:
    deaths = [event for event in timeline.events if event["type"] == "destroyed" and event.get("unit") == fallen.unit]
    killer = story.behind(by) if deaths and isinstance(by := deaths[-1].get("by"), int) else None

    def claim(unit: Actor) -> tuple[bool, bool, float]:
        return unit.unit == killer, unit.side == fallen.side, -math.dist(unit.place(t), fallen.place(t))

    living = [unit for unit in timeline.units() if unit.present(t) and t + 1 < min(unit.died, unit.gone)]
    return max(living, key=claim, default=None)
