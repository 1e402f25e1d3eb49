"""Several commands share these options."""

from typing import Annotated

import typer

from matinee.ecs.errors import MatineeError

Source = Annotated[
    str, typer.Argument(metavar="SOURCE", help="A built-in scenario, a scenario .toml or a .battle file.")
]
FilmSource = Annotated[
    str, typer.Argument(metavar="SOURCE", help="A built-in scenario, a scenario .toml, a .battle or a .cut.toml.")
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="One seed is always one battle. Random if absent.")]
Settings = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a figure; see `list`.")]
Bots = Annotated[
    list[str] | None,
    typer.Option("--bot", metavar="SIDE=NAME", help="Who plays a side: one from `list`, or FILE.py:Class."),
]
Rules = Annotated[list[str] | None, typer.Option("--rule", metavar="FILE.py:Class", help="Add a house rule.")]
Force = Annotated[bool, typer.Option("--force", help="Let -o replace another battle.")]
BestOf = Annotated[int, typer.Option(metavar="N", min=1, help="Play N seeds in a row and take the most dramatic.")]
Size = Annotated[str, typer.Option(metavar="WxH", help="In pixels.")]
FilmSize = Annotated[str | None, typer.Option(metavar="WxH", help="In pixels. The cut's, or 1280x720, if absent.")]
Highlights = Annotated[float | None, typer.Option(metavar="S", help="Make a trailer of S seconds.")]
Quality = Annotated[str | None, typer.Option(metavar="low|medium|high", help="Chosen for the machine if absent.")]
Look = Annotated[str | None, typer.Option(metavar="color|newsreel", help="A newsreel is a 1952 black-and-white print.")]
Camera = Annotated[str, typer.Option(metavar="NAME", help="director, follow:UNIT, overhead or orbit.")]
Hud = Annotated[bool | None, typer.Option("--hud/--no-hud", help="Gauges, captions and title cards.")]
Hide = Annotated[
    list[str] | None, typer.Option(metavar="PARTS", help="Any of goals, gauges, labels, captions and titles.")
]
Show = Annotated[
    list[str] | None,
    typer.Option(metavar="PARTS", help="Add dice, or a map of the board, or both."),
]
Credit = Annotated[str | None, typer.Option(metavar="TEXT", help="Your own line, for the end card.")]
Font = Annotated[str | None, typer.Option(metavar="FILE", help="A .ttf or .otf, for letters that our fonts lack.")]
Title = Annotated[str | None, typer.Option(metavar="TEXT", help="For the title card, in place of the scenario's.")]
Narrate = Annotated[bool, typer.Option("--narrate", help="Speak the captions. It needs the voice extra.")]
Voice = Annotated[str | None, typer.Option(metavar="NAME|FILE.onnx", help="Narrate with another Piper voice.")]
Music = Annotated[str | None, typer.Option(metavar="FILE|none", help="Your own music in place of the score.")]
Mute = Annotated[bool, typer.Option("--mute", help="No sound.")]


def examples(*lines: str) -> str:
    """Make the foot of a command's help. The backspace keeps click from running the lines together."""
    return "\n".join(["\b", "Examples:", *(f"  matinee {line}" for line in lines)])


def pairs(option: str, texts: list[str] | None, example: str) -> dict[str, str]:
    for text in texts or ():
        if "=" not in text:
            raise MatineeError(f"{option} {text} has no '='. Write it like this: {option} {example}")
    given: dict[str, str] = {}
    for key, _, value in (text.partition("=") for text in texts or ()):
        given.pop(key.strip(), None)  # The last one must also come after any other spelling of its key.
        given[key.strip()] = value
    return given
