"""`matinee list`."""

from pathlib import Path
from typing import Annotated

import typer

from ..terminal import say
from .options import examples

commands = typer.Typer()


@commands.command("list", epilog=examples("list", "list --gallery units.png"))
def list_all(
    gallery: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Draw a labelled sheet of every unit.")
    ] = None,
) -> None:
    """Show the scenarios, their settings, the units and the bots."""
    from ..listing import catalogue, draw_gallery  # rich is slow to import

    if gallery:
        draw_gallery(gallery)
        say(f"Wrote {gallery}")
    else:
        say(catalogue())
