"""An entry is one file in the library, with what can be told of it at a glance."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from matinee.app.cuts.names import battle_named, has_cut_ending
from matinee.app.replay import load, log_of
from matinee.ecs.errors import MatineeError
from matinee.ecs.wording import counted
from matinee.saves.battle_file import bytes_in, is_battle_file
from matinee.saves.known_files import known_files
from matinee.scenarios.data_folder import data_folder
from matinee.scenarios.reading.toml_text import TomlText, read_text
from matinee.scenes.presentations import style_of
from matinee.systems.events import start_of
from matinee.systems.victory import end_of

Kind = Literal["Saved game", "Finished battle", "Cut", "Unreadable"]


class Facts(NamedTuple):
    kind: Kind
    title: str
    result: str  # For a file that cannot be read, this says why.
    battle: Path | None = None  # A cut needs this file.


class Entry:
    def __init__(self, path: Path) -> None:
        self.path, self.changed = path, datetime.fromtimestamp(path.stat().st_mtime)

    @property
    def date(self) -> str:
        return f"{self.changed.day} {self.changed:%b %Y, %H:%M}"

    @cached_property
    def facts(self) -> Facts:
        """The file is read only once its row is shown."""
        try:
            return self._of_a_cut() if has_cut_ending(self.path) else _of_a_battle(self.path)
        except MatineeError as error:
            return Facts("Unreadable", self.path.name, str(error).splitlines()[0].replace(str(self.path), "It"))

    @cached_property
    def fingerprint(self) -> str:
        """This changes whenever the file's picture may."""
        with suppress(MatineeError):
            return hashlib.sha256(b"".join(map(bytes_in, filter(None, (self.path, self.facts.battle))))).hexdigest()
        return ""

    def _of_a_cut(self) -> Facts:
        table = {key.lower(): value for key, value in TomlText(read_text(self.path), str(self.path)).read()[0].items()}
        if not (isinstance(name := table.get("battle"), str) and isinstance(shots := table.get("shots"), list)):
            raise MatineeError("It lacks its battle or its shots. Run matinee check on it to see why.")
        _, title, result, _ = _of_a_battle(battle := battle_named(self.path, name))
        return Facts("Cut", title, f"{counted(len(shots), 'shot')}. {result}", battle)


def _of_a_battle(path: Path) -> Facts:
    replay = load(path)
    events = log_of(replay)
    start, style = start_of(events), style_of(start_of(events))
    if replay.finished:
        end = end_of(events)
        return Facts("Finished battle", start["title"], f"{style.result(end)} ({style.rounds.lower()} {end['turn']})")
    turn = events[-1]["turn"]
    return Facts("Saved game", start["title"], f"Unfinished, in {style.rounds.lower()} {turn}" if turn else "Not begun")


def all_entries() -> list[Entry]:
    """List the newest first: those that Matinee has written anywhere, and any in the current folder."""
    entries = []
    for path in dict.fromkeys(map(os.path.realpath, _candidates())):
        with suppress(OSError, ValueError):
            if (is_battle_file(path) or has_cut_ending(Path(path))) and Path(path).is_file():
                entries.append(Entry(Path(path)))
    return sorted(entries, key=lambda entry: (entry.changed, entry.path), reverse=True)


def _candidates() -> Iterator[Path]:
    yield from known_files()
    for folder in (data_folder() / "saves", data_folder(), Path()):
        with suppress(OSError):
            yield from folder.iterdir()


def cuts_needing(entry: Entry, entries: list[Entry]) -> list[Entry]:
    battles = ((each, each.facts.battle) for each in entries if has_cut_ending(each.path))
    return [cut for cut, battle in battles if battle and Path(os.path.realpath(battle)) == entry.path]
