"""The bridge: it joins the panels, the camera and the flow of impulses."""

from typing import Any

from ....bots.space.gunnery import nearest_enemy
from ....ecs.space import hexes
from ....ecs.space.components import Motion, Position
from ....ecs.space.orders import EnergyPlan, Reinforce
from ....models.vectors import Array
from ....scenes.graveyard.hud import GHOST, PAPER, RED
from ....scenes.live import Live
from ....scenes.view import View
from ....systems.space.batteries import ReserveReinforcement
from ....systems.space.energy import Allocation
from ....systems.space.impulses import hexes_moved, impulse, moves_on
from ....systems.space.set_up import StartingHeading
from ..game import Game
from ..ui import Ui
from . import chart
from .board import Board
from .camera import Camera
from .conn import Conn
from .course import Way
from .energy_panel import EnergyPanel
from .helm_panel import HelmPanel
from .hints import hint
from .intelligence import Move, next_move
from .lookout import counsel, orders_in_words
from .monster_panel import monster_panel
from .questions import Card, battery_card, heading_card
from .ship_panel import ship_panel
from .time_bar import TimeBar
from .weapons_panel import WeaponsPanel
from .words import plan_in_words

SHORTEST_PATH, LONGEST_PATH = 3, 12  # moves
MOST_IMPULSES_A_FRAME = 4
KEYS = (
    ("Enter", "Do what is offered; when paused, play one impulse"),
    ("X", "Hold fire, and go on"),
    ("A, D or click a hex", "Steer"),
    ("Q, E / W", "Sideslip / hold the course"),
    ("H", "Let the helmsman steer"),
    ("T / B", "High energy turn / emergency deceleration"),
    ("1 to 9 / F", "Pick weapons / all that bear"),
    ("L", "Phasers at low power"),
    ("R / P", "Drone / probe"),
    ("S", "Ship display"),
    ("[ ] / N", "Slower, faster / one impulse"),
    ("Drag, wheel", "Orbit, zoom"),
)


class Bridge:
    keys = KEYS

    def __init__(self, game: Game, live: Live, ui: Ui) -> None:
        self.game, self.live, self.ui = game, live, ui
        self.conn = Conn(game, ui.say)
        self.helm, self.weapons, self.time = (
            HelmPanel(ui, self.conn),
            WeaponsPanel(ui, self.conn),
            TimeBar(ui, self.conn),
        )
        self.energy: EnergyPanel | None = None
        self.heading: int | None = None  # while it is being chosen
        self.ship_display = self._every_line = False
        self.conn.paused = impulse(game.world) > 0  # a saved game waits for its captain
        self.camera = Camera(live.timeline.actors[self.conn.ship], live.now)
        self.camera.mode = "overhead" if isinstance(self.conn.question, StartingHeading) else "chase"
        own = live.timeline.actors[self.conn.ship].side  # from the picture, since the rules forget the fallen
        self._enemy = next(actor.unit for actor in live.timeline.units() if actor.side != own)
        self._marks: list[Array] = []
        self._follow(0)

    @property
    def grid(self) -> bool:
        return self.camera.mode == "overhead"

    def view(self) -> View:
        return self.camera.view()

    def marks(self) -> list[Array]:
        return self._marks

    def forget(self) -> None:
        self.conn.forget()
        self.energy = self.heading = self.helm.choosing = self.weapons.arc = None

    def advise(self, order: Any) -> None:
        world, ship = self.game.world, self.conn.ship
        if isinstance(order, EnergyPlan):
            self._energy_panel().plan = order
            heads = "; ".join(f"{head.lower()} {words}" for head, words in plan_in_words(world, ship, order))
            self.ui.say(f"The veteran would make speed {order.speed}; {heads}. Enter agrees.")
        elif isinstance(order, Reinforce):
            self.ui.say(f"The veteran would use {order.energy} from the batteries. Enter agrees.")
        elif isinstance(self.conn.question, StartingHeading):
            self.heading = order.heading
            self.ui.say(
                f"The veteran would take heading {hexes.DIRECTIONS[order.heading]}, to meet it soon. Enter agrees."
            )
        else:
            self.conn.call = counsel(world, ship, self.conn.station)

    def update(self, seconds: float) -> None:
        self._flow(seconds)
        self.camera.handle(self.ui.drag, self.ui.wheel)
        self._follow(seconds)
        self._marks = []
        if not self.game.over and self.conn.ships:
            self._enemy = nearest_enemy(self.game.world, self.conn.ship)
            self._command()
            self._lay_down()

    def _flow(self, seconds: float) -> None:
        conn, live = self.conn, self.live
        live.impulse_seconds, seconds = self.time.pace.seconds, seconds * self.time.pace.hurry
        conn.arrive()
        for _ in range(MOST_IMPULSES_A_FRAME):
            picking = conn.station.loaded or self.helm.choosing
            if not conn.flowing or picking or live.backlog > seconds:
                break
            conn.go_on()
            self._lay_down()
        live.advance(seconds)

    def _lay_down(self) -> None:
        world = self.game.world
        self.live.grow(world.events)
        self.live.reach(world.clock.turn, impulse(world))

    def _follow(self, seconds: float) -> None:
        actors, canvas = self.live.timeline.actors, self.ui.canvas
        aspect, calm = canvas.width / canvas.height, self.ui.preferences.reduced_motion
        self.camera.update(
            actors[self.conn.ship], actors[self._enemy], self.live.now, seconds, aspect=aspect, calm=calm
        )

    def _command(self) -> None:
        """Everything is drawn before any order is given, since an order may take a unit off the board."""
        ui, conn, world, ship = self.ui, self.conn, self.game.world, self.conn.ship
        seen, question = self.live.backlog < 0.25, conn.question
        move = self._chart()
        if not isinstance(question, StartingHeading):
            monster_panel(ui, world, ship, self._enemy, move)
            self.ship_display ^= self.time.draw(self.camera, self.ship_display)
        if self.ship_display:
            ship_panel(ui, world, ship)
        if self.game.autopilot:
            return
        if (seen or conn.flowing) and not self.ship_display and (words := hint(conn, self._enemy)):
            ui.hint(*words)
        if question and seen:
            self._ask(question)
        elif not question:
            self.helm.draw()
            self.weapons.draw()
            self._point()
            self._offer(seen)

    def _chart(self) -> Move:
        world, ship, question = self.game.world, self.conn.ship, self.conn.question
        board, now = Board(world, self.live, self.ui.canvas, self.view()), impulse(world)
        if self.grid:
            board.veil()
        speed = self.energy.plan.speed if self.energy else world.get(ship, Motion).speed
        way, left = Way.of(world, ship, speed), speed - hexes_moved(speed, now)
        if isinstance(question, StartingHeading):
            self.heading = self.game.advice().heading if self.heading is None else self.heading
            way = way._replace(heading=self.heading)
            board.compass(way.at, self.heading)
        elif self.conn.station.het is not None:
            way = way._replace(heading=self.conn.station.het, straight=0, may_slip=False)
        course = self.conn.station.course
        moves = SHORTEST_PATH if course.helmsman and not question else min(max(left, SHORTEST_PATH), LONGEST_PATH)
        path = [step for _, step in course.ahead(way, moves)] if speed else []
        if path and not self.game.autopilot:
            board.path(way.at, [step.at for step in path], path[-1].heading, left)
        if course.goal:
            board.light(course.goal, GHOST)
        move = next_move(world, self._enemy, path[0].at if path and moves_on(speed, now + 1) else way.at)
        if self.grid and not isinstance(question, StartingHeading):
            board.arcs(ship)
            board.light(world.get(self._enemy, Position).at, RED, 0.6)
            if move.to:
                board.light(move.to, RED, 0.25)
        if self.weapons.arc and not question:
            board.field_of_fire(ship, self.weapons.arc)
        if not question and self.ui.on_board and (point := self.ui.ground(self.view())) is not None:
            board.light(chart.hex_at(point), PAPER, 0.3)
        board.threats(ship, self._enemy)
        self._marks = board.rows
        return move

    def _point(self) -> None:
        if self.ui.board_click() and (point := self.ui.ground(self.view())) is not None:
            self.helm.make_for(chart.hex_at(point))

    def _energy_panel(self) -> EnergyPanel:
        self.energy = self.energy or EnergyPanel(self.ui, self.game.world, self.conn.ship, every_line=self._every_line)
        return self.energy

    def _ask(self, question: Any) -> None:
        order: object = None
        if isinstance(question, StartingHeading) and self.heading is not None:
            self.heading, order = heading_card(self.ui, self.heading, self.game.advice().heading)
            if order and self.grid:
                self.camera.mode = "chase"
        elif isinstance(question, Allocation):
            panel = self._energy_panel()
            panel.every_line &= not self.ship_display  # they share the middle of the screen
            order = panel.plan if panel.draw() else None
            self.ship_display &= not panel.every_line
            self._every_line = panel.every_line
        elif isinstance(question, ReserveReinforcement):
            order = battery_card(self.ui, self.game.world, question)
        if order:
            self.energy = self.heading = None
            self.conn.answer(order)

    def _offer(self, seen: bool) -> None:
        """Picking a weapon holds the game as a call does, until the captain says whether to fire."""
        ui, conn, station = self.ui, self.conn, self.conn.station
        if conn.call and conn.call.target:
            self.weapons.aim_at(conn.call.target)
            conn.call = conn.call._replace(target=None)
        if not (conn.call or station.loaded):
            if (ui.pressed("enter") and conn.paused) or self.time.step_asked:
                conn.paused = True
                conn.go_on()
            return
        if not seen:
            return
        title, text = conn.call[:2] if conn.call else ("Ready to fire", "")
        card = Card(ui, title, f"{text} {orders_in_words(self.game.world, conn.ship, station)}".strip())
        label = "Fire" if station.volley else "Launch" if station.loaded else "Go on"
        agreed, hold = card.yes(label), station.loaded and card.no("Hold fire")
        if hold or ui.pressed("x"):
            station.stand_down()
            conn.call = None
        elif agreed or self.time.step_asked:
            conn.paused |= self.time.step_asked
            conn.go_on()
