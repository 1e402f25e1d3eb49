"""An actor for every unit of a space battle, each with its whole flight path."""

from collections import defaultdict

import numpy as np

from ...ecs.events import Event
from ...models.vectors import UP, Array, carried, ease, normalized, smoothstep, vector
from ..timeline.actor import Actor
from ..timeline.tracks import Curve, smoothed, yaw_of
from . import flight
from .dragon import Dragon
from .fliers import Craft, Flier, Torpedo
from .pacing import IMPULSES, Pacing, is_breath

SHIP_DEPTHS = (0.0, -10.0, -20.0)  # so that ships can share a hex
TAIL_REACH = 15.0
ENDS = ("attack", "destroyed", "removed")  # of a seeker


def cast(events: list[Event], pacing: Pacing, duration: float) -> dict[int, Flier]:
    own: dict[int, list[int]] = defaultdict(list)
    for index, event in enumerate(events):
        if "unit" in event:
            own[event["unit"]].append(index)
    story = {unit: [events[index] for index in indices] for unit, indices in own.items()}
    shown = {unit: [pacing.times[index] for index in indices] for unit, indices in own.items()}
    actors = {unit: actor_for(story[unit][0], shown[unit][0]) for unit in own}
    times = np.arange(-1, duration + 2, 1 / flight.RATE)
    seekers = [actor for actor in actors.values() if "launcher" in actor.spawn]
    monsters = [actor for actor in actors.values() if hunts(actor)]
    ships = [actor for actor in actors.values() if actor not in seekers + monsters]

    for number, ship in enumerate(ships):
        ship.path = flight.ship_path(story[ship.unit], shown[ship.unit], pacing, times, SHIP_DEPTHS[number % 3])
    for monster in monsters:
        blows = [(e, t) for e, t in zip(story[monster.unit], shown[monster.unit], strict=True) if e["type"] == "attack"]
        hunted = [(t, e["target"]) for e, t in blows if e["weapon"] != "tail"]
        first = next(actor.unit for actor in ships + monsters if actor.side != monster.side)
        courses = {
            unit: _whereabouts(actors[unit], story[unit], pacing, times) for unit in {first, *dict(hunted).values()}
        }
        prey = _prey(hunted or [(0.0, first)], courses, times)
        claws = [t for event, t in blows if event["weapon"] == "claw"]
        monster.path = flight.monster_path(story[monster.unit], pacing, times, prey, claws)
        if isinstance(monster, Dragon):
            monster.gaze = gaze(monster.path, prey, times)
    for seeker in seekers:
        _launch(seeker, story[seeker.unit], shown[seeker.unit], actors, pacing, duration)
    return actors


def hunts(actor: Flier) -> bool:
    """Only a monster has a speed that no ship can make."""
    return actor.spawn.get("speed") == IMPULSES and "launcher" not in actor.spawn


def actor_for(spawn: Event, born: float) -> Flier:
    if is_breath(spawn):
        return Torpedo(spawn, born)
    craft = Craft(spawn, born)
    return Dragon(spawn, born) if "spine" in craft.model.groups else craft


def _whereabouts(actor: Flier, events: list[Event], pacing: Pacing, times: Array) -> Array:
    return (
        actor.path.over(times)[:, :3] if len(actor.path.times) > 1 else flight.course(events, pacing, times, coasts=1)
    )


def _prey(hunted: list[tuple[float, int]], courses: dict[int, Array], times: Array) -> Array:
    """At each time, where the unit is that a monster will strike next."""
    prey = courses[hunted[-1][1]].copy()
    for t, unit in reversed(hunted):
        prey[times <= t + 0.5] = courses[unit][times <= t + 0.5]
    return prey


def gaze(path: Curve, prey: Array, times: Array) -> Curve:
    rows = path.over(times)
    toward = prey - rows[:, :3] - flight.ahead(rows[:, 3]) * 6
    aside = (yaw_of(toward) - rows[:, 3] + 180) % 360 - 180
    within_reach = smoothstep(abs(aside), 150, 95)
    down = np.degrees(np.arcsin(normalized(toward)[:, 2]))
    turns = np.column_stack([np.clip(aside, -65, 65), np.clip(down, -32, 20)]) * within_reach[:, None]
    return Curve(times, smoothed(turns, 0.22 * flight.RATE))


def _launch(
    seeker: Flier, story: list[Event], shown: list[float], actors: dict[int, Flier], pacing: Pacing, duration: float
) -> None:
    launcher = actors[story[0]["launcher"]]
    end = next(
        (t for event, t in zip(story, shown, strict=True) if event["type"] in ENDS), min(shown[-1] + 1, duration)
    )
    seeker.gone = max(end, seeker.born + 0.1)
    if is_breath(story[0]):
        launcher.act("breathe", seeker.born, 1.8)
    muzzle = launcher.sockets("mouth" if is_breath(story[0]) else "drone", seeker.born)[0]
    seeker.path = flight.seeker_path(story, pacing, seeker.born, end, muzzle, mark_of(seeker, story, actors, muzzle))


def mark_of(seeker: Flier, story: list[Event], actors: dict[int, Flier], coming_from: Array) -> Array | None:
    """Where a seeker must be as it strikes or is swatted."""
    how, target = next((event for event in story if event["type"] in ENDS), story[0]), actors[story[0]["target"]]
    if how["type"] == "attack":
        reach = (0.62 if target.spawn.get("shields") else 0.15) * target.radius
        return vector(target.place(seeker.gone) + normalized(coming_from - target.place(seeker.gone)) * reach)
    if how["type"] == "destroyed" and isinstance(actors.get(how["by"]), Dragon):
        return _within_reach_of_the_tail(actors[how["by"]], seeker.gone, seeker.unit)
    return None


def _within_reach_of_the_tail(dragon: Actor, t: float, unit: int) -> Array:
    side = ease(unit * 0.37 % 1) * 2 - 1
    return carried(dragon.frame(t), (np.sign(side) * (9 + 7 * abs(side)), TAIL_REACH, 0) + UP * 7)
