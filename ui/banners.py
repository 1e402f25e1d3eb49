"""A banner is a hint, a notice or a lesson. It goes wherever it hides neither the battle's subjects nor a panel."""

from collections.abc import Iterator, Sequence

from matinee.scenes.hud.canvas import CENTRE, Canvas, Color

from .area import Area

PLATE = (0.03, 0.04, 0.06)
WIDTHS = (560, 300)  # A narrow banner is for the sides of the frame.
MARGIN = 14
TOP = 112  # The gauges and the prompt are above this.
FOOT = 30
STEP = 48
HEADING = 22
HEADING_SIZE = 14
SUBJECT_COST = 20  # To hide a subject is this many times as bad as to hide as much of a panel.


class Banner:
    def __init__(self, canvas: Canvas, size: float) -> None:
        self.canvas, self.size = canvas, size
        self.area: Area | None = None
        self._place, self._text = 0, ""

    def draw(
        self, text: str, color: Color, edge: Color, subjects: Sequence[Area], taken: Sequence[Area], heading: str = ""
    ) -> None:
        """With no text, it draws nothing. It moves only when it must, since moving words are hard to read."""
        canvas, size, is_new = self.canvas, self.size, text != self._text
        self._text, self.area = text, None
        if not text:
            return

        def cost(number: int) -> float:
            area = places[number][0]
            return SUBJECT_COST * sum(map(area.overlap, subjects)) + sum(map(area.overlap, taken))

        places = list(self._places(text, heading))
        if (is_new and not heading) or self._place >= len(places):
            self._place = 0
        if present := cost(self._place):
            best = min(range(len(places)), key=cost)
            self._place = best if is_new or cost(best) < present / 2 else self._place
        self.area, lines = places[self._place]
        canvas.box(*self.area, PLATE, 0.9)
        canvas.box(self.area.x, self.area.y, 3, self.area.height, edge)
        if heading:
            canvas.text(heading, self.area.middle[0] + 1, self.area.y + 20, HEADING_SIZE, edge, align=CENTRE, bold=True)
        for number, line in enumerate(lines):
            baseline = self.area.y + 7 + HEADING * bool(heading) + size * (0.88 + 1.2 * number)
            canvas.text(line, self.area.middle[0] + 1, baseline, size, color, align=CENTRE)

    def _places(self, text: str, heading: str) -> Iterator[tuple[Area, Sequence[str]]]:
        """Yield the places from the best down: the top, the foot, and then down the sides."""
        canvas = self.canvas
        for room in WIDTHS:
            lines = canvas.balanced(text, self.size, min(room, canvas.width - 50))
            width = max(canvas.measure(line, self.size) for line in lines) + 28
            width = max(width, canvas.measure(heading, HEADING_SIZE, bold=True) + 28)
            height = len(lines) * self.size * 1.2 + 13 + HEADING * bool(heading)
            middle, lowest = (canvas.width - width) / 2, canvas.height - FOOT - height
            if room == WIDTHS[0]:
                lefts, tops = [middle], [TOP, TOP + STEP, lowest, lowest - STEP, lowest - 2 * STEP]
            else:
                inset = MARGIN + WIDTHS[1] - 30
                lefts = [MARGIN, canvas.width - MARGIN - width, inset, canvas.width - inset - width, middle]
                tops = [*range(TOP, int(lowest), STEP), lowest]
            yield from ((Area(left, top, width, height), lines) for left in lefts for top in tops)
