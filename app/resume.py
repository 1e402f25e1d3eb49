"""These functions resume a saved game, and make sure before saving that a game could be resumed."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pydantic import ValidationError

from matinee.ecs.errors import IllegalOrderError, MatineeError
from matinee.ecs.event_checks import first_error
from matinee.ecs.house_rules import HouseRule
from matinee.ecs.slug import slug
from matinee.saves.battle_file import AGAIN, MISFITS, Contents, packed_battle, read_battle, unpacked_battle
from matinee.saves.saved_history import SavedHistory
from matinee.saves.saved_world import DamagedWorldError, OtherRulesError, Unfinished, restored, restored_world
from matinee.scenarios.battle import Battle
from matinee.scenarios.games import GAMES
from matinee.scenarios.scenario import Scenario
from matinee.scenarios.tables import Table
from matinee.systems.events import start_of

from .players import BotChoice, Players, is_own
from .user_code import RuleChoice, house_rules

GIVE_THE_RULE = "Give it again: --rule FILE.py:Class, or rules=[Class] in Python."


def scenario_from(table: Table) -> Scenario:
    """Undo `Scenario.table`."""
    return GAMES[table["game"]].model_validate(table)


def resume_from(
    path: Path, bots: Mapping[str, BotChoice], rules: Iterable[RuleChoice]
) -> tuple[Battle, Players, Unfinished]:
    """Return the battle, its bots and all else that was saved. A name in the file never leads to any code."""
    table, events, unfinished, history = read_battle(path)
    if unfinished is None:
        raise MatineeError(f"The battle in {path} is over. To see it again: matinee watch {path}")
    given = house_rules(rules)
    try:
        kept = Unfinished.model_validate(unfinished)
        _check_given(path, kept, {slug(side) for side in bots}, {rule.__name__ for rule in given})
        battle = restored(kept.world, _saved_scenario(path, table), events, given)
        _check_players(battle, kept)
        built_in = {side: name for side, name in kept.bots.items() if not is_own(name)}
        _try_one_decision(battle.clone(), Players(battle.scenario, 0, {}), kept)
    except OtherRulesError:
        raise MatineeError(f"{path} was saved under other rules than these. It can still be watched.") from None
    except (DamagedWorldError, ValidationError) as error:
        fault = f"it {first_error(error)}" if isinstance(error, ValidationError) else error
        raise MatineeError(f"{path} is damaged: the game in it cannot be played on, as {fault}. {AGAIN}") from None
    except (*MISFITS, IllegalOrderError):
        raise MatineeError(f"{path} is damaged: the game in it cannot be played on. {AGAIN}") from None
    players = Players(battle.scenario, start_of(events)["seed"], {**built_in, **bots})
    players.rewind(kept.streams)
    # Under further house rules, the orders so far would no longer give this log.
    if (past := SavedHistory.read(history)) and past.rule_names == [rule.__name__ for rule in given]:
        battle.history = past.entries
    return battle, players, kept


def checked_bytes(contents: Contents, path: Path, rules: Sequence[type[HouseRule]] = ()) -> bytes:
    """Pack a battle and read it back, so that a damaged file never takes the place of a sound one."""
    packed = packed_battle(path, *contents)
    refusal = f"{path} is left as it was, since this battle could not be read back. Check its house rules."
    try:
        contents = unpacked_battle(Path("Its file"), packed)
    except MatineeError as error:
        raise MatineeError(f"{refusal} {str(error).removesuffix(AGAIN).rstrip()}") from None
    if contents.unfinished is not None and not _can_be_resumed(contents, rules):
        raise MatineeError(f"{refusal} It could not be played on.")
    return packed


def _can_be_resumed(contents: Contents, rules: Sequence[type[HouseRule]]) -> bool:
    """Tell whether `resume_from` would accept a game. Without its house rules, only its parts can be checked."""
    try:
        kept = Unfinished.model_validate(contents.unfinished)
        if kept.world.undeclared():  # Only a process that has declared those names can judge the game.
            return True
        scenario, events = scenario_from(contents.scenario), list(contents.events)
        if set(kept.world.house_rules) - {rule.__name__ for rule in rules}:
            restored_world(kept.world, scenario, events)
        else:
            _try_one_decision(restored(kept.world, scenario, events, rules), Players(scenario, 0, {}), kept)
    except (*MISFITS, IllegalOrderError):
        return False
    except (MatineeError, OtherRulesError):  # The file is sound. A rule or a model that it needs is at fault.
        return True
    return True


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


def _check_players(battle: Battle, kept: Unfinished) -> None:
    if not {*kept.humans, *kept.bots} <= set(battle.scenario.sides):
        raise DamagedWorldError("one of its players has a side that is not in this battle")
    recalled = (craft for orders in kept.standing_orders.values() for craft in orders.recalled)
    if not {*(kept.commanded or ()), *kept.standing_orders, *recalled} <= set(range(1, len(kept.world.units) + 1)):
        raise DamagedWorldError("its player commands a unit that is not in this battle")


def _try_one_decision(battle: Battle, veterans: Players, kept: Unfinished) -> None:
    """Play one decision, so that parts which do not fit fail here and not in front of the player."""
    veterans.rewind(kept.streams)
    decision = battle.world.decisions[0]
    battle.give(veterans.built_in[decision.side].choose(decision, battle.world))
    battle.next_decision()
