"""Both games put title cards, captions, the scorecard and a credit over the picture."""

from collections.abc import Sequence
from typing import NamedTuple

from .canvas import CENTRE
from .cards import credit_lines, show_card, write_lines
from .layout import PLAYERS_PANELS, Box, Layout
from .options import CAPTIONS, TITLES
from .scorecard import show_scorecard
from .style import Style

NARROW = 560  # A frame with no more room than this has smaller captions.
CAPTION_SIZE = 27
NARROW_CAPTION_SIZE = 21
LONG_CAPTION_SIZE = 18  # In play, a long line is this small, so that it stays clear of the panels.
CAPTION_PADDING = 16
CAPTION_RISE = 34  # This leaves room for the viewer's bar.
CAPTION_STEPS = (0, 110, 220, 330)
MOST_LINES = 8
LONGEST_LINE = 900


class SetCaption(NamedTuple):
    lines: Sequence[str]
    size: int
    room: float
    overhangs: list[tuple[float, float]]
    places: list[Box]  # The best comes first.


def titles(layout: Layout, style: Style, hidden: frozenset[str], credit: str) -> None:
    overlay, canvas = layout.overlay, layout.canvas
    credit = credit if overlay.closes else ""
    if overlay.scorecard and TITLES not in hidden:
        show_scorecard(layout, style, overlay.scorecard, overlay.card, credit)
    elif overlay.card and TITLES not in hidden:
        show_card(layout, style, overlay.card, credit)
    elif credit:
        show_credit(layout, style, credit)
    canvas.opacity = 1
    if overlay.caption and CAPTIONS not in hidden:
        show_caption(layout, style, overlay.caption)


def show_credit(layout: Layout, style: Style, credit: str) -> None:
    """With no card to carry it, a credit is at the foot of the frame."""
    canvas, safe = layout.canvas, layout.centred
    lines = credit_lines(canvas, style, credit, min(safe.width, LONGEST_LINE) - 2 * CAPTION_PADDING)
    width = max(canvas.measure(line.words, line.size) for line in lines) + 2 * CAPTION_PADDING
    height, lowest = sum(line.height for line in lines) + 14, safe.bottom - CAPTION_RISE * (safe.width > NARROW)
    layout.back(box := Box.sized(safe.middle[0] - width / 2, lowest - height, width, height))
    write_lines(canvas, lines, box, box.top + 7)


def usual_caption_box(layout: Layout, text: str) -> Box:
    return _set_caption(layout, text).places[0]


def _set_caption(layout: Layout, text: str) -> SetCaption:
    canvas, safe = layout.canvas, layout.centred
    size = CAPTION_SIZE if safe.width > NARROW else NARROW_CAPTION_SIZE
    room = min(safe.width, LONGEST_LINE) - 2 * CAPTION_PADDING
    between = min(max(canvas.width - 2 * PLAYERS_PANELS, NARROW) - 2 * CAPTION_PADDING, room)
    if layout.steady and canvas.measure(text, size) > between:
        size, room = LONG_CAPTION_SIZE, between
    lines = canvas.balanced(text, size, room)[:MOST_LINES]
    width = min(max(canvas.measure(line, size) for line in lines), room) + 2 * CAPTION_PADDING
    overhangs = [canvas.overhang(line, size, False, 0.92 * size, 0.28 * size) for line in lines]
    height = 1.2 * size * len(lines) + 14 + sum(map(sum, overhangs))
    lowest = safe.bottom - CAPTION_RISE * (safe.width > NARROW)
    lefts = safe.middle[0] - width / 2, safe.left, safe.right - width
    places = [Box.sized(left, lowest - height - rise, width, height) for rise in CAPTION_STEPS for left in lefts]
    return SetCaption(lines, size, room, overhangs, places)


def show_caption(layout: Layout, style: Style, text: str) -> None:
    """A caption is at the foot of the frame, and moves aside or up if a face is there."""
    canvas, (lines, size, room, overhangs, places) = layout.canvas, _set_caption(layout, text)
    layout.back(box := layout.first_free(places) or places[0])
    canvas.box(box.left, box.top, 3, box.height, style.accent)
    for number, line in enumerate(lines):
        lowered = sum(map(sum, overhangs[:number])) + overhangs[number][0]
        baseline = box.top + 7 + size * (0.92 + 1.2 * number) + lowered
        canvas.text(line, box.middle[0], baseline, size, style.paper, align=CENTRE, within=room + 1)
