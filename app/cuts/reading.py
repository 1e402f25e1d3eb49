"""A `Reading` is all that can be read of a cut's file, with a message for each mistake and its line."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from matinee.app.display_options import DisplayOptions, parsed_size
from matinee.app.replay import Replay, load, log_of, playback
from matinee.ecs.errors import MatineeError
from matinee.scenarios.limits import LONGEST_FILE, MOST_PROBLEMS
from matinee.scenarios.problems import Problem
from matinee.scenarios.reading.report import Message, file_message, in_file_order
from matinee.scenarios.reading.toml_text import TomlText
from matinee.scenarios.tables import Key, Table
from matinee.scenes.director.cut import Shot
from matinee.scenes.director.takes import Take
from matinee.scenes.presentations import timeline_of
from matinee.scenes.render.looks import look_named
from matinee.scenes.timeline.timeline import Timeline

from .checking import good_keys, oddities, respelled, shot_from
from .keys import FORMAT, MOST_SHOTS, CutTable
from .layout import Block, layout_of
from .names import battle_named

KEYFRAME_HEADING = re.compile(r"\s*\[\[\s*shots\s*\.\s*camera", re.IGNORECASE)


class Origin(NamedTuple):
    """A shot carries its text from the file, and what that text said."""

    block: Block
    shot: Shot


class _Place(NamedTuple):
    toml: TomlText
    offset: int = 0  # This many lines of the file come before this text.
    within: Key = ()
    label: str = ""

    def line_of(self, problem: Problem) -> int | None:
        keyframes = [at for at, line in enumerate(self.toml.lines, 1) if KEYFRAME_HEADING.match(line)]
        number = problem.key[1] if problem.key[1:] else None
        if isinstance(number, int) and number < len(keyframes):
            return keyframes[number] + self.offset
        line = problem.line or self.toml.line_of((*self.within, *problem.key))
        return line and line + self.offset


class Reading:
    def __init__(
        self,
        path: Path,
        held: bytes,
        battle: tuple[Replay, Timeline] | None = None,
        known: tuple[Replay, Timeline] | None = None,
    ) -> None:
        """Given a battle, it does not open the one that the file names. A `known` one is not staged again."""
        self.path, self.held, self.layout = path, held, layout_of(_text(path, held))
        self._errors: list[Message] = []
        self._warnings: list[Message] = []
        self.shots: list[Shot] = []
        self._head = _Place(TomlText(self.layout.head, str(path)))
        table, problems = self._head.toml.read()
        table, unreadable = respelled(table, problems), {problem.key for problem in problems}
        inline = table.pop("shots", [])
        if type(version := table.get("format")) is int and version > FORMAT:
            text = f"It is newer than format {FORMAT}, which this Matinee reads. Install a newer Matinee."
            self._note(self._head, [Problem(("format",), text)])
            self.check()
        found: list[Problem] = []
        self.keys = good_keys(CutTable, table, found)
        problems += [problem for problem in found if problem.key not in unreadable]
        self._check_head(problems)
        self.battle = battle or self._battle(problems, known)
        self._note(self._head, problems)
        self._read_shots(inline)

    @property
    def warnings(self) -> list[str]:
        return in_file_order(self._warnings)

    def check(self) -> None:
        if self._errors:
            raise MatineeError("\n".join([*in_file_order(self._errors), *self.warnings]))

    def _note(self, place: _Place, problems: list[Problem], *, warning: bool = False) -> None:
        messages, label = (self._warnings, "warning") if warning else (self._errors, "")
        label = ": ".join(filter(None, (label, place.label)))
        for problem in problems[: MOST_PROBLEMS - len(messages)]:
            messages.append(file_message(str(self.path), place.line_of(problem), label, problem))

    def _check_head(self, problems: list[Problem]) -> None:
        if self.keys.get("format", FORMAT) != FORMAT:
            problems.append(Problem(("format",), f"There is no such format. Write format = {FORMAT}."))
        readers = {"size": lambda text: DisplayOptions(size=parsed_size(text)).size, "look": look_named}
        for key in readers.keys() & self.keys.keys():
            try:
                self.keys[key] = readers[key](self.keys[key])
            except MatineeError as error:
                problems.append(Problem((key,), str(error)))

    def _battle(self, problems: list[Problem], known: tuple[Replay, Timeline] | None) -> tuple[Replay, Timeline] | None:
        if "battle" not in self.keys:
            return None
        file = battle_named(self.path, self.keys["battle"])
        try:
            replay = load(file)
            if self.keys.get("fingerprint", "").strip().lower() not in ("", fingerprint(replay)):
                text = f"{file} is not the battle that this cut was made for. Put that battle back."
                problems.append(Problem(("fingerprint",), f"{text} To use this one anyway, delete this line."))
                return None
            with playback(replay) as events:
                return replay, known[1] if known and events == log_of(known[0]) else timeline_of(events)
        except MatineeError as error:
            problems.append(Problem(("battle",), str(error)))
            return None

    def _read_shots(self, inline: object) -> None:
        if not (isinstance(inline, list) and all(isinstance(each, dict) for each in inline)) or (
            inline and self.layout.blocks
        ):
            self._note(self._head, [Problem(("shots",), "Write each shot under a [[shots]] line of its own.")])
            return
        if not 0 < (count := len(inline) + len(self.layout.blocks)) <= MOST_SHOTS:
            text = f"A cut has from 1 to {MOST_SHOTS} shots, each under a [[shots]] line, and this has {count}."
            self._note(self._head, [Problem((), text)])
            return
        timeline, take = self.battle[1] if self.battle else None, None
        for place, table, problems, block in self._tables(inline):
            shot = shot_from(table, timeline, problems)
            self.shots.append(replace(shot, origin=Origin(block, shot)) if block else shot)
            self._note(place, problems)
            take = self._warn(place, shot, timeline, take) if timeline and not problems else None

    def _warn(self, place: _Place, shot: Shot, timeline: Timeline, before: Take | None) -> Take | None:
        if shot.event is None and before is None and self._errors:
            return None  # It goes on from a shot that is at fault, so its time is not known.
        take, odd = oddities(shot, timeline, before)
        self._note(place, odd, warning=True)
        return take

    def _tables(self, inline: list[Table]) -> Iterator[tuple[_Place, Table, list[Problem], Block | None]]:
        for index, table in enumerate(inline):
            yield _Place(self._head.toml, 0, ("shots", index), f"shot {index + 1}"), table, [], None
        for number, block in enumerate(self.layout.blocks, 1):
            toml = TomlText(block.text, str(self.path))
            whole, problems = toml.read()
            problems = [replace(problem, key=problem.key[1:]) for problem in problems]
            name = next(iter(whole), "")
            table = respelled(whole.pop(name, [{}])[0], problems)
            stray = [Problem((key,), "Unknown heading. Each shot begins with [[shots]].") for key in whole]
            self._note(_Place(toml, block.line), stray)
            yield _Place(toml, block.line, ("shots", 0), f"shot {number}"), table, problems, block


def fingerprint(replay: Replay) -> str:
    return hashlib.sha256(json.dumps(log_of(replay), sort_keys=True).encode()).hexdigest()[:12]


def _text(path: Path, held: bytes) -> str:
    if len(held) > 4 * LONGEST_FILE:
        raise MatineeError(f"{path} is too long: the limit is {4 * LONGEST_FILE:,} bytes. Is it the right file?")
    try:
        return re.sub(r"\r\n?", "\n", held.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise MatineeError(f"{path} is not UTF-8 text. Save it again with that encoding.") from None
