"""The options that several commands share."""

import re
from typing import Annotated

import typer

from ...ecs.errors import MatineeError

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


def parsed_size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(\d{1,9})\s*[x\N{MULTIPLICATION SIGN}]\s*(\d{1,9})\s*", text, re.IGNORECASE):
        return int(match[1]), int(match[2])
    raise MatineeError(f"{text!r} is not a size. Give the width and height in pixels, such as 1280x720.")


def pairs(option: str, texts: list[str] | None, example: str) -> dict[str, str]:
    for text in texts or ():
        if "=" not in text:
            raise MatineeError(f"{option} {text} has no '='. Write it like this: {option} {example}")
    return {key.strip(): value for key, _, value in (text.partition("=") for text in texts or ())}
