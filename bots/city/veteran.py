"""A player who knows what each unit is for, on either side."""

from typing import Any

from ...ecs.city.components import Monster
from ...ecs.city.orders import Activate, Attack, GoFirst, SetUpAboard
from ...ecs.city.state import Place, Round, Strike
from ...ecs.components import Aboard, Passenger, Routing, Transport
from ...ecs.orders import Decision
from ...ecs.world import World
from ...systems.city.activation import Acting, Action
from ...systems.city.board import held, other_side, place_of, terrain
from ...systems.city.cleave import FollowThrough
from ...systems.city.opportunity import Opportunity
from ...systems.city.rounds import FirstOrSecond, UnitChoice, is_ready
from ...systems.city.set_up import Placement, camp_of, figure_of, order_for
from ...systems.transport import passengers
from .beast import hunt
from .driver import SLOW, drive, hitch, ride
from .outlook import Outlook
from .scientist import study
from .soldier import fight
from .targets import worth_of

CONTACT = 16
URGENCY = (1, 6, 12)  # those within each of these distances of an enemy activate before the rest


class VeteranPlayer:
    def choose(self, decision: Decision[Any], world: World) -> object:
        match decision:
            case Acting():
                return _act(Outlook(world, decision.unit))
            case UnitChoice():
                return Activate(_next_unit(world, decision.side))
            case FirstOrSecond(side=side):
                return GoFirst(
                    bool(terrain(world).grid.within(held(world, side), CONTACT) & held(world, other_side(side)))
                )
            case Opportunity(unit=unit) | FollowThrough(unit=unit):
                attacks = [order for order in decision.candidates(world) if isinstance(order, Attack)]
                return max(attacks, key=lambda attack: worth_of(world, Strike(unit, attack.slot, attack.target)))
            case Placement():
                return _place(decision, world)
        return decision.default(world)


def _act(view: Outlook) -> Action:
    world, unit = view.world, view.unit
    if world.has(unit, Aboard):
        return ride(view)
    if research := study(view):
        return research
    if world.has(unit, Monster):
        return hunt(view)
    return drive(view) if passengers(world, unit) else hitch(view) or fight(view)


def _next_unit(world: World, side: str) -> int:
    """The nearest to the enemy, who have most to lose by waiting. Passengers follow their drivers; routers go last."""
    waiting = [unit for unit in world.resource(Round).waiting[side] if is_ready(world, unit)]
    steady = [unit for unit in waiting if not world.has(unit, Routing)] or waiting
    if len(steady) == 1:
        return steady[0]
    grid, enemies = terrain(world).grid, held(world, other_side(side))
    places = [(unit, place_of(world, unit).area) for unit in steady]
    for steps in URGENCY:
        near = grid.within(enemies, steps)
        for unit, area in places:
            if area & near:
                return unit
    return next((unit for unit in steady if world.has(unit, Place)), steady[0])


def _place(decision: Placement, world: World) -> object:
    """Big figures and transports first, and then the slowest troops aboard."""
    cards, kinds = world.setting.cards, decision.kinds(world)
    riders = [kind for kind in kinds if cards[kind].trait(Passenger)]
    orders: list[Any] = []
    if len(riders) == len(kinds):
        slowest = min(riders, key=lambda kind: figure_of(world, kind).speed)
        if figure_of(world, slowest).speed <= SLOW:
            orders += [SetUpAboard(slowest, transport) for transport, _ in world.query(Transport)]
    kind = next((kind for kind in kinds if kind not in riders), kinds[0])
    squares = next(camp_of(world, decision.side).places(figure_of(world, kind).size), None)
    orders += [order_for(kind, squares)] if squares else []
    return next((order for order in orders if not decision.refusal(world, order)), None) or decision.default(world)
