"""Flight joins the keys, the pace and the display that take the place of the panels."""

from matinee.scenes.live import Live
from matinee.systems.space.impulses import impulse
from matinee.systems.space.orders import Steer
from matinee.ui.widgets import Ui

from .board import Board
from .flight_controls import FlightControls
from .flight_display import FlightDisplay
from .flight_pace import FlightPace
from .helm_panel import HelmPanel
from .hints import flight_hint
from .impulse_controller import ImpulseController
from .planned_path import PlannedPath
from .ready_weapons import Family, families_of
from .seen_world import SeenWorld
from .ship_ring import ShipRing
from .time_bar import NORMAL, TimeBar

REPORTS_SPEED_UP = 2.0  # Between turns the labs report, and there is nothing to steer.
TURN_SIGNS = {Steer.LEFT: 1, Steer.RIGHT: -1}


class Flight:
    def __init__(
        self, ui: Ui, live: Live, controller: ImpulseController, helm: HelmPanel, time: TimeBar, seen: SeenWorld
    ) -> None:
        self.ui, self.live, self.controller, self.time = ui, live, controller, time
        self.seen = seen
        self.pace = FlightPace(live)
        self.controls = FlightControls(ui, controller, helm, self.pace)
        self.display = FlightDisplay(ui, self.controls)
        self.filmed = self._was_filmed = False  # An action shot has had the screen since the last update.
        self._families: tuple[object, list[Family]] = None, []

    @property
    def turning(self) -> int:
        course = self.controller.pending.course
        return TURN_SIGNS.get(next(iter(course.queue), course.held or Steer.STRAIGHT), 0)

    @property
    def is_waiting(self) -> bool:
        """Tell whether the player still has time to take a chance."""
        self._offer()
        return self.pace.waiting

    def _offer(self) -> None:
        self.pace.offer(self.controller.chance, patience=max(self.time.pace.seconds / NORMAL.seconds, 1))

    def read_keys(self, seconds: float, *, active: bool) -> None:
        self._was_filmed, self.filmed = self.filmed, False
        for unit in self.controller.squadron.commanded:
            self.controller.pending_for(unit).course.hold(None)
        if active and self.controller.ships:
            self.controls.read(seconds, after_a_shot=self._was_filmed)

    def elapsed(self, seconds: float, enemy: int) -> float:
        """Set the pace, and give how much of the battle's time passes in this frame."""
        chosen, controller = self.time.pace, self.controller
        usual = self.pace.impulse_seconds(controller.game.world, controller.ship, enemy)
        self._offer()
        self.live.impulse_seconds = usual * chosen.seconds / NORMAL.seconds
        elapsed = self.pace.elapsed(seconds, filmed=self._was_filmed)
        if self.pace.waiting and self.pace.shown:
            return elapsed
        reporting = not (impulse(controller.game.world) or self._was_filmed)
        return elapsed * max(chosen.speed_up, REPORTS_SPEED_UP * reporting)

    def draw_round_the_ship(self, board: Board, planned: PlannedPath, enemy: int) -> None:
        controller, course = self.controller, self.controller.pending.course
        if actor := self.live.timeline.actors.get(controller.ship):
            ring = ShipRing(board, actor)
            ring.arcs(self._weapons(enemy))
            ring.way_ahead(planned.state, planned.path, steered=not course.helmsman)
            ring.keys(self.ui, course, planned.state)

    def draw(self, enemy: int) -> None:
        self.display.draw(self._weapons(enemy))
        if words := flight_hint(self.ui, self.controller, enemy, slowed=self.pace.share_left > 0):
            self.ui.hint(words)

    def _weapons(self, enemy: int) -> list[Family]:
        """They are worked out again only when something has happened."""
        ship = self.controller.ship
        world = self.controller.game.world if self.pace.shown else self.seen.holding(ship)
        cued = self.pace.shown.volleys.get(ship, []) if self.pace.shown else []
        if (moment := (world, world.clock.tick, len(world.events), ship, cued)) != self._families[0]:
            self._families = moment, families_of(world, ship, enemy, cued)
        return self._families[1]
