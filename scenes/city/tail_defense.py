"""A figure swats shots with its model's own tail if that can lash, and otherwise with a tail of light."""

import math
from bisect import insort
from functools import partial

import numpy as np

from matinee.models.geometry.vectors import UP, Array, ease, lerp, normalized, pulse, rotation, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire, shots
from matinee.scenes.effects.fire import STATIC
from matinee.scenes.effects.store import Effects, glow
from matinee.scenes.timeline.narrator import Narrator
from matinee.scenes.timeline.obstacles import Obstacles
from matinee.systems.tail_defense import SwatEvent

from .captions import CAPTIONS
from .clips import Clips, clip
from .combat_clips import launch_attack
from .figure import DYING, GLOWS, Figure
from .pacing import CUTAWAY_METRES, Scheduler, Span, known_look

JOINTS = 15
SWING = 0.45  # A swing lasts this many seconds on either side of the crack.
ASIDE = (0, 15, -15, 30, -30, 50, -50, 70, -70)  # These angles are tried in turn, in degrees.


def has_its_own(figure: Figure) -> bool:
    return "lash" in figure.model.actions


def joints(figure: Figure, t: float) -> Array:
    """The tail arches from the rump like a scorpion's, sways, and is thrown out at what it swats."""
    along, turned = np.linspace(0, 1, JOINTS)[:, None], rotation(figure.path.at(t)[3])
    length = 2 + 0.9 * figure.radius
    root = figure.place(t) + turned @ (figure.middle - (0, 0.8 * figure.half[1], 0))
    sway = 0.14 * along * np.sin(2.4 * t - 4 * along + figure.unit)
    arch = np.hstack([sway, -0.45 * np.sin(3.4 * along), 0.45 * (1 - np.cos(3.4 * along))])
    points = root + length * arch @ turned.T
    for when, mark in figure.lashes:
        if abs(t - when) < SWING:
            thrown = root + normalized(mark - root) * 1.5 * length * along + UP * 0.3 * length * np.sin(math.pi * along)
            points = lerp(points, thrown, pulse(t - when, -SWING, 0, SWING))
    return vector(points)


@GLOWS.add("tail_defense")
def tail_of_light(figure: Figure, t: float) -> list[Array]:
    if "tail" not in figure.spawn or has_its_own(figure) or t >= figure.died + DYING:
        return []
    brightness = figure.wholeness(t) * (1 - ease(t - figure.died, 0, DYING))
    points, color = joints(figure, t), figure.soulfire * brightness
    girths = np.linspace(1, 0.35, JOINTS) * (0.16 + 0.04 * figure.radius)
    return [
        glow(t, points[:-1], 0.8 * girths[:-1], color * 0.6, Shape.BEAM, span=np.diff(points, axis=0), opacity=0.5),
        glow(t, points, 2.2 * girths, color * 0.6),
        glow(t, points[-1], 5 * girths[0], STATIC * 0.5 * brightness, Shape.STAR),
    ]


def reach_toward(figure: Figure, shooter: Array, t: float, obstacles: Obstacles) -> Array:
    """Find where the tail meets a shot: toward the shooter, or as little aside as keeps the shot clear of walls."""
    line = (shooter - figure.place(t)) * (1, 1, 0)
    apart = float(np.linalg.norm(line))
    out = normalized(line) * min(0.8 * figure.radius + 4, 0.6 * apart)
    middle = figure.place(t) + UP * (figure.middle[2] + 0.2 * figure.half[2] + 1.2)
    marks = vector([middle + rotation(aside) @ out for aside in ASIDE])
    blocked = obstacles.near(shooter, apart + figure.radius, t).cross(shooter + UP * 2, marks)
    return vector(marks[blocked.argmin()])


def lash(fx: Effects, figure: Figure, t: float, mark: Array) -> None:
    figure.lashes.append((t, mark))
    if has_its_own(figure):
        figure.aim(t - 0.35, mark)
        figure.act("lash", t, 1.5)
    tip = vector(figure.sockets("tail", t)[0]) if has_its_own(figure) else joints(figure, t)[-1]
    shots.lightning(fx, t - 0.06, tip, mark, 0.14 + 0.012 * figure.radius, STATIC)
    fire.flash(fx, t - 0.06, tip, 1 + 0.12 * figure.radius, STATIC)
    fx.sound(t - 0.06, "tail", tip)


def pace_swat(scheduler: Scheduler, event: SwatEvent) -> Span:
    """A swing that misses is shown with the attack that gets past it."""
    if not event["hit"]:
        return scheduler.cause, scheduler.cause
    metres = scheduler.apart(event["source"], scheduler.squares[event["unit"]])
    scheduler.arrived[event["unit"]] = max(scheduler.arrived[event["unit"]], scheduler.free[event["unit"]])
    times = scheduler.strike(event["source"], event["look"], [event["unit"]], metres)
    scheduler.free[event["unit"]] = scheduler.landed + 0.5
    scheduler.camera_free = max(scheduler.camera_free, scheduler.landed + 0.6)
    return times


@clip(SwatEvent, pace_swat, new_action=True)
def swat(clips: Clips, event: SwatEvent, t: float) -> None:
    figure, shooter, lands = clips.figures[event["unit"]], clips.figures[event["source"]], clips.end
    clips.timeline.lands[clips.index] = lands
    if not event["hit"]:
        clips.before_next_shot.append(partial(_swing_and_miss, clips, clips.index, figure))
        return
    mark = reach_toward(figure, shooter.place(t), lands, clips.blocks)
    launch_attack(clips, shooter, known_look(event["look"]), t, mark[None], True)
    lash(clips.fx, figure, lands, mark)
    figure.swings.add(lands, -1)
    insort(figure.tagged_at, lands - 0.3)
    clips.label(lands, figure, "Swats it!", loud=True)
    near = math.dist(shooter.place(t), mark) < CUTAWAY_METRES
    clips.moment(lands, "swat", figure.unit, 29, shooter.unit if near else None, min(lands - t + 0.4, 1.0), 0.6)


def _swing_and_miss(clips: Clips, index: int, figure: Figure, shooter: Figure, t: float) -> None:
    clips.timeline.lands[index] = clips.end - 0.15
    figure.swings.add(clips.end, -1)
    lash(clips.fx, figure, clips.end - 0.15, reach_toward(figure, shooter.place(t), t, clips.blocks) + UP * 4)


@CAPTIONS.on(SwatEvent)
def caption_swat(narrator: Narrator, event: SwatEvent) -> None:
    if event["hit"]:
        shot = {"rocket": "rocket", "shell": "shell", "lob": "bomb"}.get(event["look"], "shot")
        ways = f"One flick, and no more {shot}!", f"The tail swats the {shot} aside!", f"That {shot} never got there!"
        narrator.say(event["unit"], 29, *ways, brief=("Swatted like a fly!", "What a tail!"), at=narrator.climax)
