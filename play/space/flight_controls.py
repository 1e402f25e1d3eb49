"""These are the keys of flight. Each acts at once, and none waits to be confirmed."""

from matinee.bots.space.open_shots import nearest_enemy
from matinee.ecs.world import World
from matinee.systems.space.devices.probes import ProbeLaunch
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import Launch, Steer
from matinee.systems.space.weapons.drones import DroneLaunch
from matinee.systems.space.weapons.lock_on import Reactivation
from matinee.systems.space.weapons.plasma_launchers import PlasmaLaunch
from matinee.ui.actions import FIRE, FORWARD, LEFT, RIGHT
from matinee.ui.widgets import Ui

from . import actions
from .chances import TURNING, Chance
from .flight_pace import FlightPace
from .helm_panel import HelmPanel
from .impulse_controller import ImpulseController
from .presets import PRESETS
from .queued_orders import QueuedOrder, refusal_of
from .snap_shot import snap_launches, snap_shot, would_kill_too_soon

TURNS = ((LEFT, "arrow_left", Steer.LEFT), (RIGHT, "arrow_right", Steer.RIGHT))
SLIPS = ((actions.SLIP_LEFT, Steer.SLIP_LEFT), (actions.SLIP_RIGHT, Steer.SLIP_RIGHT))
LONG_PRESS = 0.25  # A key that is down for this many seconds is held, and not tapped.
MOST_TAPS = 3  # This many turns make an about-face, and more would be a slip of the finger.


class FlightControls:
    def __init__(self, ui: Ui, controller: ImpulseController, helm: HelmPanel, pace: FlightPace) -> None:
        self.ui, self.controller, self.helm, self.pace = ui, controller, helm, pace
        self._down: dict[Steer, float] = {}  # Each turning key has been down for this long.
        self._warned_on = 0  # In this turn, the player was told that a shot would kill too soon.

    @property
    def world(self) -> World:
        return self.controller.game.world

    def read(self, seconds: float, *, after_a_shot: bool) -> None:
        ui, controller = self.ui, self.controller
        self._plan()
        if ui.pressed(actions.NEXT_SHIP):
            controller.next_ship()
        if ui.pressed(actions.COMMAND):
            controller.assign(controller.ship, to_the_captain=not controller.squadron.commands(controller.ship))
        if ui.pressed("enter"):
            self.accept()
        if ui.pressed(actions.DECLINE):
            self._decline()
        if not controller.squadron.commands(controller.ship):
            if controller.chance and controller.chance.volleys and ui.pressed(FIRE):
                self.fire()  # The cue is for the player's own ships, whichever one is being watched.
            elif ui.pressed(FIRE, LEFT, RIGHT):
                ui.say(f"The veteran has this one. {ui.key(actions.COMMAND)} takes command.")
            return
        self._steer(seconds, after_a_shot)
        if controller.is_alone:
            return
        if ui.pressed(FIRE):
            self.fire()
        for key, kind in ((actions.DRONE, DroneLaunch), (actions.PROBE, ProbeLaunch)):
            if ui.pressed(key):
                self._launch(kind)

    def fire(self) -> None:
        """Take the shot that is on offer, or else fire whatever has a fair one."""
        controller, chance = self.controller, self.controller.chance or Chance()
        torpedoes = [queued for queued in chance.orders if isinstance(queued.offer, PlasmaLaunch)]
        volleys, chance.volleys = chance.volleys, {}
        if not (volleys or torpedoes or controller.pending.volley):
            shots, remark = snap_shot(self.world, controller.ship)
            torpedoes = (
                [] if controller.pending.waiting_for(PlasmaLaunch) else snap_launches(self.world, controller.ship)
            )
            if would_kill_too_soon(self.world, controller.ship, shots) and self._warned_on != self.world.clock.turn:
                self._warned_on, again = self.world.clock.turn, self.ui.key(FIRE)
                self.ui.say(f"That would kill it before the data is in, and it would come back. {again} again fires.")
                return
            if remark and (shots or not torpedoes):
                self.ui.say(remark)
            if not (shots or torpedoes):
                return
            volleys = {controller.ship: shots}
        for unit, shots in volleys.items():
            controller.pending_for(unit).volley = {shot.slot: shot for shot in shots}
        self._queue(chance, [*(each for each in chance.orders if isinstance(each.offer, Reactivation)), *torpedoes])
        for queued in chance.orders if self.pace.waiting else ():  # The shot cuts their time short, so they get more.
            controller.pending_for(queued.offer.unit).alerted.pop((queued.topic, 0), None)
        self.pace.hurry()

    def accept(self) -> None:
        """Launches come before fire in an impulse, so a shot that is on offer too keeps its time."""
        if (chance := self.controller.chance) and chance.orders:
            self._queue(chance, chance.orders)
            if not chance.volleys:
                self.pace.hurry()

    def _queue(self, chance: Chance, orders: list[QueuedOrder]) -> None:
        for queued in orders:
            if refusal := self.controller.pending_for(queued.offer.unit).add(self.world, queued):
                self.ui.say(refusal)
        chance.orders = [queued for queued in chance.orders if queued not in orders]

    def _decline(self) -> None:
        if chance := self.pace.shown:
            for queued in chance.orders:
                self.controller.pending_for(queued.offer.unit).declined.add(queued.topic)
            self.controller.pending.declined |= {TURNING} if chance.turn else set()
            chance.volleys, chance.orders, chance.turn = {}, [], None
            self.pace.hurry()

    def _launch(self, kind: type[Offer[Launch]]) -> None:
        world, ship, chance = self.world, self.controller.ship, self.controller.chance or Chance()
        offer, order = kind(world.side_of(ship), ship), Launch(nearest_enemy(world, ship))
        refusal = refusal_of(world, offer, order) if world.has(ship, offer.fitted_with) else "It carries none."
        if refusal := refusal or self.controller.pending.add(world, QueuedOrder.of(world, offer, order)):
            self.ui.say(refusal)
            return
        chance.orders = [queued for queued in chance.orders if queued.offer != offer]
        if not (chance.volleys or chance.orders):
            self.pace.hurry()

    def _steer(self, seconds: float, after_a_shot: bool) -> None:
        """A key that skips an action shot is used up by that, but it still steers."""
        ui, course = self.ui, self.controller.pending.course
        for key, arrow, steer in TURNS:
            is_down = ui.held(key) or arrow in ui.controls.held
            if (ui.pressed(key, arrow) and ui.struck) or (after_a_shot and is_down and steer not in self._down):
                self.ask(steer)
            if is_down:
                self._down[steer] = self._down.get(steer, 0) + seconds
            else:
                self._down.pop(steer, None)
        held = [steer for steer, down in self._down.items() if down >= LONG_PRESS]
        course.hold(held[-1] if held and not self.helm.steering_refusal(held[-1]) else None)
        for key, steer in SLIPS:
            if ui.pressed(key):
                self.ask(steer)
        if ui.pressed(FORWARD, "arrow_up"):
            course.ask(Steer.STRAIGHT)
        if ui.pressed(actions.HELMSMAN):
            course.hand_over()
        self.helm.read_emergency_keys()

    def ask(self, steer: Steer) -> None:
        course = self.controller.pending.course
        if refusal := self.helm.steering_refusal(steer):
            self.ui.say(refusal)
        elif course.queue.count(steer) < MOST_TAPS:
            course.ask(steer)
        if (chance := self.pace.shown) and chance.turn and chance.turn.steer == steer:
            chance.turn = None
            self.pace.go_on()

    def _plan(self) -> None:
        ui, controller = self.ui, self.controller
        for number, preset in enumerate(PRESETS):
            if ui.pressed(str(number + 1)):
                controller.standing_plan = number
                ui.say(f"From the next turn: {preset.name}. {preset.about}")
        if ui.pressed(actions.ENERGY_FORM):
            controller.wants_form = not controller.wants_form
            ui.say(
                "The energy form opens at the next turn." if controller.wants_form else "The energy form stays shut."
            )
