"""A stasis field freezes its captive inside a crystal."""

from collections.abc import Iterable

from matinee.models.geometry.vectors import Array, ease, vector
from matinee.models.space.crystal import crystal
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire, shots
from matinee.scenes.hud import colors
from matinee.scenes.space.captions import CAPTIONS, is_foe, is_ours
from matinee.scenes.space.casting import CASTING, Actors
from matinee.scenes.space.clips import Clips, clip
from matinee.scenes.space.fliers import Flier
from matinee.scenes.space.hud import STATUS_COLORS
from matinee.scenes.space.pacing import CHARGING, Timing
from matinee.scenes.space.status_effects import LASTING_EFFECTS, StatusEffects, holding_beam
from matinee.scenes.space.weapon_effects import charge_up, mount
from matinee.scenes.timeline.narrator import Narrator
from matinee.systems.space.devices.stasis import StasisEvent, StasisOffEvent

ICE = vector((0.4, 1.3, 2.3))
STATUS = "in stasis"
STATUS_COLORS[STATUS] = colors.ICE


@CASTING.on(StasisEvent)
def start_freeze(actors: Actors, event: StasisEvent, t: float) -> None:
    actors[event["target"]].frozen.begin(t, actors[event["unit"]], STATUS)


@CASTING.on(StasisOffEvent)
def end_freeze(actors: Actors, event: StasisOffEvent, t: float) -> None:
    actors[event["target"]].frozen.end(t)


@clip(StasisEvent, Timing(1.4, delay=CHARGING))
def freeze(clips: Clips, event: StasisEvent, t: float) -> None:
    ship, captive = clips.actors[event["unit"]], clips.actors[event["target"]]
    charge_up(clips.fx, t - CHARGING, ship, ICE)
    shots.beam(clips.fx, t - 0.2, 0.6, mount(ship, "device"), captive.place, 1.3, ICE * 1.5)
    fire.flash(clips.fx, t, captive.place(t), 0.5 * captive.radius, ICE)
    fire.shockwave(clips.fx, t, captive.place(t), 2.4 * captive.radius, ICE * 0.5)
    clips.fx.sound(t - CHARGING, "stasis", captive.place(t))
    clips.moment(t, "stasis", captive.unit, clips.novelty("stasis", 55), ship.unit, lead=1.0, hold=0.6)
    clips.side_on_moment(t + 1.3, "frozen", captive, 51, captive, lead=0.7, hold=1.0)


@clip(StasisOffEvent, Timing(0.7))
def thaw(clips: Clips, event: StasisOffEvent, t: float) -> None:
    captive, fx = clips.actors[event["target"]], clips.fx
    outward = fx.scatter(110, 0.7, 1) * (captive.half + 3)
    how = {"velocity": outward * 1.3, "drag": 1.5}
    fx.emit(Shape.CHIP, t, fx.vary(110, 1.1), captive.place(t) + outward, fx.vary(110, 0.9, 0.7), ICE * 0.3, **how)
    fire.flash(fx, t, captive.place(t), 0.35 * captive.radius, ICE)
    fx.sound(t, "stasis-end", captive.place(t))
    clips.moment(t, "thaw", captive.unit, clips.novelty("thaw", 26))


@LASTING_EFFECTS.add("stasis", after="webs")
def draw_crystal(effects: StatusEffects, actor: Flier, t: float) -> Iterable[Array]:
    for freeze in actor.frozen.around(t):
        grown, (middles, yaws) = ease(t - freeze.start, -0.05, 0.35), actor.boxes(vector([freeze.start]))
        radii = (actor.half * (0.95, 0.95, 1.3) + 0.2 * actor.radius) * grown
        color = ICE * (0.42 + 1.1 * (1 - ease(t - freeze.start, 0, 0.7)))
        effects.translucent("crystal", crystal, "CRYSTAL", color, t).set_pos_hpr_scale(
            *vector([*middles[0], yaws[0], 0, 0, *radii])
        )
        yield from holding_beam(t, freeze.by.sockets("device", t)[0], middles[0], 0.2 * actor.radius, ICE * 0.7 * grown)


@CAPTIONS.on(StasisEvent)
def caption_freeze(narrator: Narrator, event: StasisEvent) -> None:
    if is_ours(narrator, event["unit"]) and is_foe(narrator, captive := event["target"]):
        until = narrator.next_change(captive, also=narrator.later(StasisOffEvent, target=captive))
        narrator.say(
            captive, 52, "In our field, time has stopped.", brief=("It is frozen.", "We hold it fast."), until=until
        )
        narrator.say(captive, 40, "We cannot harm it, nor it us.", at=narrator.now + 1.3, until=until)


@CAPTIONS.on(StasisOffEvent)
def caption_thaw(narrator: Narrator, event: StasisOffEvent) -> None:
    if is_ours(narrator, event["unit"]) and is_foe(narrator, captive := event["target"]):
        until = narrator.next_change(captive, also=narrator.later(StasisEvent, target=captive))
        narrator.say(captive, 27, "The field is down. It is loose.", brief=("It is loose.",), until=until)
