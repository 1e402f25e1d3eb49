"""A monster that attacks a building throws its weight at the wall, and bricks fly."""

from bisect import insort
from collections.abc import Sequence

import numpy as np

from matinee.models.city import layout
from matinee.models.geometry.vectors import UP, Array, normalized, vector
from matinee.scenes.city.captions import CAPTIONS
from matinee.scenes.city.clips import Clips, clip
from matinee.scenes.city.figure import Figure
from matinee.scenes.city.pacing import TURNING, Scheduler, Span
from matinee.scenes.effects import fire
from matinee.scenes.effects.fire import GRAVITY
from matinee.scenes.timeline.narrator import Narrator
from matinee.systems.city.terrain.smash import SmashEvent

from .collapse import BRICK

WIND_UP = 0.75
HOLD = 0.9
STRIKES_AT = 0.55  # A blow lands at this share of its monster's height.


def point_struck(rows: Sequence[str], monster: Figure, at: tuple[int, int], t: float) -> Array:
    """Find the spot on the wall of a square's building that is between the square and the monster."""
    middle = layout.centre(*at)
    toward = middle + normalized((monster.place(t) - middle) * (1, 1, 0)) * layout.SQUARE
    lots = [lot for building in layout.buildings(rows) if at in building.squares for lot in building.lots]
    up = STRIKES_AT * monster.top
    spots = [
        np.clip((*toward[:2], up), (lot.west, lot.south, 2), (lot.east, lot.north, lot.height - 3)) for lot in lots
    ]
    return vector(min(spots, key=lambda spot: float(np.linalg.norm((spot - toward)[:2])), default=middle + UP * up))


def pace_smash(scheduler: Scheduler, event: SmashEvent) -> Span:
    turning = TURNING.get(scheduler.spawns[event["unit"]]["size"], 0) * (not event["slot"])
    t = scheduler.take_the_camera(event["unit"], WIND_UP + turning, HOLD if event["hp"] else 0.1)
    return t, t


@clip(SmashEvent, pace_smash, new_action=True)
def smash(clips: Clips, event: SmashEvent, t: float) -> None:
    monster, fx, (x, y) = clips.figures[event["unit"]], clips.fx, event["at"]
    mark = point_struck(clips.timeline.map, monster, (x, y), t)
    out = normalized((monster.place(t) - mark) * (1, 1, 0))
    monster.aim(t - 0.3, mark)
    monster.act("strike", t, 1.2)
    monster.blows.append((t, mark))
    insort(monster.tagged_at, t - WIND_UP)
    fx.sound(t - 0.25, "whoosh", mark)
    if event["hit"]:
        for step in range(3):
            fire.chips(fx, t + 0.08 * step, mark + out, 13 - 3 * step, 18, BRICK * 2, 0.5, GRAVITY)
        fire.dust(fx, t, mark + out, 0.2 * monster.top, 7, 1.5)
        fire.dust(fx, t + 0.7, (mark + 2 * out) * (1, 1, 0), 2.0, 6, 1.8)
        fx.sound(t, "blow", mark)
        fx.sound(t + 0.1, "crumble", mark, 0.8)
        clips.label(t, monster, f"building -{event['damage']}")
    else:
        fire.sparks(fx, t, mark + 0.5 * out, 8, 10, gravity=GRAVITY)
        fx.sound(t, "stomp", mark, 0.6)
        clips.label(t, monster, "The wall holds")
    if event["hp"]:  # The last blow belongs to the shot of the collapse.
        is_first = event["hp"] + event["damage"] == event["maximum"]
        score = (52 if is_first else 34) if event["hit"] else 12
        clips.moment(t, "smash", monster.unit, score, lead=WIND_UP + 0.2, hold=HOLD)


@CAPTIONS.on(SmashEvent)
def caption_smash(narrator: Narrator, event: SmashEvent) -> None:
    name, left = narrator.name(event["unit"]), event["hp"] / event["maximum"]
    if not left:
        return
    if not event["hit"]:
        ways, brief = (f"The wall stands up to the {name}!", "Good bricks! The wall holds."), ("It holds!",)
    elif left > 0.4:
        ways = (f"The {name} tears into the building!", f"The {name} means to bring the whole block down!")
        brief = ("Bricks fly!",)
    else:
        ways = ("The building cannot take much more!", f"The walls are giving way to the {name}!")
        brief = ("It totters!",)
    narrator.say(event["unit"], 40 if event["hit"] else 15, *ways, brief=brief, until=narrator.now + HOLD + 1.5)
