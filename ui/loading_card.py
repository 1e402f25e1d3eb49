"""While a scene is built, the window shows its title and how far the work has got."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from matinee.ecs.progress import Progress, reporting_to
from matinee.scenes.hud.canvas import BLACK, CENTRE, Canvas, Color
from matinee.scenes.render.stage import Stage

BETWEEN_FRAMES = 0.25  # Drawing the card more often would only slow the work.
BAR_WIDTH = 280
TRACK = (0.2, 0.2, 0.22)


@contextmanager
def loading_card(stage: Stage, title: str, accent: Color) -> Iterator[None]:
    canvas, shown, drawn_at = Canvas(stage, layer=1), "", -math.inf

    def draw(progress: Progress) -> None:
        nonlocal shown, drawn_at
        if progress.doing != shown or time.perf_counter() > drawn_at + BETWEEN_FRAMES:
            _lay_out(canvas, title, accent, progress)
            stage.draw_overlay()
            shown, drawn_at = progress.doing, time.perf_counter()

    try:
        draw(Progress("Setting the scene"))
        with reporting_to(draw):
            yield
    finally:
        canvas.remove()


def _lay_out(canvas: Canvas, title: str, accent: Color, progress: Progress) -> None:
    canvas.begin()
    x, y = canvas.width / 2, canvas.height / 2
    canvas.box(0, 0, canvas.width, canvas.height, BLACK)
    canvas.text(title.upper(), x, y, 40, align=CENTRE, bold=True, spacing=0.1, within=canvas.width - 80)
    canvas.text(progress.doing.upper(), x, y + 40, 14, accent, align=CENTRE, spacing=0.3)
    if progress.due:
        canvas.box(x - BAR_WIDTH / 2, y + 60, BAR_WIDTH, 3, TRACK)
        canvas.box(x - BAR_WIDTH / 2, y + 60, BAR_WIDTH * progress.done / progress.due, 3, accent)
    canvas.finish()
