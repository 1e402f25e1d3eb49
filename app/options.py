"""The options that several commands share, and the battle that they describe."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..ecs.errors import MatineeError
from ..scenarios.loading import Draft, scenario_name
from .drama import drama
from .own_code import house_rules
from .proofreading import proofread
from .replay import Replay, is_battle_file, load
from .stepping import checked_seed, play_out
from .sweeps.settings import values_in
from .sweeps.sweep import Plan

if TYPE_CHECKING:
    from .play.game import Game

Source = Annotated[
    str, typer.Argument(metavar="SOURCE", help="A built-in scenario, a scenario .toml or a .battle file.")
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="One seed is always one battle. Random if absent.")]
Settings = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a figure; see `list`.")]
Bots = Annotated[
    list[str] | None,
    typer.Option("--bot", metavar="SIDE=NAME", help="Who plays a side: one from `list`, or FILE.py:Class."),
]
Rules = Annotated[list[str] | None, typer.Option("--rule", metavar="FILE.py:Class", help="Add a house rule.")]
BestOf = Annotated[int, typer.Option(metavar="N", min=1, help="Play N seeds in a row and take the most dramatic.")]
Size = Annotated[str, typer.Option(metavar="WxH", help="In pixels.")]
Quality = Annotated[str | None, typer.Option(metavar="low|medium|high", help="Chosen for the machine if absent.")]
Camera = Annotated[str, typer.Option(metavar="NAME", help="director, follow:UNIT, overhead or orbit.")]
Hud = Annotated[bool, typer.Option("--hud/--no-hud", help="Gauges, captions and title cards.")]
Title = Annotated[str | None, typer.Option(metavar="TEXT", help="For the title card, in place of the scenario's.")]
Mute = Annotated[bool, typer.Option("--mute", help="No sound.")]


def examples(*lines: str) -> str:
    """For the foot of a command's help. The backspace keeps click from running the lines together."""
    return "\n".join(["\b", "Examples:", *(f"  matinee {line}" for line in lines)])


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


def game_of(
    source: str,
    side: str | None,
    seed: int | None,
    settings: list[str] | None,
    bots: list[str] | None,
    rules: list[str] | None,
) -> "Game":
    from .play.game import Game, humans_for

    players = pairs("--bot", bots, "monsters=cadet")
    if is_battle_file(source):
        if seed is not None or settings:
            raise MatineeError(f"{source} has already begun, so leave out --seed and --set.")
        return Game.resume(Path(source), side, players, rules or ())
    given = house_rules(rules or ())
    scenario = proofread(Draft(source, pairs("--set", settings, "ship.labs=8")))
    return Game.start(scenario, scenario_name(source), seed, humans_for(scenario, side), players, given)


def plan_of(
    source: str,
    vary: list[str] | None,
    battles: int,
    seed: int | None,
    settings: list[str] | None,
    bots: list[str] | None,
    rules: list[str] | None,
) -> Plan:
    if is_battle_file(source):
        raise MatineeError(f"{source} is one battle, already played. Sweep its scenario: a name or a .toml file.")
    varied = {key: values_in(text) for key, text in pairs("--vary", vary, "ship.labs=2,4,8").items()}
    if len(varied) < len(vary or ()):
        raise MatineeError("A key is varied twice. List all its values at once: --vary ship.labs=2,4,8")
    fixed, players = pairs("--set", settings, "ship.labs=8"), pairs("--bot", bots, "ship=cadet")
    return Plan(source, varied, battles, seed, fixed, players, rules or ())


def parsed_size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(\d{1,9})\s*[x\N{MULTIPLICATION SIGN}]\s*(\d{1,9})\s*", text, re.IGNORECASE):
        return int(match[1]), int(match[2])
    raise MatineeError(f"{text!r} is not a size. Give the width and height in pixels, such as 1280x720.")


def pairs(option: str, texts: list[str] | None, example: str) -> dict[str, str]:
    for text in texts or ():
        if "=" not in text:
            raise MatineeError(f"{option} {text} has no '='. Write it like this: {option} {example}")
    return {key.strip(): value for key, _, value in (text.partition("=") for text in texts or ())}
