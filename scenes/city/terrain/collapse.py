"""A building sheds a few bricks when it is shaken, and falls in a cloud of dust."""

import numpy as np

from matinee.models.city.layout import centre, is_landmark
from matinee.models.geometry.vectors import UP, Array, normalized, vector
from matinee.models.sprites import Shape
from matinee.scenes.city.captions import CAPTIONS
from matinee.scenes.city.clips import Clips, clip
from matinee.scenes.city.figure import Figure
from matinee.scenes.city.pacing import Scheduler, Span
from matinee.scenes.city.walker import middle_of
from matinee.scenes.effects import fire
from matinee.scenes.effects.fire import GRAVITY, GRIT
from matinee.scenes.effects.store import Effects
from matinee.scenes.timeline.narrator import Narrator
from matinee.systems.city.terrain.collapse import CollapseEvent, TremorEvent

BRICK = vector((0.16, 0.06, 0.04))
FALL_SECONDS = 2.7
HIGHEST_BLAST = 18.0  # Any higher, it would burst in the air beside a mast.


@clip(TremorEvent, new_action=True)
def shake(clips: Clips, event: TremorEvent, t: float) -> None:
    fire.chips(clips.fx, t, centre(*event["at"]) + UP * 9, 3, 9, BRICK, 0.22, GRAVITY)


def pace_collapse(scheduler: Scheduler, event: CollapseEvent) -> Span:
    t = scheduler.take_the_camera(event["unit"], 0.2 if event.get("smashed") else 0.9, FALL_SECONDS)
    for x, y in event["squares"]:
        scheduler.cleared[x, y] = t + FALL_SECONDS
    return t, t + FALL_SECONDS


@clip(CollapseEvent, pace_collapse, new_action=True)
def collapse(clips: Clips, event: CollapseEvent, t: float) -> None:
    monster, (x, y) = clips.figures[event["unit"]], event["squares"][0]
    box = clips.blocks.collapse(t, (x, y))
    _dust_and_rubble(clips.fx, t, *box, clips.timeline.duration)
    if event.get("smashed"):  # It has just struck its blow, and the shot is about its triumph.
        clips.roar(monster, t + 1.5)
        whole = _round_both(box, monster, t) if is_landmark(clips.timeline.map, event["squares"]) else None
        clips.moment(t + 0.3, "collapse", monster.unit, 70, None, 1.3, 2.3, whole)
    else:
        monster.aim(t - 0.3, middle_of(event["squares"]))
        monster.act("strike", t, 1.3)
        clips.moment(t + 0.3, "collapse", monster.unit, 57, monster.unit, 1.1, 2.3, box)


def _round_both(box: tuple[Array, Array], monster: Figure, t: float) -> tuple[Array, Array]:
    """A landmark is far taller than its wrecker, and would fall outside a shot of the monster alone."""
    (middle, half), body = box, monster.place(t) + UP * monster.middle[2]
    low, high = np.minimum(middle - half, body - monster.half), np.maximum(middle + half, body + monster.half)
    return (low + high) / 2, (high - low) / 2


def _dust_and_rubble(fx: Effects, t: float, middle: Array, half: Array, until: float) -> None:
    """Dust rolls out from the foot of the walls, and a fire is left in the rubble."""
    count, foot = 44, middle * (1, 1, 0)
    outward = normalized(fx.scatter(count, 1, 1) * (1, 1, 0))
    edge = foot + outward / np.abs(outward[:, :2] / half[:2]).max(axis=1, keepdims=True) * 0.85 + UP * 1.5
    velocity = outward * fx.vary(count, 5)[:, None] + np.outer(fx.vary(count, 4.5, 0.9), UP)
    how = {"velocity": velocity, "drag": 0.9, "growth": 2.6, "opacity": 0.75, "fades_to": GRIT * 0.55, "attack": 0.12}
    fx.emit(
        Shape.PUFF,
        t + fx.rng.uniform(0.4, 2.0, count),
        fx.vary(count, 2.4),
        edge,
        fx.vary(count, 2.3),
        GRIT * 1.2,
        **how,
    )
    for step in range(9):
        at = middle + fx.scatter(1, 1, 1)[0] * half * (1, 1, 0.3)
        fire.chips(fx, t + 0.15 * step, at, 8, 12, BRICK, 0.4, GRAVITY)
    fire.explosion(fx, t + 0.5, middle + UP * min(0.3 * half[2], HIGHEST_BLAST - middle[2]), 5)
    fire.blaze(fx, t + 2, until, foot + half * (0.4, -0.3, 0) + UP * 0.6, 1.5)
    fx.sound(t, "collapse", middle)


@CAPTIONS.on(CollapseEvent)
def caption_collapse(narrator: Narrator, event: CollapseEvent) -> None:
    name = narrator.name(event["unit"])
    ways = (
        "A whole building comes crashing down!",
        f"Mere bricks are nothing to the {name}!",
        f"A building, flattened by the {name}!",
        f"No wall can stop the {name}!",
        f"That is the work of the {name}!",
    )
    is_about_the_monster = event.get("smashed") and not is_landmark(narrator.timeline.map, event["squares"])
    about = event["unit"] if is_about_the_monster else None
    narrator.say(
        about, 58, *ways, brief=("Down it comes!", "Look out below!", "Nothing left but rubble!"), at=narrator.climax
    )
