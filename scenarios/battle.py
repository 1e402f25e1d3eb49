"""A battle in progress: it runs until it needs a decision."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from ..ecs.dice import Dice
from ..ecs.errors import IllegalOrderError
from ..ecs.house_rules import HouseRule, with_house_rules
from ..ecs.order_form import well_formed
from ..ecs.orders import Decision
from ..ecs.schedule import Schedule
from ..ecs.world import World
from .scenario import Scenario


class Battle:
    def __init__(self, scenario: Scenario, name: str, seed: int, rules: Sequence[type[HouseRule]] = ()) -> None:
        self.scenario, self.rules = scenario, rules
        self.steps = with_house_rules(scenario.schedule, rules)
        self.world = scenario.new_world(Dice(seed))
        self.world.emit("start", scenario=name, seed=seed, **scenario.announcement(self.world))
        scenario.populate(self.world)
        self._schedule = Schedule(self.steps, self.world)

    def next_decision(self) -> Decision[Any] | None:
        """Play on to the next decision, or to the end."""
        if not self.world.decisions:
            self._schedule.run()
        return None if self.world.over else self.world.decisions[0]

    def give(self, order: object) -> None:
        """Answer the decision. An illegal order raises with the reason and changes nothing."""
        self.give_well_formed(well_formed(order))

    def give_well_formed(self, order: object) -> None:
        """For the built-in bots, whose orders' fields mypy has checked. The rules judge them like any others."""
        decision = self.next_decision()
        if decision is None:
            raise IllegalOrderError("The battle is over.")
        decision.check(self.world, order)
        self.world.decisions.pop(0)
        decision.obey(self.world, order)

    def clone(self, dice_seed: int | None = None) -> "Battle":
        """With the same dice to come, unless it is given a seed for others."""
        twin = copy(self)
        twin.world = self.world.clone()
        twin._schedule = self._schedule.for_clone(twin.world)
        if dice_seed is not None:
            twin.world.dice = Dice(dice_seed)
        return twin

    @classmethod
    def resumed(cls, scenario: Scenario, world: World, rules: Sequence[type[HouseRule]]) -> "Battle":
        battle = cls.__new__(cls)
        battle.scenario, battle.world, battle.rules = scenario, world, rules
        battle.steps = with_house_rules(scenario.schedule, rules)
        battle._schedule = Schedule(battle.steps, world)
        return battle
