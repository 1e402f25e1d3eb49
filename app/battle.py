"""A user's program holds a `Battle`, and plays it a decision at a time or straight to its end."""

import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from numbers import Integral
from os import PathLike, fspath
from pathlib import Path
from random import Random
from typing import Any, Self

from matinee.bots.built_in import DEFAULT, make_bot_with
from matinee.ecs.decisions import Decision
from matinee.ecs.dice import Dice
from matinee.ecs.errors import IllegalOrderError, MatineeError
from matinee.ecs.house_rules import HouseRule
from matinee.ecs.user_errors import reporting_as, turn_and_seed
from matinee.ecs.world import World
from matinee.saves.battle_file import blaming, is_battle_file
from matinee.saves.overwriting import write_keeping_a_copy
from matinee.scenarios.battle import Battle as Engine
from matinee.scenarios.loading import Draft, scenario_name
from matinee.scenarios.scenario import Scenario

from .load_scenario import warn_a_program
from .own_dice import DiceFunction, OwnDice, own_dice
from .players import BotChoice, BotError, Players
from .replay import Replay, Source, file_bytes, replay_so_far
from .resume import resume_from
from .summaries import battle_html, battle_line
from .user_code import RuleChoice, house_rules

SEEDS = 1_000_000  # A seed that is drawn at random must be short enough to read off a screen.

ScenarioSource = Source | Mapping[str, Any]  # It is a built-in name, a file, or a dict with the keys of a file.


class Battle:
    """A battle in progress stands at a decision until that is answered, by `give` or by `step`."""

    _file: Path | None = None  # This is the file that it was resumed from, if any.

    def __init__(
        self,
        source: ScenarioSource,
        *,
        seed: int | None = None,
        settings: Mapping[str, Any] | None = None,
        bots: Mapping[str, BotChoice] | None = None,
        rules: Iterable[RuleChoice] = (),
        dice: DiceFunction | None = None,
    ) -> None:
        """`dice(sides, purpose)` is called for each die. It returns the face, or None to have the die rolled."""
        source, seed, given = unplayed(source), checked_seed(seed), house_rules(rules)
        report = Draft(source, settings).checked(with_warnings=False)
        scenario = report.playable()
        warn_a_program(report.idle_warnings)
        self._players = Players(scenario, seed, bots or {})
        self._dice = own_dice(dice)
        self._at_rest = Engine(scenario, scenario_name(source), seed, given, self._dice)
        self._engine.next_decision()

    @classmethod
    def resume(
        cls,
        path: Source,
        *,
        bots: Mapping[str, BotChoice] | None = None,
        rules: Iterable[RuleChoice] = (),
        dice: DiceFunction | None = None,
    ) -> Self:
        """Resume an unfinished `.battle` file. Your own bots, house rules and dice must be given again."""
        engine, players, _ = resume_from(Path(path), bots or {}, rules)
        return cls._of(engine, players, Path(path), own_dice(dice))

    @classmethod
    def _of(cls, engine: Engine, players: Players, file: Path | None = None, dice: OwnDice | None = None) -> Self:
        battle = cls.__new__(cls)
        battle._at_rest, battle._players, battle._file, battle._dice = engine, players, file, dice
        return battle

    @property
    def _engine(self) -> Engine:
        if self._dice and self._dice.is_asking:
            raise MatineeError("The battle is waiting for this die, so a dice function may only read battle.world.")
        return self._at_rest

    @property
    def decision(self) -> Decision[Any] | None:
        """This says what is being asked, and of which side. It is None once the battle is over."""
        return self._engine.next_decision()

    @property
    def world(self) -> World:
        """The world holds the units, the clock and the events so far. Read it, and change it only by orders."""
        return self._at_rest.world

    @property
    def rng(self) -> Random:
        """These random numbers are for the side being asked. They follow from the seed, and are saved and cloned."""
        return self._players.streams[asked(self._engine).side]

    def options(self) -> list[Any]:
        """List legal orders, the mildest first: all of them where they are few, and otherwise a selection."""
        return asked(self._engine).options(self.world)

    def advice(self) -> Any:
        """Return the order that the veteran would give."""
        return make_bot_with(DEFAULT, self._engine.scenario.game, self.rng).choose(asked(self._engine), self.world)

    def give(self, order: object) -> None:
        """Answer the decision, and play on to the next. An illegal order raises, and changes nothing."""
        with self._asking_for_dice():
            self._playable().give(order)
            with blaming(self._file):
                self._engine.next_decision()

    def step(self) -> None:
        """Let the side's bot answer the decision, and play on to the next."""
        with self._asking_for_dice(), blaming(self._file):
            let_bot_answer(self._playable(), self._players, asked(self._engine))
            self._engine.next_decision()

    def finish(self) -> Replay:
        """Let the bots play to the end."""
        while self._dice and self.decision:
            self.step()
        with blaming(self._file):
            play_to_the_end(self._playable(), self._players)
        return self.replay()

    def clone(self, seed: int | None = None) -> "Battle":
        """Make a separate battle. It rolls the same dice from here on, unless it is given a seed for others.

        So it calls the same dice function, and one with a seed calls none.
        """
        engine = self._engine.clone(None if seed is None else checked_seed(seed))
        return Battle._of(engine, self._players.clone(), self._file, copy(self._dice) if seed is None else None)

    def replay(self) -> Replay:
        """Return the battle so far."""
        return replay_so_far(self._playable(), self._players)

    def save(self, path: Source, *, force: bool = False) -> None:
        """Write a `.battle` file, as `Replay.save` does. If the battle is not over, `resume` can go on with it."""
        write_keeping_a_copy(Path(path), file_bytes(self.replay(), Path(path), self._engine.rules), force=force)

    def _playable(self) -> Engine:
        return self._engine

    @contextmanager
    def _asking_for_dice(self) -> Iterator[None]:
        """The block gives one order. If a die for it is refused, the battle and its bots go back to before it."""
        if self._dice is None:
            yield
            return
        engine = self._engine
        before, streams = engine.clone(), self._players.stream_states()
        try:
            with engine.asking(self._dice):
                yield
        except BaseException:
            engine.go_back_to(before)
            self._players.rewind(streams)
            raise

    def __repr__(self) -> str:
        return f"<Battle {battle_line(self.world.events, self._waiting())}>"

    def _repr_html_(self) -> str:
        return battle_html(self.world.events, self._waiting())

    def _waiting(self) -> str:
        decision = self.decision
        return f"the {decision.side} to answer {type(decision).__name__}" if decision else ""

    def __deepcopy__(self, memo: object) -> "Battle":
        return self.clone()  # A world copied field by field would share its units with the original.

    def __copy__(self) -> "Battle":
        return self.clone()


class _AsABotSeesIt(Battle):
    def clone(self, seed: int | None = None) -> Battle:
        """A bot's clone never has the real dice. Veterans stand in for users' bots, which would otherwise recurse."""
        guess = Random(f"guess {self.rng.getrandbits(64) if seed is None else checked_seed(seed)}").getrandbits(64)
        players = Players(self._engine.scenario, guess, self._players.built_in_names())
        return Battle._of(self._engine.clone(guess), players)

    def _playable(self) -> Engine:
        raise MatineeError("A bot returns its order, and cannot play or save the real battle. Use battle.clone().")


def simulate(
    source: ScenarioSource,
    *,
    seed: int | None = None,
    settings: Mapping[str, Any] | None = None,
    bots: Mapping[str, BotChoice] | None = None,
    rules: Iterable[RuleChoice] = (),
    dice: DiceFunction | None = None,
) -> Replay:
    """Have bots play a built-in scenario, a scenario file or a dict like one. One seed always gives one battle."""
    return Battle(source, seed=seed, settings=settings, bots=bots, rules=rules, dice=dice).finish()


def play_out(
    scenario: Scenario,
    name: str,
    seed: int | None,
    bots: Mapping[str, BotChoice],
    rules: Sequence[type[HouseRule]] = (),
) -> Replay:
    seed = checked_seed(seed)
    return Battle._of(Engine(scenario, name, seed, rules), Players(scenario, seed, bots)).finish()


def play_to_the_end(engine: Engine, players: Players) -> None:
    while decision := engine.next_decision():
        let_bot_answer(engine, players, decision)


def let_bot_answer(engine: Engine, players: Players, decision: Decision[Any]) -> None:
    if player := players.built_in.get(decision.side):
        engine.give_well_formed(player.choose(decision, engine.world))
    else:
        give_bots_order(engine, players, decision, bots_order(engine, players, decision))


def bots_order(engine: Engine, players: Players, decision: Decision[Any]) -> object:
    world, side = engine.world, decision.side
    if player := players.built_in.get(side):
        return player.choose(decision, world)
    real_dice, world.dice = world.dice, Dice(players.streams[side].getrandbits(64))
    try:
        with reporting_as(f"{_who(players, side)} failed {turn_and_seed(world)}", BotError):
            return players.own[side].choose(_AsABotSeesIt._of(engine, players))
    finally:
        world.dice = real_dice


def give_bots_order(engine: Engine, players: Players, decision: Decision[Any], order: object) -> None:
    if decision.side in players.built_in:
        engine.give_well_formed(order)
        return
    who = _who(players, decision.side)
    with reporting_as(f"{who} gave the illegal order {order!r:.200} {turn_and_seed(engine.world)}", BotError):
        engine.give(order)


def _who(players: Players, side: str) -> str:
    return f"The bot {players.names[side]}, playing {side},"


def asked(engine: Engine) -> Decision[Any]:
    if (decision := engine.next_decision()) is None:
        raise IllegalOrderError("The battle is over.")
    return decision


def unplayed(source: ScenarioSource) -> str | Mapping[str, Any]:
    if isinstance(source, Mapping):
        return source
    if not isinstance(source, str | PathLike):
        raise MatineeError(f"A scenario is a built-in name, the path of a .toml file or a dict, not {source!r:.80}.")
    if is_battle_file(source):
        raise MatineeError(
            f"{source} is a battle that is already played. Open it with matinee.load, or matinee.Battle.resume."
        )
    return fspath(source)


def checked_seed(seed: int | None) -> int:
    if seed is not None and not (isinstance(seed, Integral) and seed >= 0):
        raise MatineeError(f"A seed is a whole number from 0 up, not {seed!r}.")
    return secrets.randbelow(SEEDS) if seed is None else int(seed)
