"""Figures that come after set-up march in along a street, and civilians who are safe hurry off and fade."""

from bisect import insort
from collections.abc import Sequence
from itertools import count, takewhile

import numpy as np

from matinee.boards.squares import Square
from matinee.models.city.layout import BUILT, QUAY, STREET, WATER_LEVEL
from matinee.models.geometry.vectors import UP, smoothstep, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire
from matinee.scenes.timeline.narrator import Narrator
from matinee.scenes.timeline.tracks import yaw_of
from matinee.scenes.timeline.wording import worded
from matinee.systems.city.movement.evacuation import EvacuatedEvent
from matinee.systems.city.movement.moves import CityMoveEvent
from matinee.systems.goals.reinforcements import ReinforcementsEvent

from . import damage_effects, trait_effects
from .captions import CAPTIONS
from .clips import Clips, clip
from .dragon import Dragon
from .figure import Figure
from .pacing import BURROWING, ENTERING, Scheduler, Span, footprint
from .walker import middle_of

WAYS = ((-1, 0), (1, 0), (0, -1), (0, 1))
RUN_IN = 4  # A figure comes from at most this many squares away.
RUN_OFF = 3
BEYOND_THE_EDGE = 2  # The streets round the board have room for this many squares.
LEAVING = 1.8
DROPS = 6
NEAR_THE_QUAY = 2
WADING_DEPTH = 0.45  # This share of a monster's height is under water.
FOAM = vector((0.6, 0.64, 0.7))
ARRIVALS = {
    "army": """
        Here comes help, with the {name}! / Make way for the {name}! / Just in time, the {name}!
        Reinforcements! Cheer for the {name}! / Into the fight with the {name}!
    """,
    "monsters": """
        More trouble! Enter the {name}! / Look out! Now the {name}! / As if that were not enough, the {name}!
        A new terror, the {name}! / And now we must face the {name}!
    """,
    "escorted": "More to be saved! / Still more are on their way! / Now to save the {name} too!",
}
BRIEFLY = {"army": "Reinforcements! / Help is here!", "monsters": "More of them! / More trouble!", "escorted": "Hurry!"}


def _clear_run(clips: Clips, figure: Figure, way: Square, most: int) -> list[Square]:
    """List the squares in a straight line from a figure, as far as it would meet no wall and no water."""
    rows, (x, y) = clips.timeline.map, figure.squares[0]
    width, depth = len(rows[0]), len(rows)
    barred = BUILT if figure.flies or any(rows[down][across] == "~" for across, down in figure.squares) else BUILT + "~"

    def is_clear(across: int, down: int) -> bool:
        if 0 <= across < width and 0 <= down < depth:
            return rows[down][across] not in barred
        beside = rows[min(max(down, 0), depth - 1)][min(max(across, 0), width - 1)]
        return beside not in barred and max(-across, -down, across + 1 - width, down + 1 - depth) <= BEYOND_THE_EDGE

    line = ((x + way[0] * step, y + way[1] * step) for step in count(1))
    steps = zip(range(most), line, strict=False)
    return [at for _, at in takewhile(lambda step: all(is_clear(*s) for s in footprint(step[1], figure.spawn)), steps)]


def _way_off(clips: Clips, figure: Figure, t: float, most: int) -> list[Square]:
    """Of the clear runs from a figure, prefer a long one that leads away from the enemy."""
    here = middle_of(figure.squares)
    enemies = [each.place(t) for each in clips.figures.values() if each.side != figure.side and each.present(t)]
    away = here - (sum(enemies) / len(enemies) if enemies else clips.timeline.board[0])

    def appeal(way: Square) -> float:
        outward = float(way[0] * away[0] - way[1] * away[1]) / (float(abs(away).max()) + 1)
        return len(_clear_run(clips, figure, way, most)) + 3 * outward

    return _clear_run(clips, figure, max(WAYS, key=appeal), most)


def _from_the_harbor(clips: Clips, figure: Figure) -> list[Square]:
    """A monster on foot that comes in by the west or the east edge starts out in the water beyond the quay."""
    rows, (x, y) = clips.timeline.map, figure.squares[0]
    if figure.side != "monsters" or not figure.is_monster or figure.burrows or figure.flies:
        return []
    xs = [across for across, _ in figure.squares]
    for way, to_the_edge in ((-1, min(xs)), (1, len(rows[0]) - 1 - max(xs))):
        if to_the_edge <= NEAR_THE_QUAY and len(_clear_run(clips, figure, (way, 0), to_the_edge + 1)) > to_the_edge:
            return [(x + way * step, y) for step in range(1, to_the_edge + STREET + len(set(xs)) + 2)]
    return []


def _wade(clips: Clips, figure: Figure) -> None:
    """Sink whatever part of its way in is beyond the quay, and throw up the water there."""
    rows, (middle, half), length = figure.path.rows, clips.timeline.board, float(figure.half[1])
    out = np.abs(rows[:, 0] - middle[0]) - half[0] - QUAY
    if out[0] <= 0:
        return
    rows[:, 2] += (WATER_LEVEL - WADING_DEPTH * figure.top) * smoothstep(out, -0.35 * length, length + 1)
    fx, girth, times = clips.fx, float(figure.half[:2].mean()), vector(figure.path.times).clip(figure.born)
    for t, row in zip(times[out > 0][::3].tolist(), rows[out > 0][::3], strict=True):
        surface = vector((*row[:2], WATER_LEVEL + 0.05))
        fx.emit(Shape.RING, t, 2.2, surface, 0.7 * girth, FOAM * 0.6, growth=3, opacity=0.3)
        thrown = fx.scatter(DROPS, 0.3, 1) * girth + UP * 4
        fx.emit(Shape.PUFF, t, 0.8, surface, 0.3, FOAM, velocity=thrown, gravity=fire.GRAVITY, growth=2.5, opacity=0.35)
    fx.sound(figure.born, "whoosh", rows[0, :3])


def _walk(clips: Clips, figure: Figure, span: Span, path: Sequence[Square], squares: Sequence[Sequence[int]]) -> None:
    move = CityMoveEvent(
        type="move",
        turn=0,
        unit=figure.unit,
        at=path[-1],
        path=path,
        squares=squares,
        cost=0,
        mode="walk",
        continued=False,
    )
    damage_effects.tread(clips.fx, figure, *figure.walk(*span, move, "move", clips.traffic))


def come_in(clips: Clips, figure: Figure, t: float) -> None:
    """Bring a figure to its squares. A burrower comes up there, and a dragon drops from the sky."""
    figure.born, end = t, t + ENTERING
    if isinstance(figure, Dragon):
        figure.lands = end
        trait_effects.fall_to_earth(clips.fx, figure)
    elif run := _from_the_harbor(clips, figure) or _way_off(clips, figure, t, RUN_IN):
        (x, y), start = figure.squares[0], middle_of(footprint(run[-1], figure.spawn))
        figure.path.rows[0, :4] = *start, float(yaw_of(middle_of(figure.squares) - start))
        _walk(clips, figure, (t, end - BURROWING * figure.burrows), [*reversed(run), (x, y)], figure.squares)
        _wade(clips, figure)
        if figure.burrows:
            figure.act("surface", end - BURROWING / 2, BURROWING)


@clip(ReinforcementsEvent, Scheduler.reinforcements)
def announce(clips: Clips, event: ReinforcementsEvent, t: float) -> None:
    if not event["turn"]:
        return
    figures = [clips.figures[unit] for unit in event["units"]]
    star = max(figures, key=lambda figure: figure.radius)
    for figure in figures:
        insort(figure.tagged_at, t + ENTERING / 2)
    if star.is_monster:
        clips.roar(star, t + ENTERING + 0.7)
    else:
        clips.fx.sound(t + 0.2, "bugle", star.place(t))
    seen = ENTERING - 0.4 if star.burrows or isinstance(star, Dragon) else 0.6 * ENTERING
    clips.moment(t + seen, "reinforcements", star.unit, 50, lead=1.0, hold=ENTERING + 0.8 - seen)


@CAPTIONS.on(ReinforcementsEvent)
def caption_arrival(narrator: Narrator, event: ReinforcementsEvent) -> None:
    star = max(event["units"], key=lambda unit: narrator.actors[unit].radius)
    kind = "escorted" if narrator.timeline.is_escorted(narrator.actors[star]) else event["side"]
    ways = worded(ARRIVALS[kind], name=narrator.name(star))
    narrator.say(star, 56, *ways, brief=worded(BRIEFLY[kind]), at=narrator.climax - 0.8)


def pace_evacuation(scheduler: Scheduler, event: EvacuatedEvent) -> Span:
    unit = event["unit"]
    t = max(scheduler.cause, scheduler.arrived[unit])
    if scheduler.carrier.pop(unit, None) is None:
        for square in scheduler.squares[unit]:
            scheduler.cleared[square] = max(scheduler.cleared[square], t + LEAVING / 2)
    return t, t + LEAVING / 2


@clip(EvacuatedEvent, pace_evacuation, new_action=True)
def evacuate(clips: Clips, event: EvacuatedEvent, t: float) -> None:
    """A passenger gets down first, from wherever its transport has stopped."""
    figure = clips.figures[event["unit"]]
    if transport := figure.carrier.last:
        figure.dismount(t, t + 0.4, transport.squares[-1:], clips.traffic)
    figure.saved, figure.gone, start = t, t + LEAVING, t + 0.45 * bool(transport)
    clips.label(t, figure, "Safe!")
    if run := _way_off(clips, figure, t, RUN_OFF):
        x, y = figure.squares[0]
        _walk(clips, figure, (start, figure.gone + 0.3), [(x, y), *run], footprint(run[-1], figure.spawn))
