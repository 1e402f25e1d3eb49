"""The cadet walks straight at the nearest enemy and attacks it, with no thought for cover, charges or transports."""

from typing import Any

from matinee.ecs.decisions import Decision
from matinee.ecs.world import World
from matinee.systems.city.combat.areas import catches_its_firer
from matinee.systems.city.combat.arsenal import weapon_in
from matinee.systems.city.combat.attacks import attack_refusal, attacks_in_sight
from matinee.systems.city.components import Activation
from matinee.systems.city.orders import Attack, Hold
from matinee.systems.city.rounds.activation import Acting, Action
from matinee.systems.components import Aboard
from matinee.systems.goals.objectives import Objective

from .goals.tactics import play_for_the_goals
from .surroundings import Surroundings


class CityCadet:
    def choose(self, decision: Decision[Any], world: World) -> object:
        return act(world, decision.unit) if isinstance(decision, Acting) else decision.default(world)


def act(world: World, unit: int) -> Action:
    if world.query(Objective) and (order := play_for_the_goals(Surroundings(world, unit))):
        return order
    attacks: list[Attack] = sorted(
        attacks_in_sight(world, unit), key=lambda attack: world.distance(unit, attack.target)
    )
    for attack in attacks:
        if attack_refusal(world, unit, attack.slot, attack.target):
            continue
        if not catches_its_firer(world, unit, weapon_in(world, unit, attack.slot), attack.target):
            return attack
    turn = world.resource(Activation)
    if turn.has_begun or world.has(unit, Aboard):
        return Hold()
    view = Surroundings(world, unit)
    return view.go(view.ways.stops(view.figure.speed) & view.approach[0] or view.forward(view.ways.stops()))
