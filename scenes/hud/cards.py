"""A title card lies over the picture in a colour film. In a newsreel it is a painted board that fills the frame."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from matinee.models.geometry.vectors import ease, smoothstep

from .canvas import BLACK, CENTRE, WHITE, Canvas, Color, Outline
from .layout import TALL, Box, Layout
from .overlay import Card
from .style import Style

HEADING_SIZES = (104, 78, 64, 52, 42, 34, 27, 21)
MOST_HEADING_HEIGHT = 130  # This is for a card over the picture. A board has twice the room.
SMALL = 18
BODY = 25
NARROW_BODY = 19
MOST_LINES = 5
CREDIT_SIZE = 20
NARROW_CREDIT_SIZE = 17
BASELINE = 0.92  # A line's baseline is this share of its size below its top.
CLEARANCE = 0.06  # The marks of a tall script stay this share of the size inside their line.
DISSOLVE = 1.6  # The board that opens a newsreel dissolves this long before its shot ends.
CARD_SHADE = 0.7
SHADE_FALLS_OFF = 90
CARD_RISE = 36  # This leaves room for the viewer's bar.
RAYS = 18
BORDER = 26
BOARD = (0.1, 0.1, 0.1)
DIAMOND: Outline = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))


class Line(NamedTuple):
    words: str  # A line with no words is a rule.
    size: float
    color: Color
    bold: bool = False
    spacing: float = 0
    overhang: tuple[float, float] = (0, 0)  # A tall script needs this much more room above and below.

    @property
    def height(self) -> float:
        return self.size * (1.05 if self.size > BODY else 1.25) + sum(self.overhang)


def lines_of(
    canvas: Canvas, rows: Sequence[str], size: float, color: Color, bold: bool = False, spacing: float = 0
) -> list[Line]:
    room = (BASELINE - CLEARANCE) * size, Line("", size, color).height - (BASELINE + CLEARANCE) * size
    return [Line(row, size, color, bold, spacing, canvas.overhang(row, size, bold, *room)) for row in rows if row]


def credit_lines(canvas: Canvas, style: Style, credit: str, width: float) -> list[Line]:
    size = CREDIT_SIZE if width > canvas.height / 2 else NARROW_CREDIT_SIZE
    return lines_of(canvas, canvas.balanced(credit, size, width), size, style.accent) if credit else []


def show_card(layout: Layout, style: Style, card: Card, credit: str) -> None:
    canvas, safe, overlay = layout.canvas, layout.centred, layout.overlay
    if canvas.stage.newsreel:
        dissolves = overlay.opens and overlay.age + overlay.left > 2 * DISSOLVE
        canvas.opacity = ease(overlay.left, DISSOLVE - 0.4, DISSOLVE) if dissolves else 1
        if canvas.opacity:
            _board(layout, style, card, credit)
        return
    canvas.opacity = ease(overlay.age, 0.1, 0.45) if overlay.opens else 1
    lines = card_lines(canvas, style, card, safe.width - 8, MOST_HEADING_HEIGHT)
    lines += credit_lines(canvas, style, credit, safe.width - 8)
    height = sum(line.height for line in lines)
    # In a tall frame the foot is lost under a phone's controls, so the card goes at the top, clear of the subject.
    at_top = canvas.width <= TALL * canvas.height
    top = safe.top if at_top else safe.bottom - CARD_RISE - height
    edge = round((top + height * at_top) * canvas.zoom) / canvas.zoom
    canvas.shade(edge, SHADE_FALLS_OFF if at_top else -SHADE_FALLS_OFF, CARD_SHADE)
    canvas.box(0, edge * (not at_top), canvas.width, edge if at_top else canvas.height, BLACK, CARD_SHADE)
    layout.taken.append(Box(safe.left, top, safe.right, top + height))
    write_lines(canvas, lines, safe, top)


def paint_board(canvas: Canvas) -> None:
    canvas.fill(BOARD)
    canvas.cover(_sunburst, (0.42, 0.42, 0.42))
    for inset, thickness in ((BORDER / 2, 4), (BORDER, 1.5)):
        width, height = canvas.width - 2 * inset, canvas.height - 2 * inset
        for side in (0, 1):
            canvas.box(inset, inset + side * (height - thickness), width, thickness, WHITE)
            canvas.box(inset + side * (width - thickness), inset, thickness, height, WHITE)
    for x in (BORDER, canvas.width - BORDER):
        for y in (BORDER, canvas.height - BORDER):
            canvas.shape(DIAMOND, x - 11, y - 11, 22, WHITE)


def _board(layout: Layout, style: Style, card: Card, credit: str) -> None:
    canvas, safe = layout.canvas, layout.centred
    paint_board(canvas)
    inside = safe.within(Box(2 * BORDER, 0, canvas.width - 2 * BORDER, canvas.height))
    banner = [Line("MATINEE NEWSREEL", BODY, WHITE, True, 0.3), Line("", 40, WHITE)]
    lines = banner + card_lines(canvas, style, card, inside.width, 2 * MOST_HEADING_HEIGHT)
    lines += credit_lines(canvas, style, credit, inside.width)
    layout.taken.append(layout.frame)
    write_lines(canvas, lines, inside, inside.middle[1] - sum(line.height for line in lines) / 2)


def _sunburst() -> Image.Image:
    down, across = np.mgrid[-1.8:1.8:360j, -1.8:1.8:360j]
    rays = smoothstep(np.sin(RAYS * np.arctan2(down, across)), -0.25, 0.25)
    outward = np.hypot(across, down)
    light = smoothstep(outward, 2.1, 0.5) * (0.45 + 0.55 * rays * smoothstep(outward, 0.3, 1.1))
    return Image.fromarray((255 * light).astype(np.uint8))


def card_lines(canvas: Canvas, style: Style, card: Card, width: float, room: float) -> list[Line]:
    """A long heading wraps, in the largest size that leaves it whole."""
    heading: list[Line] = []
    for size in HEADING_SIZES:
        rows = canvas.wrapped(card.heading.upper(), size, width, True, style.spacing)
        heading = lines_of(canvas, rows, size, WHITE, True, style.spacing)
        widest = max(canvas.measure(row, size, True, style.spacing) for row in rows)
        if widest <= width and sum(size + sum(line.overhang) for line in heading) <= room:
            break
    body = BODY if width > canvas.height / 2 else NARROW_BODY
    above = canvas.wrapped(card.above.upper(), SMALL, width, True, 0.18)
    return [
        *lines_of(canvas, above, SMALL, style.accent, True, 0.18),
        *heading,
        Line("", 24, style.accent),
        *lines_of(canvas, canvas.balanced(card.below, body, width)[:MOST_LINES], body, style.paper),
    ]


def write_lines(canvas: Canvas, lines: list[Line], room: Box, top: float) -> None:
    middle = room.middle[0]
    for line in lines:
        if line.words:
            how = {"align": CENTRE, "spacing": line.spacing, "within": room.width}
            baseline = top + line.overhang[0] + BASELINE * line.size
            canvas.text(line.words, middle, baseline, line.size, line.color, bold=line.bold, **how)
        else:
            canvas.box(middle - 70, math.floor(top + line.height / 3), 140, 2, line.color)
        top += line.height
