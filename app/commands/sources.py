"""The battle that `run`, `watch` and `record` are given: a stored one, or one that bots play."""

import sys

from ...ecs.errors import MatineeError
from ...scenarios.loading import Draft, scenario_name
from ..drama import drama
from ..own_code import house_rules
from ..proofreading import proofread
from ..replay import Replay, is_battle_file, load
from ..stepping import checked_seed, play_out
from .options import pairs


def replay_of(
    source: str,
    seed: int | None,
    settings: list[str] | None,
    bots: list[str] | None,
    rules: list[str] | None,
    best_of: int = 1,
) -> Replay:
    if is_battle_file(source):
        if seed is not None or settings or bots or rules or best_of > 1:
            raise MatineeError(f"{source} is already played, so leave out --seed, --set, --bot, --rule and --best-of.")
        replay = load(source)
        if not replay.finished:
            print(f"This is the battle so far. To finish it: matinee play {source}", file=sys.stderr)
        return replay
    given = house_rules(rules or ())
    scenario = proofread(Draft(source, pairs("--set", settings, "ship.labs=8")))
    players, first = pairs("--bot", bots, "ship=cadet"), checked_seed(seed)
    replays = (play_out(scenario, scenario_name(source), first + n, players, given) for n in range(best_of))
    return next(replays) if best_of == 1 else max(replays, key=lambda replay: drama(replay.to_dicts()))
