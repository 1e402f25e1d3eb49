"""What every part of the desk works with: the game, the picture of it, and what the pointer is on."""

import math
from collections.abc import Hashable
from typing import Any

from ....ecs.city.squares import Square
from ....ecs.city.state import Place
from ....ecs.errors import IllegalOrderError
from ....ecs.world import World
from ....models.city.layout import SQUARE
from ....models.vectors import UP, Array
from ....scenes.hud.canvas import BLACK, CENTRE, RIGHT, Color
from ....scenes.live import Live
from ....scenes.manhattan.hud import BADGES, CREAM
from ....systems.city.board import figures_in, terrain
from ...commentary.commentator import unit_names
from ..game import Game
from ..ui import INK, Ui
from .camera import Camera
from .marks import Marks
from .previews import Preview

MARGIN, TOP, LEFT_WIDTH, RIGHT_WIDTH, INSET = 16, 76, 224, 256, 8
CARD, LINE = 290, 18


class Table:
    def __init__(self, game: Game, live: Live, ui: Ui) -> None:
        self.game, self.live, self.ui = game, live, ui
        self.camera, self.marks = Camera(live, ui), Marks(terrain(game.world).grid)
        self.names = unit_names(game.events)
        self.spot: tuple[float, float] | None = None  # under the pointer, in squares
        self.pointed: int | None = None  # the unit there, or whose name the pointer is on
        self.watched: list[Array] = []  # what no building may hide this frame
        self.advice: Any = None

    @property
    def world(self) -> World:
        return self.game.world

    @property
    def moment(self) -> Hashable:
        """Changes whenever the battle does."""
        return id(self.world), len(self.game.events), self.game.decision

    @property
    def square(self) -> Square | None:
        return self.spot and (round(self.spot[0]), round(self.spot[1]))

    @property
    def right(self) -> float:
        """Where the panel of orders begins."""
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
        canvas = self.ui.canvas
        across, up, _ = self.camera.view().project(point, canvas.width / canvas.height).tolist()
        return (1 + across) / 2 * canvas.width, (1 - up) / 2 * canvas.height

    def point(self) -> None:
        """A figure is picked by its squares, or else by its body."""
        ui, world, grid = self.ui, self.world, self.marks.grid
        ground = ui.ground(self.camera.view()) if ui.on_board else None
        self.spot = None if ground is None else (float(ground[0]) / SQUARE - 0.5, -float(ground[1]) / SQUARE - 0.5)
        self.pointed, square = None, self.square
        if ground is None or square is None or ui.pointer is None:
            return
        if grid.holds(square):
            self.pointed = next(iter(figures_in(world, grid.bit(square))), None)
            self.watched += [ground + UP * 0.3] if grid.bit(square) & terrain(world).open else []
        right = self.camera.view().axes[:, 0]
        for unit, _ in () if self.pointed else world.query(Place):
            if actor := self.live.timeline.actors.get(unit):
                heart = self.place(unit) + UP * actor.middle[2]
                middle, side = self.on_screen(heart), self.on_screen(heart + right * 0.8 * actor.half.min())
                self.pointed = unit if math.dist(middle, ui.pointer) < math.dist(middle, side) else self.pointed

    def prompt(self, words: str, side: str) -> None:
        """What is going on, under the round's number."""
        canvas, (_, badge, color) = self.ui.canvas, BADGES[side]
        room = max(self.right - LEFT_WIDTH - 2 * MARGIN - 60, 200)
        width = min(canvas.measure(words, 18, bold=True), room) + 46
        left = (canvas.width - width) / 2
        canvas.box(left, TOP, width, 30, INK, 0.84)
        canvas.shape(badge, left + 10, TOP + 7, 16, color)
        canvas.text(words, left + 34, TOP + 21, 18, CREAM, bold=True, within=room)

    def label(self, words: str, at: tuple[float, float], color: Color) -> None:
        canvas, (x, y) = self.ui.canvas, at
        width = canvas.measure(words, 14, bold=True) + 10
        canvas.box(x - width / 2, y, width, 18, BLACK, 0.7)
        canvas.text(words, x, y + 14, 14, color, align=CENTRE, bold=True)

    def show(self, preview: Preview) -> None:
        """Always in the same corner, where it hides neither the path nor the target."""
        canvas, accent, room = self.ui.canvas, self.ui.style.accent, CARD - 20
        lines = [
            row._replace(words=part)
            for row in preview.rows
            for part in ([row.words] if row.figure else canvas.wrapped(row.words, 15, room))
        ]
        height = 36 + LINE * len(lines)
        x, y = canvas.width - MARGIN - CARD, max(canvas.height - MARGIN - height, TOP)
        canvas.box(x, y, CARD, height, INK, 0.94)
        canvas.box(x, y, CARD, 2, accent)
        canvas.text(preview.title, x + 10, y + 23, 17, bold=True, within=room)
        for number, (words, figure, color) in enumerate(lines):
            baseline, bold = y + 44 + LINE * number, color == accent
            taken = canvas.measure(figure, 15, bold=True) + 8 if figure else 0
            canvas.text(words, x + 10, baseline, 15, color, bold=bold, within=room - taken)
            canvas.text(figure, x + CARD - 10, baseline, 15, color, align=RIGHT, bold=True)
