"""In play, a label beside a unit that is hit says how hard, what stopped it and what broke."""

from matinee.models.geometry.vectors import ease
from matinee.scenes.hud.layout import BACKING, Box, Layout
from matinee.scenes.timeline.timeline import Timeline

from .fliers import Flier
from .harm import Report, report_at
from .hud import AMBER, PAPER, RED

NUMBER = 30
TEXT = 17
LINE = 20
PADDING = 8
WIDEST = 230
FADING = 0.4
LEFT_PANELS = 276  # The panels of play take this much of the left side.
RIGHT_PANELS = 330
UNDER_THE_GAUGES = 140
ABOVE_THE_CARDS = 215  # The cards and captions of play take this much of the bottom.
MOST_REACH = 150  # A label is no farther than this from its unit's middle, however big the unit is in the frame.


def damage_labels(layout: Layout, timeline: Timeline, t: float) -> None:
    """A film has the captain's log to tell of damage, so only play has these."""
    if not layout.steady:
        return
    for unit in timeline.units():
        if isinstance(unit, Flier) and (report := report_at(unit.harms, t)):
            ours = unit.side == timeline.sides[0]
            _label(layout, unit, report, t, ours=ours, in_full=not ours or timeline.featured in (None, unit.unit))
    layout.canvas.opacity = 1


def _label(layout: Layout, unit: Flier, report: Report, t: float, *, ours: bool, in_full: bool) -> None:
    canvas, number = layout.canvas, f"\N{MINUS SIGN}{report.total}"
    name = "" if ours and in_full else unit.name
    lines = [row for line in report.lines() * in_full for row in canvas.wrapped(line, TEXT, WIDEST)]
    number_width = canvas.measure(number, NUMBER, bold=True) + PADDING * bool(name)
    heading_width = number_width + min(canvas.measure(name, TEXT), WIDEST - number_width)
    width = max([heading_width, *(canvas.measure(line, TEXT) for line in lines)]) + 2 * PADDING + 3
    box = _place(layout, unit, t, width, NUMBER + 6 + LINE * len(lines) + 4 * bool(lines), on_the_left=ours)
    color = AMBER if not ours else RED if report.taken else PAPER
    canvas.opacity = ease(report.until - t, 0, FADING)
    layout.taken.append(box)
    canvas.box(box.left, box.top, box.width, box.height, BACKING, 0.72)
    canvas.box(box.left, box.top, 3, box.height, color)
    left, baseline = box.left + PADDING + 3, box.top + NUMBER - 2
    canvas.text(number, left, baseline, NUMBER, color, bold=True)
    canvas.text(name, left + number_width, baseline - 4, TEXT, PAPER, within=WIDEST - number_width)
    for row, line in enumerate(lines, 1):
        canvas.text(line, left, baseline + 2 + LINE * row, TEXT, PAPER)


def _place(layout: Layout, unit: Flier, t: float, width: float, height: float, *, on_the_left: bool) -> Box:
    """Put a label to one side of its unit, off the panels and any face. A unit out of frame has it under its gauge."""
    frame, aspect = layout.frame, layout.frame.width / layout.frame.height
    share = min((frame.width - width) / (LEFT_PANELS + RIGHT_PANELS), 1)
    room = Box(
        LEFT_PANELS * share, UNDER_THE_GAUGES, frame.width - RIGHT_PANELS * share, frame.height - ABOVE_THE_CARDS
    )
    across, up, depth = layout.view.project(unit.place(t)[None], aspect)[0].tolist()
    lefts, top = [room.left if on_the_left else room.right - width], room.top
    if depth > 1 and max(abs(across), abs(up)) < 1:
        x, y = (1 + across) * frame.width / 2, (1 - up) * frame.height / 2
        radius = unit.radius * frame.height / 2 / float(layout.view.spread(aspect)[1]) / depth
        reach = min(radius, MOST_REACH) + PADDING
        lefts, top = [x - reach - width, x + reach][:: 1 if on_the_left else -1], y - height / 2
    left = next((left for left in lefts if room.left <= left <= room.right - width), lefts[0])
    left, top = min(max(left, room.left), room.right - width), max(min(top, room.bottom - height), room.top)
    box = Box.sized(left, top, width, height)
    for other in sorted((*layout.taken, *layout.faces.values()), key=lambda other: other.top):
        if box.gap(other) < 0:
            above = other.top - height - 4
            box = Box.sized(left, above if above >= room.top else other.bottom + 4, width, height)
    return box
