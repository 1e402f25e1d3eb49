"""Manhattan is where the city game is set."""

import math
from collections.abc import Sequence

import numpy as np

from matinee.ecs.events import Event
from matinee.models.city.city import city_meshes
from matinee.models.city.pictures import city_pictures
from matinee.models.city.streets import manholes
from matinee.models.city.times_of_day import HOURS
from matinee.models.geometry.vectors import UP, Array, normalized, vector
from matinee.models.sprites import Shape
from matinee.scenes.city.choreography import city_start, set_map
from matinee.scenes.render.cache import Entry, array_entry, meshes_entry
from matinee.scenes.render.stage import Stage
from matinee.scenes.timeline.location import Location
from matinee.scenes.timeline.timeline import Timeline

from .blocks import Blocks
from .crowd import Crowd
from .damage.causes import Wrecker
from .drawing.damaged_set import DamagedSet
from .newsreel import narrate
from .opening import stage_opening
from .scenery import Scenery
from .water import add_water

CLOSE_SHADOWS = 52.0  # Shadows are cast within this radius of a near camera's target.
CLOSE_UP = 130.0  # A camera counts as near within this distance.
STEAM = vector((0.36, 0.33, 0.38))


def manhattan(events: list[Event]) -> Location[Blocks]:
    start = city_start(events)
    blocks, vista = Blocks(set_map(start)), _vista(start["time_of_day"])

    def knock_over(unit: int, since: float) -> None:
        blocks.wrecker.knock_over(unit, since)
        blocks.fell_props(blocks.wrecker.damage)

    return Location(blocks, vista, narrate, _steam, stage_opening, _leave_marks, knock_over)


def manhattan_entries(events: list[Event]) -> list[Entry]:
    """List the slowest parts of the set to build."""
    start = city_start(events)
    hour = HOURS[start["time_of_day"]]
    return [array_entry(city_pictures, hour), meshes_entry(city_meshes, tuple(set_map(start)), hour)]


def _vista(time_of_day: str) -> Array:
    """Figures look best lit from the side and a little from in front."""
    east, north = normalized(HOURS[time_of_day].sun[:2])
    return vector((north, -east, 0)) * 0.5 - vector((east, north, 0)) * 0.4


def _steam(timeline: Timeline) -> None:
    for manhole in manholes(timeline.map)[::2]:
        how = {"drift": (0.35, 0.15, 1.3), "growth": 4, "opacity": 0.5, "attack": 0.2, "until": timeline.duration}
        timeline.effects.emit(
            Shape.PUFF, -3 + np.arange(4) * 0.7, 2.8, vector(manhole) + UP * 0.3, 0.35, STEAM * 0.7, **how
        )


def _leave_marks(timeline: Timeline, first: int, ends: Sequence[float]) -> None:
    blocks = timeline.obstacles
    assert isinstance(blocks, Blocks)
    if not first:
        blocks.wrecker = Wrecker(timeline)
    blocks.wrecker.lay_down(first, ends)
    blocks.fell_props(blocks.wrecker.damage)


class Streets:
    def __init__(self, stage: Stage, timeline: Timeline) -> None:
        assert isinstance(timeline.obstacles, Blocks)
        self.stage, self.fallen = stage, timeline.obstacles.fallen
        self.blocks = timeline.obstacles
        self.scenery = Scenery(stage, timeline.map, city_start(timeline.events)["time_of_day"])
        add_water(stage, self.scenery.sky.node, timeline.map, city_start(timeline.events)["time_of_day"])
        self.crowd = Crowd(stage, self.scenery.node, timeline)
        self.damaged_set = DamagedSet(self.scenery, self.blocks.wrecker.damage)

    def show(self, t: float) -> list[Array]:
        view = self.stage.view
        far = math.dist(view.eye, view.target) > CLOSE_UP
        self.stage.cast_shadows(view.target * (1, 1, 0), CLOSE_SHADOWS * (2 if far else 1))
        self.scenery.fade(self.blocks.faded)
        self.scenery.show(t, {square: t - fell for square, fell in self.fallen.items()})
        return [*self.crowd.show(t), *self.damaged_set.show(t, self.blocks.wrecker.damage)]
