"""A game is a battle that people play. It knows whose move it is, and gives undo and the veteran's advice."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any, NamedTuple, Self

from matinee.app.battle import asked, bots_order, checked_seed, give_bots_order
from matinee.app.corrections import Correction, DiceLog, rolls_so_far
from matinee.app.difficulty import Level
from matinee.app.players import BotChoice, Players
from matinee.app.replay import Replay, file_bytes, replay_so_far
from matinee.app.rerun import Opening
from matinee.app.resume import resume_from
from matinee.app.taking_command import Takeover
from matinee.app.user_code import RuleChoice
from matinee.bots.built_in import make_adviser
from matinee.ecs.decisions import Decision
from matinee.ecs.errors import IllegalOrderError, MatineeError, unknown
from matinee.ecs.events import Event, events_of
from matinee.ecs.house_rules import HouseRule
from matinee.ecs.slug import slug
from matinee.ecs.world import World
from matinee.saves.battle_file import blaming
from matinee.saves.overwriting import write
from matinee.saves.saved_history import order_for, plain_entry, written_order
from matinee.saves.saved_world import Played, StandingOrders
from matinee.scenarios.battle import Battle
from matinee.scenarios.given_dice import Asker, Die, Faces
from matinee.scenarios.history import Step
from matinee.scenarios.scenario import Scenario
from matinee.systems.city.rounds.rounds import FirstEvent
from matinee.systems.events import start_of

from .background_task import BackgroundTask

# This is given a die, the world part of the way through the order, and whether it is the order's first die.
AskPlayers = Callable[[Die, World, bool], int | None]


class Bookmark(NamedTuple):
    battle: Battle
    streams: dict[str, Any]


class Snapshot(NamedTuple):
    """This is a game as it stood at one moment. It can be saved on another thread while the game goes on."""

    replay: Replay
    rules: Sequence[type[HouseRule]]

    def save(self, path: Path, check: Callable[[bytes], None]) -> bytes:
        """Return the bytes written. `check` is given them just before the old file is replaced, and may raise."""
        packed = file_bytes(self.replay, path, self.rules)
        write(path, packed, lambda: check(packed))
        return packed


class Game:
    def __init__(self, battle: Battle, humans: Collection[str], bots: Mapping[str, BotChoice] | Players) -> None:
        self.scenario, self.humans = battle.scenario, frozenset(humans)
        if strangers := sorted(self.humans - set(self.scenario.sides)):
            raise unknown("side", strangers[0], self.scenario.sides)
        self._battle = battle
        self._players = bots if isinstance(bots, Players) else Players(self.scenario, self.seed, bots)
        self._veteran = make_adviser(self.scenario.game, self.seed)
        self.autopilot = False
        # If this is false, the veteran puts the players' warbands down in the city. A save does not keep the choice, so
        # a battle that is taken up after its set-up passes no wish to set up by hand on to the games that follow it.
        self.set_up_by_hand = not (self.scenario.episode or events_of(self.events, FirstEvent))
        self.commanded: set[int] | None = None  # In space, the player has not left these units to the veteran.
        self.standing_orders: Callable[[], Mapping[int, StandingOrders]] = dict  # A save asks this for them.
        self.difficulty: Level | None = None  # This is None for a game with figures or players of its own.
        self.lessons_done: set[int] = set()
        self.asks_dice = False  # If true, the players enter each die.
        self.ask: AskPlayers | None = None  # The session asks them with this.
        self.unsettled: Step | None = None  # This order has been given, and not all of its dice are in.
        self._bookmarks: list[Bookmark] = []
        self._veteran_is_playing = self._chosen = False
        self._bot_task: BackgroundTask[tuple[object, Players]] | None = None  # A bot works on the present decision.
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
        """Resume with the same players, unless others are named. A battle that was saved from Python has none."""
        battle, players, kept = resume_from(path, bots or {}, rules)
        game = cls(battle, kept.humans if kept.humans and side is None else humans_for(battle.scenario, side), players)
        game.commanded = None if kept.commanded is None else set(kept.commanded)
        game.standing_orders = lambda: kept.standing_orders
        game.lessons_done, game.difficulty = set(kept.lessons_done), None if bots or rules or side else kept.difficulty
        game.asks_dice = kept.asks_dice
        game.set_up_by_hand |= kept.asks_dice
        if waiting := kept.unsettled:
            game.unsettled = Step(None if waiting.order is None else written_order(waiting.order), waiting.dice)
            with blaming(path):
                game._check_unsettled(path)
        return game

    @classmethod
    def taken_over(cls, takeover: Takeover) -> Self:
        battle = takeover.battle
        game = cls(battle, humans_for(battle.scenario, takeover.side), takeover.bots)
        game.lessons_done = set(range(len(battle.scenario.lessons)))  # They are written for a battle's beginning.
        return game

    def ask_for_dice(self) -> None:
        """Have the players enter every die of a game that has not begun. Such a game earns no medal."""
        self.asks_dice, self.difficulty, self.unsettled, self.set_up_by_hand = True, None, Step(), True

    def restarted(self, scenario: Scenario, *, new_dice: bool = False) -> Self:
        """Start a scenario with the same players, difficulty, house rules and way of setting up."""
        seed, bots = None if new_dice else self.seed, self._players.choices
        game = self.start(scenario, self.name, seed, self.humans, bots, self._battle.rules)
        game.difficulty, game.set_up_by_hand = self.difficulty, self.set_up_by_hand
        if self.asks_dice:
            game.ask_for_dice()
        return game

    @property
    def world(self) -> World:
        """Undo replaces the world, so do not keep a reference to it."""
        return self._battle.world

    @property
    def events(self) -> list[Event]:
        return self.world.events

    @property
    def name(self) -> str:
        return start_of(self.events)["scenario"]

    @property
    def seed(self) -> int:
        return start_of(self.events)["seed"]

    @property
    def house_rules(self) -> Sequence[type[HouseRule]]:
        return self._battle.rules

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
        """An automatic order is one that the interface gives for the player. Undo goes back past those."""
        asked(self._battle).check(self.world, order)
        if not automatic:
            self._bookmark()
        self._veteran_is_playing = False
        with self._playing_on(order):
            self._battle.give(order)

    def choose_dice(self, *, asked_for: bool) -> None:
        """Change how a resumed game gets its dice from here on."""
        if asked_for:
            self.difficulty, self.set_up_by_hand = None, True
        elif self.unsettled:
            self.settle(lambda die, world, is_first: None)
        self.asks_dice = asked_for

    @property
    def is_to_be_set_up(self) -> bool:
        return self.unsettled is not None and self.unsettled.order is None

    def settle(self, ask: AskPlayers) -> None:
        """Carry out the unsettled order, or the set-up, and ask for the dice that it still lacks."""
        assert self.unsettled
        order, faces, _ = self.unsettled
        if order is None:
            self._battle = Opening.of(self._battle).set_up(self._asker(None, faces, ask, self._battle))
            self.unsettled, self._bot_task, self._bookmarks = None, None, []
            return
        order = order_for(asked(self._battle), order)
        with self._playing_on(order, ask, faces):
            self._battle.give(order)

    def dice_log(self) -> DiceLog:
        return DiceLog(self._battle, self.unsettled)

    def correct(self, correction: Correction) -> None:
        self._battle, self.unsettled = correction.battle, correction.unsettled
        self._bot_task, self._bookmarks, self.autopilot = None, [], False

    def think(self) -> bool:
        """Have a bot work on another thread. Give its order once it is ready, and say if it was."""
        if ready := self._thinking().is_ready():
            self.let_bot_answer()
        return ready

    def let_bot_answer(self) -> None:
        """This waits for the bot. The veteran answers for a person's side."""
        decision, (order, players) = asked(self._battle), self._thinking().result()
        if decision.side not in self.humans:
            with self._playing_on(order):
                self._players.rewind(players.stream_states())
                give_bots_order(self._battle, self._players, decision, order)
            return
        if not self._veteran_is_playing:  # One undo takes back all that the veteran has done in a row.
            self._bookmark()
        self._veteran_is_playing = True
        with self._playing_on(order):
            self._battle.give(order)

    def _thinking(self) -> BackgroundTask[tuple[object, Players]]:
        """A bot thinks on copies, so the game can be drawn, saved or undone meanwhile."""
        if self._bot_task is None:
            battle, players = self._battle.clone(), self._players.clone()

            def think() -> tuple[object, Players]:
                if (decision := asked(battle)).side in self.humans:
                    return self._veteran.choose(decision, battle.world), players
                return bots_order(battle, players, decision), players

            self._bot_task = BackgroundTask(think)
        return self._bot_task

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
        (self._battle, streams), self._bot_task = self._bookmarks.pop(), None
        self._players.rewind(streams)
        self.autopilot = self._veteran_is_playing = False

    def replay(self) -> Replay:
        played: dict[str, object] = {
            "humans": sorted(self.humans),
            "commanded": None if self.commanded is None else sorted(self.commanded),
            "standing_orders": self.standing_orders(),
            "difficulty": self.difficulty,
            "lessons_done": sorted(self.lessons_done),
            "asks_dice": self.asks_dice,
        }
        if self.unsettled:
            order, faces, _ = self.unsettled
            played["unsettled"] = {"order": None if order is None else plain_entry(order), "dice": faces}
        return replay_so_far(self._battle, self._players, Played.model_validate(played))

    def snapshot(self) -> Snapshot:
        return Snapshot(self.replay(), self.house_rules)

    def save(self, path: Path, check: Callable[[bytes], None] = lambda packed: None) -> bytes:
        return self.snapshot().save(path, check)

    def _bookmark(self) -> None:
        self._bookmarks.append(Bookmark(self._battle.clone(), self._players.stream_states()))
        self._chosen = True

    def _check_unsettled(self, path: Path) -> None:
        try:
            if self.unsettled:
                rolls_so_far(self._battle, self.unsettled)
        except MatineeError as error:
            raise MatineeError(f"{path} is damaged: its last order cannot be carried out. {error}") from None

    def _asker(self, order: object, known: Faces, ask: AskPlayers, before: Battle) -> Asker:
        """While a die is asked for, the game stands where it stood before the order, and so can be drawn and saved."""
        faces: list[int | None] = []

        def asker(die: Die) -> int | None:
            if len(faces) < len(known):
                faces.append(known[len(faces)])
                return faces[-1]
            battle, self._battle, self.unsettled = self._battle, before, Step(order, tuple(faces))
            try:
                faces.append(ask(die, battle.world, not faces))
            finally:
                self._battle = battle
            return faces[-1]

        return asker

    @contextmanager
    def _playing_on(self, order: object, ask: AskPlayers | None = None, known: Faces = ()) -> Iterator[None]:
        """Play on after the block's order. Without `ask`, its dice come as the game's usually do.

        If a house rule fails or a die is abandoned, go back to before the order, where the game can be saved.
        """
        rolled, self._bot_task = self.world.dice.rolled, None
        ask = ask or (self.ask if self.asks_dice else None)
        before = Bookmark(self._battle.clone(), self._players.stream_states()) if self.house_rules or ask else None
        asker = self._asker(order, known, ask, before.battle) if ask and before else None
        try:
            with self._battle.asking(asker) if asker else nullcontext():
                yield
            self._battle.next_decision()
            self.unsettled = None
        except BaseException:
            if before:
                self._battle = before.battle
                self._players.rewind(before.streams)
            raise
        if self.world.dice.rolled != rolled:
            self._bookmarks.clear()


def humans_for(scenario: Scenario, side: str | None) -> tuple[str, ...]:
    """List the sides that people play, given one side's name or "both"."""
    usual = scenario.episode.side if scenario.episode else scenario.sides[0]
    name = usual if side is None else slug(side)
    if scenario.game == "space" and name != scenario.sides[0]:
        raise MatineeError(f"In this scenario you captain the ship, so --side cannot be {side!r}. Leave it out.")
    if name not in (*scenario.sides, "both"):
        raise unknown("side", name, (*scenario.sides, "both"))
    return scenario.sides if name == "both" else (name,)
