"""A player who walks straight at the nearest enemy and attacks it, with no thought for cover, charges or transports."""

from typing import Any

from ...ecs.city.orders import Attack, Hold
from ...ecs.city.state import Activation
from ...ecs.orders import Decision
from ...ecs.world import World
from ...systems.city.activation import Acting, Action
from ...systems.city.attacks import attack_refusal, attacks_in_sight
from .outlook import Outlook


class CadetPlayer:
    def choose(self, decision: Decision[Any], world: World) -> object:
        return _act(world, decision.unit) if isinstance(decision, Acting) else decision.default(world)


def _act(world: World, unit: int) -> Action:
    attacks: list[Attack] = sorted(
        attacks_in_sight(world, unit), key=lambda attack: world.distance(unit, attack.target)
    )
    for attack in attacks:
        if not attack_refusal(world, unit, attack.slot, attack.target):
            return attack
    turn = world.resource(Activation)
    if turn.moved or turn.used:
        return Hold()
    view = Outlook(world, unit)
    return view.go(view.ways.stops(view.figure.speed) & view.approach[0] or view.forward(view.ways.stops()))
