"""A new game may begin from any moment of a battle that has a history."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic import ValidationError

from matinee.bots.built_in import ABOUT
from matinee.ecs.errors import MatineeError
from matinee.ecs.house_rules import HouseRule
from matinee.scenarios.battle import Battle
from matinee.scenarios.history import steps_of
from matinee.systems.events import start_of

from .battle import checked_seed
from .replay import Replay, history_of, log_of, scenario_table_of
from .rerun import Opening, RerunError, after, check_against, rerun
from .resume import scenario_from

NO_HISTORY = (
    "This battle's file does not hold the orders that were given. Files from Matinee's first release never do, "
    "and neither does a game that was resumed from one, or with another house rule."
)


class Takeover(NamedTuple):
    battle: Battle
    bots: Mapping[str, str]  # These built-in bots played the original.
    side: str | None = None  # The player takes this side, or "both". There is no choice in space.


def takeover_at(
    replay: Replay, events_seen: int, clock: tuple[int, int], rules: Sequence[type[HouseRule]] = ()
) -> Takeover:
    """Take up a battle at the last decision that knows no more than these events, and this turn and impulse.

    The dice from there on are new, since the player may have seen how the old ones fell.
    """
    if (history := history_of(replay)) is None:
        raise MatineeError(NO_HISTORY)
    given = {rule.__name__: rule for rule in (*rules, *history.rules)}
    if missing := [name for name in history.rule_names if name not in given]:
        raise MatineeError(
            f"This battle was played with the house rule {missing[0]!r}, and a file is never trusted to name code. "
            "Give it again: matinee watch FILE --rule FILE.py:Class"
        )
    try:
        scenario = scenario_from(scenario_table_of(replay))
    except (LookupError, TypeError, ValidationError):
        raise RerunError from None
    log, steps = log_of(replay), steps_of(history.entries)
    start = start_of(log)
    opening = Opening(scenario, start["scenario"], start["seed"], [given[name] for name in history.rule_names])
    reached, wanted = (0, 0, 0), 0
    for number, battle in enumerate(rerun(opening, steps)):
        world = battle.world
        now = world.clock.turn, world.clock.impulse or 0
        if world.over or len(world.events) > events_seen or (world.clock.impulse and now > clock):
            break
        # Of the decisions at which nothing has happened in between, the first leaves the player most choice.
        if (len(world.events), *now) > reached:
            reached, wanted = (len(world.events), *now), number
    else:
        if len(battle.world.events) < min(len(log), events_seen):  # The orders have run out before the log.
            raise RerunError
    check_against(log, battle)
    battle = after(opening, steps[: wanted + 1])
    if battle.world.over:
        raise MatineeError("This battle was over before anyone had an order to give.")
    battle.change_dice(checked_seed(None))
    bots = {side: bot for side, bot in history.bots.items() if side in scenario.sides and bot in ABOUT}
    return Takeover(battle, bots)
