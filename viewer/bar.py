"""The bar at the foot of the window shows the cut's shots, the big moments and the playhead."""

from collections.abc import Mapping

from matinee.ecs.wording import clock_time
from matinee.scenes.director.film import Film, kind_of
from matinee.scenes.hud.canvas import BLACK, CENTRE, RIGHT, WHITE, Canvas, Color, Outline
from matinee.scenes.hud.colors import ALARM, GREY
from matinee.scenes.timeline.timeline import Moment
from matinee.ui.area import Area
from matinee.ui.screen import Point

from .playhead import Playhead
from .viewpoint import Viewpoint

MARGIN = 22
HEIGHT = 44  # The film's captions keep above this.
BLOCK_RISE = 18
BLOCK_HEIGHT = 12
TEXT_RISE = 26
TEXT = 16
REACH = 34  # A click this far up the frame still finds the bar.
BUTTON = 140
MARKED_FROM = 35
MARK_REACH = 8
MOST_SUBJECTS = 3
DIAMOND: Outline = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))


class Bar:
    def __init__(self, canvas: Canvas, viewpoint: Viewpoint, names: Mapping[int, str], accent: Color) -> None:
        self.canvas, self.viewpoint, self.names, self.accent = canvas, viewpoint, names, accent
        self.marks: list[tuple[float, Moment]] = []

    @property
    def film(self) -> Film:
        return self.viewpoint.film

    def mark_moments(self) -> None:
        big = [moment for moment in self.film.timeline.moments if moment.score >= MARKED_FROM]
        self.marks = [(time, moment) for moment in big for time in self.film.film_times(moment.time)]

    @property
    def button(self) -> Area:
        """The button that takes command is at the right of the bar's words."""
        return Area(self.canvas.width - MARGIN - BUTTON, self.canvas.height - HEIGHT + 2, BUTTON, 21)

    def draw_button(self, label: str, pointer: Point | None) -> None:
        canvas, area = self.canvas, self.button
        canvas.box(area.x, area.y, area.width, area.height, self.accent, 0.55 if area.holds(pointer) else 0.3)
        canvas.text(label, area.middle[0], canvas.height - TEXT_RISE, TEXT, align=CENTRE, within=BUTTON - 10)

    def reaches(self, y: float) -> bool:
        return y > self.canvas.height - REACH

    def time_under(self, x: float) -> float:
        return (x - MARGIN) / (self.canvas.width - 2 * MARGIN) * self.film.duration

    def place_of(self, time: float) -> float:
        return MARGIN + (self.canvas.width - 2 * MARGIN) * time / self.film.duration

    def draw(self, playhead: Playhead, *, unsaved: bool, described: bool) -> None:
        """The present shot is not `described` while a tooltip has its place."""
        canvas, film, top = self.canvas, self.film, self.canvas.height - BLOCK_RISE
        canvas.box(0, canvas.height - HEIGHT, canvas.width, HEIGHT, BLACK, 0.6)
        if self.viewpoint.shows_cut:
            self._blocks(film.locate(playhead.time)[0], top)
        else:
            canvas.bar(MARGIN, top + 4, canvas.width - 2 * MARGIN, 4, playhead.time / film.duration, self.accent)
        for time, _ in self.marks:
            canvas.shape(DIAMOND, self.place_of(time) - 4, top + 2, 8, WHITE)
        canvas.box(self.place_of(playhead.time) - 1.5, top - 3, 3, BLOCK_HEIGHT + 6, WHITE)
        self._words(playhead, unsaved, described)

    def _blocks(self, present: int, top: float) -> None:
        for index, (start, take) in enumerate(zip(self.film.starts, self.film.takes, strict=True)):
            left, right = self.place_of(start), self.place_of(start + take.seconds)
            color, alpha = (self.accent, 1) if index == present else (GREY, 0.42)
            self.canvas.box(left, top, max(right - left - 2, 1), BLOCK_HEIGHT, color, alpha)

    def _words(self, playhead: Playhead, unsaved: bool, described: bool) -> None:
        canvas, viewpoint, y = self.canvas, self.viewpoint, self.canvas.height - TEXT_RISE
        state = f"{'paused, ' if playhead.paused else 'rewinding, ' if playhead.backward else ''}{playhead.speed:g}x"
        clock = f"{clock_time(playhead.time)} / {clock_time(self.film.duration)}    {state}"
        canvas.text(clock, MARGIN, y, TEXT)
        camera = f"following {self.names[viewpoint.followed.unit]}" if viewpoint.mode == "follow" else viewpoint.mode
        camera = f"{'flying' if viewpoint.flying else camera}{'' if viewpoint.ready else '...'}    F1 help"
        right = self.button.x - 16
        room = min(400, right - MARGIN - canvas.measure(clock, TEXT) - 16)
        canvas.text(camera, right, y, TEXT, align=RIGHT, within=room)
        taken = canvas.width - right + min(canvas.measure(camera, TEXT), room) + 16
        if unsaved:
            canvas.text("unsaved", canvas.width - taken, y, TEXT, ALARM, align=RIGHT, bold=True)
            taken += canvas.measure("unsaved", TEXT, bold=True) + 16
        if described and viewpoint.shows_cut:
            room = canvas.width - 2 * max(taken, canvas.measure(clock, TEXT) + MARGIN + 16)
            words = self.describe(self.film.locate(playhead.time)[0])
            canvas.text(words, canvas.width / 2, y, TEXT, self.accent, align=CENTRE, within=room)

    def describe(self, index: int) -> str:
        film, take = self.film, self.film.takes[index]
        kind = film.track(index).kind if film.is_planned(index) else kind_of(take.shot)
        names = [film.timeline.actors[unit].name for unit in take.subjects]
        others = len(names) - MOST_SUBJECTS
        subjects = ", ".join(names[:MOST_SUBJECTS]) + (f" and {others} more" if others > 0 else "")
        parts = f"Shot {index + 1} of {len(film.takes)}", kind, subjects, f"{take.seconds:.1f} s"
        return "  \N{MIDDLE DOT}  ".join(filter(None, parts))

    def tooltip(self, x: float) -> str:
        """Give the time under the pointer, and the mark or else the shot that is there."""
        time = min(max(self.time_under(x), 0), self.film.duration)
        if near := [mark for mark in self.marks if abs(self.place_of(mark[0]) - x) < MARK_REACH]:
            time, moment = min(near, key=lambda mark: abs(self.place_of(mark[0]) - x))
            what = moment.type.replace("_", " ")
            return f"{clock_time(time)}  {what if moment.unit is None else f'{self.names[moment.unit]}: {what}'}"
        shot = f"  {self.describe(self.film.locate(time)[0])}" if self.viewpoint.shows_cut else ""
        return clock_time(time) + shot
