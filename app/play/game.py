"""A battle with people at the table: whose move it is, undo, and the veteran at their elbow."""

from collections.abc import Collection, Mapping
from copy import deepcopy
from typing import Any, NamedTuple, Self

from ...bots.bot import Bot
from ...bots.roster import DEFAULT, hire
from ...ecs.errors import IllegalOrderError, unknown
from ...ecs.events import Event
from ...ecs.orders import Decision
from ...ecs.world import World
from ...scenarios.battle import Battle
from ...scenarios.scenario import Scenario
from ..replay import Replay, checked_seed, line_up


class Bookmark(NamedTuple):
    battle: Battle
    bots: dict[str, Bot]


class Game:
    def __init__(self, battle: Battle, humans: Collection[str], bots: Mapping[str, str]) -> None:
        self.scenario, self.humans = battle.scenario, frozenset(humans)
        if strangers := sorted(self.humans - set(self.scenario.sides)):
            raise unknown("side", strangers[0], self.scenario.sides)
        self._battle, self.bot_names = battle, line_up(self.scenario, bots)
        self._bots = {side: hire(name, self.scenario.game, side, self.seed) for side, name in self.bot_names.items()}
        self._veteran = hire(DEFAULT, self.scenario.game, "", self.seed)
        self.autopilot = False
        self._bookmarks: list[Bookmark] = []
        self._standing_in = self._chosen = False
        battle.next_decision()

    @classmethod
    def start(
        cls, scenario: Scenario, name: str, seed: int | None, humans: Collection[str], bots: Mapping[str, str]
    ) -> Self:
        return cls(Battle(scenario, name, checked_seed(seed)), humans, bots)

    @property
    def world(self) -> World:
        """Undo replaces it, so ask afresh."""
        return self._battle.world

    @property
    def events(self) -> list[Event]:
        return self.world.events

    @property
    def seed(self) -> int:
        return int(self.events[0]["seed"])

    @property
    def over(self) -> bool:
        return self.world.over

    @property
    def decision(self) -> Decision[Any] | None:
        return self._battle.next_decision()

    @property
    def yours(self) -> bool:
        decision = self.decision
        return decision is not None and decision.side in self.humans and not self.autopilot

    def give(self, order: object, *, automatic: bool = False) -> None:
        """An automatic order is one that the desk gives for the player. Undo goes back past those."""
        self._asked().check(self.world, order)
        if not automatic:
            self._bookmark()
        self._standing_in = False
        self._carry_out(order)

    def let_bot_answer(self) -> None:
        decision = self._asked()
        if decision.side not in self.humans:
            self._carry_out(self._bots[decision.side].choose(decision, self.world))
            return
        if not self._standing_in:  # all that the veteran does at one sitting is undone at once
            self._bookmark()
        self._standing_in = True
        self._carry_out(self.advice())

    def advice(self) -> Any:
        return self._veteran.choose(self._asked(), self.world)

    @property
    def undo_refusal(self) -> str | None:
        if self.over:
            return "The battle is over."
        if self._bookmarks:
            return None
        if self._chosen:
            return "Nothing to undo: undo goes back only as far as the last die roll."
        return "There is no order to undo yet."

    def undo(self) -> None:
        if refusal := self.undo_refusal:
            raise IllegalOrderError(refusal)
        self._battle, self._bots = self._bookmarks.pop()
        self.autopilot = self._standing_in = False

    def replay(self) -> Replay:
        return Replay(self.scenario.table(), self.events)

    def _asked(self) -> Decision[Any]:
        if (decision := self.decision) is None:
            raise IllegalOrderError("The battle is over.")
        return decision

    def _bookmark(self) -> None:
        self._bookmarks.append(Bookmark(self._battle.clone(), deepcopy(self._bots)))
        self._chosen = True

    def _carry_out(self, order: object) -> None:
        rolled = self.world.dice.rolled
        self._battle.give(order)
        self._battle.next_decision()
        if self.world.dice.rolled != rolled:
            self._bookmarks.clear()
