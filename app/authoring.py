"""The commands for writing scenario files."""

import typer

commands = typer.Typer()
