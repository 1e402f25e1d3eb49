"""A battle with people at the table: whose move it is, undo, and the veteran at their elbow."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self

from ...bots.roster import DEFAULT, hire
from ...ecs.errors import IllegalOrderError, MatineeError, unknown
from ...ecs.events import Event
from ...ecs.house_rules import HouseRule
from ...ecs.orders import Decision
from ...ecs.slug import slug
from ...ecs.world import World
from ...scenarios.battle import Battle
from ...scenarios.scenario import Scenario
from ..line_up import BotChoice, LineUp
from ..own_code import RuleChoice
from ..replay import Replay
from ..stepping import asked, checked_seed, let_bot_answer
from ..unfinished import replay_so_far, taken_up


class Bookmark(NamedTuple):
    battle: Battle
    streams: dict[str, Any]


class Game:
    def __init__(self, battle: Battle, humans: Collection[str], bots: Mapping[str, BotChoice] | LineUp) -> None:
        self.scenario, self.humans = battle.scenario, frozenset(humans)
        if strangers := sorted(self.humans - set(self.scenario.sides)):
            raise unknown("side", strangers[0], self.scenario.sides)
        self._battle = battle
        self._line_up = bots if isinstance(bots, LineUp) else LineUp(self.scenario, self.seed, bots)
        self._veteran = hire(DEFAULT, self.scenario.game, "", self.seed)
        self.autopilot = False
        self.commanded: set[int] | None = None  # in space, what the captain has not left to the veteran
        self._bookmarks: list[Bookmark] = []
        self._standing_in = self._chosen = False
        battle.next_decision()

    @classmethod
    def start(
        cls,
        scenario: Scenario,
        name: str,
        seed: int | None,
        humans: Collection[str],
        bots: Mapping[str, BotChoice],
        rules: Sequence[type[HouseRule]] = (),
    ) -> Self:
        return cls(Battle(scenario, name, checked_seed(seed), rules), humans, bots)

    @classmethod
    def resume(
        cls,
        path: Path,
        side: str | None = None,
        bots: Mapping[str, BotChoice] | None = None,
        rules: Iterable[RuleChoice] = (),
    ) -> Self:
        """With the same players, unless others are named. A battle saved from Python had none."""
        battle, line_up, kept = taken_up(path, bots or {}, rules)
        game = cls(battle, kept.humans if kept.humans and side is None else humans_for(battle.scenario, side), line_up)
        game.commanded = None if kept.commanded is None else set(kept.commanded)
        return game

    def restarted(self, scenario: Scenario) -> Self:
        """With the same seed, players and house rules."""
        return self.start(scenario, self.name, self.seed, self.humans, self._line_up.choices, self._battle.rules)

    @property
    def world(self) -> World:
        """Undo replaces it, so ask afresh."""
        return self._battle.world

    @property
    def events(self) -> list[Event]:
        return self.world.events

    @property
    def name(self) -> str:
        return str(self.events[0]["scenario"])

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
        asked(self._battle).check(self.world, order)
        if not automatic:
            self._bookmark()
        self._standing_in = False
        with self._playing_on():
            self._battle.give(order)

    def let_bot_answer(self) -> None:
        decision = asked(self._battle)
        if decision.side not in self.humans:
            with self._playing_on():
                let_bot_answer(self._battle, self._line_up, decision)
            return
        if not self._standing_in:  # all that the veteran does at one sitting is undone at once
            self._bookmark()
        self._standing_in = True
        with self._playing_on():
            self._battle.give(self.advice())

    def advice(self) -> Any:
        return self._veteran.choose(asked(self._battle), self.world)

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
        self._battle, streams = self._bookmarks.pop()
        self._line_up.rewind(streams)
        self.autopilot = self._standing_in = False

    def replay(self) -> Replay:
        return replay_so_far(self._battle, self._line_up, self.humans, self.commanded)

    def save(self, path: Path) -> None:
        self.replay().save(path)

    def _bookmark(self) -> None:
        self._bookmarks.append(Bookmark(self._battle.clone(), self._line_up.stream_states()))
        self._chosen = True

    @contextmanager
    def _playing_on(self) -> Iterator[None]:
        """After the order that the block gives."""
        rolled = self.world.dice.rolled
        yield
        self._battle.next_decision()
        if self.world.dice.rolled != rolled:
            self._bookmarks.clear()


def humans_for(scenario: Scenario, side: str | None) -> tuple[str, ...]:
    """The sides that people play, given one's name or "both"."""
    name = scenario.sides[0] if side is None else slug(side)
    if scenario.game == "space" and name != scenario.sides[0]:
        raise MatineeError(f"In this scenario you captain the ship, so --side cannot be {side!r}. Leave it out.")
    if name not in (*scenario.sides, "both"):
        raise unknown("side", name, (*scenario.sides, "both"))
    return scenario.sides if name == "both" else (name,)
