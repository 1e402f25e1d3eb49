"""A tractor beam is a green ray from a ship's bay to what it tows."""

from collections.abc import Iterable

from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.space.captions import CAPTIONS, common_name, is_ours
from matinee.scenes.space.casting import CASTING, Actors
from matinee.scenes.space.clips import Clips, clip
from matinee.scenes.space.fliers import Flier
from matinee.scenes.space.pacing import Timing
from matinee.scenes.space.status_effects import FADING, LASTING_EFFECTS, StatusEffects, holding_beam
from matinee.scenes.timeline.narrator import Narrator
from matinee.systems.space.devices.tractors import TractorEvent, TractorOffEvent

GREEN = vector((0.3, 1.5, 0.9))


@CASTING.on(TractorEvent)
def start_tow(actors: Actors, event: TractorEvent, t: float) -> None:
    actors[event["target"]].towed.begin(t, actors[event["unit"]], "in tow")


@CASTING.on(TractorOffEvent)
def end_tow(actors: Actors, event: TractorOffEvent, t: float) -> None:
    actors[event["target"]].towed.end(t)


@clip(TractorEvent, Timing(0.6))
def take_hold(clips: Clips, event: TractorEvent, t: float) -> None:
    clips.fx.sound(t, "tractor", clips.actors[event["unit"]].place(t))
    clips.moment(t + 0.3, "tractor", event["target"], clips.novelty("tractor", 18), event["unit"], lead=0.6)


@clip(TractorOffEvent)
def let_go(clips: Clips, event: TractorOffEvent, t: float) -> None:
    clips.fx.sound(t, "shield-drop", clips.actors[event["unit"]].place(t), 0.4)


@LASTING_EFFECTS.add("tractors")
def draw_beam(effects: StatusEffects, actor: Flier, t: float) -> Iterable[Array]:
    for tow in actor.towed.around(t, FADING):
        color = GREEN * tow.share(t, FADING, FADING)
        yield from holding_beam(t, tow.by.sockets("bay", t)[0], actor.place(t), actor.radius + 1, color)


@CAPTIONS.on(TractorEvent)
def caption_tow(narrator: Narrator, event: TractorEvent) -> None:
    if is_ours(narrator, event["unit"]):
        towed = event["target"]
        until = narrator.next_change(towed, also=narrator.later(TractorOffEvent, target=towed))
        words = f"Our tractor has the {common_name(narrator, towed)}."
        narrator.say(towed, 15, words, brief=("Tractor beam on.",), until=until)
