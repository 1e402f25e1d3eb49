"""The bridge: it joins the panels, the camera and the flow of impulses."""

from typing import Any

from ....bots.space.gunnery import nearest_enemy
from ....ecs.space import hexes
from ....ecs.space.components import Position
from ....ecs.space.orders import EnergyPlan, Reinforce
from ....models.vectors import Array
from ....scenes.graveyard.flight import hex_centre
from ....scenes.graveyard.hud import PAPER, RED
from ....scenes.hud.colors import GHOST
from ....scenes.live import Live
from ....scenes.view import View
from ....systems.space.batteries import ReserveReinforcement
from ....systems.space.energy import Allocation
from ....systems.space.impulses import impulse
from ....systems.space.set_up import StartingHeading
from ....systems.space.transporters import REACH
from ..game import Game
from ..ui import Ui
from . import chart
from .board import Board
from .camera import Camera
from .conn import Conn
from .energy_panel import EnergyPanel
from .gear_panel import GearPanel
from .helm_panel import HelmPanel
from .hints import hint
from .intelligence import Move, next_move
from .keys import KEYS
from .layout import MARGIN, SIDE, TOP, UNDER_THE_MONSTER
from .lookout import counsel, orders_in_words
from .monster_panel import monster_panel
from .plot import Plot
from .questions import Card, battery_card, heading_card
from .roster import roster
from .ship_panel import ship_panel
from .time_bar import TimeBar
from .weapons_panel import WeaponsPanel
from .words import plan_in_words

MOST_IMPULSES_A_FRAME = 4
MOST_TOLD = 3  # ships whose orders are put in words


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
        self.gear = GearPanel(ui, self.conn, self.weapons)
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
        return self.camera.mode == "overhead" or self.camera.plot is not None

    def view(self) -> View:
        return self.camera.view()

    def marks(self) -> list[Array]:
        return self._marks

    def forget(self) -> None:
        self.conn.forget()
        self.gear.close()
        self.energy = self.heading = self.helm.choosing = self.weapons.arc = None

    def advise(self, order: Any) -> None:
        world, ship = self.game.world, self.conn.ship
        order = order if self.conn.question else None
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
        elif not self.conn.squadron.commands(ship):
            self.ui.say("The veteran has this one already. Y takes command.")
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
            picking = conn.loaded or self.helm.choosing or self.gear.open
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
        self.live.timeline.featured = self.conn.ship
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
            ui.hint(words)
        if question and seen:
            self._ask(question)
        elif not question:
            self._stations()
            self._offer(seen)
        if conn.question is question and not self.game.over:
            self._roster()

    def _stations(self) -> None:
        if not self.conn.squadron.commands(self.conn.ship):
            self.gear.close()
            self.helm.choosing = self.weapons.arc = None
            return
        self.helm.draw()
        if self.gear.open:
            self.gear.draw()
        else:
            self.gear.open = self.weapons.draw()
        self._point()

    def _roster(self) -> None:
        """It stands wherever there is room."""
        canvas = self.ui.canvas
        if not isinstance(self.conn.question, Allocation):
            if not self.helm.choosing:
                roster(self.ui, self.conn, self.live, MARGIN, TOP, self.helm.top - 6)
        elif not self._every_line:
            roster(
                self.ui, self.conn, self.live, canvas.width - MARGIN - SIDE, UNDER_THE_MONSTER, canvas.height - MARGIN
            )

    def _chart(self) -> Move:
        conn, question = self.conn, self.conn.question
        board = Board(self.game.world, self.live, self.ui.canvas, self.view())
        if isinstance(question, StartingHeading) and self.heading is None:
            self.heading = self.game.advice().heading
        plan = self._energy_panel().plan if isinstance(question, Allocation) else None
        plot = Plot(conn, plan, self.heading if isinstance(question, StartingHeading) else None)
        self.camera.plot = hex_centre(plot.path[-1].at) if plot.path and plot.changing and self._every_line else None
        move = next_move(self.game.world, self._enemy, conn.ship, plot.next_hex)
        if self.grid:
            board.veil()
        board.hazards()
        plot.draw(board, with_path=not self.game.autopilot and conn.squadron.commands(conn.ship))
        self._mark(board, move)
        self._marks = board.rows
        return move

    def _mark(self, board: Board, move: Move) -> None:
        """What the panels, the camera and the pointer ask to have shown."""
        world, ship, question = self.game.world, self.conn.ship, self.conn.question
        if self.gear.aiming:
            board.reach(world.get(ship, Position).at, REACH, GHOST, 0.1)
        if self.camera.mode == "overhead" and not isinstance(question, StartingHeading):
            board.arcs(ship)
            board.light(world.get(self._enemy, Position).at, RED, 0.6)
            if move.to:
                board.light(move.to, RED, 0.25)
        if self.weapons.arc and not question:
            board.field_of_fire(ship, self.weapons.arc)
        if not question and self.ui.on_board and (point := self.ui.ground(self.view())) is not None:
            board.light(chart.hex_at(point), PAPER, 0.3)
        board.threats(ship, self._enemy)
        if self.grid:
            board.friends(ship, {unit: self.conn.squadron.name(unit) for unit in self.conn.ships})

    def _point(self) -> None:
        if self.ui.board_click() and (point := self.ui.ground(self.view())) is not None:
            (self.gear.transport_to if self.gear.aiming else self.helm.make_for)(chart.hex_at(point))

    def _energy_panel(self) -> EnergyPanel:
        world, ship = self.game.world, self.conn.ship
        if not self.energy or (self.energy.unit, self.energy.turn) != (ship, world.clock.turn):
            self.energy = EnergyPanel(self.ui, world, ship, every_line=self._every_line)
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
        ui, conn, loaded = self.ui, self.conn, self.conn.loaded
        if conn.call and conn.call.target:
            self.weapons.aim_at(conn.call.target)
            conn.call = conn.call._replace(target=None)
        if not (conn.call or loaded):
            if self.gear.open and ui.pressed("enter", "x"):
                self.gear.close()
            elif (ui.pressed("enter") and conn.paused) or self.time.step_asked:
                conn.paused = True
                conn.go_on()
            return
        if not seen:
            return
        firing = any(conn.station_of(unit).volley for unit in loaded)
        title, text = conn.call[:2] if conn.call else ("Ready to fire" if firing else "Orders", "")
        card = Card(ui, title, " ".join([text, *self._orders_in_words(loaded)]).strip())
        agreed = card.yes("Fire" if firing else "Do it" if loaded else "Go on")
        if (loaded and card.no("Hold fire" if firing else "Not now")) or ui.pressed("x"):
            conn.stand_down()
            self.gear.close()
        elif agreed or self.time.step_asked:
            conn.paused |= self.time.step_asked
            self.gear.close()
            conn.go_on()

    def _orders_in_words(self, loaded: list[int]) -> list[str]:
        conn, told = self.conn, []
        for unit in sorted(loaded, key=lambda unit: unit != conn.ship)[:MOST_TOLD]:
            name = f"{conn.squadron.name(unit)}: " * (loaded != [conn.ship])
            told.append(name + orders_in_words(self.game.world, unit, conn.station_of(unit)))
        return told + [f"And {len(loaded) - MOST_TOLD} more."] * (len(loaded) > MOST_TOLD)
