"""Hints are on for a player's first game in space, and for the first as each side in the city."""

from matinee.ui.preferences import Preferences

from .game import Game


def hints_are_wanted(game: Game, preferences: Preferences) -> bool:
    off = preferences.hints_off
    return game.scenario.game not in off and any(role not in off for role in _roles(game))


def switch_hints(game: Game, preferences: Preferences, *, on: bool) -> None:
    kind, off = game.scenario.game, set(preferences.hints_off)
    _keep(preferences, off - {kind, *_roles(game)} if on else off | {kind})


def note_played_through(game: Game, preferences: Preferences) -> None:
    if not game.scenario.episode:  # An episode is too short to have shown every hint.
        _keep(preferences, {*preferences.hints_off, *_roles(game)})


def _roles(game: Game) -> list[str]:
    """Each side of the city is learned by itself, and so has its own name in the preferences."""
    kind = game.scenario.game
    return [f"{kind}:{side}" for side in game.humans] if kind == "city" else [kind]


def _keep(preferences: Preferences, names: set[str]) -> None:
    preferences.hints_off = sorted(names)
    preferences.keep()
