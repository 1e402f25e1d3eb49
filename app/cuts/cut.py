"""A `Cut` is a film of one battle as a list of shots, which can be changed, saved and recorded."""

import os
import warnings
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from matinee.app.frame_rate import Rate
from matinee.app.recorded import Recorded
from matinee.app.replay import Replay, Source, file_bytes, file_of, load, log_of, playback
from matinee.app.summaries import html_summary
from matinee.ecs.errors import MatineeError
from matinee.ecs.wording import counted
from matinee.saves.battle_file import bytes_in
from matinee.saves.files import check_writable
from matinee.saves.overwriting import stored, write
from matinee.scenes.director.cut import Shot
from matinee.systems.events import start_of

from .names import ENDING, battle_beside, battle_named, check_cut_name, numbered

if TYPE_CHECKING:  # The director is slow to import, and many programs never need it.
    from matinee.scenes.timeline.timeline import Timeline

    from .reading import Reading

BOM = b"\xef\xbb\xbf"


class _ChangedError(Exception):
    """Something else has written the file."""


class Cut:
    """A cut is a film as a list of shots. Get the director's from `Replay.cut`, or one in a file from `Cut.load`."""

    def __init__(
        self,
        replay: Replay,
        shots: Iterable[Shot],
        *,
        size: tuple[int, int] = (1280, 720),
        look: str = "color",
        hud: bool = True,
    ) -> None:
        self.replay, self.shots = replay, list(shots)
        self.size, self.look, self.hud = size, look, hud
        self.path: Path | None = None
        self.warnings: list[str] = []  # These say what was odd in the file when it was loaded.
        self._reading: Reading | None = None
        self._seen = b""  # These are the only bytes that saving may replace.
        self._battle_name: str | None = None

    @classmethod
    def load(cls, path: Source, *, like: "Cut | None" = None) -> "Cut":
        """Open a cut and its battle. A `MatineeError` lists every mistake in the file, each with its line.

        It is quicker if it is told of a cut `like` it, which may be of the same battle.
        """
        from .reading import Reading

        reading = Reading(Path(path), bytes_in(Path(path)), known=(like.replay, like._timeline) if like else None)
        reading.check()
        assert reading.battle
        shape = {key: reading.keys[key] for key in ("size", "look", "hud") if key in reading.keys}
        cut = cls(reading.battle[0], reading.shots, **shape)
        cut.path, cut.warnings, cut._timeline = Path(path), reading.warnings, reading.battle[1]
        cut._reading, cut._seen, cut._battle_name = reading, reading.held, reading.keys["battle"]
        return cut

    @property
    def duration(self) -> float:
        """This is the film's length in seconds."""
        from matinee.scenes.director.takes import takes_of

        return sum(take.seconds for take in takes_of(self._checked_shots(), self._timeline))

    def changed_on_disk(self) -> bool:
        """Tell whether its file holds something new. A file that an editor has taken away for a moment does not."""
        try:
            return self.path is not None and stored(self.path) not in (b"", self._seen)
        except MatineeError:
            return False

    def save(self, path: Source | None = None, *, force: bool = False) -> Path:
        """Write the cut, with its battle beside it, and return where it went.

        Unless it is forced, it replaces no other file. If its own has changed, it moves to a new one and warns.
        """
        if (target := self.path if path is None else Path(path)) is None:
            raise MatineeError(f"This cut has no file yet. Give it a name, such as mine{ENDING}.")
        is_own = self.path is not None and os.path.realpath(target) == os.path.realpath(self.path)
        if not is_own:
            check_cut_name(target)
        try:
            self._write(target, (b"", self._seen) if is_own else (b"",), force=force)
        except _ChangedError:
            if not is_own:
                raise MatineeError(f"{target} is already there. Choose another name, or give force=True.") from None
            spare = next(name for name in numbered(target, ENDING) if not os.path.lexists(name))
            self._write(spare, (b"",), force=False)
            said = f"{target.name} was changed by another program, so this cut is saved beside it as {spare.name}."
            warnings.warn(said, stacklevel=2)
            return spare
        return target

    def record(
        self,
        path: Source | None = None,
        *,
        size: tuple[int, int] | None = None,
        fps: Rate = 30,
        quality: str | None = None,
        look: str | None = None,
        start: float = 0,
        duration: float | None = None,
        shots: str | None = None,
        hud: bool | None = None,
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
        """Film it, as `Replay.record` does. `shots` picks some by number, as in "12-14"."""
        from matinee.app.outputs import Outputs
        from matinee.app.recording import Recording

        recording = Recording(
            size=self.size if size is None else size,
            fps=fps,
            quality=quality,
            look=self.look if look is None else look,
            start=start,
            duration=duration,
            shots=shots,
            hud=self.hud if hud is None else hud,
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
        recording.check(outputs, [self.path, file_of(self.replay)])
        with playback(self.replay) as events:
            recording.make(events, outputs, progress, (self._timeline, self._checked_shots()))
        return Recorded(outputs.paths[0].absolute())

    def __repr__(self) -> str:
        return f"<Cut of {counted(len(self.shots), 'shot')}, from {self.replay!r}>"

    def _repr_html_(self) -> str:
        """It lists the shots as they are written, so that a cut with a mistake in it can still be looked at."""
        rows = []
        for number, shot in enumerate(self.shots, 1):
            camera = shot.camera if isinstance(shot.camera, str | None) else "keyframes"
            subjects = ", ".join(map(str, shot.subjects or ()))
            rows.append((number, shot.seconds or "", camera or "", subjects, shot.title, shot.caption))
        headings = ("shot", "seconds", "camera", "subjects", "title", "caption")
        title = start_of(log_of(self.replay))["title"]
        return html_summary(title, f"Seed {self.replay.seed}: {counted(len(rows), 'shot')}.", headings, rows)

    def letter_warnings(self, font: Source | None = None) -> list[str]:
        """Say which of its letters cannot be drawn, even with this font."""
        from matinee.app.display_options import DisplayOptions
        from matinee.app.missing_letters import letter_warnings

        return letter_warnings(self.shots, self._timeline, self.hud, DisplayOptions(font=font).hud_options())

    @cached_property
    def _timeline(self) -> "Timeline":
        from matinee.scenes.presentations import timeline_of

        with playback(self.replay) as events:
            return timeline_of(events)

    def _checked_shots(self) -> list[Shot]:
        """A program's shots get the same checks as a file's."""
        from matinee.scenarios.problems import Problem

        from .checking import shot_from
        from .writing import table_of

        shots, faults = [], []
        for number, shot in enumerate(self.shots, 1):
            problems: list[Problem] = []
            shots.append(shot_from(table_of(shot), self._timeline, problems))
            faults += [f"Shot {number}: {problem.key[0]}: {problem.text}" for problem in problems]
        if faults or not shots:
            raise MatineeError("\n".join(faults) or "A cut needs at least one shot.")
        return shots

    def _write(self, path: Path, replaceable: tuple[bytes, ...], *, force: bool) -> None:
        from .reading import Reading

        def check() -> None:
            if not force and stored(path) not in (*replaceable, packed):
                raise _ChangedError

        check_writable(path)
        self._checked_shots()
        name = self._name_for_battle(path, force=force)
        packed, battle = self._bytes(name), path.parent / name
        Reading(path, packed, (self.replay, self._timeline)).check()  # What would not load is not written.
        check()
        if not holds(battle_named(path, name), self.replay):
            write(battle, file_bytes(self.replay, battle))
        write(path, packed, check)
        self.path, self._seen, self._battle_name = path, packed, name

    def _name_for_battle(self, path: Path, *, force: bool) -> str:
        """Keep the name that the cut has if it still leads to the battle. Otherwise choose one beside the cut."""
        if self._battle_name and holds(battle_named(path, self._battle_name), self.replay):
            return self._battle_name
        if force:
            return battle_beside(path).name
        return next(it for it in numbered(path, ".battle") if not os.path.lexists(it) or holds(it, self.replay)).name

    def _bytes(self, battle_name: str) -> bytes:
        from .keys import FORMAT
        from .reading import fingerprint
        from .writing import head_text, shots_text

        old, events = self._reading, log_of(self.replay)
        keys = {"battle": battle_name, "size": tuple(self.size), "look": self.look, "hud": self.hud}
        if old:
            was = {"size": (1280, 720), "look": "color", "hud": True} | old.keys
            keys = {key: value for key, value in keys.items() if value != was[key]}
            if not keys and [(it, it.origin) for it in self.shots] == [(it, it.origin) for it in old.shots]:
                return old.held
        else:
            keys = {"format": FORMAT, "battle": battle_name, "fingerprint": fingerprint(self.replay)} | keys
        if "size" in keys:
            keys["size"] = "x".join(map(str, self.size))
        layout, held = (old.layout, old.held) if old else (None, b"")
        text = head_text(keys, layout.head if layout else None) + shots_text(self.shots, events, self._timeline, layout)
        text = text.replace("\n", "\r\n") if b"\r\n" in held else text
        return BOM * held.startswith(BOM) + text.encode(errors="replace")


def directors_cut(
    replay: Replay,
    size: tuple[int, int],
    highlights: float | None,
    camera: str,
    title: str | None,
    look: str,
    hud: bool,
) -> Cut:
    from matinee.app.outputs import Outputs
    from matinee.app.recording import Recording
    from matinee.scenes.render.looks import look_named

    recording = Recording(size=size, highlights=highlights, camera=camera, title=title, look=look)
    recording.check(Outputs())
    cut = Cut(replay, [], size=size, look=look_named(look), hud=hud)
    with playback(replay):
        film = recording.film(cut._timeline)
        film.plan()
        cut.shots = [film.finished_shot(index) for index in range(len(film.takes))]
    return cut


def timeline_of_cut(cut: Cut) -> "Timeline":
    """A cut has staged its battle in order to check its shots, and that is too slow to do twice."""
    return cut._timeline


def holds(path: Path, replay: Replay) -> bool:
    with suppress(MatineeError):
        return path.is_file() and log_of(load(path)) == log_of(replay)
    return False
