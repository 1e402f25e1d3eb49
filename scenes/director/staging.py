"""This module decides who is framed in a take, which kinds of shot suit it, and where its line of action runs."""

import math
from dataclasses import dataclass, replace

import numpy as np

from matinee.models.geometry.vectors import vector
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.timeline import Timeline
from matinee.scenes.timeline.tracks import yaw_of

from . import grammar
from .grammar import Setup
from .subjects import Subject
from .takes import Take

MOST_ON_A_MAP = 10
BY_MOMENT = {
    "smash": grammar.SMASH,
    "collapse": grammar.WRECKING,
    "entrance": grammar.ENTRANCE,
    "reinforcements": grammar.COMING_IN,
    "reconstituted": grammar.RISING,
    "rises": grammar.RISING,
    "arrival": grammar.ARRIVAL,
    "launch": grammar.BAY,
    "landing": grammar.BAY,
    "remains": grammar.REMAINS,
}
# In these moments the unit acts on the source. In all others it is acted upon.
ACTING = ("research", "breath", "plasma", "fires")


@dataclass(frozen=True)
class Staging:
    take: Take
    subjects: list[Subject]  # The main one comes first.
    setups: list[Setup]
    line: float  # This is the yaw from whoever acts to their target.
    principals: int = 1  # Even the closest shot must hold this many of the subjects.
    handedness: float = 0  # It is 1 if the first side is acting, -1 if the second is, and 0 if neither is.
    dying: frozenset[int | None] = frozenset()


def staged(take: Take, timeline: Timeline, kind: str | None = None) -> Staging:
    """Stage a take. If it asks for a kind of shot that does not suit it, the setups are of that kind alone."""
    staging = _staged(take, timeline, kind)
    if kind is None or any(setup.kind == kind for setup in staging.setups):
        return staging
    lists = grammar.FOR_SEVERAL if staging.subjects[1:] else grammar.FOR_ONE
    setups = next(found for each in lists if (found := [setup for setup in each if setup.kind == kind]))
    return replace(staging, setups=setups)


def _staged(take: Take, timeline: Timeline, kind: str | None) -> Staging:
    moment, key = take.moment, min(max(take.key, take.start), take.end)
    if moment and moment.box and not take.subjects and kind != "map":
        box = Subject.of_box(*moment.box)
        if moment.face is not None:
            return Staging(take, [box], grammar.OPENING.get(moment.type, grammar.FACE_ON), moment.face)
        is_a_site = moment.type.startswith("goal")
        return Staging(take, [box], grammar.SITE if is_a_site else grammar.SOLO + grammar.WIDE, 0)
    actors = [timeline.actors[unit] for unit in take.subjects] or _unnamed_cast(take, timeline, kind)
    subjects = [Subject.of(actor, take.start, take.end, key) for actor in actors]
    main, fell = subjects[0], _falling(take, timeline)
    dying = [subject for subject in subjects[1:] if subject.unit in fell]
    others = [subject for subject in subjects[1:] if subject.unit not in fell]
    subjects = [main, *dying, *others]
    if moment and moment.face is not None:
        return Staging(take, subjects, grammar.FACE_ON, moment.face)

    acting, suffering = (others[0], main) if others and moment and moment.type not in ACTING else (main, subjects[-1])
    setups = _setups(take, actors, timeline)
    if setups in (grammar.BAY, grammar.FLEET, grammar.SHIP_DEATH, grammar.MONSTER_DEATH, grammar.ARRIVAL):
        acting = suffering = subjects[-1] if setups is grammar.BAY else main
    line = vector(suffering.place(key - 0.3) - acting.place(key - 0.3))
    heading = float(acting.actor.path.at(key)[3]) if acting.actor else 0.0
    yaw = float(yaw_of(line)) if np.hypot(*line[:2]) > 0.4 * acting.half[1] else heading
    handedness = 1 if acting.actor and acting.actor.side == timeline.sides[0] else -1
    setups = setups + grammar.SEVERAL_DEATHS * bool(dying)
    return Staging(take, subjects, setups, yaw, 1 + len(dying), handedness, fell)


def _setups(take: Take, actors: list[Actor], timeline: Timeline) -> list[Setup]:
    main = actors[0]
    if take.about in BY_MOMENT and (actors[1:] or BY_MOMENT[take.about] is not grammar.BAY):
        return BY_MOMENT[take.about]
    if take.start >= timeline.ending - 0.01:
        return grammar.HUSK if main.unit == timeline.last_subject else grammar.AFTERMATH
    if take.about == "destroyed" and main.role in ("ship", "monster"):
        return grammar.SHIP_DEATH if main.role == "ship" else grammar.MONSTER_DEATH
    if take.about in ("claw", "first blood") and actors[1:] and _is_clawed(take, timeline):
        return grammar.CLAW
    if not take.moment and actors[1:] and all(actor.side == main.side and actor.role for actor in actors):
        return grammar.FLEET
    if not take.moment and math.dist(main.place(take.start), main.place(take.end)) > main.radius:
        return grammar.TRAVEL
    return grammar.EXCHANGE if actors[1:] else grammar.SOLO


def _is_clawed(take: Take, timeline: Timeline) -> bool:
    return any(moment.type == "claw" and abs(moment.time - take.key) < 0.3 for moment in timeline.moments)


def _falling(take: Take, timeline: Timeline) -> frozenset[int | None]:
    deaths = (moment for moment in timeline.moments if moment.type == "destroyed")
    return frozenset(moment.unit for moment in deaths if take.start <= moment.time <= take.end)


def _unnamed_cast(take: Take, timeline: Timeline, kind: str | None) -> list[Actor]:
    """A take with no subjects shows its moment's unit, or else those who are still in the fight."""
    if take.moment and take.moment.unit and kind != "map":
        return [timeline.actors[take.moment.unit]]
    standing = on_the_map(timeline, take.start)
    if kind == "map" and standing:
        return standing
    return [timeline.actors[timeline.last_subject]] if timeline.last_subject else standing[:1] or [timeline.survivor()]


def on_the_map(timeline: Timeline, t: float) -> list[Actor]:
    """List the biggest units that are in the fight, from each side in turn."""
    standing = [unit for unit in timeline.units() if unit.present(t) and t < unit.died and unit.is_in_the_open(t)]
    sides = [sorted((u for u in standing if u.side == side), key=lambda u: -u.radius) for side in timeline.sides]
    return sorted(standing, key=lambda unit: next(side.index(unit) for side in sides if unit in side))[:MOST_ON_A_MAP]
