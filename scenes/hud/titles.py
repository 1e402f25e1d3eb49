"""What both games put over the picture: the title card, captions and the end card."""

from dataclasses import dataclass

from ...ecs.events import Event
from ...models.vectors import ease
from ..timeline.timeline import Timeline
from .canvas import BLACK, CENTRE, WHITE, Canvas, Color

TITLE_FROM, TITLE_TO = 0.3, 4.3
NO_WINNER = {"draw": "A draw", "saved": "To be continued"}


@dataclass(frozen=True)
class Style:
    accent: Color
    paper: Color  # of ordinary text
    spacing: float  # between a heading's letters
    voice: str  # who speaks the captions
    rounds: str
    sides: dict[str, str]
    victories: dict[str, str]

    def result(self, end: Event) -> str:
        return self.victories.get(end["winner"]) or NO_WINNER.get(end["reason"], "No decision")


def titles(canvas: Canvas, timeline: Timeline, t: float, style: Style, title: str | None) -> None:
    if t < TITLE_TO:
        canvas.opacity = ease(t, TITLE_FROM, TITLE_FROM + 0.6) - ease(t, TITLE_TO - 0.5, TITLE_TO)
        sides = " against ".join(style.sides[side] for side in timeline.sides)
        _card(canvas, style, sides, title or timeline.start["title"], timeline.start["tagline"])
    elif t > timeline.ending:
        canvas.opacity = ease(t - timeline.ending, 0, 0.6)
        end = timeline.events[-1]
        result = style.result(end)
        how = f"{style.rounds} {end['turn']}" + ", on the tie-breaker" * (end["reason"] == "tie-breaker")
        _card(canvas, style, how, result, f"Matinee  ·  {timeline.start['scenario']}  ·  seed {timeline.start['seed']}")
    elif caption := timeline.caption(t):
        canvas.opacity = ease(t - caption.time, 0, 0.2) * ease(caption.time + caption.seconds - t, 0, 0.3)
        lines = canvas.wrapped(caption.text, 27, canvas.width - 100)
        top = canvas.height - 52 - 32 * (len(lines) - 1)
        canvas.shade(canvas.height, top - canvas.height - 100, 0.95)
        canvas.text(
            style.voice.upper(), canvas.width / 2, top - 31, 13, style.accent, align=CENTRE, bold=True, spacing=0.25
        )
        for number, line in enumerate(lines):
            canvas.text(
                line, canvas.width / 2, top + 32 * number, 27, style.paper, align=CENTRE, within=canvas.width - 60
            )
    canvas.opacity = 1
    if dark := 1 - ease(t, -0.25, 0.45) + ease(t, timeline.duration - 0.6, timeline.duration + 0.15):
        canvas.box(0, 0, canvas.width, canvas.height, BLACK, dark)


def gauges_opacity(timeline: Timeline, t: float) -> float:
    return ease(t, TITLE_TO, TITLE_TO + 0.6) - ease(t, timeline.ending - 0.3, timeline.ending)


def _card(canvas: Canvas, style: Style, above: str, heading: str, below: str) -> None:
    middle, room = canvas.width / 2, canvas.width - 90
    lines = canvas.wrapped(below, 25, room)[:4]
    base = canvas.height - 100 - 30 * len(lines)
    canvas.shade(canvas.height, base - canvas.height - 260, 0.95)
    canvas.text(above.upper(), middle, base - 78, 17, style.accent, align=CENTRE, bold=True, spacing=0.25, within=room)
    canvas.text(heading.upper(), middle, base, 78, WHITE, align=CENTRE, bold=True, spacing=style.spacing, within=room)
    canvas.box(middle - 70, base + 20, 140, 2, style.accent)
    for number, line in enumerate(lines):
        canvas.text(line, middle, base + 58 + 30 * number, 25, style.paper, align=CENTRE, within=room)
