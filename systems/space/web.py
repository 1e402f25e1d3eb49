"""Webs, which hold an enemy until it has spent as many moves as their strength (MXSM1.44, G10)."""

from collections.abc import Iterable

from ...ecs.components import Dormant, Side
from ...ecs.names import saved_as
from ...ecs.space import hexes
from ...ecs.space.components import Motion, Position, Seeking
from ...ecs.space.equipment import Spinning, Trapped, Web, WebSpinner
from ...ecs.space.hexes import Hex
from ...ecs.space.orders import EnergyPlan, Spin, Strengthen, Wait
from ...ecs.world import System, World
from ..boxes import WARP, working
from .impulses import IMPULSES, impulse, moves_on
from .lines import Energy, Line, has_device
from .offers import Offer

ANCHORS = 2


def strength(web: Web) -> int:
    """It holds nothing until it has two ends to be anchored by."""
    return web.energy // len(web.hexes) if len(web.hexes) >= ANCHORS else 0


def web_at(world: World, at: Hex) -> Web | None:
    return next((web for _, (web,) in world.query(Web) if at in web.hexes), None)


def web_between(world: World, unit: int, other: int) -> bool:
    """A web blocks direct fire through it, but not into or out of it."""
    strands = {at for _, (web,) in world.query(Web) if strength(web) for at in web.hexes}
    if not strands:
        return False
    return any(step <= strands for step in hexes.between(world.get(unit, Position).at, world.get(other, Position).at))


def _report(world: World, number: int, **spinner: int) -> None:
    web = world.get(number, Web)
    world.emit("web", **spinner, web=number, hexes=list(web.hexes), strength=strength(web))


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
    answered_by = (Spin, Strengthen, Wait)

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


class SpinWebs(System):
    """A hex next to the last one laid lengthens that web, and any other begins a new one."""

    needs = WebSpinner

    def process(self) -> None:
        for ship, (spinning, _) in self.world.query(Spinning, Position):
            if spinning.energy:
                Weaving.make(self.world, ship)


def ensnare(world: World, unit: int) -> None:
    """It has just come into its hex, and so out of any web that held it."""
    if world.has(unit, Trapped):
        _free(world, unit)
    at = world.get(unit, Position).at
    if (web := web_at(world, at)) and web.side != world.side_of(unit) and strength(web):
        world.add(unit, Trapped(at))
        world.emit("trapped", unit=unit, at=at, strength=strength(web))


def _free(world: World, unit: int) -> None:
    world.discard(unit, Trapped)
    world.emit("freed", unit=unit)


class Ensnare(System):
    """An enemy that enters a web is caught. The side that spun it passes freely, and so does what is launched in it."""

    needs = Web

    def process(self) -> None:
        for unit, (position, _) in self.world.query(Position, Side):
            if position.arrived[0] == self.world.clock.tick:
                ensnare(self.world, unit)


def moves_to_freedom(world: World, trapped: Trapped, tick: int) -> int:
    """How many more it must spend, as of a tick."""
    web = web_at(world, trapped.at)
    return max(0, strength(web) - len(_still_counting(trapped, tick))) if web else 0


def _still_counting(trapped: Trapped, tick: int) -> list[int]:
    return [spent for spent in trapped.moves_spent if tick - spent <= IMPULSES]


class Struggle(System):
    """Each move that it cannot make is spent, and counts for 32 impulses. Plasma fades as if it had flown them."""

    needs = Trapped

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


class WebDecay(System):
    """At the end of a turn a web loses a point for each hex. With none to lose it dissolves, unless it is new."""

    needs = Web

    def process(self) -> None:
        world = self.world
        for number, (web,) in world.query(Web):
            if web.energy:
                web.energy = max(0, web.energy - len(web.hexes))
                _report(world, number)
            elif web.spun_on < world.clock.turn:
                world.emit("web", web=number, hexes=[], strength=0)
                world.delete(number)
