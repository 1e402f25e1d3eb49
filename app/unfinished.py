"""What a battle file holds of a battle that is not over, and taking it up again."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from ..ecs.errors import IllegalOrderError, MatineeError
from ..ecs.slug import slug
from ..scenarios.battle import Battle
from ..scenarios.games import GAMES
from ..scenarios.saving.battle_file import AGAIN, read_battle
from ..scenarios.saving.saved_world import OtherRulesError, SavedWorld, restored, saved
from ..scenarios.scenario import Scenario
from ..scenarios.tables import Table
from .line_up import BotChoice, LineUp, is_own
from .own_code import RuleChoice, house_rules
from .replay import Replay

MISFITS = (ValueError, LookupError, TypeError, AttributeError, StopIteration, OverflowError, IllegalOrderError)
GIVE_THE_RULE = "Give it again: --rule FILE.py:Class, or rules=[Class] in Python."


class Unfinished(BaseModel):
    model_config = ConfigDict(extra="forbid")

    humans: list[str]
    commanded: list[int] | None = None  # the ships and craft that the captain has not left to the veteran
    bots: dict[str, str]
    streams: dict[str, tuple[int, tuple[int, ...], float | None]]  # by side, the state of its bot's random numbers
    world: SavedWorld


def replay_so_far(
    battle: Battle, line_up: LineUp, humans: Collection[str] = (), commanded: Collection[int] | None = None
) -> Replay:
    if battle.next_decision() is None:
        return Replay(battle.scenario.table(), battle.world.events)
    kept = Unfinished(
        humans=sorted(humans),
        commanded=None if commanded is None else sorted(commanded),
        bots=line_up.names,
        streams=line_up.stream_states(),
        world=saved(battle),
    )
    return Replay(battle.scenario.table(), list(battle.world.events), kept.model_dump(mode="json"))


def scenario_from(table: Table) -> Scenario:
    """Undo `Scenario.table`."""
    return GAMES[table["game"]].model_validate(table)


def taken_up(
    path: Path, bots: Mapping[str, BotChoice], rules: Iterable[RuleChoice]
) -> tuple[Battle, LineUp, Unfinished]:
    """The battle, its bots and all else that was kept. A name in the file never leads to any code."""
    table, events, unfinished = read_battle(path)
    if unfinished is None:
        raise MatineeError(f"The battle in {path} is over. To see it again: matinee watch {path}")
    given = house_rules(rules)
    try:
        kept = Unfinished.model_validate(unfinished)
        _check_given(path, kept, {slug(side) for side in bots}, {rule.__name__ for rule in given})
        battle = restored(kept.world, _saved_scenario(path, table), events, given)
        built_in = {side: name for side, name in kept.bots.items() if not is_own(name)}
        _rehearse(battle.clone(), LineUp(battle.scenario, 0, {}), kept)
    except OtherRulesError:
        raise MatineeError(f"{path} was saved under other rules than these. It can still be watched.") from None
    except MISFITS:
        raise MatineeError(f"{path} is damaged: the game in it cannot be played on. {AGAIN}") from None
    line_up = LineUp(battle.scenario, events[0]["seed"], {**built_in, **bots})
    line_up.rewind(kept.streams)
    return battle, line_up, kept


def _saved_scenario(path: Path, table: Table) -> Scenario:
    try:
        return scenario_from(table)
    except MatineeError as error:
        raise MatineeError(f"{path} can be watched, but its scenario cannot be played on:\n{error}") from None


def _check_given(path: Path, kept: Unfinished, sides: set[str], rules: set[str]) -> None:
    for rule in kept.world.house_rules:
        if rule not in rules:
            raise MatineeError(f"{path} was played with the house rule {rule!r}. {GIVE_THE_RULE}")
    for name in kept.world.undeclared():
        raise MatineeError(f"{path} is damaged, or needs the house rule that declares {name!r}. {GIVE_THE_RULE}")
    for side, bot in kept.bots.items():
        if is_own(bot) and side not in sides:
            raise MatineeError(
                f"In {path}, {side!r} was played by the bot {bot!r}, and a file is never trusted to name code. "
                "Give that side a bot again: --bot SIDE=FILE.py:Class, or bots={SIDE: Class} in Python."
            )


def _rehearse(battle: Battle, veterans: LineUp, kept: Unfinished) -> None:
    """Parts that do not fit fail here, and not in play."""
    veterans.rewind(kept.streams)
    decision = battle.world.decisions[0]
    battle.give(veterans.built_in[decision.side].choose(decision, battle.world))
    battle.next_decision()
