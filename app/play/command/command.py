"""The commander's desk: it hands each decision to the part that asks it, and keeps the picture on the action."""

import time
from typing import Any

from ....bots.city.veteran import VeteranPlayer
from ....ecs.city.components import SPANS
from ....ecs.city.orders import Activate, Hold, SetUp
from ....ecs.city.squares import block
from ....ecs.city.state import Muster, Place
from ....ecs.orders import UnitDecision
from ....models.vectors import UP, Array
from ....scenes.live import Live
from ....scenes.manhattan.hud import BADGES
from ....scenes.view import View
from ....systems.city.activation import Acting
from ....systems.city.board import enemies_in, place_of, span_of, terrain
from ....systems.city.cleave import FollowThrough
from ....systems.city.opportunity import Opportunity
from ....systems.city.rounds import FirstOrSecond, UnitChoice
from ....systems.city.set_up import CornerChoice, Placement, figure_of
from ...commentary.commentator import unit_names
from ..game import Game
from ..ui import ROW, Ui
from .advice import plain_advice, turn_advice
from .camera import DISTANCE
from .marks import CHALK, SHADE, SIDE_COLORS, middles
from .orders import Orders
from .previews import about_unit
from .questions import first_or_second, free_blow
from .roster import Tale, roster
from .set_up import Deployment, choose_corner
from .table import INSET, LEFT_WIDTH, MARGIN, RIGHT_WIDTH, TOP, Table

SPEEDS = (1, 2, 4, 8)
THOUGHT = 0.004  # seconds of a frame that bots may have
SETTLED = 0.3  # seconds still to be seen, at which play goes on
CLOSE, LOOK_AHEAD = 46.0, 9.0  # the camera's distance from the action, and its lead on a unit that awaits orders
SIDE_NAMES = {"army": "The Army", "monsters": "The monsters"}


class Command:
    keys = (
        ("Click", "Choose a unit, move, dismount or attack"),
        ("Right click", "Add a waypoint; off the lit squares, cancel"),
        ("1 to 9, X", "Choose a weapon, or the charge"),
        ("T, Enter", "Next target, and attack it"),
        ("R", "Turn a Long unit"),
        ("B, E", "Board a transport; end the unit's turn"),
        ("Drag, wheel, arrows", "Swing, zoom and pan the camera"),
        ("+, -", "Speed up or slow the action"),
        ("G, D", "Show the grid, or the last dice"),
    )

    def __init__(self, game: Game, live: Live, ui: Ui) -> None:
        self.table = table = Table(game, live, ui)
        self.orders, self.deployment, self.tale = Orders(table), Deployment(table), Tale(table)
        self.grid, self.paused, self.speed = False, False, SPEEDS[0]
        self.side = next(iter(sorted(game.humans)), game.scenario.sides[0])  # whose warband is listed
        self._advice_words, self._advised_at = "", table.moment
        self._seen, self._cast, self._oriented = len(game.events), list[int](), ""

    def view(self) -> View:
        return self.table.camera.view()

    def marks(self) -> list[Array]:
        return self.table.marks.at(self.table.live.now)

    def forget(self) -> None:
        table = self.table
        table.advice, self.deployment.delegated, self.orders.turn = None, None, None
        table.names, self._seen, self._cast = unit_names(table.game.events), len(table.game.events), []

    def advise(self, order: Any) -> None:
        table, decision = self.table, self.table.game.decision
        if isinstance(decision, UnitChoice | Acting):
            if isinstance(order, Activate):
                self.orders.select(order.unit)
            turn = self.orders.turn_for(decision)
            turn.choice = turn.aimed = None
            if isinstance(order, Activate):
                order = Hold() if turn.routing else VeteranPlayer().choose(turn.acting, turn.world)
            self._advice_words = turn_advice(turn, order)
        else:
            unit = decision.unit if isinstance(decision, UnitDecision) else 0
            self._advice_words = plain_advice(table.world, order, unit, table.names)
        table.advice, self._advised_at = order, table.moment

    def update(self, seconds: float) -> None:
        table, game, live, ui = self.table, self.table.game, self.table.live, self.table.ui
        table.marks.wipe()
        table.watched = []
        self.grid ^= ui.pressed("g")
        self.paused ^= ui.pressed("space")
        self._pace(ui.pressed("+", "=", "shift-=") - ui.pressed("-"))
        self._play_on()
        asking = game.yours and live.backlog <= SETTLED
        if asking and game.decision:
            self.side = game.decision.side
        if not game.over:
            table.point()
            if clicked := roster(table, self.side, self.orders.unit if self._ordering else None):
                self.orders.select(clicked)
            self._ask() if asking else self._watch()
            self.tale.update()
        self._catch_up()
        self.paused &= not asking
        live.advance(0 if self.paused else seconds * (self.speed if live.backlog > 0 else 1))
        self._film(seconds)

    @property
    def _ordering(self) -> bool:
        game = self.table.game
        return game.yours and self.table.live.backlog <= SETTLED and isinstance(game.decision, UnitChoice | Acting)

    def _pace(self, step: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + step, 0), len(SPEEDS) - 1)]

    def _play_on(self) -> None:
        """Bots answer one thing to be seen at a time, so that the camera can go with each."""
        table, game, deadline = self.table, self.table.game, time.perf_counter() + THOUGHT
        self._catch_up()
        while not (game.over or self.paused or table.live.backlog > SETTLED or time.perf_counter() > deadline):
            decision = game.decision
            if not game.yours:
                game.let_bot_answer()
            elif isinstance(decision, Acting) and self.orders.turn_for(decision).is_spent:
                game.give(Hold(), automatic=True)
            else:
                break
            self._catch_up()

    def _catch_up(self) -> None:
        table, events = self.table, self.table.game.events
        if self._seen == len(events):
            return
        table.live.grow(events)
        new, self._seen = events[self._seen :], len(events)
        if any(event["type"] == "spawn" for event in new):
            table.names = unit_names(events)
        shown = (event for event in new if event["type"] in ("attack", "move", "board", "dismount", "rally"))
        if event := next(shown, None):
            targets = [each["target"] for each in new if each["type"] == "attack" and each["unit"] == event["unit"]]
            self._cast = [event["unit"], *targets[:1]]

    def _ask(self) -> None:
        table, decision = self.table, self.table.game.decision
        if table.advice is not None and self._advised_at == table.moment and self._offer_advice():
            return
        match decision:
            case CornerChoice():
                choose_corner(table, decision)
            case Placement():
                self.deployment.update(decision)
            case FirstOrSecond():
                first_or_second(table, decision)
            case UnitChoice() | Acting():
                self.orders.update(decision)
            case Opportunity() | FollowThrough():
                free_blow(table, decision)

    def _offer_advice(self) -> bool:
        """Returns whether it was taken."""
        table, ui, order, decision = self.table, self.table.ui, self.table.advice, self.table.game.decision
        width = 420
        x, height = (
            (ui.canvas.width - width) / 2,
            48 + ROW + 18 * len(ui.canvas.wrapped(self._advice_words, 15, width - 20)),
        )
        y = ui.canvas.height - 110 - height
        ui.panel(x, y, width, height, "The veteran says")
        y = ui.paragraph(self._advice_words, x + 10, y + 32, width - 20, color=ui.style.paper) + 8
        if isinstance(order, SetUp):
            span = SPANS[figure_of(table.world, order.kind).size]
            table.marks.light(
                table.marks.grid.area((order.at, order.rear) if order.rear else block(order.at, span)), CHALK, 0.8
            )
        if ui.button("No, thanks", x + 10 + 205, y, 195, key="backspace"):
            table.advice = None
        if not ui.button("Do it", x + 10, y, 195, key="enter"):
            return False
        if isinstance(decision, UnitChoice | Acting):
            self.orders.carry_out(self.orders.turn_for(decision), order)
        else:
            table.give(order)
        return True

    def _watch(self) -> None:
        table, ui, decision = self.table, self.table.ui, self.table.game.decision
        actor = table.live.timeline.actors.get(self._cast[0]) if self._cast else None
        side = actor.side if actor else decision.side if decision else self.side
        who = table.names[actor.unit] if actor else SIDE_NAMES[side]
        table.prompt("Paused: Space goes on" if self.paused else f"{who}\N{HORIZONTAL ELLIPSIS}", side)
        ui.panel(table.right, TOP, RIGHT_WIDTH, ROW + 14)
        tip = "How fast moves and attacks are shown. + and - change it, and Space pauses."
        speed = f"{self.speed}\N{MULTIPLICATION SIGN}"
        self._pace(ui.stepper("Speed", speed, table.right + INSET, TOP + 8, RIGHT_WIDTH - 2 * INSET, tip=tip))
        if table.pointed and self.paused:
            table.show(about_unit(table.world, table.pointed, table.names))

    def _film(self, seconds: float) -> None:
        table, world, camera, t = self.table, self.table.world, self.table.camera, self.table.live.now
        actors, decision, turn = table.live.timeline.actors, table.game.decision, self.orders.turn
        home = self._home()
        units, near = self._cast, CLOSE
        if self._ordering and turn and world.exists(turn.unit):
            units, near = [turn.unit, *filter(None, [turn.aimed])], DISTANCE + 8 * (span_of(world, turn.unit) - 1)
            table.marks.outline(place_of(world, turn.unit).area, CHALK)
            self._point_to_the_enemy(turn.unit)
        elif isinstance(decision, Opportunity) and table.game.yours:
            units = [decision.unit, decision.mover]
        points = [table.place(unit) for unit in units if unit in actors]
        table.watched += [point + UP for point in points]
        if isinstance(decision, Placement | FirstOrSecond) and not points and home is not None:
            points, near = [home], DISTANCE
            table.watched.append(home)
        camera.follow(tuple(units), points, seconds, near, LOOK_AHEAD * (self._ordering and len(points) == 1))
        camera.fade(table.watched, t, seconds)
        for squares in camera.blocks.faded:  # so that its ground still reads as impassable
            table.marks.light(table.marks.grid.area(squares), SHADE, 0.9)
        if camera.overhead or self._ordering:
            for unit, (place,) in world.query(Place):
                if table.live.backlog <= SETTLED and unit not in units[:1]:
                    table.marks.outline(place.area, SIDE_COLORS[world.side_of(unit)])

    def _home(self) -> Array | None:
        """The middle of the player's exit. The camera first looks from there across the board."""
        table = self.table
        ground, corner = terrain(table.world), table.world.resource(Muster).corners.get(self.side)
        if corner is None:
            self._oriented = ""
            return None
        home: Array = middles(list(ground.grid.squares(ground.exits[corner]))).mean(axis=0)
        if self._oriented != self.side:
            table.camera.face(home, table.live.timeline.board[0])
        self._oriented = self.side
        return home

    def _point_to_the_enemy(self, unit: int) -> None:
        """While the nearest is out of the frame, a sign at the edge says where."""
        table, world, canvas = self.table, self.table.world, self.table.ui.canvas
        enemies = enemies_in(world, unit, terrain(world).open)
        if not enemies:
            return
        enemy = min(enemies, key=lambda enemy: world.distance(unit, enemy))
        x, y = table.on_screen(table.place(enemy))
        if not (0 < x < canvas.width and 60 < y < canvas.height):
            view = table.camera.view()
            east, _, north = ((table.place(enemy) - view.target) @ view.axes).tolist()
            wide, high = canvas.width / 2 - LEFT_WIDTH - 2 * MARGIN - 100, canvas.height / 2 - 125
            scale = 1 / max(abs(east) / max(wide, 50), abs(north) / high, 1e-6)
            at = canvas.width / 2 + east * scale, canvas.height / 2 - north * scale - 10
            table.label(
                f"{table.names[enemy]}, {world.distance(unit, enemy)} squares", at, BADGES[world.side_of(enemy)][2]
            )
