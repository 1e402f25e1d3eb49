"""The city's panels share a context: the game, its picture, and what the pointer is on."""

import math
from collections.abc import Hashable
from typing import Any

from matinee.boards.squares import Square
from matinee.ecs.errors import IllegalOrderError
from matinee.ecs.world import World
from matinee.models.city.layout import SQUARE
from matinee.models.geometry.vectors import UP, Array, vector
from matinee.play.game import Game
from matinee.play.markers import projected
from matinee.scenes.city.badges import BADGES, CREAM
from matinee.scenes.hud.canvas import BLACK, CENTRE, RIGHT, Color
from matinee.scenes.live import Live
from matinee.systems.city.board import figures_in, terrain
from matinee.systems.city.components import Place
from matinee.systems.unit_names import unit_names
from matinee.ui.widgets import INK, Area, Ui

from .camera import Camera
from .marks import Marks
from .previews import Preview, Row
from .see_through import boxes_of

MARGIN = 16
TOP = 76
LEFT_WIDTH = 224
RIGHT_WIDTH = 256
INSET = 8
CARD = 290
LINE = 18
PICKED = 0.75  # The pointer picks a figure by this share of its box.
PICKED_FROM_ABOVE = 0.5  # There it is less, so that the squares behind a giant can be clicked.
FAR = 1000.0


class Context:
    def __init__(self, game: Game, live: Live, ui: Ui) -> None:
        self.game, self.live, self.ui = game, live, ui
        self.camera, self.marks = Camera(live, ui), Marks(terrain(game.world).grid)
        self._names: tuple[Hashable, dict[int, str]] = None, {}
        self.spot: tuple[float, float] | None = None  # The pointer is here, in squares.
        self.pointed: int | None = None  # The pointer is on this unit, or on its name.
        self.watched: list[Array] = []  # No building may hide these points in this frame.
        self.advice: Any = None
        self.cards: list[Area] = []  # This frame's previews are drawn here.

    @property
    def world(self) -> World:
        return self.game.world

    @property
    def moment(self) -> Hashable:
        """This value changes whenever the battle does."""
        return id(self.world), len(self.game.events), self.game.decision

    @property
    def names(self) -> dict[int, str]:
        """A unit may come into play at any time, so the names follow the battle."""
        if self._names[0] != (moment := self.moment):
            self._names = moment, unit_names(self.game.events)
        return self._names[1]

    @property
    def square(self) -> Square | None:
        return self.spot and (round(self.spot[0]), round(self.spot[1]))

    @property
    def right(self) -> float:
        """This is the left edge of the right-hand panel."""
        return self.ui.canvas.width - MARGIN - RIGHT_WIDTH

    def give(self, order: object, *, automatic: bool = False) -> bool:
        try:
            self.game.give(order, automatic=automatic)
        except IllegalOrderError as refusal:
            self.ui.say(str(refusal))
            return False
        self.advice, self.ui.notice = None, ""
        return True

    def place(self, unit: int) -> Array:
        return self.live.timeline.actors[unit].place(self.live.now)

    def on_screen(self, point: Array) -> tuple[float, float]:
        return projected(self.ui.canvas, self.camera.view(), point)[:2]

    def point(self) -> None:
        """Find what the pointer is on. From above, squares come before bodies. From low down, bodies hide squares."""
        ui, grid = self.ui, self.marks.grid
        ground = ui.ground(self.camera.view()) if ui.on_board else None
        self.spot = None if ground is None else (float(ground[0]) / SQUARE - 0.5, -float(ground[1]) / SQUARE - 0.5)
        square, standing = self.square, None
        if ground is not None and square is not None and grid.holds(square):
            standing = next(iter(figures_in(self.world, grid.bit(square))), None)
            if grid.bit(square) & terrain(self.world).open and not self.camera.is_low:
                self.watched.append(ground + UP * 0.3)
        body = self._body_pointed_at() if ui.on_board else None
        self.pointed = body or standing if self.camera.is_low else standing or body

    def _body_pointed_at(self) -> int | None:
        view, canvas, actors, t = self.camera.view(), self.ui.canvas, self.live.timeline.actors, self.live.now
        solid = [actors[unit] for unit, _ in self.world.query(Place) if unit in actors and actors[unit].faded < 0.5]
        if not (solid and self.ui.pointer):
            return None
        (x, y), (wide, high) = self.ui.pointer, view.spread(canvas.width / canvas.height)
        ray = view.axes @ vector(((2 * x / canvas.width - 1) * wide, 1, (1 - 2 * y / canvas.height) * high))
        crossed = boxes_of(solid, t, PICKED if self.camera.is_low else PICKED_FROM_ABOVE).crossings(
            view.eye, view.eye + ray[None] * FAR
        )[0]
        met = [actor for actor, is_met in zip(solid, crossed, strict=True) if is_met]
        return min(met, key=lambda actor: math.dist(actor.place(t), view.eye)).unit if met else None

    def prompt(self, words: str, side: str) -> None:
        """Say what is going on, under the round's number."""
        canvas, (_, badge, color) = self.ui.canvas, BADGES[side]
        room = max(self.right - LEFT_WIDTH - 2 * MARGIN - 60, 200)
        width = min(canvas.measure(words, 18, bold=True), room) + 46
        left = (canvas.width - width) / 2
        top = self.ui.below_the_gauges(Area(left, TOP, width, 30))
        canvas.box(left, top, width, 30, INK, 0.84)
        if top > TOP:  # It is now where a banner would go.
            self.ui.cover(Area(left, top, width, 30))
        canvas.shape(badge, left + 10, top + 7, 16, color)
        canvas.text(words, left + 34, top + 21, 18, CREAM, bold=True, within=room)

    def label(self, words: str, at: tuple[float, float], color: Color) -> None:
        canvas, (x, y) = self.ui.canvas, at
        width = canvas.measure(words, 14, bold=True) + 10
        canvas.box(x - width / 2, y, width, 18, BLACK, 0.7)
        canvas.text(words, x, y + 14, 14, color, align=CENTRE, bold=True)

    def show(self, preview: Preview) -> None:
        """Draw a preview. It goes in the corner, above any other, or beside the panel if it would cover that."""
        canvas, accent, room = self.ui.canvas, self.ui.style.accent, CARD - 20
        lines = [
            row._replace(words=part)
            for row in preview.rows
            for part in ([row.words] if row.figure else canvas.wrapped(row.words, 15, room))
        ]
        most = int((canvas.height - MARGIN - TOP - 36) / LINE)
        lines = lines if len(lines) <= most else [*lines[: most - 1], Row("\N{HORIZONTAL ELLIPSIS}")]
        height, foot = 36 + LINE * len(lines), canvas.height - MARGIN
        x, y = canvas.width - MARGIN - CARD, min([foot, *(card.y - 4 for card in self.cards)]) - height
        if y < TOP or self.ui.is_covered((x + CARD - 20, y)):
            x, y = x - CARD - 4, foot - height
        self.cards.append(Area(x, y, CARD, height))
        canvas.box(x, y, CARD, height, INK, 0.94)
        canvas.box(x, y, CARD, 2, accent)
        canvas.text(preview.title, x + 10, y + 23, 17, bold=True, within=room)
        for number, (words, figure, color) in enumerate(lines):
            baseline, bold = y + 44 + LINE * number, color == accent
            taken = canvas.measure(figure, 15, bold=True) + 8 if figure else 0
            canvas.text(words, x + 10, baseline, 15, color, bold=bold, within=room - taken)
            canvas.text(figure, x + CARD - 10, baseline, 15, color, align=RIGHT, bold=True)
