"""The helm panel steers the ship, and orders its emergency maneuvers."""

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.wording import counted
from matinee.ecs.world import World
from matinee.scenes.hud import canvas
from matinee.scenes.space.hud import PAPER
from matinee.systems.shield import Shields
from matinee.systems.space.bearings import FACINGS
from matinee.systems.space.components import Craft, Held, Maneuvers, Motion, Position, Trapped
from matinee.systems.space.craft.shuttles import top_speed
from matinee.systems.space.movement.emergency_deceleration import DELAY, Brake, Braking, Deceleration, may_brake
from matinee.systems.space.movement.high_energy_turn import het_refusal
from matinee.systems.space.movement.speed_changes import hexes_left
from matinee.systems.space.movement.steering import HALTED_FOR, halted
from matinee.systems.space.movement.tactical_maneuvers import tacticals_left
from matinee.systems.space.orders import Steer
from matinee.systems.space.weapons.odds import breakdown_chance
from matinee.ui.actions import FORWARD, LEFT, RIGHT
from matinee.ui.widgets import ROW, Ui

from .actions import BRAKE, HELMSMAN, HIGH_ENERGY_TURN, SLIP_LEFT, SLIP_RIGHT
from .course import FARTHEST_GOAL, HelmState
from .impulse_controller import ImpulseController
from .layout import MARGIN, PAD, SIDE
from .words import STEERS, sentence

HEIGHT = 68 + 4 * ROW + PAD
BUTTONS = (
    (("Left", Steer.LEFT, LEFT, "arrow_left"), ("Right", Steer.RIGHT, RIGHT, "arrow_right")),
    (
        ("Slip left", Steer.SLIP_LEFT, SLIP_LEFT, "shift-arrow_left"),
        ("Slip right", Steer.SLIP_RIGHT, SLIP_RIGHT, "shift-arrow_right"),
    ),
)
TURN_TIP = "Turn 60 degrees. The faster a ship goes, the more hexes it must fly straight between turns."
SLIP_TIP = "Move a hex to the side, and keep the heading."


class HelmPanel:
    def __init__(self, ui: Ui, controller: ImpulseController) -> None:
        self.ui, self.controller = ui, controller
        self.choosing: str | None = None  # This is "het" or "brake" while that one's choices are shown.

    @property
    def world(self) -> World:
        return self.controller.game.world

    @property
    def top(self) -> float:
        return self.ui.canvas.height - MARGIN - HEIGHT - ROW * self.world.has(self.controller.ship, Craft)

    @property
    def _under_way(self) -> bool:
        """Tell whether the ship is moving, or will after a change of speed."""
        return bool(self.world.get(self.controller.ship, Motion).speed or hexes_left(self.world, self.controller.ship))

    def make_for(self, goal: Hex) -> None:
        world, ship = self.world, self.controller.ship
        if not self._under_way:
            self.ui.say("The ship is at speed 0 until the next turn's energy allocation.")
        elif hexes.distance(world.get(ship, Position).at, goal) > FARTHEST_GOAL:
            self.ui.say(f"Pick a hex within {FARTHEST_GOAL} of the ship.")
        else:
            self.controller.pending.course.make_for(goal)

    def draw(self) -> None:
        ui, world, ship, course = self.ui, self.world, self.controller.ship, self.controller.pending.course
        top, x, w = self.top, MARGIN + PAD, SIDE - 2 * PAD
        half, state = w / 2 - 2, HelmState.of(world, ship)
        ui.panel(MARGIN, top, SIDE, ui.canvas.height - MARGIN - top, "Helm", alpha=0.7)
        figures = f"speed {world.get(ship, Motion).speed}, turns after {state.mode}"
        ui.canvas.text(figures, x + w, top + 22, 15, PAPER, align=canvas.RIGHT)
        ui.paragraph(self._status(state), x, top + 28, w)
        y = top + 68
        for row, tip in zip(BUTTONS, (TURN_TIP, SLIP_TIP), strict=True):
            for column, (label, steer, key, other_key) in enumerate(row):
                refusal, at = self.steering_refusal(steer), x + column * (half + 4)
                asked = ui.button(label, at, y, half, key=key, chosen=steer in course.queue, refusal=refusal, tip=tip)
                if ui.pressed(other_key):
                    asked = not refusal
                    if refusal:
                        ui.say(refusal)
                if asked:
                    course.ask(steer)
            y += ROW
        if ui.button("Straight", x, y, half, key=FORWARD, tip="Drop the turns that are waiting.") or ui.pressed(
            "arrow_up"
        ):
            course.ask(Steer.STRAIGHT)
        tip = "The helmsman steers to meet each attack with a strong shield, until you give an order."
        if ui.button("Helmsman", x + half + 4, y, half, key=HELMSMAN, chosen=course.helmsman, tip=tip):
            course.hand_over()
        self._emergencies(x, y + ROW, half, top)
        if world.has(ship, Craft):
            self._throttle(x, y + 2 * ROW, w)

    def _throttle(self, x: float, y: float, w: float) -> None:
        pending, fastest = self.controller.pending, top_speed(self.world, self.controller.ship)
        speed = self.world.get(self.controller.ship, Motion).speed if pending.throttle is None else pending.throttle
        tip = f"A craft sets its speed at the start of each turn, up to {fastest}. The helmsman picks until you do."
        if step := self.ui.stepper("Speed next turn", str(speed), x, y, w, tip=tip):
            pending.throttle = min(max(speed + step, 0), fastest)

    def _status(self, state: HelmState) -> str:
        world, ship, pending = self.world, self.controller.ship, self.controller.pending
        course = pending.course
        if halted(world, ship):
            wait = world.get(ship, Maneuvers).halted_until - world.clock.tick + 1
            return f"Halted for {counted(wait, 'impulse')}." if wait > 0 else "Halted."
        if world.has(ship, Held) or world.has(ship, Trapped):
            return "Held fast by " + ("a tractor beam." if world.has(ship, Held) else "a web.")
        if pending.brake or world.has(ship, Braking):
            return "Emergency deceleration: the ship is about to stop."
        if pending.het is not None:
            return "A high energy turn comes on the next impulse."
        if not self._under_way:
            return f"At rest: {counted(tacticals_left(world, ship), 'tactical maneuver')} left."
        if course.helmsman:
            return "The helmsman is steering. Any order takes the helm back."
        if course.goal:
            return f"Making for the marked hex, {counted(len(course.ahead(state, 0)), 'move')} away."
        if course.queue:
            wait = [steer for steer, _ in course.ahead(state, 0)].index(course.queue[0])
            when = f"after {counted(wait, 'hex')} straight" if wait else "on the next move"
            more = f", and {len(course.queue) - 1} more" * (len(course.queue) > 1)
            return sentence(f"will {STEERS[course.queue[0]]} {when}{more}")
        wait = max(state.mode - state.straight, 0)
        return "Holding course. " + (f"Can turn after {counted(wait, 'hex')} straight." if wait else "Free to turn.")

    def steering_refusal(self, steer: Steer) -> str | None:
        if self._under_way:
            return None
        if steer not in (Steer.LEFT, Steer.RIGHT):
            return "A ship at speed 0 cannot sideslip."
        unpaid = "At speed 0 a ship turns by tactical maneuvers, which are paid for in energy allocation."
        return None if tacticals_left(self.world, self.controller.ship) else unpaid

    def read_emergency_keys(self) -> None:
        """In flight the panel is hidden. These keys open it, since each maneuver has choices."""
        for key, maneuver in ((HIGH_ENERGY_TURN, "het"), (BRAKE, "brake")):
            if self.ui.pressed(key):
                if refusal := self._refusal(maneuver):
                    self.ui.say(refusal)
                else:
                    self._toggle(maneuver)

    def _refusal(self, maneuver: str) -> str | None:
        if maneuver == "het":
            return het_refusal(self.world, self.controller.ship, impulses_on=1)
        allowed = may_brake(self.world, self.controller.ship)
        return None if allowed else "Only a starship under way can make an emergency deceleration."

    def _toggle(self, maneuver: str) -> None:
        """Show a maneuver's choices, or take it back if they are shown or it is ordered."""
        pending = self.controller.pending
        if maneuver == "het":
            ordered, pending.het = pending.het is not None, None
        else:
            ordered, pending.brake = pending.brake is not None, None
        self.choosing = None if ordered or self.choosing == maneuver else maneuver

    def _emergencies(self, x: float, y: float, half: float, top: float) -> None:
        ui, world, ship, pending = self.ui, self.world, self.controller.ship, self.controller.pending
        refusal = self._refusal("het")
        tip = "A high energy turn, which spins the ship to any heading at once."
        tip += "" if refusal else f" The chance of a breakdown is {breakdown_chance(world, ship):.0%}."
        ordered = pending.het is not None
        if ui.button("Spin", x, y, half, key=HIGH_ENERGY_TURN, chosen=ordered, refusal=refusal, tip=tip):
            self._toggle("het")
        refusal = self._refusal("brake")
        tip = f"Emergency deceleration: stop in {DELAY} impulses, for {HALTED_FOR}. "
        tip += "Half the energy saved goes to the shields."
        if ui.button("Brake", x + half + 4, y, half, key=BRAKE, chosen=bool(pending.brake), refusal=refusal, tip=tip):
            self._toggle("brake")
        if self.choosing == "het":
            labels = [f"Swing to the {side}" for side in FACINGS]
            title = f"{breakdown_chance(world, ship):.0%} to break down"
            if (side := self._choose(title, dict.fromkeys(labels), top)) is not None:
                pending.het = (world.get(ship, Position).heading + side) % 6
        elif self.choosing == "brake":
            orders = [*map(Brake, range(6 * world.has(ship, Shields))), Brake()]
            rule = Deceleration(world.side_of(ship), ship)
            choices = {_braking_label(order): rule.refusal(world, order) for order in orders}
            if (choice := self._choose("Stop, and reinforce", choices, top)) is not None:
                pending.brake = orders[choice]

    def _choose(self, title: str, choices: dict[str, str | None], below: float) -> int | None:
        """Show a list of labels, each with its refusal, and return the index of the one that is picked."""
        top, chosen = below - 46 - ROW * len(choices), None
        self.ui.panel(MARGIN, top, SIDE, 40 + ROW * len(choices), title, alpha=0.94)
        for number, (label, refusal) in enumerate(choices.items()):
            y = top + 32 + ROW * number
            if self.ui.button(label, MARGIN + PAD, y, SIDE - 2 * PAD, key=str(number + 1), refusal=refusal):
                chosen, self.choosing = number, None
        return chosen


def _braking_label(order: Brake) -> str:
    return "All round" if order.shield is None else f"The {FACINGS[order.shield]} shield"
