"""This keeps the editor in step with the cut's file: it saves, reloads, and rescues edits that were never saved."""

import os
import warnings
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from matinee.app.cuts.cut import Cut
from matinee.app.cuts.names import ENDING, battle_beside, numbered
from matinee.app.cuts.reading import Origin
from matinee.app.display_options import LONGEST_SIDE, DisplayOptions
from matinee.app.replay import Replay, log_of
from matinee.ecs.errors import MatineeError
from matinee.ecs.slug import slug
from matinee.saves.known_files import note_file
from matinee.saves.overwriting import stored
from matinee.scenarios.data_folder import data_folder
from matinee.scenes.director.cut import Shot
from matinee.scenes.render.looks import look_named

from .editor import Editor

LONGEST_NAME = 40
SHORT_SIDE = 720  # A new cut from a window that was reshaped has this many pixels on its shorter side.


class CutFile:
    def __init__(self, editor: Editor, replay: Replay, cut: Cut | None, wanted: DisplayOptions) -> None:
        self.editor, self._wanted = editor, wanted
        self.cut = cut or Cut(replay, [], look=look_named(wanted.look), hud=wanted.hud)
        self.mistake = ""  # This is the first mistake in the file, while it has any.
        self.successor: Cut | None = None  # The file now holds this cut, which is of another battle.
        self._saved, self._loaded = editor.shots, list(self.cut.shots)
        self._is_directors = cut is None  # No shots have come from a file yet.
        self._set_aside: list[Shot] | None = None  # These edits were not saved when a reload replaced them.
        self._reader, self._tried = ThreadPoolExecutor(1), b""
        self._loading: Future[Cut] | None = None

    @property
    def unsaved(self) -> list[Shot] | None:
        shots = self.editor.shots
        return shots if shots != self._saved else self._set_aside

    def save(self) -> str:
        old = self.cut.path
        try:
            path = self._write(self.editor.shots, old or _unused(Path(), self._stem))
        except MatineeError as error:
            return f"The cut was not saved. {error}"
        self._saved, self._set_aside, self._loading, self.mistake = self.editor.shots, None, None, ""
        if old and path != old:
            return f"{old.name} was changed by another program, so this cut is saved beside it as {path.name}."
        return f"Saved {path.name}." if old else f"Saved a new cut as {path} in {Path.cwd()}, with its battle."

    def discard(self) -> None:
        self._saved, self._set_aside = self.editor.shots, None

    def look_for_changes(self) -> str | None:
        """Loading takes a while, so it is begun on another thread by one call and taken in by a later one."""
        if self._loading:
            return self._take_in(self._loading) if self._loading.done() else None
        if not (self.cut.path and self.cut.changed_on_disk()):
            self.mistake, self._tried = "", b""
            return None
        with suppress(MatineeError):
            if (held := stored(self.cut.path)) != self._tried:
                self._tried, self._loading = held, self._reader.submit(Cut.load, self.cut.path, like=self.cut)
        return None

    @property
    def loaded(self) -> bool:
        return self._loading is not None and self._loading.done()

    def close(self) -> str | None:
        """Keep any unsaved edits in a file of their own, and say where."""
        self._reader.shutdown(cancel_futures=True)
        if not (shots := self.unsaved):
            return None
        beside, why = self.cut.path.parent if self.cut.path else Path(), ""
        for folder in (beside, data_folder()):
            try:
                if folder is not beside:
                    folder.mkdir(parents=True, exist_ok=True)
                return f"Your unsaved edits are kept in {self._write(shots, _unused(folder, f'{self._stem}-unsaved'))}."
            except (MatineeError, OSError) as error:
                why = why or str(error)
        return f"Your unsaved edits could not be kept. {why}"

    @property
    def _stem(self) -> str:
        if self.cut.path:
            return battle_beside(self.cut.path).stem
        start = self.editor.film.timeline.start
        return f"{slug(start['title'])[:LONGEST_NAME] or 'battle'}-{start['seed']}"

    def _take_in(self, loading: Future[Cut]) -> str | None:
        self._loading, path = None, self.cut.path
        assert path
        try:
            cut = loading.result()
        except MatineeError as error:
            self.mistake = str(error).splitlines()[0].replace(str(path), path.name)
            return None
        if log_of(cut.replay) != log_of(self.cut.replay):
            self.successor = cut
            return None
        edited, only_comments = self.editor.shots != self._saved, cut.shots == self.cut.shots
        self.cut, self._loaded, self.mistake = cut, list(cut.shots), ""
        if not only_comments:
            self._set_aside = self.unsaved if self.editor.shots != cut.shots else None
            self.editor.take_in(cut.shots)
            self._saved, self._is_directors = list(cut.shots), False
        back = " Undo brings back your unsaved edits." if edited and self._set_aside and not only_comments else ""
        return " ".join([f"Reloaded {path.name}.{back}", *cut.warnings[:1]])

    def _write(self, shots: list[Shot], path: Path) -> Path:
        film, before = self.editor.film, self.cut.shots
        if not self.cut.path:
            self.cut.size = self._wanted.size if film.aspect == self._wanted.aspect else _size_for(film.aspect)
        if self._is_directors:  # The director's own shots are written in full, as `matinee cut` writes them.
            shots = [film.finished_shot(index) for index in range(len(film.takes))]
        self.cut.shots = [self._with_comments(shot) for shot in shots]
        try:
            with warnings.catch_warnings(action="ignore"):  # The window says where the cut went.
                note_file(saved := self.cut.save(path))
                return saved
        except MatineeError:
            self.cut.shots = before
            raise

    def _with_comments(self, shot: Shot) -> Shot:
        """A shot from before a reload takes its text from the file as it is now, so that new comments are kept."""
        if any(shot.origin is other.origin for other in self._loaded):
            return shot
        was = shot.origin.shot if isinstance(shot.origin, Origin) else shot
        same = [other for other in self._loaded if other == was]
        same = same or [other for other in self._loaded if (other.event, other.moment) == (was.event, was.moment)]
        return replace(shot, origin=same[0].origin) if len(same) == 1 else shot


def _unused(folder: Path, stem: str) -> Path:
    return next(path for path in numbered(folder / f"{stem}{ENDING}", ENDING) if not os.path.lexists(path))


def _size_for(aspect: float) -> tuple[int, int]:
    long_side = min(2 * round(SHORT_SIDE * max(aspect, 1 / aspect) / 2), LONGEST_SIDE)
    return (long_side, SHORT_SIDE) if aspect >= 1 else (SHORT_SIDE, long_side)
