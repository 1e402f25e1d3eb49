"""A web holds an enemy until that has spent as many moves as the web's strength (MXSM1.44, G10)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NotRequired

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.decisions import Names
from matinee.ecs.events import Event, Tally, Unit, UnitEvent, event
from matinee.ecs.orders import Order
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Count, Positive, trait
from matinee.ecs.world import Side, World
from matinee.systems.boxes import WARP, working
from matinee.systems.components import Dormant
from matinee.systems.events import Coordinates
from matinee.systems.space.components import LONG_AGO, Motion, Position, Starship, Trapped
from matinee.systems.space.energy.lines import Energy, Line, energy_line, has_device
from matinee.systems.space.impulses import IMPULSES, impulse, moves_on
from matinee.systems.space.movement.steering import SUDDEN_MOVES
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import EnergyPlan, Wait
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.weapons.seekers import Seeking

ANCHORS = 2


@dataclass(frozen=True, slots=True)
class Spin(Order):
    """Lay web in the ship's hex."""


@dataclass(frozen=True, slots=True)
class Strengthen(Order):
    web: int
    energy: int


@saved_as("spinning")
@dataclass(slots=True)
class Spinning:
    energy: int = 0
    web: int = 0  # It is laying this web.
    last_fed: int = LONG_AGO


@trait("web_spinner", Spinning, game="space", requires=(Starship,))
class WebSpinner:
    """It lays a web that traps what enters it."""

    energy_per_hex: Positive = 6
    most_hexes: Positive = 30
    most_strength: Positive = 35
    energy_per_impulse: Positive = 4


@saved_as("strand")
@dataclass(slots=True)
class Web:
    side: str
    hexes: list[Hex]
    spun_on: int  # It last grew on this turn.
    energy: int = 0


@event("web", game="space")
class WebEvent(Event):
    """A web is laid or strengthened, or decays at the end of the turn."""

    unit: NotRequired[Unit]  # the spinner
    web: Tally  # its number
    hexes: Sequence[Coordinates]  # none once it has dissolved
    strength: Count


@event("trapped", game="space", told="{unit} is caught in a web of strength {strength}, in {at:hex}.", style="change")
class TrappedEvent(UnitEvent):
    """A unit enters an enemy's web."""

    at: Coordinates
    strength: Count


@event("freed", game="space", told="{unit} is free of the web.", style="change")
class FreedEvent(UnitEvent):
    """The web holds a unit no longer, or the unit has been thrown out of it."""


def strength(web: Web) -> int:
    """A web holds nothing until it has two ends to be anchored by."""
    return web.energy // len(web.hexes) if len(web.hexes) >= ANCHORS else 0


def web_at(world: World, at: Hex) -> Web | None:
    return next((web for _, (web,) in world.query(Web) if at in web.hexes), None)


def web_between(world: World, unit: int, other: int) -> bool:
    """A web blocks direct fire through it, but not into or out of it."""
    if not (webs := world.query(Web)):
        return False
    strands = {at for _, (web,) in webs if strength(web) for at in web.hexes}
    return any(step <= strands for step in hexes.between(world.get(unit, Position).at, world.get(other, Position).at))


def _report(world: World, number: int, **spinner: int) -> None:
    web = world.get(number, Web)
    world.emit("web", **spinner, web=number, hexes=list(web.hexes), strength=strength(web))


@energy_line(after="stasis")
class WebLine(Line):
    name = "web"
    about = "Energy to spend this turn: 6 lays a hex of web, and the rest makes it strong."

    def most(self, world: World, unit: int) -> int:
        return working(world, unit, *WARP, "impulse", "reactor") if has_device(world, unit, WebSpinner) else 0

    def cost(self, world: World, unit: int, plan: EnergyPlan) -> Energy:
        return Energy(0, self.amount(plan))

    def apply(self, world: World, unit: int, plan: EnergyPlan) -> None:
        if spinning := world.find(unit, Spinning):
            spinning.energy = self.amount(plan)


@saved_as("weaving")
class Weaving(Offer[Spin | Strengthen]):
    title = "Spin or strengthen a web?"
    answered_by = (Spin, Strengthen, Wait)
    equipment = "Web"
    fitted_with = Spinning
    alert = "A place for web"
    about = "A web of two hexes or more holds an enemy for as many moves as its strength."
    line = WebLine
    routine = True

    def choices(self, world: World) -> Iterable[Spin | Strengthen]:
        amounts = range(world.get(self.unit, WebSpinner).energy_per_impulse, 0, -1)
        return [Spin(), *(Strengthen(number, energy) for number, _ in world.query(Web) for energy in amounts)]

    def objection(self, world: World, order: Spin | Strengthen) -> str | None:
        if not has_device(world, self.unit, WebSpinner):
            return "The ship has no working web spinner."
        spinner, spinning = world.get(self.unit, WebSpinner), world.get(self.unit, Spinning)
        needed = spinner.energy_per_hex if isinstance(order, Spin) else order.energy
        if needed > spinning.energy:
            return f"That needs {needed} energy, and the spinner has {spinning.energy}."
        here = world.get(self.unit, Position).at
        if isinstance(order, Spin):
            return "There is web in this hex already." if web_at(world, here) else None
        web = world.find(order.web, Web)
        if web is None or web.side != self.side or min(hexes.distance(here, at) for at in web.hexes) > 1:
            return "The ship must be in or next to a web of its own side."
        if order.energy not in range(1, spinner.energy_per_impulse + 1) or spinning.last_fed == world.clock.tick:
            return f"A ship adds 1 to {spinner.energy_per_impulse} energy to a web, once an impulse."
        full = (web.energy + order.energy) // len(web.hexes) > spinner.most_strength
        return f"A web's strength is {spinner.most_strength} at most." if full else None

    def carry_out(self, world: World, order: Spin | Strengthen) -> None:
        spinner, spinning = world.get(self.unit, WebSpinner), world.get(self.unit, Spinning)
        if isinstance(order, Strengthen):
            spinning.energy, spinning.last_fed = spinning.energy - order.energy, world.clock.tick
            world.get(order.web, Web).energy += order.energy
            _report(world, order.web, unit=self.unit)
            return
        spinning.energy -= spinner.energy_per_hex
        here, web = world.get(self.unit, Position).at, world.find(spinning.web, Web)
        if web and len(web.hexes) < spinner.most_hexes and hexes.distance(here, web.hexes[-1]) == 1:
            web.hexes.append(here)
            web.spun_on = world.clock.turn
        else:
            spinning.web = world.create(Web(self.side, [here], world.clock.turn))
        _report(world, spinning.web, unit=self.unit)

    def describe_choice(self, world: World, order: Spin | Strengthen, names: Names) -> str:
        return "Spin web in this hex" if isinstance(order, Spin) else f"Strengthen the web with {order.energy}"

    def menu_choices(self, world: World, target: int) -> Iterable[Spin | Strengthen]:
        """Only the nearest web is listed, since the ship must be next to the one that it strengthens."""
        here = world.get(self.unit, Position).at
        ranges = {number: min(hexes.distance(here, at) for at in web.hexes) for number, (web,) in world.query(Web)}
        nearest = min(ranges, key=ranges.__getitem__, default=None)
        return [order for order in self.choices(world) if isinstance(order, Spin) or order.web == nearest]


@system("spin_webs", SpacePhase.DEVICES, after="stasis_fields", needs=WebSpinner, asks=Weaving)
class SpinWebs(System):
    """A hex next to the last one laid lengthens that web, and any other begins a new one."""

    def process(self) -> None:
        for ship, (spinning, _) in self.world.query(Spinning, Position):
            if spinning.energy:
                Weaving.make(self.world, ship)


@SUDDEN_MOVES.add("webs", after="stasis")
def ensnare(world: World, unit: int) -> None:
    """Free a unit that has just come into its hex from any web that held it, and catch it in any web here."""
    if world.has(unit, Trapped):
        _free(world, unit)
    at = world.get(unit, Position).at
    if (web := web_at(world, at)) and web.side != world.side_of(unit) and strength(web):
        world.add(unit, Trapped(at))
        world.emit("trapped", unit=unit, at=at, strength=strength(web))


def _free(world: World, unit: int) -> None:
    world.discard(unit, Trapped)
    world.emit("freed", unit=unit)


@system("ensnare", SpacePhase.AFTER_MOVEMENT, needs=Web)
class Ensnare(System):
    """An enemy that enters a web is caught. The side that spun it passes freely, and so does what is launched in it."""

    def process(self) -> None:
        for unit, (position, _) in self.world.query(Position, Side):
            if position.arrived[0] == self.world.clock.tick:
                ensnare(self.world, unit)


def moves_to_freedom(world: World, trapped: Trapped, tick: int) -> int:
    """Say how many more moves a trapped unit must spend, as of a tick."""
    web = web_at(world, trapped.at)
    return max(0, strength(web) - len(_still_counting(trapped, tick))) if web else 0


def _still_counting(trapped: Trapped, tick: int) -> list[int]:
    return [spent for spent in trapped.moves_spent if tick - spent <= IMPULSES]


@system("struggle", SpacePhase.NEW_IMPULSE, after="stasis_holds", needs=Trapped)
class Struggle(System):
    """Each move that a trapped unit cannot make counts for 32 impulses. Plasma fades as if it had flown them."""

    def process(self) -> None:
        world, now = self.world, self.world.clock.tick
        for unit, (trapped, motion) in world.query(Trapped, Motion):
            trapped.moves_spent = _still_counting(trapped, now)
            if not moves_to_freedom(world, trapped, now):
                _free(world, unit)
            elif moves_on(motion.speed, impulse(world)) and not world.has(unit, Dormant):
                trapped.moves_spent.append(now)
                if seeking := world.find(unit, Seeking):
                    seeking.travelled += 1


@system("web_decay", SpacePhase.END_OF_TURN, after="reload_racks", needs=Web)
class WebDecay(System):
    """At the end of a turn a web loses a point for each hex. With none to lose it dissolves, unless it is new."""

    def process(self) -> None:
        world = self.world
        for number, (web,) in world.query(Web):
            if web.energy:
                web.energy = max(0, web.energy - len(web.hexes))
                _report(world, number)
            elif web.spun_on < world.clock.turn:
                world.emit("web", web=number, hexes=[], strength=0)
                world.delete(number)
