"""A mine is dropped from a bay or beamed across, blinks once it is armed, and explodes."""

import math

import numpy as np

from matinee.models.geometry.vectors import UP, Array, ease, spin, transform, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire
from matinee.scenes.effects.store import Effects, glow
from matinee.scenes.space.captions import CAPTIONS, common_name, is_foe, is_ours
from matinee.scenes.space.casting import ACTOR_CLASSES, CASTING, Actors, start_in_bay
from matinee.scenes.space.clips import Clips, clip
from matinee.scenes.space.craft.shuttles import leave_bay
from matinee.scenes.space.fliers import ENGINE, Flier
from matinee.scenes.space.flight import HEX
from matinee.scenes.space.ordnance import WARNING
from matinee.scenes.space.pacing import Timing
from matinee.scenes.space.weapon_effects import rings
from matinee.scenes.timeline.narrator import Narrator
from matinee.systems.space.events import SpaceAttackEvent, SpaceSpawnEvent
from matinee.systems.space.weapons.mines import ArmedEvent, TriggerEvent
from matinee.systems.space.weapons.seekers import RemovedEvent

TRANSPORTER = vector((0.6, 1.3, 2.6))
BLINK_SECONDS = 0.7


class Mine(Flier):
    fixed_height = 8

    def __init__(self, spawn: SpaceSpawnEvent, born: float) -> None:
        # At its true size it would be lost among the debris.
        super().__init__(spawn | {"scale": spawn["scale"] * 1.5}, born)
        self.armed, self.half = math.inf, np.maximum(self.half, 4.5)  # Its sparkle needs room in the frame.

    def pose(self, t: float) -> Array:
        solid = ease(t - self.born, 0.35, 0.8) if self.spawn.get("transported") else ease(t - self.born, 0, 0.3)
        return transform(spin(UP, 0.6 * t) * solid)[None]

    def glows(self, t: float, bones: Array) -> list[Array]:
        if t < self.armed:
            return []
        phase, at = (t - self.armed) / BLINK_SECONDS % 1, bones[0, :3, 3]
        return [
            glow(t, at + UP * 0.8 * self.scale, 3.2 * self.scale, WARNING * (0.08 + math.exp(-7 * phase)), Shape.STAR),
            glow(t, at, (1 + 4 * phase) * self.scale, WARNING * 0.22 * (1 - phase) ** 2, Shape.HALO),
        ]


ACTOR_CLASSES["mine"] = Mine


@CASTING.on(SpaceSpawnEvent, role="mine")
def leave_layer(actors: Actors, event: SpaceSpawnEvent, t: float) -> None:
    if not event["transported"]:
        start_in_bay(actors[event["unit"]], actors[event["layer"]], t)


@clip(SpaceSpawnEvent, Timing(0.9), role="mine")
def lay(clips: Clips, event: SpaceSpawnEvent, t: float) -> None:
    mine, ship = clips.actors[event["unit"]], clips.actors[event["layer"]]
    if event["transported"]:
        _sparkle(clips.fx, t, ship.sockets("bay", t)[0], ship.velocity(t, 0.6), 0.5)
        _sparkle(clips.fx, t + 0.1, mine.place(t), np.zeros(3), 1)
        clips.fx.sound(t, "transporter", mine.place(t))
    else:
        leave_bay(clips.fx, t, ship)
    clips.moment(t + 0.5, "mine laid", mine.unit, clips.novelty("mine laid", 22), ship.unit)


@clip(ArmedEvent)
def arm(clips: Clips, event: ArmedEvent, t: float) -> None:
    mine = clips.actors[event["unit"]]
    if not isinstance(mine, Mine):
        return
    mine.armed = max(t, mine.born + 0.9)
    fire.shockwave(clips.fx, mine.armed, mine.place(mine.armed), 1.5 * HEX, WARNING * 0.25)
    clips.fx.sound(mine.armed, "mine-armed", mine.place(t))


@clip(TriggerEvent)
def trigger(clips: Clips, event: TriggerEvent, t: float) -> None:
    if not event["passed"]:
        rings(clips.fx, t, clips.actors[event["unit"]], WARNING * 0.4, 8)
        clips.fx.sound(t, "mine-armed", clips.actors[event["unit"]].place(t), 0.6)


@clip(SpaceAttackEvent, role="mine")
def hit(clips: Clips, event: SpaceAttackEvent, t: float) -> None:
    """The blast itself is drawn when the mine is removed."""
    target = clips.actors[event["target"]]
    clips.moment(t, "mine", target.unit, 12 + min(target.radius, 26), event["unit"], hold=1.1)


@clip(RemovedEvent, Timing(0.9), role="mine")
def detonate(clips: Clips, event: RemovedEvent, t: float) -> None:
    mine = clips.actors[event["unit"]]
    at, size = mine.place(t), 7.5 * mine.scale
    fire.flash(clips.fx, t, at, 1.8 * size, TRANSPORTER)
    fire.fireball(clips.fx, t, at, size)
    fire.shockwave(clips.fx, t, at, 3.2 * HEX, fire.FLAME * 0.6)
    clips.fx.emit(Shape.HALO, t, 0.55, at, 3, ENGINE * 0.2, growth=11)


def _sparkle(fx: Effects, t: float, at: Array, drift: Array, size: float) -> None:
    """Draw a transporter's column of glitter."""
    count = 60
    ages = fx.rng.uniform(0, 0.7, count)
    places = at + fx.scatter(count) * (2.2, 2.2, 5.5) * size + np.outer(ages, drift)
    fx.emit(Shape.STAR, t + ages, 0.35, places, fx.vary(count, 0.6 * size), TRANSPORTER, drift=drift + UP * 3)
    fx.emit(
        Shape.STREAK,
        t,
        1.0,
        at - UP * 9 * size,
        2.2 * size,
        TRANSPORTER * 0.14,
        span=UP * 18 * size,
        drift=drift,
        attack=0.4,
    )
    fx.light(t, 1.0, at, 12 * size, TRANSPORTER * 0.5)


@CAPTIONS.on(SpaceSpawnEvent, role="mine")
def caption_laying(narrator: Narrator, event: SpaceSpawnEvent) -> None:
    if is_ours(narrator, mine := event["unit"]):
        name = common_name(narrator, mine)
        words = f"We have beamed our {name} across." if event["transported"] else f"We leave our {name} in our wake."
        narrator.say(mine, 19, words, brief=("The mine is laid.",), at=narrator.now + 0.3)


@CAPTIONS.on(SpaceAttackEvent, role="mine")
def caption_hit(narrator: Narrator, event: SpaceAttackEvent) -> None:
    mine, target = event["unit"], event["target"]
    if is_ours(narrator, mine) and narrator.actors[target].is_unit:
        if is_foe(narrator, target):
            narrator.say(target, 34, f"It flew into our {common_name(narrator, mine)}.", brief=("Our mine finds it.",))
        else:
            narrator.say(target, 34, "That was our own mine.", brief=("Our own mine.",))
