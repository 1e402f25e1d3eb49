"""A wild weasel wears a flickering image of its ship, and draws seekers away from it."""

import math

from matinee.models.geometry.vectors import Array, ease, vector
from matinee.scenes.effects import fire
from matinee.scenes.space.captions import CAPTIONS, is_ours
from matinee.scenes.space.casting import CASTING, Actors
from matinee.scenes.space.clips import Clips, clip
from matinee.scenes.space.fliers import Flier
from matinee.scenes.space.flight import HEX
from matinee.scenes.space.ordnance import WARNING
from matinee.scenes.space.pacing import Timing
from matinee.scenes.space.status_effects import LASTING_EFFECTS, StatusEffects
from matinee.scenes.space.weapon_effects import rings
from matinee.scenes.timeline.narrator import Narrator
from matinee.systems.space.craft.wild_weasel import RetargetEvent, VoidedEvent
from matinee.systems.space.events import SpaceAttackEvent, SpaceSpawnEvent
from matinee.systems.wounds import DestroyedEvent

from .shuttles import leave_bay

PHANTOM = vector((0.25, 1.0, 1.5))


@CASTING.on(SpaceSpawnEvent, role="weasel")
def take_ships_size(actors: Actors, event: SpaceSpawnEvent, t: float) -> None:
    """The false image needs as much room as the ship, in a hex and in the frame."""
    weasel, ship = actors[event["unit"]], actors[event["carrier"]]
    weasel.middle, weasel.half = ship.middle, ship.half


@clip(SpaceSpawnEvent, Timing(1.2), role="weasel")
def launch_weasel(clips: Clips, event: SpaceSpawnEvent, t: float) -> None:
    weasel, ship = clips.actors[event["unit"]], clips.actors[event["carrier"]]
    leave_bay(clips.fx, t, ship)
    clips.fx.sound(t + 0.3, "weasel", weasel.place(t + 0.3))
    rings(clips.fx, t + 0.4, weasel, PHANTOM * 0.25, 0.9 * ship.radius)
    clips.moment(t + 0.8, "weasel", ship.unit, clips.novelty("weasel", 34), weasel.unit, lead=1.0, hold=1.0)


@clip(RetargetEvent, Timing(0.4))
def retarget(clips: Clips, event: RetargetEvent, t: float) -> None:
    seeker, target = clips.actors[event["unit"]], clips.actors[event["target"]]
    rings(clips.fx, t, seeker, PHANTOM if target.role == "weasel" else WARNING, 7)
    clips.fx.sound(t, "weasel", seeker.place(t), 0.6)


@clip(VoidedEvent, Timing(0.3))
def void(clips: Clips, event: VoidedEvent, t: float) -> None:
    if (weasel := clips.actors[event["unit"]]).died > t:
        fire.sparks(clips.fx, t, weasel.place(t), 30, 40, PHANTOM * 2)
        clips.fx.sound(t, "shield-drop", weasel.place(t))


@clip(SpaceAttackEvent, role="weasel")
def splash(clips: Clips, event: SpaceAttackEvent, t: float) -> None:
    weasel, victim = clips.actors[event["unit"]], clips.actors[event["target"]]
    toward = victim.place(t) - weasel.place(t)
    fire.shockwave(clips.fx, t, weasel.place(t), 1.3 * HEX, fire.FLAME * 0.4, 0.6)
    fire.sparks(clips.fx, t, weasel.place(t), 22, 24, along=toward / 9)


@LASTING_EFFECTS.add("wild_weasel", after="stasis")
def draw_false_image(effects: StatusEffects, weasel: Flier, t: float) -> list[Array]:
    if weasel.role == "weasel":
        ship, grown = effects.timeline.actors[weasel.spawn["carrier"]], ease(t - weasel.born, 0.3, 1.0)
        stutter = (math.sin(math.floor(t * 14) * 12.9898) * 43758.5) % 1
        color = PHANTOM * grown * (0.3 if stutter < 0.16 else 0.8 + 0.3 * stutter)
        node = effects.translucent(ship.model_name, lambda: ship.model.mesh, "IMAGE", color, t)
        node.set_pos_hpr_scale(*weasel.path.at(t)[:6], *[ship.scale * (0.2 + 0.8 * grown)] * 3)
    return []


@CAPTIONS.on(SpaceSpawnEvent, role="weasel")
def caption_launch(narrator: Narrator, event: SpaceSpawnEvent) -> None:
    if is_ours(narrator, weasel := event["unit"]):
        words, until = "We launch a decoy to draw its fire.", narrator.next_change(weasel, VoidedEvent)
        narrator.say(event["carrier"], 31, words, brief=("Decoy away.",), at=narrator.now + 0.2, until=until)


@CAPTIONS.on(RetargetEvent)
def caption_retarget(narrator: Narrator, event: RetargetEvent) -> None:
    seeker, weasel = event["unit"], narrator.actors[event["target"]]
    if weasel.role == "weasel" and is_ours(narrator, weasel.unit):
        until = narrator.next_change(seeker, RetargetEvent)
        narrator.say(weasel.unit, 33, "Its shot has turned after our decoy.", at=narrator.now + 0.5, until=until)


@CAPTIONS.on(SpaceAttackEvent, role="weasel")
def caption_splash(narrator: Narrator, event: SpaceAttackEvent) -> None:
    if narrator.actors[ship := event["target"]].role == "ship" and is_ours(narrator, ship):
        narrator.say(ship, 26, "The decoy blew up right beside us.", brief=("That was too near.",))


@CAPTIONS.on(VoidedEvent)
def caption_void(narrator: Narrator, event: VoidedEvent) -> None:
    if is_ours(narrator, event["unit"]) and not narrator.earlier(DestroyedEvent, unit=event["unit"]):
        narrator.say(event["ship"], 19, "Our decoy fools nobody now.")
