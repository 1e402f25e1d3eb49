"""A ship that comes after set-up drops out of warp in a flash, and a monster's bones gather from the dark."""

import numpy as np

from matinee.models.geometry.vectors import Array, ease, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire
from matinee.scenes.timeline.narrator import Narrator
from matinee.scenes.timeline.scattering import Scattering
from matinee.scenes.timeline.wording import worded
from matinee.systems.goals.reinforcements import ReinforcementsEvent

from . import damage_effects
from .captions import CAPTIONS, is_foe
from .clips import Clips, clip
from .dragon import Dragon
from .fliers import WARPS, Flier
from .flight import ahead
from .pacing import GATHERING, Timing

WARP_COLOR = vector((0.7, 1.5, 3.4))
SLOWING = 0.55  # A ship is drawn out along its course for this many seconds.
STRETCH = 5.0
TRAIL = 220.0
FRIENDS = """
The {name} has come to our aid. / Help is here. It is the {name}. / The {name} drops out of warp.
We are joined by the {name}. / I am glad to see the {name}.
"""
FOES = """
New contact. It is the {name}. / Now we must face the {name}. / Sensors show a newcomer, the {name}.
The {name} has found us.
"""


@WARPS.add("arrival")
def stretch(actor: Flier, t: float) -> Array | None:
    if not (actor.is_latecomer and t < actor.born + SLOWING) or isinstance(actor, Dragon):
        return None
    drawn_out = (1 - ease(t - actor.born, 0, SLOWING)) ** 2
    return vector(np.diag((1 - 0.8 * drawn_out, 1 + STRETCH * drawn_out, 1 - 0.8 * drawn_out)))


def _drop_out_of_warp(clips: Clips, ship: Flier) -> None:
    fx, t = clips.fx, ship.born
    at, astern = ship.place(t), -ahead(float(ship.path.at(t)[3]))
    fx.emit(Shape.STREAK, t, 0.8, at, 0.22 * ship.radius, WARP_COLOR, span=astern * TRAIL, growth=0.1)
    beside = at + fx.scatter(24, 0.4, 1.4) * ship.radius
    fx.emit(Shape.STREAK, t, fx.vary(24, 0.7), beside, 0.25, WARP_COLOR * 0.6, span=astern * 40, drift=astern * 60)
    fire.flash(fx, t + 0.1, at, 0.8 * ship.radius, WARP_COLOR * 0.6)
    fire.shockwave(fx, t + 0.1, at, 3.5 * ship.radius, WARP_COLOR * 0.3)
    fx.sound(t, "displace", at)


@clip(ReinforcementsEvent, Timing(GATHERING + 1.0))
def arrive(clips: Clips, event: ReinforcementsEvent, t: float) -> None:
    if not event["turn"]:
        return
    actors = [clips.actors[unit] for unit in event["units"]]
    for actor in actors:
        if isinstance(actor, Dragon):
            actor.scatterings.append(Scattering(actor.born - 9, actor.born + GATHERING))
            damage_effects.rise(clips.fx, actor, actor.scatterings[-1])
        else:
            _drop_out_of_warp(clips, actor)
    star = max(actors, key=lambda actor: actor.radius)
    seen = GATHERING if isinstance(star, Dragon) else SLOWING
    clips.moment(star.born + seen, "reinforcements", star.unit, 50, lead=min(seen + 0.35, 1.6), hold=1.5)


@CAPTIONS.on(ReinforcementsEvent)
def caption_arrival(narrator: Narrator, event: ReinforcementsEvent) -> None:
    star = max(event["units"], key=lambda unit: narrator.actors[unit].radius)
    text, brief = (FOES, "New contact.") if is_foe(narrator, star) else (FRIENDS, "Help is here.")
    narrator.say(star, 56, *worded(text, name=narrator.name(star)), brief=(brief,), at=narrator.climax - SLOWING)
