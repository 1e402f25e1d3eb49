"""Who is in a scene, which kinds of shot suit it, and where its line of action runs."""

import math
from dataclasses import dataclass, replace

import numpy as np

from ...models.vectors import vector
from ..timeline.actor import Actor
from ..timeline.timeline import MINOR, Timeline
from ..timeline.tracks import yaw_of
from . import grammar
from .grammar import Setup
from .script import Scene
from .subjects import Subject

IN_COMPANY = {"ship": 75.0, "craft": 30.0}  # how far apart, by role
NEARBY, WORTH_INCLUDING = 3.5, 0.5  # in sizes of the main subject, and as a share of its moment's score


@dataclass(frozen=True)
class Staging:
    scene: Scene
    subjects: list[Subject]  # the main one first
    setups: list[Setup]
    line: float  # the yaw from whoever acts to whoever suffers
    principals: int = 1  # how many of the subjects even the closest shot must hold
    handedness: float = 0  # 1 if the first side is the one acting, -1 if the second, 0 if neither


def staged(scene: Scene, timeline: Timeline) -> Staging:
    actors = timeline.actors
    if scene.about == "squadron":
        return _in_company(scene, actors[scene.moments[0].unit or 0], timeline)
    if scene.travel:
        traveller, goal = actors[scene.travel.unit], actors.get(scene.travel.toward or 0)
        if len((fleet := _in_company(scene, traveller, timeline)).subjects) > 1:
            return fleet
        setups = grammar.RIDE if "launcher" in traveller.spawn else grammar.TRAVEL
        subjects = [Subject.of(actor) for actor in (traveller, goal) if actor]
        return _along_the_line(scene, subjects, setups, subjects[0], subjects[-1], timeline)
    if not scene.moments:
        survivor = Subject.of(timeline.survivor())
        return _along_the_line(scene, [survivor], grammar.AFTERMATH, survivor, survivor, timeline)
    main = Subject.of_moment(scene.moments[0], timeline)
    if (face := scene.moments[0].face) is not None:
        return Staging(scene, [main.as_at(scene.key)], grammar.FACE_ON, face)
    if scene.about in ("launch", "landing"):
        ship = Subject.of(actors[scene.moments[0].source or 0])
        return _along_the_line(scene, [main, ship], grammar.BAY, ship, ship, timeline)
    dying = {m.unit for m in scene.moments if m.unit and m.type == "destroyed" and m.score > MINOR} - {main.unit}
    others = [unit for unit in dict.fromkeys(_supporting(scene, timeline)) if unit and unit not in (main.unit, *dying)]
    subjects = [main, *(Subject.of(actors[unit]) for unit in (*sorted(dying), *others))]
    setups = grammar.ESTABLISHING if scene.start == 0 else grammar.EXCHANGE if subjects[1:] else grammar.SOLO
    setups = grammar.REMAINS if scene.about == "remains" else setups + grammar.CARNAGE * bool(dying)
    acting = subjects[len(dying) + 1] if others else main
    return replace(_along_the_line(scene, subjects, setups, acting, main, timeline), principals=1 + len(dying))


def _in_company(scene: Scene, leader: Actor, timeline: Timeline) -> Staging:
    """A ship or a craft, with those of its sort that fly beside it."""

    def beside(other: Actor) -> bool:
        alike = (other.side, other.spawn.get("role")) == (leader.side, leader.spawn["role"])
        return alike and all(
            other.present(t) and t < other.died and math.dist(other.place(t), leader.place(t)) < reach
            for t in (scene.start, scene.end)
        )

    reach = IN_COMPANY.get(leader.spawn.get("role", ""), 0)
    company = [leader, *(other for other in timeline.units() if reach and other is not leader and beside(other))]
    subjects = [Subject.of(actor) for actor in company]
    return _along_the_line(scene, subjects, grammar.FLEET, subjects[0], subjects[0], timeline)


def _supporting(scene: Scene, timeline: Timeline) -> list[int | None]:
    """The cause of the main moment, and whoever else has something happen close by."""
    moment, main = scene.moments[0], Subject.of_moment(scene.moments[0], timeline)
    units = [moment.source]
    for other in scene.moments[1:]:
        for unit in filter(None, (other.unit, other.source)):
            apart = math.dist(timeline.actors[unit].place(other.time), main.place(other.time))
            if other.score > WORTH_INCLUDING * moment.score and apart < NEARBY * math.hypot(*main.half):
                units.append(unit)
    return units


def _along_the_line(
    scene: Scene, subjects: list[Subject], setups: list[Setup], acting: Subject, suffering: Subject, timeline: Timeline
) -> Staging:
    """Two that share a place, or one alone, have the way that the acting one faces for a line."""
    subjects = [subject.as_at(scene.key) for subject in subjects]
    acting, suffering = acting.as_at(scene.key), suffering.as_at(scene.key)
    line = vector(suffering.place(scene.key - 0.3) - acting.place(scene.key - 0.3))
    heading = float(acting.actor.path.at(scene.key)[3]) if acting.actor else 0.0
    yaw = float(yaw_of(line)) if np.hypot(*line[:2]) > 0.4 * acting.half[1] else heading
    handedness = 0 if acting.actor is None else 1 if acting.actor.side == timeline.sides[0] else -1
    return Staging(scene, subjects, setups, yaw, handedness=handedness)
