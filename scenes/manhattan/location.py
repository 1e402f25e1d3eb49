"""The city as a timeline has it."""

import math
from typing import cast

from ...models.sprites import Shape
from ...models.vectors import Array, ease, normalized, rotation, smoothstep, vector
from ..bubbles import SHIELD_SECONDS, Bubble, Bubbles
from ..effects.store import OPACITY, glow
from ..stage import Stage
from ..timeline.timeline import Timeline
from .blocks import Blocks
from .figure import Figure
from .plating import Plating
from .scenery import Scenery

CLOSE_SHADOWS, CLOSE_UP = 52.0, 130.0  # the radius that is shadowed, for a camera within this distance
BLOT_SIZE, BLOT_HEIGHT, BLOT_OPACITY = 2.1, 0.2, 0.7
ALOFT = 1.5  # the height of a passenger, who casts none
SHEEN = 0.3


def dome(figure: Figure, t: float) -> Bubble | None:
    """Its shield, while any is left or the last blow still shows."""
    place, left = figure.path.at(t), figure.shield.eased(t) / figure.full_shield * (t < figure.died)
    when, source = next((hit for hit in reversed(figure.shield_hits) if hit[0] <= t), (-math.inf, place[:3] + 1))
    age = min((t - when) / SHIELD_SECONDS, 1)
    if age == 1 and not left:
        return None
    across, along, _ = normalized((source - place[:3]) * (1, 1, 0)) @ rotation(place[3])
    sheen = SHEEN * ease(left, 0, 0.1) * figure.wholeness(t) * (1 + 0.2 * math.sin(3 * t))
    return Bubble(place[:6].tolist(), figure.shield_radii, (across, along), age, left, sheen)


def blots(figures: list[Figure], t: float) -> Array:
    """With no shadow map, a soft stain under each figure keeps it on the ground."""
    places = vector([figure.place(t) for figure in figures]).reshape(-1, 3)
    sizes = [BLOT_SIZE * math.sqrt(figure.half.item(0) * figure.half.item(1)) for figure in figures]
    rows = glow(t, places * (1, 1, 0) + (0, 0, BLOT_HEIGHT), sizes, (0, 0, 0), Shape.STAIN, opacity=BLOT_OPACITY)
    rows[:, OPACITY] *= smoothstep(places[:, 2], ALOFT, 0) * smoothstep([figure.gone - t for figure in figures])
    return rows


class Location:
    def __init__(self, stage: Stage, timeline: Timeline) -> None:
        assert isinstance(timeline.obstacles, Blocks)
        self.stage, self.fallen = stage, timeline.obstacles.fallen
        self.blocks = timeline.obstacles
        self.scenery = Scenery(stage, timeline.start["map"], timeline.start["time_of_day"])
        self.timeline, self.bubbles, self.plating = timeline, Bubbles(stage), Plating(stage)

    def show(self, t: float) -> list[Array]:
        view = self.stage.view
        far = math.dist(view.eye, view.target) > CLOSE_UP
        self.stage.cast_shadows(view.target * (1, 1, 0), CLOSE_SHADOWS * (2 if far else 1))
        self.scenery.fade(self.blocks.faded)
        self.scenery.show(t, {square: t - fell for square, fell in self.fallen.items()})
        figures = cast(list[Figure], [actor for actor in self.timeline.actors.values() if actor.present(t)])
        self.bubbles.show([bubble for figure in figures if figure.full_shield and (bubble := dome(figure, t))])
        self.plating.show(figures, t)
        return [] if self.stage.quality.shadow_size else [blots(figures, t)]
