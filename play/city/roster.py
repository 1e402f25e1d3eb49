"""The left of the screen lists both sides as the picture shows them: who is hurt, who is lost, who has yet to act."""

from collections.abc import Collection
from typing import NamedTuple, cast

from matinee.ecs.events import is_a
from matinee.ecs.wording import capital
from matinee.scenes.city.badges import BADGES, CREAM, heading_for
from matinee.scenes.city.figure import Figure
from matinee.scenes.city.tags import DISC
from matinee.scenes.hud.canvas import RIGHT, WHITE, Outline
from matinee.scenes.hud.colors import ALARM, GREY
from matinee.scenes.timeline.timeline import Timeline
from matinee.systems.city.board import other_side
from matinee.systems.city.rounds.rounds import ActivateEvent
from matinee.systems.events import TurnEvent
from matinee.ui.widgets import FADED

from .context import MARGIN, TOP, Context

WIDTH = 184
ROW = 19
HEAD = 25
GAP = 6
BELOW = 84  # The buttons under the rosters take this many points.
TEXT = 14
BAR = 30
HEADING_ROOM = 96
ARROW: Outline = ((0.1, 0), (1, 0.5), (0.1, 1))


class Entry(NamedTuple):
    unit: int
    health: float
    note: str
    waiting: bool
    lost: bool


class Pointing(NamedTuple):
    hovered: int | None = None
    clicked: int | None = None


def figures_of(timeline: Timeline) -> list[Figure]:
    return cast(list[Figure], timeline.units())


def entries(timeline: Timeline, t: float, side: str) -> list[Entry]:
    """List a side at a time in the picture. A loss stays listed through the round after it."""
    acted, round_ = _have_acted(timeline, t), timeline.clock.at(t)[0]
    found = []
    for figure in figures_of(timeline):
        lost = not figure.health.at(t) and not figure.is_down(t)
        if t < figure.born or t >= max(figure.saved, figure.gone):
            continue
        if figure.side != side or (lost and timeline.clock.at(min(figure.died, figure.gone))[0] < round_ - 1):
            continue
        waiting = bool(round_ and figure.health.at(t)) and figure.unit not in acted
        found.append(Entry(figure.unit, figure.health.eased(t) / figure.full_health, _note(figure, t), waiting, lost))
    return found


def _have_acted(timeline: Timeline, t: float) -> set[int]:
    acted = set()
    for event, time in zip(reversed(timeline.events), reversed(timeline.times), strict=True):
        if time <= t and is_a(event, TurnEvent):
            break
        if time <= t and is_a(event, ActivateEvent):
            acted.add(event["unit"])
    return acted


def _note(figure: Figure, t: float) -> str:
    if t >= figure.saved:
        return "safe"
    if figure.is_down(t):
        return "bones"
    if t >= figure.died:
        return "died aboard" if figure.carrier.at(t) else "dead"
    if not figure.health.at(t):
        return "fled"
    return figure.state.at(t).replace("routed", "routing") or "aboard" * bool(figure.carrier.at(t))


def rosters(context: Context, side: str, lit: Collection[int | None], sent: Collection[int]) -> Pointing:
    """Draw a side above its enemy. `lit` units are picked out, and those that were `sent` somewhere get an arrow."""
    live, sides = context.live, (side, other_side(side))
    lists = [entries(live.timeline, live.now, each) for each in sides]
    room = int((context.ui.canvas.height - TOP - BELOW - 2 * (HEAD + GAP)) / ROW)
    top, pointing = float(TOP), Pointing()
    for each, listed, other in zip(sides, lists, reversed(lists), strict=True):
        if not listed:
            continue
        most = max(room // 2, room - len(other))
        kept = sorted(listed, key=lambda entry: (entry.unit not in lit, entry.lost, not entry.waiting))[:most]
        shown = [entry for entry in listed if entry in kept]
        context.ui.panel(MARGIN, top, WIDTH, HEAD + ROW * len(shown) + 3, alpha=0.8)
        _heading(context, each, listed, len(listed) - len(shown), top)
        top += HEAD
        for entry in shown:
            hovered = context.ui.hovering(MARGIN, top, WIDTH, ROW) and not entry.lost
            _row(context, each, entry, top, lit=entry.unit in lit, hovered=hovered, sent=entry.unit in sent)
            if hovered and context.world.exists(entry.unit):
                pointing = Pointing(entry.unit, entry.unit if context.ui.clicked(MARGIN, top, WIDTH, ROW) else None)
            top += ROW
        top += GAP + 3
    return pointing


def _heading(context: Context, side: str, listed: list[Entry], left_out: int, top: float) -> None:
    canvas, (_, badge, color) = context.ui.canvas, BADGES[side]
    canvas.box(MARGIN, top, WIDTH, 2, color)
    canvas.shape(badge, MARGIN + 5, top + 7, 13, color)
    name = f"{left_out} more" if left_out else heading_for(context.live.timeline.start, side).removeprefix("The ")
    canvas.text(_cut(context, capital(name), HEADING_ROOM), MARGIN + 22, top + 19, TEXT, color, bold=True)
    if context.live.timeline.clock.at(context.live.now)[0]:
        waiting = sum(entry.waiting for entry in listed)
        words = f"{waiting} to act" if waiting else "all done"
        canvas.text(words, MARGIN + WIDTH - 6, top + 19, TEXT, CREAM if waiting else GREY, align=RIGHT)


def _row(context: Context, side: str, entry: Entry, top: float, *, lit: bool, hovered: bool, sent: bool) -> None:
    ui, canvas, color, right = context.ui, context.ui.canvas, BADGES[side][2], MARGIN + WIDTH - 6.0
    if lit or hovered:
        canvas.box(MARGIN, top, WIDTH, ROW, color if lit else WHITE, 0.26)
    if sent and not entry.lost:
        canvas.shape(ARROW, MARGIN + 7, top + 5, 10, color if entry.waiting else FADED)
    elif entry.waiting:
        canvas.shape(DISC, MARGIN + 8, top + 6, 7, color)
    if entry.note:  # It takes the bar's place, so that the name still fits.
        canvas.text(entry.note, right, top + 13, TEXT, GREY if entry.note in ("aboard", "safe") else ALARM, align=RIGHT)
    if not entry.lost:
        canvas.bar(right - BAR, top + (16 if entry.note else 7), BAR, 2 if entry.note else 5, entry.health, color)
    right -= max(canvas.measure(entry.note, TEXT), BAR) + 5
    full, room = context.names.get(entry.unit, ""), right - MARGIN - 22
    name = _cut(context, full, room)
    tint = CREAM if entry.waiting or lit else FADED if entry.lost else GREY
    canvas.text(name, MARGIN + 22, top + 14, TEXT, tint)
    if entry.lost:
        canvas.box(MARGIN + 21, top + 9, canvas.measure(name, TEXT) + 2, 1, GREY)
    if (sent or name != full) and ui.hovering(MARGIN, top, WIDTH, ROW):
        ui.tip(f"{full} is marching by itself." if sent else full)


def _cut(context: Context, name: str, room: float) -> str:
    """Shorten a name until it fits, but keep the number that tells it from its fellows."""
    words, _, last = name.rpartition(" ")
    stem, number = (words, f" {last}") if last.isdigit() else (name, "")
    while len(stem) > 1 and context.ui.canvas.measure(name, TEXT) > room:
        stem = stem[:-1].rstrip()
        name = f"{stem}.{number}"
    return name


def passengers_lost(context: Context, since: float) -> list[str]:
    """Tell of the passengers that the picture has shown dying since a time, for nothing of them is seen."""
    names, t = context.names, context.live.now
    return [
        f"{names[figure.unit]} is lost with {names[transport.unit]}."
        for figure in figures_of(context.live.timeline)
        if since < figure.died <= t and (transport := figure.carrier.at(t))
    ]
