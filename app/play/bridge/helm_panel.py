"""Steering, and the maneuvers for emergencies."""

from ....ecs.components import Shields
from ....ecs.space import hexes
from ....ecs.space.components import Braking, Maneuvers, Motion, Position
from ....ecs.space.craft import Craft
from ....ecs.space.equipment import Held, Trapped
from ....ecs.space.hexes import Hex
from ....ecs.space.orders import Brake, Steer
from ....ecs.world import World
from ....scenes.graveyard.hud import PAPER
from ....scenes.hud.canvas import RIGHT
from ....systems.space.emergency_deceleration import DELAY, Deceleration, may_brake
from ....systems.space.high_energy_turn import het_refusal
from ....systems.space.movement import HALTED_FOR, halted
from ....systems.space.odds import breakdown_chance
from ....systems.space.shuttles import top_speed
from ....systems.space.speed_changes import hexes_left
from ....systems.space.tactical_maneuvers import tacticals_left
from ...wording import counted
from ..ui import ROW, Ui
from .conn import Conn
from .course import FARTHEST_GOAL, Way
from .layout import MARGIN, PAD, SIDE
from .words import SIDES, STEERS, sentence

HEIGHT = 68 + 4 * ROW + PAD
BUTTONS = (
    (("Left", Steer.LEFT, "a", "arrow_left"), ("Right", Steer.RIGHT, "d", "arrow_right")),
    (
        ("Slip left", Steer.SLIP_LEFT, "q", "shift-arrow_left"),
        ("Slip right", Steer.SLIP_RIGHT, "e", "shift-arrow_right"),
    ),
)
TURN_TIP = "Turn 60 degrees as soon as the turn mode allows. Press again for more."
SLIP_TIP = "Move a hex to the side, and keep the heading."


class HelmPanel:
    def __init__(self, ui: Ui, conn: Conn) -> None:
        self.ui, self.conn = ui, conn
        self.choosing: str | None = None  # "het" or "brake", while its choices are shown

    @property
    def world(self) -> World:
        return self.conn.game.world

    @property
    def top(self) -> float:
        return self.ui.canvas.height - MARGIN - HEIGHT - ROW * self.world.has(self.conn.ship, Craft)

    @property
    def _under_way(self) -> bool:
        """Now, or after a change of speed."""
        return bool(self.world.get(self.conn.ship, Motion).speed or hexes_left(self.world, self.conn.ship))

    def make_for(self, goal: Hex) -> None:
        world, ship = self.world, self.conn.ship
        if not self._under_way:
            self.ui.say("The ship is at speed 0 until the next turn's energy allocation.")
        elif hexes.distance(world.get(ship, Position).at, goal) > FARTHEST_GOAL:
            self.ui.say(f"Pick a hex within {FARTHEST_GOAL} of the ship.")
        else:
            self.conn.station.course.make_for(goal)

    def draw(self) -> None:
        ui, world, ship, course = self.ui, self.world, self.conn.ship, self.conn.station.course
        top, x, w = self.top, MARGIN + PAD, SIDE - 2 * PAD
        half, way = w / 2 - 2, Way.of(world, ship)
        ui.panel(MARGIN, top, SIDE, ui.canvas.height - MARGIN - top, "Helm", alpha=0.7)
        figures = f"speed {world.get(ship, Motion).speed}, turn mode {way.mode}"
        ui.canvas.text(figures, x + w, top + 22, 15, PAPER, align=RIGHT)
        ui.paragraph(self._status(way), x, top + 28, w)
        y = top + 68
        for row, tip in zip(BUTTONS, (TURN_TIP, SLIP_TIP), strict=True):
            for column, (label, steer, key, other_key) in enumerate(row):
                refusal, at = self._steering_refusal(steer), x + column * (half + 4)
                asked = ui.button(label, at, y, half, key=key, chosen=steer in course.queue, refusal=refusal, tip=tip)
                if ui.pressed(other_key):
                    asked = not refusal
                    if refusal:
                        ui.say(refusal)
                if asked:
                    course.ask(steer)
            y += ROW
        if ui.button("Straight", x, y, half, key="w", tip="Drop the turns that are waiting.") or ui.pressed("arrow_up"):
            course.ask(Steer.STRAIGHT)
        tip = "The helmsman steers to meet each attack with a strong shield, until you give an order."
        if ui.button("Helmsman", x + half + 4, y, half, key="h", chosen=course.helmsman, tip=tip):
            course.hand_over()
        self._emergencies(x, y + ROW, half, top)
        if world.has(ship, Craft):
            self._throttle(x, y + 2 * ROW, w)

    def _throttle(self, x: float, y: float, w: float) -> None:
        station, fastest = self.conn.station, top_speed(self.world, self.conn.ship)
        speed = self.world.get(self.conn.ship, Motion).speed if station.throttle is None else station.throttle
        tip = f"A craft sets its speed at the start of each turn, up to {fastest}. The helmsman picks until you do."
        if step := self.ui.stepper("Speed next turn", str(speed), x, y, w, tip=tip):
            station.throttle = min(max(speed + step, 0), fastest)

    def _status(self, way: Way) -> str:
        world, ship, station = self.world, self.conn.ship, self.conn.station
        course = station.course
        if halted(world, ship):
            wait = world.get(ship, Maneuvers).halted_until - world.clock.tick + 1
            return f"Halted for {counted(wait, 'impulse')}." if wait > 0 else "Halted."
        if world.has(ship, Held) or world.has(ship, Trapped):
            return "Held fast by " + ("a tractor beam." if world.has(ship, Held) else "a web.")
        if station.brake or world.has(ship, Braking):
            return "Emergency deceleration: the ship is about to stop."
        if station.het is not None:
            return f"High energy turn to heading {hexes.DIRECTIONS[station.het]} on the next impulse."
        if not self._under_way:
            return f"At rest: {counted(tacticals_left(world, ship), 'tactical maneuver')} left."
        if course.helmsman:
            return "The helmsman is steering. Any order takes the helm back."
        if course.goal:
            return f"Making for the marked hex, {counted(len(course.ahead(way, 0)), 'move')} away."
        if course.queue:
            wait = [steer for steer, _ in course.ahead(way, 0)].index(course.queue[0])
            when = f"after {counted(wait, 'hex')} straight" if wait else "on the next move"
            more = f", and {len(course.queue) - 1} more" * (len(course.queue) > 1)
            return sentence(f"will {STEERS[course.queue[0]]} {when}{more}")
        wait = max(way.mode - way.straight, 0)
        return "Holding course. " + (f"Can turn after {counted(wait, 'hex')} straight." if wait else "Free to turn.")

    def _steering_refusal(self, steer: Steer) -> str | None:
        if self._under_way:
            return None
        if steer not in (Steer.LEFT, Steer.RIGHT):
            return "A ship at speed 0 cannot sideslip."
        unpaid = "At speed 0 a ship turns by tactical maneuvers, which are paid for in energy allocation."
        return None if tacticals_left(self.world, self.conn.ship) else unpaid

    def _emergencies(self, x: float, y: float, half: float, top: float) -> None:
        ui, world, ship, station = self.ui, self.world, self.conn.ship, self.conn.station
        refusal = het_refusal(world, ship, impulses_on=1)
        tip = "A high energy turn, to any heading."
        tip += "" if refusal else f" The chance of a breakdown is {breakdown_chance(world, ship):.0%}."
        if ui.button("HET", x, y, half, key="t", chosen=station.het is not None, refusal=refusal, tip=tip):
            self.choosing, station.het = None if self.choosing == "het" or station.het is not None else "het", None
        refusal = None if may_brake(world, ship) else "Only a starship under way can make an emergency deceleration."
        tip = f"Emergency deceleration: stop in {DELAY} impulses, for {HALTED_FOR}. "
        tip += "Half the energy saved goes to the shields."
        if ui.button("Brake", x + half + 4, y, half, key="b", chosen=bool(station.brake), refusal=refusal, tip=tip):
            self.choosing, station.brake = None if self.choosing == "brake" or station.brake else "brake", None
        if self.choosing == "het":
            labels = [f"Swing to the {side}" for side in SIDES]
            title = f"HET: {breakdown_chance(world, ship):.0%} to break down"
            if (side := self._choose(title, dict.fromkeys(labels), top)) is not None:
                station.het = (world.get(ship, Position).heading + side) % 6
        elif self.choosing == "brake":
            orders = [*map(Brake, range(6 * world.has(ship, Shields))), Brake()]
            rule = Deceleration(world.side_of(ship), ship)
            choices = {_braking_label(order): rule.refusal(world, order) for order in orders}
            if (choice := self._choose("Stop, and reinforce", choices, top)) is not None:
                station.brake = orders[choice]

    def _choose(self, title: str, choices: dict[str, str | None], below: float) -> int | None:
        """Of labels, each with its refusal."""
        top, chosen = below - 46 - ROW * len(choices), None
        self.ui.panel(MARGIN, top, SIDE, 40 + ROW * len(choices), title, alpha=0.94)
        for number, (label, refusal) in enumerate(choices.items()):
            y = top + 32 + ROW * number
            if self.ui.button(label, MARGIN + PAD, y, SIDE - 2 * PAD, key=str(number + 1), refusal=refusal):
                chosen, self.choosing = number, None
        return chosen


def _braking_label(order: Brake) -> str:
    return "All round" if order.shield is None else f"Shield #{order.shield + 1}, {SIDES[order.shield]}"
