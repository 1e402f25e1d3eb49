"""The interface in space joins the panels, the camera and the flow of impulses."""

from typing import Any

from matinee.bots.space.open_shots import nearest_enemy
from matinee.ecs.decisions import Decision
from matinee.models.geometry.vectors import Array
from matinee.play.game import Game
from matinee.play.markers import plated
from matinee.play.option_list import OptionList
from matinee.scenes.hud.colors import GHOST
from matinee.scenes.live import Live
from matinee.scenes.render.view import View
from matinee.scenes.space.flight import hex_centre
from matinee.systems.space.devices.transporters import REACH
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.energy.batteries import Reinforce, ReserveReinforcement
from matinee.systems.space.impulses import impulse
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import EnergyPlan
from matinee.systems.space.set_up import StartingHeading
from matinee.ui.actions import GRID, LEFT, PAUSE, RIGHT
from matinee.ui.widgets import Ui

from . import overlays
from .actions import BOARD_GAME, COMMAND, ENERGY_FORM, EQUIPMENT
from .alerts import full_advice
from .board import Board
from .camera import Camera
from .chances import Chance
from .chase import Framing
from .confirmation import confirm_orders
from .energy_panel import EnergyPanel
from .equipment_panel import EquipmentPanel
from .flight import Flight
from .focus import enemy_in_focus
from .framing import clear_frame, covered_side
from .helm_panel import HelmPanel
from .hints import hint
from .impulse_controller import ImpulseController
from .layout import CAPTIONS, MARGIN, SIDE, TOP, UNDER_THE_MONSTER
from .monster_forecast import Move, next_move
from .monster_panel import monster_panel
from .planned_path import PlannedPath
from .questions import battery_card, heading_card
from .reasons import reasons_for_plan
from .roster import roster
from .seen_world import SeenWorld
from .ship_panel import ship_panel
from .start_card import WIDTH as CARD_WIDTH
from .start_card import start_card
from .time_bar import TimeBar
from .weapons_panel import WeaponsPanel

OFFER_NOTE = "Say no, and it waits in the equipment menu for as long as it is offered on every impulse."
MOST_IMPULSES_A_FRAME = 4


class SpaceUi:
    keys = (
        ("Enter", "Do what is offered; if paused, step on"),
        ("1 to 5", "In flight, pick the next turn's energy plan"),
        ("1 to 9", "With the panels shown, pick weapons"),
        ("Click a hex", "Steer for it"),
        ("Drag, wheel", "Orbit, zoom"),
    )

    def __init__(self, game: Game, live: Live, ui: Ui) -> None:
        self.game, self.live, self.ui = game, live, ui
        self.controller = ImpulseController(game, ui.say)
        self.helm = HelmPanel(ui, self.controller)
        self.seen = SeenWorld(game, live)
        self.weapons = WeaponsPanel(ui, self.controller, self.seen)
        self.time = TimeBar(ui, self.controller)
        self.equipment = EquipmentPanel(ui, self.controller, self.weapons)
        self.energy: EnergyPanel | None = None
        self.options: OptionList | None = None
        self.heading: int | None = None  # This is the starting heading, while it is being chosen.
        self.flight = Flight(ui, live, self.controller, self.helm, self.time, self.seen)
        self.ship_display = self._every_line = self._grid = False
        flying = self.controller.flying = ui.preferences.flying or bool(game.scenario.lessons)
        self.briefing = flying and not game.over  # The start card is shown.
        self.controller.paused = flying or impulse(game.world) > 0  # A resumed game waits for its player.
        self.camera = Camera()
        if isinstance(self.controller.question, StartingHeading) and not flying:
            self.camera.mode = "overhead"
        own = live.timeline.actors[self.controller.ship].side  # The world forgets destroyed ships.
        self._enemy = next(actor.unit for actor in live.timeline.units() if actor.side != own)
        self._marks: list[Array] = []
        self._follow(0)

    @property
    def grid(self) -> bool:
        return self._grid or self.camera.mode == "overhead" or self.camera.path_end is not None

    @property
    def in_flight(self) -> bool:
        """Tell whether the panels are hidden. In flight, whatever holds the game brings them back."""
        return self.controller.flying and self.controller.flowing and not (self.equipment.open or self.helm.choosing)

    def view(self) -> View:
        return self.camera.view()

    @property
    def subjects(self) -> tuple[int, ...]:
        return self.controller.ship, self._enemy

    @property
    def targets(self) -> tuple[int, ...]:
        return ()

    @property
    def situations(self) -> set[str]:
        if self.briefing or not (self.in_flight and self.game.world.clock.tick):
            return set()
        chance = self.flight.pace.shown or Chance()
        is_urgent = self.flight.pace.waiting
        found = {"in_range": chance.volleys, "suggestion": chance.orders, "turn_advised": chance.turn}
        return {"your_move", *(name for name, offered in found.items() if offered and is_urgent)}

    def briefed(self) -> None:
        if self.briefing:
            self.briefing = self.controller.paused = False

    def reveal(self, view: View, units: tuple[int, ...], seconds: float) -> None:
        """Nothing comes between the fighters in space, but a cue must wait until it can be seen."""
        self.flight.filmed = True

    def marks(self) -> list[Array]:
        return self._marks

    def forget(self) -> None:
        self.controller.forget()
        self.equipment.close()
        self.briefing = False
        self.energy = self.options = self.heading = self.helm.choosing = self.weapons.arc = None

    def advise(self, order: Any) -> None:
        world, ship = self.game.world, self.controller.ship
        order, self.briefing = order if self.controller.question else None, False
        if options := self._option_list():
            options.advise()
        elif isinstance(order, EnergyPlan):
            self._energy_panel().plan = order
            self.ui.say(" ".join([*reasons_for_plan(world, ship, order), "Enter agrees."]))
        elif isinstance(order, Reinforce):
            self.ui.say(f"The veteran would use {order.energy} from the batteries, to spare the shield. Enter agrees.")
        elif isinstance(self.controller.question, StartingHeading):
            self.heading = order.heading
            self.ui.say("The veteran would head straight for it, since the labs learn nothing from afar. Enter agrees.")
        elif not self.controller.squadron.commands(ship):
            self.ui.say(f"The veteran has this one already. {self.ui.key(COMMAND)} takes command.")
        elif self.controller.is_alone:
            self.ui.say("No enemy is in play. More are on their way.")
        else:
            self.controller.alert = full_advice(world, ship, self.controller.pending)

    def update(self, seconds: float) -> None:
        self._grid ^= self.ui.pressed(GRID)
        if self.ui.pressed(BOARD_GAME):
            self._switch()
        self.flight.read_keys(seconds, active=(self.in_flight or self.controller.is_alone) and not self.game.autopilot)
        self._flow(seconds)
        self._extend_timeline()
        self.camera.handle(self.ui.drag, self.ui.wheel)
        self._follow(seconds)
        self._marks = []
        if self.controller.is_alone and not self.controller.question:
            self._draw_without_enemies()
        elif not (self.game.over or self.controller.is_alone) and self.controller.ships:
            self._enemy = nearest_enemy(self.game.world, self.controller.ship)
            (self._brief if self.briefing else self._draw_flight if self.in_flight else self._draw_panels)()
        elif question := self.controller.question:
            self._ask(question)
        self._extend_timeline()

    def _switch(self) -> None:
        """Go from flying to the board game, or back, and remember it for the next game."""
        controller, preferences = self.controller, self.ui.preferences
        preferences.flying = controller.flying = not controller.flying
        preferences.keep()
        if self.briefing and isinstance(controller.question, StartingHeading):
            self.camera.mode = "overhead"
        if controller.flying:
            controller.cancel()
            self.equipment.close()
            self.camera.mode, self.helm.choosing = "chase", None
        if controller.flying or self.briefing:
            controller.paused = not controller.flying and impulse(self.game.world) > 0
        controller.chance, self.briefing = None, False

    def _flow(self, seconds: float) -> None:
        controller, live = self.controller, self.live
        if controller.is_thinking:
            controller.run_to_a_stop()
        controller.arrive()
        if self.in_flight and controller.ships and not controller.is_alone:
            seconds = self.flight.elapsed(seconds, nearest_enemy(self.game.world, controller.ship))
        else:
            live.impulse_seconds, seconds = self.time.pace.seconds, seconds * self.time.pace.speed_up
        for _ in range(MOST_IMPULSES_A_FRAME):
            picking = controller.loaded or self.helm.choosing or self.equipment.open
            held = self.flight.is_waiting if self.in_flight else picking or not controller.flowing
            if held or controller.is_thinking or live.backlog > seconds:
                break
            controller.go_on()
            self._extend_timeline()
        live.advance(seconds)

    def _extend_timeline(self) -> None:
        world = self.game.world
        self.live.grow(world.events)
        self.live.reach(world.clock.turn, impulse(world))

    def _follow(self, seconds: float) -> None:
        actors, canvas = self.live.timeline.actors, self.ui.canvas
        self.live.timeline.featured = self.controller.ship
        self._enemy = enemy_in_focus(self.live.timeline, self.controller.ship, self._enemy, self.live.now)
        goals = len(self.live.timeline.goals)
        clear = clear_frame(canvas, has_no_panels=self._has_no_panels, left=CARD_WIDTH * self.briefing, goals=goals)
        framing = Framing(clear, canvas.width / canvas.height, self.flight.turning, self.ui.preferences.reduced_motion)
        self.camera.update(actors[self.controller.ship], actors[self._enemy], self.live.now, seconds, framing)

    @property
    def _has_no_panels(self) -> bool:
        return self.briefing or (self.controller.flying and (self.in_flight or self.game.over))

    def _draw_flight(self) -> None:
        ui, controller = self.ui, self.controller
        self.weapons.arc = None
        self._draw_board()
        self.ship_display ^= self.time.read_keys(self.camera)
        if self.ship_display:
            ship_panel(ui, self.seen.holding(controller.ship), controller.ship)
        if not self.game.autopilot:
            self.flight.draw(self._enemy)
            if controller.squadron.commands(controller.ship):
                self.equipment.open = ui.pressed(EQUIPMENT)
                self._point()

    def _draw_without_enemies(self) -> None:
        """Every panel is about an enemy, so none is shown until the next one comes."""
        ui, controller = self.ui, self.controller
        controller.cancel()
        self.equipment.close()
        self.briefing, self.helm.choosing = False, None
        controller.paused ^= ui.pressed(PAUSE)
        self.time.read_keys(self.camera)
        going = f"{ui.key(PAUSE)} goes on" if controller.paused else f"{ui.key(LEFT)} and {ui.key(RIGHT)} steer"
        words, canvas = f"More enemies are on their way. {going}.", ui.canvas
        ui.cover(plated(canvas, words, canvas.width / 2, canvas.height - CAPTIONS - 8, 18, GHOST))
        self._point()

    def _brief(self) -> None:
        controller = self.controller
        controller.wants_form = self.ui.pressed(ENERGY_FORM)
        choice = start_card(self.ui, self.game.world, self.game.world.side_of(controller.ship), self._enemy)
        if choice == "board game":
            self._switch()
        elif choice or controller.wants_form:
            self.briefing = controller.paused = False

    def _draw_panels(self) -> None:
        """Everything is drawn before any order is given, since an order may take a unit off the board."""
        ui, controller, ship = self.ui, self.controller, self.controller.ship
        world = self.seen.holding(ship)
        seen, question = self.live.backlog < 0.25, controller.question
        move = self._draw_board()
        if not isinstance(question, StartingHeading):
            monster_panel(ui, world, ship, self._enemy, move)
            self.ship_display ^= self.time.draw(self.camera, self.ship_display)
        if self.ship_display:
            ship_panel(ui, world, ship)
        if self.game.autopilot:
            return
        if (seen or controller.flowing) and not self.ship_display and (words := hint(ui, controller, self._enemy)):
            ui.hint(words)
        if question and seen:
            self._ask(question)
        elif not question:
            self._ship_panels()
            confirm_orders(ui, controller, self.weapons, self.equipment, seen=seen, step=self.time.step_asked)
        if controller.question is question and not self.game.over:
            self._roster()
        if self.time.mode_button():
            self._switch()

    def _ship_panels(self) -> None:
        if not self.controller.squadron.commands(self.controller.ship):
            self.equipment.close()
            self.helm.choosing = self.weapons.arc = None
            return
        self.helm.draw()
        if self.equipment.open:
            self.equipment.draw()
        else:
            self.equipment.open = self.weapons.draw()
        self._point()

    def _roster(self) -> None:
        """Draw the roster wherever the other panels leave room."""
        canvas, world = self.ui.canvas, self.seen.holding(self.controller.ship)
        if not isinstance(self.controller.question, Allocation):
            if not self.helm.choosing:
                roster(self.ui, self.controller, self.live, world, MARGIN, TOP, self.helm.top - 6)
        elif not self._every_line:
            left, bottom = canvas.width - MARGIN - SIDE, canvas.height - MARGIN
            roster(self.ui, self.controller, self.live, world, left, UNDER_THE_MONSTER, bottom)

    def _draw_board(self) -> Move:
        controller, question = self.controller, self.controller.question
        board = Board(self.game.world, self.live, self.ui.canvas, self.view())
        if isinstance(question, StartingHeading) and self.heading is None:
            self.heading = self.game.advice().heading
        plan = self._energy_panel().plan if isinstance(question, Allocation) else None
        planned = PlannedPath(controller, plan, self.heading if isinstance(question, StartingHeading) else None)
        plotting = planned.path and planned.changing and self._every_line
        self.camera.path_end = hex_centre(planned.path[-1].at) if plotting else None
        move = next_move(self.seen.holding(controller.ship), self._enemy, controller.ship, planned.next_hex)
        if self.grid:
            board.dim_scenery()
        board.hazards()
        yours = not self.game.autopilot and controller.squadron.commands(controller.ship)
        ringed = yours and self.in_flight and self.camera.mode != "overhead"
        planned.draw(board, with_path=yours and not ringed)
        if ringed:
            self.flight.draw_round_the_ship(board, planned, self._enemy)
        if self.equipment.aiming:
            board.reach(planned.state.at, REACH, GHOST, 0.1)
        if self.camera.mode == "overhead" and not isinstance(question, StartingHeading):
            board.from_above(controller.ship, self._enemy, move.to)
        if self.weapons.arc and not question:
            board.field_of_fire(controller.ship, self.weapons.arc)
        if not question and (self.grid or not self.in_flight):
            board.light_under_the_pointer(self.ui)
        board.threats(controller.ship, self._enemy, covered_side(self.ui.canvas, has_no_panels=self._has_no_panels))
        if self.grid:
            board.friends(controller.ship, {unit: controller.squadron.name(unit) for unit in controller.ships})
        self._marks = board.rows
        for area in board.labels if self.in_flight else ():
            self.ui.cover(area)
        return move

    def _point(self) -> None:
        if self.ui.board_click() and (point := self.ui.ground(self.view())) is not None:
            (self.equipment.transport_to if self.equipment.aiming else self.helm.make_for)(overlays.hex_at(point))

    def _energy_panel(self) -> EnergyPanel:
        world, ship = self.game.world, self.controller.ship
        if not self.energy or (self.energy.unit, self.energy.turn) != (ship, world.clock.turn):
            self.energy = EnergyPanel(self.ui, world, ship, every_line=self._every_line or self.controller.wants_form)
        return self.energy

    def _option_list(self) -> OptionList | None:
        """Find the list for a question that has no panel of its own."""
        question = self.controller.question
        if question is None or isinstance(question, StartingHeading | Allocation | ReserveReinforcement):
            self.options = None
        elif not self.options or self.options.decision is not question:
            self.options = OptionList(self.game, self.ui, question)
        return self.options

    def _ask(self, question: Decision[Any]) -> None:
        order: object = None
        if options := self._option_list():
            if options.draw(self.ui.canvas.width - MARGIN, UNDER_THE_MONSTER, OFFER_NOTE * isinstance(question, Offer)):
                self.options, self.ui.notice = None, ""
                self.controller.answer(options.order)
            return
        if isinstance(question, StartingHeading) and self.heading is not None:
            self.heading, order = heading_card(self.ui, self.heading, self.game.advice().heading)
            if order and self.grid:
                self.camera.mode = "chase"
        elif isinstance(question, Allocation):
            panel = self._energy_panel()
            panel.every_line &= not self.ship_display  # They share the middle of the screen.
            order = panel.plan if panel.draw() else None
            self.ship_display &= not panel.every_line
            self._every_line = panel.every_line
        elif isinstance(question, ReserveReinforcement):
            order = battery_card(self.ui, self.game.world, question)
        if order:
            self.energy = self.heading = None
            self.controller.answer(order)
