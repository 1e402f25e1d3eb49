"""The scorecard sets the two sides' final figures side by side."""

from .canvas import CENTRE, WHITE
from .cards import card_lines, credit_lines, paint_board, write_lines
from .colors import GREY
from .layout import BACKING, Box, Layout
from .overlay import Card, Scorecard
from .style import Style

WIDEST = 760
ROW = 46
STACKED_ROW = 58  # In a narrow frame, a row's label goes above its figures.
HEAD = 66
FOOT = 14
TITLE_ROOM = 60


def show_scorecard(layout: Layout, style: Style, scorecard: Scorecard, card: Card | None, credit: str) -> None:
    """If its shot has a title card too, that card's words head it."""
    canvas, safe = layout.canvas, layout.centred
    if canvas.stage.newsreel:
        paint_board(canvas)
    width = min(safe.width, WIDEST)
    stacked = width < 0.7 * WIDEST
    pitch, column = (STACKED_ROW, width / 2) if stacked else (ROW, width * 0.36)
    lines = card_lines(canvas, style, card, width - 2 * FOOT, TITLE_ROOM) if card else []
    titled = sum(line.height for line in lines) + FOOT * bool(lines)
    foot = credit_lines(canvas, style, credit, width - 2 * FOOT)
    credited = sum(line.height for line in foot) + FOOT * bool(foot)
    height = titled + HEAD + pitch * len(scorecard.rows) + FOOT + credited
    layout.back(box := Box.sized(safe.middle[0] - width / 2, safe.middle[1] - height / 2, width, height))
    canvas.box(box.left, box.top, width, height, BACKING, 0.5)
    canvas.box(box.left, box.top, width, 3, style.accent)
    write_lines(canvas, lines, box, box.top + FOOT)
    write_lines(canvas, foot, box, box.bottom - credited)
    box = box._replace(top=box.top + titled)
    middles, room = (box.left + column / 2, box.right - column / 2), column - 16
    colors = [style.accent if side == scorecard.winner else WHITE for side in range(len(middles))]
    for x, name, color in zip(middles, scorecard.sides, colors, strict=True):
        size, name = (20, canvas.last_words(name, 20, room)) if stacked else (24, name.upper())
        canvas.text(name, x, box.top + 44, size, color, align=CENTRE, bold=True, within=room)
    for number, (label, *figures) in enumerate(scorecard.rows):
        top = box.top + HEAD + pitch * number
        canvas.box(box.left + FOOT, top, width - 2 * FOOT, 1, WHITE, 0.25)
        canvas.text(label, box.middle[0], top + (20 if stacked else 30), 20 - 3 * stacked, GREY, align=CENTRE)
        for x, figure, color in zip(middles, figures, colors, strict=True):
            canvas.text(figure, x, top + pitch - 14, 26, color, align=CENTRE, bold=True, within=room)
