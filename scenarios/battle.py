"""A battle in progress runs until it needs a decision."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import Any

from matinee.ecs.decisions import Decision
from matinee.ecs.dice import Dice
from matinee.ecs.errors import IllegalOrderError
from matinee.ecs.house_rules import HouseRule, checked
from matinee.ecs.orders import well_formed
from matinee.ecs.schedule import Runner, schedule_of
from matinee.ecs.user_errors import is_built_in
from matinee.ecs.world import World

from .given_dice import Asker, AskingFailed, GivenDice, Roll, faces_of
from .history import FacesGiven, History, NewSeed
from .scenario import Scenario


class Battle:
    last_rolls: Sequence[Roll] = ()  # These are the dice of the last step for which dice were asked.

    def __init__(
        self, scenario: Scenario, name: str, seed: int, rules: Sequence[type[HouseRule]] = (), ask: Asker | None = None
    ) -> None:
        """With `ask`, the battle plays on to its first decision, and asks for each die on the way."""
        self.scenario, self.rules = scenario, rules
        self.schedule = schedule_of(scenario.sequence, *rules)
        self.history: History | None = []  # A battle that was resumed from a file without one has None.
        if ask is None:
            self._set_up(name, Dice(seed))
            return
        dice = GivenDice(Dice(seed), ask, rules)
        with self._using(dice):
            self._set_up(name, dice)
            dice.world = self.world

    def _set_up(self, name: str, dice: Dice) -> None:
        self.world = self.scenario.new_world(dice)
        self.world.emit("start", scenario=name, seed=dice.seed, **self.scenario.announcement(self.world))
        self.scenario.populate(self.world)
        self._runner = Runner(self.schedule, self.world)

    @contextmanager
    def asking(self, ask: Asker) -> Iterator[None]:
        """The block gives one order. Each die from there to the next decision is asked for.

        If that fails the battle is left part of the way there, so go back to a clone from before.
        """
        dice = self.world.dice = GivenDice(self.world.dice, ask, self.rules)
        dice.world = self.world
        with self._using(dice):
            yield

    @contextmanager
    def _using(self, dice: GivenDice) -> Iterator[None]:
        try:
            yield
            self.next_decision()
        except AskingFailed as failure:
            raise failure.error from failure.error.__cause__
        finally:
            if dice.world:
                dice.world.dice = dice.plain
        self.last_rolls = dice.rolls
        if self.history is not None and any(faces := faces_of(dice.rolls)):
            self.history.append(FacesGiven(faces))

    def next_decision(self) -> Decision[Any] | None:
        """Play on to the next decision, or to the end."""
        if not self.world.decisions:
            self._runner.run()
        return None if self.world.over else self.world.decisions[0]

    def give(self, order: object) -> None:
        """Answer the decision. An illegal order raises with the reason and changes nothing."""
        self.give_well_formed(well_formed(order))

    def give_well_formed(self, order: object) -> None:
        """Take a built-in bot's order, whose fields mypy has checked. The rules judge it like any other."""
        decision = self.next_decision()
        if decision is None:
            raise IllegalOrderError("The battle is over.")
        decision.check(self.world, order)
        self.world.decisions.pop(0)
        if self.history is not None:
            self.history.append(order)
        if self.rules and not is_built_in(type(decision)):
            with checked(self.world, f"The decision {type(decision).__name__} of a house rule"):
                decision.obey(self.world, order)
        else:
            decision.obey(self.world, order)

    def clone(self, dice_seed: int | None = None) -> "Battle":
        """Copy the battle with the same dice to come, unless a seed is given for others."""
        twin = copy(self)
        twin.world = self.world.clone()
        twin._runner = Runner(self.schedule, twin.world)
        twin.history = copy(self.history)
        if dice_seed is not None:
            twin.change_dice(dice_seed)
        return twin

    def change_dice(self, seed: int) -> None:
        self.world.dice = Dice(seed)
        if self.history is not None:
            self.history.append(NewSeed(seed))

    def go_back_to(self, earlier: "Battle") -> None:
        self.world.go_back_to(earlier.world)
        self.history = copy(earlier.history)

    @classmethod
    def resumed(cls, scenario: Scenario, world: World, rules: Sequence[type[HouseRule]]) -> "Battle":
        battle = cls.__new__(cls)
        battle.scenario, battle.world, battle.rules, battle.history = scenario, world, rules, None
        battle.schedule = schedule_of(scenario.sequence, *rules)
        battle._runner = Runner(battle.schedule, world)
        return battle
