"""A timeline on a stage. What it shows depends on the time and the view alone, never on the frame before."""

from collections.abc import Sequence
from functools import cache
from itertools import compress

import numpy as np

from ..models.vectors import Array, vector
from .bodies import load_body
from .genres import GENRES
from .grid import Grid
from .hud.canvas import Canvas
from .hud.titles import gauges_opacity, titles
from .particles import Particles
from .puppet import Costume, Puppet
from .stage import Stage
from .timeline.actor import Actor
from .timeline.timeline import Timeline
from .view import View

REACH = 2.6  # how many of its own radii an actor may fill, with its limbs, its bones flying or its shadow


class Picture:
    def __init__(self, stage: Stage, timeline: Timeline, *, hud: bool = True, title: str | None = None) -> None:
        self.stage, self.timeline, self.hud, self.title = stage, timeline, hud, title
        self.genre = GENRES[timeline.game]
        self.set, self.grid = self.genre.set(stage, timeline), Grid(stage, timeline)
        self.particles, self.canvas = Particles(stage, min(timeline.obstacles.floor, 0)), Canvas(stage)
        self._costume = cache(lambda model, color: Costume(load_body(model), color))
        self._puppets: dict[int, Puppet] = {}
        self._worn: dict[int, Costume] = {}

    def show(self, t: float, view: View, *, grid: bool = False, marks: Sequence[Array] = ()) -> None:
        """`marks` are more sprites. More may be drawn on the canvas before `canvas.finish()`."""
        stage, effects = self.stage, self.timeline.effects
        stage.look(view)
        self.grid.show(grid)
        sprites, lights = [*self.set.show(t), *marks, effects.sprites_at(t)], [effects.lights_at(t)]
        shown = self._in_view(t)
        for unit in self._puppets.keys() - shown.keys():
            self._puppets[unit].hide()
        for actor in shown.values():
            bones = actor.bones(t)
            self._puppet(actor).show(bones, actor.condition(t))
            sprites += actor.glows(t, bones)
            lights += actor.lights(t, bones)
        self.particles.show(t, np.concatenate(sprites))
        stage.flare(np.vstack(lights))
        self.canvas.begin()
        if self.hud:
            if opacity := gauges_opacity(self.timeline, t):
                self.canvas.opacity = opacity
                self.genre.gauges(self.canvas, self.timeline, t, view)
            titles(self.canvas, self.timeline, t, self.genre.style, self.title)

    def _in_view(self, t: float) -> dict[int, Actor]:
        present = [actor for actor in self.timeline.actors.values() if actor.present(t)]
        places = vector([actor.place(t) for actor in present]) + vector([actor.middle for actor in present])
        seen = self.stage.sees(places.reshape(-1, 3), REACH * vector([actor.radius for actor in present]))
        return {actor.unit: actor for actor in compress(present, seen.tolist())}

    def _puppet(self, actor: Actor) -> Puppet:
        costume = self._costume(actor.model_name, actor.spawn["color"])
        if self._worn.setdefault(actor.unit, costume) is not costume:  # after an undo, a number may be another unit's
            self._worn[actor.unit] = costume
            self._puppets.pop(actor.unit).node.remove_node()
        if actor.unit not in self._puppets:
            puppet = Puppet(self.stage, costume, actor.scale)
            puppet.node.reparent_to(self.stage.root, actor.unit)  # the order of drawing, whichever was seen first
            self._puppets[actor.unit] = puppet
        return self._puppets[actor.unit]
