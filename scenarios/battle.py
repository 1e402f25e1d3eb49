"""A battle in progress: it runs until it needs a decision."""

from typing import Any

from ..ecs.dice import Dice
from ..ecs.errors import IllegalOrderError
from ..ecs.orders import Decision
from ..ecs.schedule import Schedule
from ..ecs.world import World
from .scenario import Scenario


class Battle:
    def __init__(self, scenario: Scenario, name: str, seed: int) -> None:
        self.scenario = scenario
        self.world = scenario.new_world(Dice(seed))
        self.world.emit("start", scenario=name, seed=seed, **scenario.announcement(self.world))
        scenario.populate(self.world)
        self._schedule = Schedule(scenario.schedule, self.world)

    def next_decision(self) -> Decision[Any] | None:
        """Play on to the next decision, or to the end."""
        self._schedule.run()
        return None if self.world.over else self.world.decisions[0]

    def give(self, order: object) -> None:
        """Answer the decision. An illegal order raises with the reason and changes nothing."""
        decision = self.next_decision()
        if decision is None:
            raise IllegalOrderError("The battle is over.")
        decision.check(self.world, order)
        self.world.decisions.pop(0)
        decision.obey(self.world, order)

    def clone(self) -> "Battle":
        return Battle.resumed(self.scenario, self.world.clone())

    @classmethod
    def resumed(cls, scenario: Scenario, world: World) -> "Battle":
        battle = cls.__new__(cls)
        battle.scenario, battle.world, battle._schedule = scenario, world, Schedule(scenario.schedule, world)
        return battle
