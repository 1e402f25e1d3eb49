"""The tests of play start games and run commands with these."""

from typer.testing import CliRunner

from matinee.commands.cli import app
from matinee.play.game import Game
from matinee.scenarios.loading import load_scenario


def begun(name, decisions):
    scenario = load_scenario(name)
    game = Game.start(scenario, name, 5, scenario.sides[:1], {})
    for _ in range(decisions):
        game.let_bot_answer()
    return game


def invoke(*arguments):
    """Run a command in this process. A mistake is raised, where the program would print it."""
    return CliRunner().invoke(app, list(map(str, arguments)), prog_name="matinee", catch_exceptions=False)
