"""The commands get their battle here: they load a stored one or a cut of one, or have bots play one."""

import shlex
import sys
from dataclasses import replace
from typing import Any

from matinee.app.battle import checked_seed, play_out
from matinee.app.battle_score import battle_score
from matinee.app.cuts.cut import Cut
from matinee.app.cuts.names import is_cut_file
from matinee.app.load_scenario import checked_scenario, warn
from matinee.app.progress_display import progress
from matinee.app.replay import Replay, load, log_of
from matinee.app.user_code import house_rules
from matinee.ecs.errors import MatineeError
from matinee.ecs.progress import reported
from matinee.saves.battle_file import is_battle_file
from matinee.scenarios.loading import Draft, scenario_name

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
    with progress("Playing the battle"):
        scenario = checked_scenario(Draft(source, pairs("--set", settings, "ship.labs=8")))
        players, first = pairs("--bot", bots, "ship=cadet"), checked_seed(seed)
        if best_of == 1:
            return play_out(scenario, scenario_name(source), first, players, given)
        seeds = reported(range(first, first + best_of), "Playing", "battles")
        replays = (play_out(scenario, scenario_name(source), each, players, given) for each in seeds)
        return max(replays, key=lambda replay: battle_score(log_of(replay)))


def cut_of(
    source: str,
    seed: int | None,
    settings: list[str] | None,
    bots: list[str] | None,
    rules: list[str] | None,
    best_of: int,
    *,
    camera: str,
    title: str | None,
    highlights: float | None = None,
) -> Cut | None:
    """Load the source if it is a cut, and refuse the flags that it has already settled."""
    from matinee.app.display_options import DisplayOptions

    if not is_cut_file(source):
        return None
    if seed is not None or settings or bots or rules or best_of > 1:
        raise MatineeError(f"{source} has its battle, so leave out --seed, --set, --bot, --rule and --best-of.")
    if highlights is not None or camera.strip().lower() != "director":
        raise MatineeError(
            f"{source} has its shots, so leave out --highlights and --camera. "
            "Edit the cut, or give those flags to `matinee cut` to make another."
        )
    with progress("Reading the cut"):
        cut = Cut.load(source)
    warn(cut.warnings)
    if heading := DisplayOptions(title=title).heading:
        first = next((index for index, shot in enumerate(cut.shots) if shot.title), None)
        if first is None:
            raise MatineeError(f'{source} has no title card for --title to change. Give a shot a title = "...".')
        cut.shots[first] = replace(cut.shots[first], title=heading)
    return cut


def shape_of(cut: Cut | None, size: str | None, look: str | None, hud: bool | None) -> dict[str, Any]:
    """Give the display options that a flag or else the cut has set."""
    from matinee.app.display_options import parsed_size

    flags = {"size": None if size is None else parsed_size(size), "look": look, "hud": hud}
    own = {"size": cut.size, "look": cut.look, "hud": cut.hud} if cut else {}
    return own | {key: value for key, value in flags.items() if value is not None}


def refuse_a_cut(source: str, command: str, wanted: str) -> None:
    if is_cut_file(source):
        raise MatineeError(
            f"{source} is the cut of a film, and {command} takes {wanted}. "
            f"To see the film: matinee watch {shlex.quote(source)}"
        )
