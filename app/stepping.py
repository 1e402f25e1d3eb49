"""The battle that a user's program holds: played a decision at a time, or straight to its end."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral
from os import fspath
from pathlib import Path
from random import Random
from typing import Any, Self

from ..bots.roster import DEFAULT, hire_with
from ..ecs.dice import Dice
from ..ecs.errors import IllegalOrderError, MatineeError
from ..ecs.house_rules import HouseRule
from ..ecs.mishaps import blaming, moment
from ..ecs.orders import Decision
from ..ecs.world import World
from ..scenarios.battle import Battle as Engine
from ..scenarios.loading import load_scenario, scenario_name
from ..scenarios.scenario import Scenario
from .line_up import BotChoice, BotError, LineUp
from .own_code import RuleChoice, house_rules
from .replay import Replay, Source, is_battle_file
from .unfinished import replay_so_far, taken_up

SEEDS = 1_000_000  # a seed that is drawn at random is short enough to read off a screen


class Battle:
    """A battle in progress. It stands at a decision until that is answered, by `give` or by `step`."""

    def __init__(
        self,
        source: Source,
        *,
        seed: int | None = None,
        settings: Mapping[str, Any] | None = None,
        bots: Mapping[str, BotChoice] | None = None,
        rules: Iterable[RuleChoice] = (),
    ) -> None:
        source, seed, given = unplayed(source), checked_seed(seed), house_rules(rules)
        scenario = load_scenario(source, settings)
        self._line_up = LineUp(scenario, seed, bots or {})
        self._engine = Engine(scenario, scenario_name(source), seed, given)
        self._engine.next_decision()

    @classmethod
    def resume(
        cls, path: Source, *, bots: Mapping[str, BotChoice] | None = None, rules: Iterable[RuleChoice] = ()
    ) -> Self:
        """Take up an unfinished `.battle` file. Your own bots and house rules must be given again."""
        engine, line_up, _ = taken_up(Path(path), bots or {}, rules)
        return cls._of(engine, line_up)

    @classmethod
    def _of(cls, engine: Engine, line_up: LineUp) -> Self:
        battle = cls.__new__(cls)
        battle._engine, battle._line_up = engine, line_up
        return battle

    @property
    def decision(self) -> Decision[Any] | None:
        """What is being asked, and of which side. None once the battle is over."""
        return self._engine.next_decision()

    @property
    def world(self) -> World:
        """The units and their components, the clock and the events so far. Read it, and change it only by orders."""
        return self._engine.world

    @property
    def rng(self) -> Random:
        """Random numbers for the side that is being asked. They follow from the seed, and are saved and cloned."""
        return self._line_up.streams[asked(self._engine).side]

    def options(self) -> list[Any]:
        """Legal orders, the mildest first: all of them where they are few, and otherwise a selection."""
        return asked(self._engine).options(self.world)

    def advice(self) -> Any:
        """The order that the veteran would give."""
        return hire_with(DEFAULT, self._engine.scenario.game, self.rng).choose(asked(self._engine), self.world)

    def give(self, order: object) -> None:
        """Answer the decision, and play on to the next. An illegal order raises, and changes nothing."""
        self._playable().give(order)
        self._engine.next_decision()

    def step(self) -> None:
        """Let the side's bot answer the decision, and play on to the next."""
        let_bot_answer(self._playable(), self._line_up, asked(self._engine))
        self._engine.next_decision()

    def finish(self) -> Replay:
        """Let the bots play to the end."""
        play_to_the_end(self._playable(), self._line_up)
        return self.replay()

    def clone(self, *, seed: int | None = None) -> "Battle":
        """A battle apart from this one. It rolls the same dice from here on, unless it is given a seed for others."""
        return Battle._of(self._engine.clone(None if seed is None else checked_seed(seed)), self._line_up.clone())

    def replay(self) -> Replay:
        """The battle so far."""
        return replay_so_far(self._playable(), self._line_up)

    def save(self, path: Source) -> None:
        """Write a `.battle` file. If the battle is not over, `resume` takes it up."""
        self.replay().save(path)

    def _playable(self) -> Engine:
        return self._engine

    def __deepcopy__(self, memo: object) -> "Battle":
        return self.clone()  # a world copied field by field would share its units with the original

    def __copy__(self) -> "Battle":
        return self.clone()


class _AsABotSeesIt(Battle):
    def clone(self, *, seed: int | None = None) -> Battle:
        """Never with the real dice, whatever the seed. Veterans stand in for users' bots, or those would recurse."""
        guess = Random(f"guess {self.rng.getrandbits(64) if seed is None else checked_seed(seed)}").getrandbits(64)
        line_up = LineUp(self._engine.scenario, guess, self._line_up.built_in_names())
        return Battle._of(self._engine.clone(guess), line_up)

    def _playable(self) -> Engine:
        raise MatineeError("A bot returns its order, and cannot play or save the real battle. Use battle.clone().")


def simulate(
    source: Source,
    *,
    seed: int | None = None,
    settings: Mapping[str, Any] | None = None,
    bots: Mapping[str, BotChoice] | None = None,
    rules: Iterable[RuleChoice] = (),
) -> Replay:
    """Have bots play a built-in scenario or a scenario file. One seed always gives one battle."""
    return Battle(source, seed=seed, settings=settings, bots=bots, rules=rules).finish()


def play_out(
    scenario: Scenario,
    name: str,
    seed: int | None,
    bots: Mapping[str, BotChoice],
    rules: Sequence[type[HouseRule]] = (),
) -> Replay:
    seed = checked_seed(seed)
    return Battle._of(Engine(scenario, name, seed, rules), LineUp(scenario, seed, bots)).finish()


def play_to_the_end(engine: Engine, line_up: LineUp) -> None:
    while decision := engine.next_decision():
        let_bot_answer(engine, line_up, decision)


def let_bot_answer(engine: Engine, line_up: LineUp, decision: Decision[Any]) -> None:
    if player := line_up.built_in.get(decision.side):
        engine.give_well_formed(player.choose(decision, engine.world))
    else:
        _let_own_bot_answer(engine, line_up, decision)


def _let_own_bot_answer(engine: Engine, line_up: LineUp, decision: Decision[Any]) -> None:
    world, side = engine.world, decision.side
    real_dice, world.dice = world.dice, Dice(line_up.streams[side].getrandbits(64))
    who = f"The bot {line_up.names[side]}, playing {side},"
    try:
        with blaming(f"{who} failed {moment(world)}", BotError):
            order = line_up.own[side].choose(_AsABotSeesIt._of(engine, line_up))
    finally:
        world.dice = real_dice
    with blaming(f"{who} gave the illegal order {order!r:.200} {moment(world)}", BotError):
        engine.give(order)


def asked(engine: Engine) -> Decision[Any]:
    if (decision := engine.next_decision()) is None:
        raise IllegalOrderError("The battle is over.")
    return decision


def unplayed(source: Source) -> str:
    if is_battle_file(source):
        raise MatineeError(
            f"{source} is a battle that is already played. Open it with matinee.load, or matinee.Battle.resume."
        )
    return fspath(source)


def checked_seed(seed: int | None) -> int:
    if seed is not None and not (isinstance(seed, Integral) and seed >= 0):
        raise MatineeError(f"A seed is a whole number from 0 up, not {seed!r}.")
    return secrets.randbelow(SEEDS) if seed is None else int(seed)
