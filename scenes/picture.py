"""A `Picture` shows a timeline on a stage. A frame depends only on the time and the view, never on the frame before."""

from collections.abc import Sequence
from functools import cache
from itertools import compress

import numpy as np

from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.city.contact_shadows import ContactShadows
from matinee.scenes.city.walker import Walker
from matinee.scenes.hud.canvas import BLACK, Canvas
from matinee.scenes.hud.direction import is_right_to_left
from matinee.scenes.hud.goals import show_goals
from matinee.scenes.hud.insets import Insets
from matinee.scenes.hud.layout import Layout
from matinee.scenes.hud.options import CAPTIONS, GAUGES, GOALS, LABELS, PARTS, HudOptions
from matinee.scenes.hud.overlay import Overlay
from matinee.scenes.hud.titles import titles
from matinee.scenes.render.bodies import load_body
from matinee.scenes.render.grid import Grid
from matinee.scenes.render.particles import Particles
from matinee.scenes.render.skinned_model import ModelBuffers, SkinnedModel
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View
from matinee.scenes.timeline.actor import Actor, is_logged
from matinee.scenes.timeline.timeline import Timeline

from .goal_marks import goal_marks
from .presentations import PRESENTATIONS

EXTRA_EMPHASIS = 0.5  # A unit that a shot is not about gets this share of the light.
LIMB_RADII = 1.7  # An actor's limbs may reach this many of its own radii.
SHADOW_RADII = 2.6  # Its shadow, or its bones as they fly apart, may reach this many.


class Picture:
    def __init__(
        self,
        stage: Stage,
        timeline: Timeline,
        *,
        hud: bool = True,
        playing: bool = False,
        options: HudOptions | None = None,
    ) -> None:
        """While `playing`, the gauges never give way to a face."""
        self.stage, self.timeline, self.hud, self._playing = stage, timeline, hud, playing
        self.options = options or HudOptions()
        self.presentation = PRESENTATIONS[timeline.game]
        self.scenery, self.grid = self.presentation.scenery(stage, timeline), Grid(stage, timeline)
        self.status_effects = self.presentation.status_effects(stage, timeline)
        self.particles = Particles(stage, min(timeline.obstacles.floor, 0))
        self.hud_canvas = Canvas(stage, -2, for_film=True, font=self.options.font)
        self.canvas = Canvas(stage, font=self.options.font)
        names = {unit.name for unit in timeline.units() if is_right_to_left(unit.name)}
        self.hud_canvas.names = self.canvas.names = names
        style, planner = self.presentation.style, self.presentation.planner
        self.insets = Insets(self.hud_canvas, timeline, style, planner) if self.options.insets else None
        self.contact_shadows = ContactShadows(stage)
        self._buffers = cache(lambda model, color: ModelBuffers(load_body(model), color))
        self._models: dict[int, SkinnedModel] = {}
        self._worn: dict[int, ModelBuffers] = {}

    def show(
        self, t: float, view: View, overlay: Overlay | None = None, *, grid: bool = False, marks: Sequence[Array] = ()
    ) -> None:
        """Pose a frame, with `marks` as extra sprites. More may be drawn on the canvas before `canvas.finish()`.

        A film gives the overlay. Without one, the frame has the gauges and the timeline's own caption, as in play.
        """
        stage, effects = self.stage, self.timeline.effects
        if overlay is None:
            caption = self.timeline.caption(t)
            overlay = Overlay(film_time=t, caption=caption.text if caption else "")
        stage.look(view)
        stage.advance_print(overlay.film_time)
        self.grid.show(grid != overlay.grid)
        sprites = [*self.scenery.show(t), *self.status_effects.show(t), *marks, effects.sprites_at(t)]
        if self.hud and GOALS not in self.options.hidden:
            sprites += goal_marks(self.timeline, t)
        lights = [effects.lights_at(t)]
        shown = self._in_view(t)
        for unit in self._models.keys() - shown.keys():
            self._models[unit].hide()
        posed = {actor: actor.bones(t) for actor in shown.values()}
        self.contact_shadows.show(posed, t)
        for actor, bones in posed.items():
            is_extra = overlay.tagged and not overlay.pins and actor.is_unit and not _is_among(actor, overlay.tagged, t)
            self._model(actor).show(bones, actor.condition(t), EXTRA_EMPHASIS if is_extra else 1)
            self._models[actor.unit].fade(max(actor.faded, 2 * actor.unseen(t)))
            sprites += actor.glows(t, bones)
            lights += actor.lights(t, bones)
        self.particles.show(t, np.concatenate(sprites))
        stage.flare(np.vstack(lights))
        self.canvas.begin()
        self._show_hud(t, view, posed, overlay)
        if self.hud_canvas.is_full:  # Words from earlier frames have used up the room for this one's.
            self._show_hud(t, view, posed, overlay)
        self.hud_canvas.finish()

    def _show_hud(self, t: float, view: View, posed: dict[Actor, Array], overlay: Overlay) -> None:
        """The fades go with the HUD as a whole. A credit or an inset was asked for by itself, so it needs no HUD."""
        canvas, presentation = self.hud_canvas, self.presentation
        hidden = self.options.hidden if self.hud else frozenset(PARTS)
        hidden |= frozenset(() if self.timeline.goals else [GOALS])
        shown = len(hidden) < len(PARTS)
        canvas.begin()
        self.layout = Layout(canvas, view, posed if shown or self.insets else {}, t, overlay, steady=self._playing)
        titles(self.layout, presentation.style, hidden, self.options.credit)
        if overlay.gauges and GAUGES not in hidden:
            presentation.gauges(self.layout, self.timeline, t)
        if overlay.gauges and GOALS not in hidden:
            show_goals(self.layout, presentation.style, self.timeline, t)
        if self.insets:
            self.insets.show(self.layout, t, self.options.insets, captions=CAPTIONS not in hidden)
        if overlay.gauges and LABELS not in hidden and presentation.labels:
            presentation.labels(self.layout, self.timeline, t)
        if overlay.dark and shown:
            canvas.opacity = 1
            canvas.fill(BLACK, overlay.dark)

    def _in_view(self, t: float) -> dict[int, Actor]:
        present = [actor for actor in self.timeline.actors.values() if actor.present(t)]
        places = vector([actor.place(t) for actor in present]) + vector([actor.middle for actor in present])
        shadowed = self.stage.quality.shadow_size
        radii = [each.radius * (SHADOW_RADII if shadowed or not each.health.at(t) else LIMB_RADII) for each in present]
        seen = self.stage.sees(places.reshape(-1, 3), vector(radii))
        return {actor.unit: actor for actor in compress(present, seen.tolist())}

    def _model(self, actor: Actor) -> SkinnedModel:
        buffers = self._buffers(actor.model_name, actor.livery)
        if self._worn.setdefault(actor.unit, buffers) is not buffers:  # After an undo, a number may be another unit's.
            self._worn[actor.unit] = buffers
            self._models.pop(actor.unit).node.remove_node()
        if actor.unit not in self._models:
            skinned = SkinnedModel(self.stage, buffers, actor.scale, actor.unit * is_logged(actor.unit))
            # Units are drawn in order of number, whichever was seen first.
            skinned.node.reparent_to(self.stage.root, actor.unit)
            self._models[actor.unit] = skinned
        return self._models[actor.unit]


def _is_among(actor: Actor, units: frozenset[int], t: float) -> bool:
    """A passenger is lit along with its transport."""
    carrier = actor.carrier.at(t) if isinstance(actor, Walker) else None
    return actor.unit in units or (carrier is not None and carrier.unit in units)
