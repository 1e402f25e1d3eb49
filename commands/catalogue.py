"""`matinee list` shows what there is to choose from."""

from pathlib import Path
from typing import Annotated

import typer

from matinee.app.gallery import draw_gallery
from matinee.app.terminal import say
from matinee.ecs.errors import MatineeError

from .options import examples

commands = typer.Typer()


@commands.command("list", epilog=examples("list", "list --gallery units.png"))
def list_all(
    gallery: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Draw a labelled sheet of every unit.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the list as one JSON object.")] = False,
) -> None:
    """Show the scenarios, the missions, their settings, the units and the bots."""
    from matinee.app.listing import catalogue, catalogue_as_json  # rich is slow to import.

    if gallery and as_json:
        raise MatineeError("Give either --gallery or --json.")
    if gallery:
        draw_gallery(gallery)
        say(f"Wrote {gallery}")
    else:
        say(catalogue_as_json() if as_json else catalogue())
