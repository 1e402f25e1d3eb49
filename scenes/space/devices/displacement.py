"""The displacer wrings its victim to a thread, which springs back to shape in another hex."""

import numpy as np

from matinee.ecs.events import is_a
from matinee.models.geometry.vectors import UP, Array, ease, pulse, rotation, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import shots
from matinee.scenes.effects.store import Effects
from matinee.scenes.space.captions import CAPTIONS, is_ours
from matinee.scenes.space.casting import CASTING, Actors, add_waypoint
from matinee.scenes.space.clips import Clips, clip
from matinee.scenes.space.fliers import WARPS, Flier
from matinee.scenes.space.pacing import CHARGING, Timing
from matinee.scenes.space.weapon_effects import charge_up, mark_on
from matinee.scenes.timeline.narrator import Narrator
from matinee.scenes.timeline.wording import spelled
from matinee.systems.space.devices.displacement import DisplacedEvent, DisplaceEvent

VIOLET = vector((0.85, 0.16, 3.6))
FOLDING = (-0.4, -0.04)  # The victim folds up between these times, in seconds from its leap.
UNFOLDING = (0.14, 0.55)


@CASTING.on(DisplacedEvent)
def leap(actors: Actors, event: DisplacedEvent, t: float) -> None:
    victim = actors[event["unit"]]
    add_waypoint(victim, "leap", event, t, event["at"])
    victim.leaps.append(t)
    victim.trapped.end(t)


@WARPS.add("displacement")
def wring(actor: Flier, t: float) -> Array | None:
    for leap in actor.leaps:
        if FOLDING[0] < t - leap < UNFOLDING[1]:
            whole = 1 - ease(t - leap, *FOLDING) + ease(t - leap, *UNFOLDING)
            tall = whole + 1.8 * pulse(whole, 0, 0.3, 1)
            return vector(rotation(170 * (1 - whole) ** 2 * np.sign(t - leap)) * (whole**2, whole**2, tall))
    return None


@clip(DisplaceEvent, Timing(0.9, waits=True))
def shoot(clips: Clips, event: DisplaceEvent, t: float) -> None:
    ship, victim = clips.actors[event["unit"]], clips.actors[event["target"]]
    charge_up(clips.fx, t - 0.2, ship, VIOLET)
    mark = mark_on(clips.fx, victim, ship, t, hit=event["hit"])(t)
    shots.lightning(clips.fx, t, ship.sockets("device", t)[0], mark, 0.6, VIOLET)
    if not event["hit"]:
        _fold(clips.fx, t, mark, 7, closing=True)
        clips.fx.sound(t, "displace", mark, 0.5)
        clips.moment(t + 0.2, "displacer missed", victim.unit, 14, ship.unit)


@clip(DisplacedEvent, Timing(1.5, delay=CHARGING))
def throw(clips: Clips, event: DisplacedEvent, t: float) -> None:
    victim = clips.actors[event["unit"]]
    left, arrived = victim.place(t - 0.06), victim.place(t + 0.2)
    _fold(clips.fx, t - CHARGING, left, victim.radius, closing=True)
    _fold(clips.fx, t + 0.1, arrived, victim.radius, closing=False)
    clips.fx.emit(Shape.BEAM, t, 0.9, left, 0.5, VIOLET * 0.6, span=arrived - left, growth=0.2)
    clips.fx.sound(t - CHARGING, "displace", left)
    shot = clips.timeline.events[clips.index - 1]
    ship = shot["unit"] if is_a(shot, DisplaceEvent) else None
    clips.moment(t - 0.3, "displace", victim.unit, 53, ship, lead=1.0, hold=0.36)
    clips.moment(t + 0.55, "displaced", victim.unit, 52, lead=0.49, hold=0.9)


def _fold(fx: Effects, t: float, at: Array, radius: float, *, closing: bool) -> None:
    """Draw light closing in on an upright slit, or springing open from one."""
    count = 70
    rim = fx.scatter(count, 0.7, 1.3) * radius
    way = -rim + np.cross(rim, UP * 0.6) if closing else rim
    starts, births = at + rim * (1 if closing else 0.1), t + fx.rng.uniform(0, 0.2, count)
    fx.emit(Shape.STREAK, births, 0.45, starts, 0.4, VIOLET, drift=way * 2, span=way * 0.3, attack=0.3)
    size, growth = (1.2 * radius, 0.04) if closing else (0.15 * radius, 8)
    fx.emit(Shape.HALO, t + np.arange(3) * 0.09, 0.5, at, size, VIOLET * 0.22, growth=growth, attack=0.3)
    snap = t + (0.35 if closing else 0)
    fx.emit(Shape.STREAK, snap, 0.7, at - UP * radius, 0.12 * radius, VIOLET, span=2 * radius * UP, growth=0.1)
    fx.emit(Shape.GLOW, snap, 0.6, at, 0.9 * radius, VIOLET * 0.35)
    fx.light(t, 0.9, at + UP * 6, 1.3 * radius, VIOLET * 0.8)


@CAPTIONS.on(DisplaceEvent)
def caption_miss(narrator: Narrator, event: DisplaceEvent) -> None:
    if is_ours(narrator, event["unit"]) and not event["hit"]:
        narrator.say(event["target"], 21, "Our displacer fails to take hold.", brief=("No hold on it.",))


@CAPTIONS.on(DisplacedEvent, role="monster")
def caption_throw(narrator: Narrator, event: DisplacedEvent) -> None:
    hexes = "one hex" if event["dice"][1] == 1 else f"{spelled(event['dice'][1])} hexes"
    narrator.say(event["unit"], 50, "Space begins to fold.", at=narrator.now - 0.9)
    words = f"Space folds, and throws it {hexes}."
    narrator.say(event["unit"], 51, words, brief=(f"Thrown {hexes}.",), at=narrator.now + 0.3)
