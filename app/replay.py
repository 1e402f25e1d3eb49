"""A `Replay` is a battle that has been played, and can be saved or filmed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from matinee.ecs.errors import MatineeError
from matinee.ecs.event_checks import as_json
from matinee.ecs.events import Event
from matinee.ecs.house_rules import HouseRule
from matinee.saves.battle_file import Contents, blaming, is_battle_file, read_battle
from matinee.saves.overwriting import write_keeping_a_copy
from matinee.saves.saved_history import SavedHistory
from matinee.saves.saved_world import Played, Unfinished, saved
from matinee.scenarios.battle import Battle
from matinee.scenarios.tables import Table
from matinee.systems.events import start_of
from matinee.systems.victory import end_of

from .frame_rate import Rate
from .players import Players
from .recorded import Recorded
from .resume import checked_bytes
from .summaries import battle_html, battle_line

if TYPE_CHECKING:
    from .cuts.cut import Cut

Source = str | PathLike[str]


class Replay:
    """A replay is a battle played to its end or to a save. Get one from `simulate` or `load`."""

    def __init__(
        self,
        scenario: Table,
        events: list[Event],
        unfinished: Table | None = None,
        history: SavedHistory | Table | None = None,
        file: Path | None = None,
    ) -> None:
        self._scenario, self._events, self._unfinished = scenario, events, unfinished
        self._history = history  # It is turned into JSON only when it is saved, and back only when it is needed.
        self._file = file  # This is the file that it was loaded from, if any.

    @property
    def seed(self) -> int:
        return start_of(self._events)["seed"]

    @property
    def finished(self) -> bool:
        """This is false for a game that was saved before its end."""
        return self._unfinished is None

    @property
    def winner(self) -> str | None:
        """This is a side, or None after a draw, at the turn limit or before the end."""
        return end_of(self._events)["winner"] if self.finished else None

    def to_dicts(self) -> list[dict[str, Any]]:
        """Return the event log, as `matinee run --json` prints it."""
        events: list[dict[str, Any]] = as_json(self._events)
        return events

    def save(self, path: Source, *, force: bool = False) -> None:
        """Write a `.battle` file. Another battle in it is first copied to `replaced-battles`, unless forced."""
        write_keeping_a_copy(Path(path), file_bytes(self, Path(path)), force=force)

    def cut(
        self,
        *,
        size: tuple[int, int] = (1280, 720),
        highlights: float | None = None,
        camera: str = "director",
        title: str | None = None,
        look: str = "color",
        hud: bool = True,
    ) -> "Cut":
        """Make the director's cut, which is the film that `record` makes with the same keywords."""
        from .cuts.cut import directors_cut

        return directors_cut(self, size, highlights, camera, title, look, hud)

    def record(
        self,
        path: Source | None = None,
        *,
        size: tuple[int, int] = (1280, 720),
        fps: Rate = 30,
        quality: str | None = None,
        look: str = "color",
        start: float = 0,
        duration: float | None = None,
        shots: str | None = None,
        highlights: float | None = None,
        camera: str = "director",
        hud: bool = True,
        title: str | None = None,
        hide: str | Sequence[str] | None = None,
        show: str | Sequence[str] | None = None,
        credit: str | None = None,
        font: Source | None = None,
        mute: bool = False,
        narrate: bool = False,
        voice: Source | None = None,
        music: Source | None = None,
        stems: Source | None = None,
        matte: Source | None = None,
        subtitles: Source | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> Recorded:
        """Film it as .mp4, .webm or .gif, or take a .png at `start`. `progress` is told the frames done and due."""
        from .outputs import Outputs  # The picture is slow to import, and many programs never need it.
        from .recording import Recording

        recording = Recording(
            size=size,
            fps=fps,
            quality=quality,
            look=look,
            start=start,
            duration=duration,
            shots=shots,
            highlights=highlights,
            camera=camera,
            hud=hud,
            title=title,
            hide=hide,
            show=show,
            credit=credit,
            font=font,
            mute=mute,
            narrate=narrate,
            voice=voice,
            music=music,
        )
        outputs = Outputs.named(video=path, matte=matte, subtitles=subtitles, stems=stems)
        recording.check(outputs, [self._file])
        with playback(self) as events:
            recording.make(events, outputs, progress)
        return Recorded(outputs.paths[0].absolute())

    def __repr__(self) -> str:
        return f"<Replay {battle_line(self._events)}>"

    def _repr_html_(self) -> str:
        return battle_html(self._events)


def load(path: Source) -> Replay:
    """Open a `.battle` file."""
    return Replay(*read_battle(Path(path)), Path(path))


def file_of(replay: Replay) -> Path | None:
    return replay._file


def history_of(replay: Replay) -> SavedHistory | None:
    history = replay._history
    return history if isinstance(history, SavedHistory) else SavedHistory.read(history)


def scenario_table_of(replay: Replay) -> Table:
    return replay._scenario


def log_of(replay: Replay) -> list[Event]:
    """Return what `to_dicts` does, typed for Matinee's own readers."""
    events: list[Event] = as_json(replay._events)
    return events


@contextmanager
def playback(replay: Replay) -> Iterator[list[Event]]:
    """Yield the log to tell or show. If it came from a file and does not fit together, the error names that file."""
    with blaming(replay._file):
        yield log_of(replay)


def replay_so_far(battle: Battle, players: Players, played: Played | None = None) -> Replay:
    history, names = None, [rule.__name__ for rule in battle.rules]
    if battle.history is not None:
        history = SavedHistory(list(battle.history), names, players.built_in_names(), battle.rules)
    if battle.next_decision() is None:
        return Replay(battle.scenario.table(), battle.world.events, None, history)
    try:
        kept = Unfinished(
            **dict(played or Played(humans=[])),
            bots=players.names,
            streams=players.stream_states(),
            world=saved(battle),
        ).model_dump(mode="json", warnings=False)  # A value of the wrong type is refused when the battle is saved.
    except ValueError:
        raise MatineeError("The battle holds a value that cannot be saved. Check its house rules.") from None
    return Replay(battle.scenario.table(), list(battle.world.events), kept, history)


def file_bytes(replay: Replay, path: Path, rules: Sequence[type[HouseRule]] = ()) -> bytes:
    """Return the bytes of a replay's file. With its house rules, an unfinished game is checked more thoroughly."""
    if not is_battle_file(path):
        raise MatineeError(f"A battle file's name ends in .battle, and {path} does not. For a video, use record.")
    history = replay._history.written() if isinstance(replay._history, SavedHistory) else replay._history
    return checked_bytes(Contents(replay._scenario, replay._events, replay._unfinished, history), path, rules)
