"""The city's HUD shows the round and both forces."""

from typing import cast

from matinee.scenes.hud.canvas import CENTRE, LEFT, RIGHT
from matinee.scenes.hud.colors import ALARM, GHOST, ICE
from matinee.scenes.hud.layout import Box, Layout
from matinee.scenes.timeline.timeline import Timeline

from .badges import BADGES, CREAM, GOLD, defenses, heading_for
from .figure import Figure

PANEL = 262
PANEL_HEIGHT = 56
PADDING = 10
GAP = 6
ROUND_WIDTH = 108
ROUND_HEIGHT = 32
ROW = 28
MOST_ROWS = 3
TEXT = 17


def gauges(layout: Layout, timeline: Timeline, t: float) -> None:
    figures, safe = cast(list[Figure], list(timeline.actors.values())), layout.safe
    figures = [figure for figure in figures if figure.born <= t < figure.saved]
    width = min(PANEL, (safe.width - GAP) / 2)
    for side, align in zip(timeline.sides, (LEFT, RIGHT), strict=True):
        if force := [figure for figure in figures if figure.side == side]:  # A side may not have set up yet.
            box = Box.sized(safe.left + align * (safe.width - width), safe.top, width, PANEL_HEIGHT)
            _force(layout, box, heading_for(timeline.start, side).upper(), force, t, align)
            # Where there is room these go beside the bars, so that a player's panels don't cover them.
            beside = safe.width >= 4 * (width + GAP) + ROUND_WIDTH
            corner = (box.left + (1 - 2 * align) * (width + GAP), box.top) if beside else (box.left, box.bottom + GAP)
            _data_and_tails(layout, *corner, width, force, t)
    between = safe.width >= 2 * (width + GAP) + ROUND_WIDTH
    left, top = (safe.middle[0] - ROUND_WIDTH / 2, safe.top) if between else (safe.left, safe.top + PANEL_HEIGHT + GAP)
    if layout.panel(box := Box.sized(left, top, ROUND_WIDTH, ROUND_HEIGHT)):
        words = f"ROUND {number}" if (number := timeline.clock.at(t)[0]) else "SET-UP"
        layout.canvas.text(words, box.middle[0], top + 22, TEXT, GOLD, align=CENTRE, bold=True, spacing=0.06)


def _force(layout: Layout, box: Box, name: str, force: list[Figure], t: float, align: float) -> None:
    """Draw one bar for each unit, with a length in proportion to its hit points."""
    if not layout.panel(box):
        return
    canvas, (_, badge, color) = layout.canvas, BADGES[force[0].side]
    left, width, baseline = box.left + PADDING, box.width - 2 * PADDING, box.top + 25
    standing = f"{sum(figure.health.at(t) > 0 or figure.is_down(t) for figure in force)} of {len(force)}"
    room = width - 26
    if box.width == PANEL:
        room -= canvas.measure(standing, TEXT) + 6
        canvas.text(standing, left + width * (1 - align), baseline, TEXT, color, align=1 - align)
    else:
        name = name.removeprefix("THE ")
    canvas.shape(badge, left + align * (width - 20), baseline - 17, 20, color)
    canvas.text(name, left + 26 + align * (width - 52), baseline, 18, CREAM, align=align, bold=True, within=room)
    gap = min(4, width / 3 / len(force))
    scale = (width - gap * (len(force) - 1)) / sum(figure.full_health for figure in force)
    for figure in force:
        length, tint = figure.full_health * scale, ALARM if figure.state.at(t) == "routed" else color
        canvas.bar(left, box.top + 34, length, 9, figure.health.eased(t) / figure.full_health, tint)
        defenses(canvas, figure, t, left, box.top + 45, length, 3)
        left += length + gap


def _data_and_tails(layout: Layout, left: float, top: float, width: float, force: list[Figure], t: float) -> None:
    """Draw the data gathered on figures that re-form, and the swings that each tail has left."""
    alive = [figure for figure in force if t < min(figure.died + 3, figure.gone)]
    studied = [figure for figure in alive if figure.spawn.get("data_required")][:MOST_ROWS]
    tailed = [figure for figure in alive if figure.spawn.get("tail")][:MOST_ROWS]
    if not ((rows := len(studied + tailed)) and layout.panel(Box.sized(left, top, width, ROW * rows + 4))):
        return
    canvas, roomy = layout.canvas, width == PANEL
    left, width, top = left + PADDING, width - 2 * PADDING, top + 20
    for figure in studied:
        needed = figure.spawn["data_required"]
        label = "RE-FORMING" if figure.is_down(t) else f"DATA: {figure.name.upper()}" if roomy else "DATA"
        if figure.data.at(t) >= needed:
            canvas.text("DATA COMPLETE", left, top, TEXT, GHOST, bold=True, within=width)
        else:
            count = f"{figure.data.at(t):.0f} / {needed}"
            canvas.text(label, left, top, TEXT, GHOST, bold=True, within=width - canvas.measure(count, TEXT) - 6)
            canvas.text(count, left + width, top, TEXT, CREAM, align=RIGHT)
        canvas.bar(left, top + 4, width, 4, min(figure.data.eased(t, 0.8) / needed, 1), GHOST)
        top += ROW
    for figure in tailed:
        swings, ready = figure.spawn["tail"], figure.swings.at(t) * (t < figure.died and not figure.is_down(t))
        label = f"TAIL: {figure.name.upper()}" if roomy else "TAIL"
        canvas.text(label, left, top + 2, TEXT, ICE, bold=True, within=width - 72)
        for swing in range(swings):
            canvas.bar(left + width - 66 * (1 - swing / swings), top - 7, 54 / swings, 7, float(swing < ready), ICE)
        top += ROW
