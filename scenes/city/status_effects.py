"""Shields and armor plates go along with the figures, so they are drawn afresh for each frame."""

import math

from matinee.models.geometry.vectors import Array, ease, normalized, rotation
from matinee.scenes.render.shields import SHIELD_SECONDS, Bubble, Bubbles
from matinee.scenes.render.stage import Stage
from matinee.scenes.timeline.timeline import Timeline

from .figure import Figure
from .plating import Plating

SHEEN = 0.3


def dome(figure: Figure, t: float) -> Bubble | None:
    """Return a figure's shield, while any of it is left or the last hit still shows."""
    place, left = figure.path.at(t), figure.shield.eased(t) / figure.full_shield * (t < figure.died)
    when, source = next((hit for hit in reversed(figure.shield_hits) if hit[0] <= t), (-math.inf, place[:3] + 1))
    age = min((t - when) / SHIELD_SECONDS, 1)
    if age == 1 and not left:
        return None
    across, along, _ = normalized((source - place[:3]) * (1, 1, 0)) @ rotation(place[3])
    sheen = SHEEN * ease(left, 0, 0.1) * figure.wholeness(t) * (1 + 0.2 * math.sin(3 * t))
    return Bubble(place[:6].tolist(), figure.shield_radii, (across, along), age, left, sheen)


class CityStatusEffects:
    def __init__(self, stage: Stage, timeline: Timeline) -> None:
        self.stage, self.timeline, self.bubbles, self.plating = stage, timeline, Bubbles(stage), Plating(stage)

    def show(self, t: float) -> list[Array]:
        figures = [actor for actor in self.timeline.actors.values() if isinstance(actor, Figure) and actor.present(t)]
        self.bubbles.show([bubble for figure in figures if figure.full_shield and (bubble := dome(figure, t))])
        self.plating.show(figures, t)
        return []
