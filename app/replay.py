"""Playing a battle out, and what can be done with it afterwards."""

import json
import secrets
from collections.abc import Callable, Mapping
from numbers import Integral
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from ..bots.roster import DEFAULT, hire
from ..ecs.errors import MatineeError, unknown
from ..ecs.events import Event
from ..scenarios.battle import Battle
from ..scenarios.battle_file import read_battle, write_battle
from ..scenarios.loading import load_scenario, scenario_name
from ..scenarios.scenario import Scenario
from ..scenarios.tables import Table, slug

Source = str | PathLike[str]
SEEDS = 1_000_000  # a seed that is drawn at random is short enough to read off a screen


class Replay:
    """A battle that has been played, to its end or to a save. Get one from `simulate` or `load`."""

    def __init__(self, scenario: Table, events: list[Event], unfinished: Table | None = None) -> None:
        self._scenario, self._events, self._unfinished = scenario, events, unfinished

    @property
    def seed(self) -> int:
        return int(self._events[0]["seed"])

    @property
    def finished(self) -> bool:
        """False for a game that was saved before its end."""
        return self._unfinished is None

    @property
    def winner(self) -> str | None:
        """A side, or None after a draw, at the turn limit or before the end."""
        return self._events[-1].get("winner") if self.finished else None

    def to_dicts(self) -> list[dict[str, Any]]:
        """The event log, as `matinee run --json` prints it."""
        events: list[Event] = json.loads(json.dumps(self._events))
        return events

    def save(self, path: Source) -> None:
        """Write a `.battle` file."""
        if not is_battle_file(path):
            raise MatineeError(f"A battle file's name ends in .battle, and {path} does not. For a video, use record.")
        write_battle(Path(path), self._scenario, self._events, self._unfinished)

    def record(
        self,
        path: Source,
        *,
        size: tuple[int, int] = (1280, 720),
        fps: int = 30,
        quality: str | None = None,
        start: float = 0,
        duration: float | None = None,
        highlights: float | None = None,
        camera: str = "director",
        hud: bool = True,
        title: str | None = None,
        mute: bool = False,
        progress: Callable[[int, int], None] | None = None,
    ) -> None:
        """Film it as .mp4, .webm or .gif, or take a .png at `start`. `progress` is told the frames done and due."""
        from .recording import Recording  # the picture is slow to import, and many never need it

        recording = Recording(
            size=size,
            fps=fps,
            quality=quality,
            start=start,
            duration=duration,
            highlights=highlights,
            camera=camera,
            hud=hud,
            title=title,
            mute=mute,
        )
        recording.make(self.to_dicts(), Path(path), progress=progress)


def simulate(
    source: Source,
    *,
    seed: int | None = None,
    settings: Mapping[str, Any] | None = None,
    bots: Mapping[str, str] | None = None,
) -> Replay:
    """Have bots play a built-in scenario or a scenario file. One seed always gives one battle."""
    source = fspath(source)
    if is_battle_file(source):
        raise MatineeError(f"{source} is a battle that is already played. Open it with matinee.load.")
    return play_out(load_scenario(source, settings), scenario_name(source), seed, bots or {})


def load(path: Source) -> Replay:
    """Open a `.battle` file."""
    return Replay(*read_battle(Path(path)))


def play_out(scenario: Scenario, name: str, seed: int | None, bots: Mapping[str, str]) -> Replay:
    seed = checked_seed(seed)
    players = {side: hire(bot, scenario.game, side, seed) for side, bot in line_up(scenario, bots).items()}
    battle = Battle(scenario, name, seed)
    while decision := battle.next_decision():
        battle.give(players[decision.side].choose(decision, battle.world))
    return Replay(scenario.table(), battle.world.events)


def checked_seed(seed: int | None) -> int:
    if seed is not None and not (isinstance(seed, Integral) and seed >= 0):
        raise MatineeError(f"A seed is a whole number from 0 up, not {seed!r}.")
    return random_seed() if seed is None else int(seed)


def line_up(scenario: Scenario, bots: Mapping[str, str]) -> dict[str, str]:
    """The name of each side's bot."""
    chosen = {slug(side): bot for side, bot in bots.items()}
    if strangers := [side for side in chosen if side not in scenario.sides]:
        raise unknown("side", strangers[0], scenario.sides)
    return {side: chosen.get(side, DEFAULT) for side in scenario.sides}


def is_battle_file(source: Source) -> bool:
    return Path(source).suffix.lower() == ".battle"


def random_seed() -> int:
    return secrets.randbelow(SEEDS)
