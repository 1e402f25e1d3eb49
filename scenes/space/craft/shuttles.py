"""Shuttles, fighters and PFs leave a ship by its bay, and land there again."""

from matinee.models.geometry.vectors import UP, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire
from matinee.scenes.effects.store import Effects
from matinee.scenes.space.captions import CAPTIONS, common_name, is_ours
from matinee.scenes.space.casting import CASTING, Actors, add_waypoint
from matinee.scenes.space.clips import Clips, clip
from matinee.scenes.space.fliers import LANDING, Flier
from matinee.scenes.space.pacing import Timing
from matinee.scenes.timeline.narrator import Narrator
from matinee.systems.space.craft.shuttle_bay import CraftLostEvent
from matinee.systems.space.craft.shuttles import SpaceDismountEvent
from matinee.systems.transport import BoardEvent

BAY_LIGHT = vector((2.2, 1.7, 0.9))


def open_bay(fx: Effects, t: float, ship: Flier) -> None:
    bay, drift = ship.sockets("bay", t)[0], ship.velocity(t, 0.5)
    fx.emit(Shape.GLOW, t, 0.7, bay, 3.5, BAY_LIGHT * 0.3, drift=drift, attack=0.25)
    fx.light(t, 0.7, bay - UP * 2, 9, BAY_LIGHT * 0.5)


def leave_bay(fx: Effects, t: float, ship: Flier) -> None:
    open_bay(fx, t, ship)
    fx.sound(t, "shuttle-launch", ship.place(t))


@CASTING.on(SpaceDismountEvent)
def leave_carrier(actors: Actors, event: SpaceDismountEvent, t: float) -> None:
    craft = actors[event["unit"]]
    add_waypoint(craft, "leap", event, t, event["at"])
    craft.logged_speed = event["speed"]
    craft.aboard.end(t)


@CASTING.on(BoardEvent)
def enter_carrier(actors: Actors, event: BoardEvent, t: float) -> None:
    actors[event["unit"]].aboard.begin(t, actors[event["transport"]])
    actors[event["unit"]].towed.end(t + 0.7)


@clip(SpaceDismountEvent, Timing(0.55))
def launch(clips: Clips, event: SpaceDismountEvent, t: float) -> None:
    craft, ship = clips.actors[event["unit"]], clips.actors[event["transport"]]
    craft.speed.set(t, event["speed"] + 8)  # A small engine needs a longer flame for a low speed, or it would not show.
    leave_bay(clips.fx, t, ship)
    clips.moment(t + 0.35, "launch", craft.unit, clips.novelty(craft.spawn["kind"], 20), ship.unit, lead=0.6)


@clip(BoardEvent, Timing(0.9))
def land(clips: Clips, event: BoardEvent, t: float) -> None:
    ship = clips.actors[event["transport"]]
    open_bay(clips.fx, t + LANDING - 0.4, ship)
    clips.fx.sound(t + LANDING - 0.8, "shuttle-land", ship.place(t))
    clips.moment(t + 0.4, "landing", event["unit"], clips.novelty("landing", 14), ship.unit, hold=0.6)


@clip(CraftLostEvent)
def blow_up_in_bay(clips: Clips, event: CraftLostEvent, t: float) -> None:
    ship = clips.actors[event["unit"]]
    fire.fireball(clips.fx, t + 0.15, ship.sockets("bay", t + 0.15)[0], 2.4, drift=ship.velocity(t))


@CAPTIONS.on(SpaceDismountEvent)
def caption_launch(narrator: Narrator, event: SpaceDismountEvent) -> None:
    if is_ours(narrator, craft := event["unit"]):
        brief = "Clear of the bay.", "Good luck out there."
        narrator.say(
            craft,
            21,
            f"{narrator.name(craft)} away.",
            f"Our {common_name(narrator, craft)} is launched.",
            brief=brief,
            at=narrator.now + 0.2,
        )


@CAPTIONS.on(BoardEvent)
def caption_landing(narrator: Narrator, event: BoardEvent) -> None:
    if is_ours(narrator, craft := event["unit"]):
        narrator.say(craft, 14, f"We bring our {common_name(narrator, craft)} home.", brief=("Coming aboard.",))
