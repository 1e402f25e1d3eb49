"""A battle that has been played, and what can be done with it afterwards."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any

from ..ecs.errors import MatineeError
from ..ecs.events import Event
from ..scenarios.saving.battle_file import as_json, read_battle, write_battle
from ..scenarios.tables import Table

Source = str | PathLike[str]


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
        events: list[Event] = as_json(self._events)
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


def load(path: Source) -> Replay:
    """Open a `.battle` file."""
    return Replay(*read_battle(Path(path)))


def is_battle_file(source: Source) -> bool:
    return Path(source).suffix.lower() == ".battle"
