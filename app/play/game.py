"""A battle with people at the table: whose move it is, undo, and the veteran at their elbow."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple, Self

from ...bots.roster import DEFAULT, hire, hire_with, stream_for
from ...ecs.errors import IllegalOrderError, MatineeError, unknown
from ...ecs.events import Event
from ...ecs.orders import Decision
from ...ecs.schedule import fingerprint
from ...ecs.world import World
from ...scenarios.battle import Battle
from ...scenarios.battle_file import AGAIN, read_battle
from ...scenarios.loading import GAMES
from ...scenarios.saved_world import restored, saved
from ...scenarios.scenario import Scenario
from ...scenarios.tables import slug
from ..replay import Replay, checked_seed, line_up
from .saves import Unfinished


class Bookmark(NamedTuple):
    battle: Battle
    streams: dict[str, Any]


class Game:
    def __init__(self, battle: Battle, humans: Collection[str], bots: Mapping[str, str]) -> None:
        self.scenario, self.humans = battle.scenario, frozenset(humans)
        if strangers := sorted(self.humans - set(self.scenario.sides)):
            raise unknown("side", strangers[0], self.scenario.sides)
        self._battle, self.bot_names = battle, line_up(self.scenario, bots)
        self._streams = streams = {side: stream_for(side, self.seed) for side in self.scenario.sides}
        self._bots = {side: hire_with(name, self.scenario.game, streams[side]) for side, name in self.bot_names.items()}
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

    @classmethod
    def resume(cls, path: Path, side: str | None = None, bots: Mapping[str, str] | None = None) -> Self:
        """With the same players, unless others are named."""
        table, events, unfinished = read_battle(path)
        if unfinished is None:
            raise MatineeError(f"The battle in {path} is over. To see it again: matinee watch {path}")
        try:
            scenario, kept = GAMES[events[0]["game"]].model_validate(table), Unfinished.model_validate(unfinished)
            if kept.world.sequence != fingerprint(scenario.schedule):
                raise MatineeError(f"{path} was saved under other rules than this Matinee's. It can still be watched.")
            battle = Battle.resumed(scenario, restored(kept.world, scenario, events))
            rehearsal = cls(battle.clone(), kept.humans, kept.bots)  # parts that do not fit fail here, not in play
            rehearsal._rewind_streams(kept.streams)
            rehearsal.let_bot_answer()
        except (ValueError, LookupError, TypeError, AttributeError, StopIteration, OverflowError, IllegalOrderError):
            raise MatineeError(f"{path} is damaged: the game in it cannot be played on. {AGAIN}") from None
        game = cls(battle, kept.humans if side is None else humans_for(scenario, side), kept.bots | dict(bots or {}))
        game._rewind_streams(kept.streams)
        return game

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
        self._battle, streams = self._bookmarks.pop()
        self._rewind_streams(streams)
        self.autopilot = self._standing_in = False

    def replay(self) -> Replay:
        if self.over:
            return Replay(self.scenario.table(), self.events)
        world = saved(self.world, self.scenario)
        kept = Unfinished(humans=sorted(self.humans), bots=self.bot_names, streams=self._stream_states(), world=world)
        return Replay(self.scenario.table(), list(self.events), kept.model_dump(mode="json"))

    def save(self, path: Path) -> None:
        self.replay().save(path)

    def _stream_states(self) -> dict[str, Any]:
        return {side: stream.getstate() for side, stream in self._streams.items()}

    def _rewind_streams(self, states: Mapping[str, Any]) -> None:
        for side, stream in self._streams.items():
            stream.setstate(states[side])

    def _asked(self) -> Decision[Any]:
        if (decision := self.decision) is None:
            raise IllegalOrderError("The battle is over.")
        return decision

    def _bookmark(self) -> None:
        self._bookmarks.append(Bookmark(self._battle.clone(), self._stream_states()))
        self._chosen = True

    def _carry_out(self, order: object) -> None:
        rolled = self.world.dice.rolled
        self._battle.give(order)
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
