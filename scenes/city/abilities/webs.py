"""A web is pegged to the street all round the figure that it holds."""

import numpy as np

from matinee.models.geometry.vectors import UP, Array
from matinee.models.sprites import Shape
from matinee.scenes.city.captions import CAPTIONS
from matinee.scenes.city.clips import Clips, clip
from matinee.scenes.city.figure import Figure
from matinee.scenes.city.weapon_effects import SILK
from matinee.scenes.effects.store import glow
from matinee.scenes.timeline.narrator import Narrator
from matinee.systems.city.abilities.webs import BrokeFreeEvent, WebbedEvent


@clip(WebbedEvent)
def catch(clips: Clips, event: WebbedEvent, t: float) -> None:
    figure = clips.figures[event["unit"]]
    figure.web.set(t, _strands(figure, t))
    figure.state.set(t, "webbed")
    clips.label(t, figure, "Webbed!", loud=True)


@clip(BrokeFreeEvent)
def release(clips: Clips, event: BrokeFreeEvent, t: float) -> None:
    clips.figures[event["unit"]].state.set(t, "")
    clips.figures[event["unit"]].web.set(t, None)


def _strands(figure: Figure, t: float) -> Array:
    angles = np.linspace(0, 2 * np.pi, 12)
    pegs = figure.place(t) + np.column_stack([np.cos(angles), np.sin(angles), 0 * angles]) * (
        figure.half[:2].max() + 0.9
    )
    top = figure.place(t) + UP * (2 * figure.half[2] + 0.3)
    rings = [top + (pegs - top) * share for share in (0.35, 0.6, 0.85)]
    starts = np.vstack([pegs, *(ring[:-1] for ring in rings)])
    spans = np.vstack([top - pegs, *(np.diff(ring, axis=0) for ring in rings)])
    return glow(t, starts, 0.07, SILK, Shape.BEAM, span=spans, opacity=0.6)


@CAPTIONS.on(WebbedEvent)
def caption_catch(narrator: Narrator, event: WebbedEvent) -> None:
    unit, name = event["unit"], narrator.name(event["unit"])
    ways = f"A web holds the {name} fast!", f"The {name}, caught in a web!"
    narrator.say(unit, 26, *ways, brief=("Stuck fast!",), until=narrator.next_change(unit, BrokeFreeEvent))
