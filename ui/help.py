"""A help sheet lists keys in two columns."""

from collections.abc import Mapping, Sequence

from matinee.scenes.hud.canvas import BLACK, CENTRE, RIGHT, Canvas, Color
from matinee.scenes.hud.colors import GREY

Rows = Sequence[tuple[str, str]]  # Each has some keys, and what they do.

COLUMN_WIDTH = 560
KEYS_WIDTH = 180
LINE = 26
HEADING = 46
PADDING = 10
TOP = 24


def show_columns(canvas: Canvas, accent: Color, columns: Sequence[Mapping[str, Rows]], below: float) -> None:
    """The columns stand side by side or one above the other, whichever lets them be larger. `below` is left clear."""
    heights = [sum(HEADING + LINE * len(keys) for keys in column.values()) for column in columns]
    room = canvas.height - below - TOP

    def scale_for(width: float, height: float) -> float:
        return min((canvas.width - 2 * PADDING) / width, room / height, 1)

    wide, tall = (2 * COLUMN_WIDTH, max(heights) + PADDING), (COLUMN_WIDTH, sum(heights) + PADDING)
    width, height = max(wide, tall, key=lambda size: scale_for(*size))
    scale = scale_for(width, height)
    left, top = (canvas.width - width * scale) / 2, TOP + (room - height * scale) / 2
    canvas.box(left, top, width * scale, height * scale, BLACK, 0.96)
    canvas.box(left, top, width * scale, 2, accent)
    x, y = left, top
    for column in columns:
        for heading, keys in column.items():
            middle, baseline = x + COLUMN_WIDTH / 2 * scale, y + 32 * scale
            canvas.text(heading, middle, baseline, 20 * scale, accent, align=CENTRE, bold=True, spacing=0.2)
            y += HEADING * scale
            for names, action in keys:
                canvas.text(
                    names,
                    x + KEYS_WIDTH * scale,
                    y + 16 * scale,
                    19 * scale,
                    bold=True,
                    align=RIGHT,
                    within=(KEYS_WIDTH - PADDING) * scale,
                )
                canvas.text(
                    action,
                    x + (KEYS_WIDTH + 20) * scale,
                    y + 16 * scale,
                    19 * scale,
                    GREY,
                    within=(COLUMN_WIDTH - KEYS_WIDTH - 24) * scale,
                )
                y += LINE * scale
        if width > COLUMN_WIDTH:
            x, y = x + COLUMN_WIDTH * scale, top
