"""While a die is asked for, the units that it is about are named and kept in view."""

from collections.abc import Mapping, Sequence

import numpy as np

from matinee.models.geometry.vectors import UP, Array, vector
from matinee.play.markers import projected
from matinee.scenes.hud.canvas import BLACK, CENTRE
from matinee.scenes.live import Live
from matinee.scenes.render.view import View
from matinee.scenes.timeline.actor import Actor
from matinee.ui.widgets import Ui

WIDEST = 0.8  # A unit is in view within this share of the way to the frame's side or top.
LOWEST = -0.3  # The panel covers what is below this height in the frame.
DOWNWARD = 0.75  # This is the sine of the angle at which the camera looks down.
LEAST_SIZE = 4.0  # Each unit has at least this much room round it.


def actors_in(live: Live, units: Sequence[int]) -> list[Actor]:
    return [live.timeline.actors[unit] for unit in units if unit in live.timeline.actors]


def view_of(actors: Sequence[Actor], t: float, usual: View, aspect: float) -> View:
    """Keep the usual view if it shows them all. Otherwise look down on them, from the same side."""
    if not actors:
        return usual
    middles = np.array([_middle(actor, t) for actor in actors])
    across, up, depth = usual.project(middles, aspect).T
    if ((abs(across) < WIDEST) & (up > LOWEST) & (up < WIDEST) & (depth > 1)).all():
        return usual
    centre = (middles.min(axis=0) + middles.max(axis=0)) / 2
    east, north, _ = usual.axes[:, 0]
    forward = vector((-north, east, 0)) * (1 - DOWNWARD**2) ** 0.5 - UP * DOWNWARD
    axes, (wide, high) = View(centre - forward, centre).axes, usual.spread(aspect)
    size = max(*(actor.radius for actor in actors), LEAST_SIZE)
    half_width, half_depth, half_height = abs((middles - centre) @ axes).max(axis=0) + size
    distance = half_depth + max(half_width / (wide * WIDEST), half_height / (high * (WIDEST - LOWEST) / 2))
    target = centre - axes[:, 2] * distance * high * (WIDEST + LOWEST) / 2
    return View(target - forward * distance, target, usual.fov)


def eased(view: View, wanted: View, seconds: float) -> View:
    share = min(6 * seconds, 1)
    eye, target = view.eye + (wanted.eye - view.eye) * share, view.target + (wanted.target - view.target) * share
    return View(eye, target, wanted.fov)


def name_tags(ui: Ui, actors: Sequence[Actor], names: Mapping[int, str], t: float, view: View) -> None:
    canvas, tops = ui.canvas, list[tuple[float, float]]()
    for actor in actors:
        head = _middle(actor, t) + UP * actor.middle[2]
        x, y, depth = projected(canvas, view, head)
        y = max(y - 34, 90)
        while any(abs(x - other_x) < 130 and abs(y - other_y) < 24 for other_x, other_y in tops):
            y += 24
        if depth > 1:
            tops.append((x, y))
            width = canvas.measure(names[actor.unit], 16, bold=True) + 14
            canvas.box(x - width / 2, y, width, 22, BLACK, 0.8)
            canvas.text(names[actor.unit], x, y + 16, 16, ui.style.accent, align=CENTRE, bold=True)


def _middle(actor: Actor, t: float) -> Array:
    return vector(actor.place(t) + UP * actor.middle[2])
