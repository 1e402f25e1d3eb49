"""tomllib stops at one error and keeps no lines, so this file finds every syntax error, and the line of each key."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from matinee.ecs.errors import MatineeError
from matinee.ecs.slug import slug
from matinee.scenarios.limits import DEEPEST, LONGEST_FILE, MOST_PROBLEMS
from matinee.scenarios.problems import Problem
from matinee.scenarios.tables import Key, Table, overlap, slugged

KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
# This is more parts than a map's row could seem to have. tomllib's memory grows with the square of their number.
ENDLESS_KEY = re.compile(rf"(?:^|[{{,\[])[ \t]*+(?:{KEY_PART}[ \t]*+\.[ \t]*+){{64}}", re.MULTILINE)
OPENING = re.compile(r"""\s*+(?:\[++\s*+[^\d,\]][^,]*(?:#.*)?$|(?:"[^"]*+"|[^\s#{\["])[^=,]*+=)""")
WHERE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")  # Much of the world writes thousands like this.
LONGEST_STRING = 50  # A string may hold this many lines that look like statements.
MOST_SEARCHED = 5000  # Finding a line in a longer file would be slow, so only the key is given.
TOO_DEEP = f"is nested too deeply. Keep tables and lists to {DEEPEST} within each other."
# Each pattern of a bad line is listed with the way to mend it.
FIXES = {
    "[\u201c\u201d\u2018\u2019]": 'Use straight quotes (") in place of curly ones.',
    r"[^\S \t\n]|[\u200b\ufeff]": "It has a no-break or invisible space. Type the line again with plain spaces.",
    r'"[^"]*\\': "Use / in a path, or put text with a backslash in 'single quotes'.",
    r"(?i)^\s*\[+\s*shots": "Begin each shot with [[shots]], on a line of its own.",
    r"^\s*\[": "Write a heading as [cards.my-unit], with quotes round a name that has spaces or accents.",
    r"=\s*(?:True|False|TRUE|FALSE)\b": "Write true and false in small letters.",
    r"=\s*-?(?:\.\d+|\d+\.|\d+,\d+)\s*(?:#|$)": "Write a number as 0.5 or 1500, with no comma or bare dot.",
    r"=\s*0\d": "Leave out the leading zero, or put the number in quotes.",
    r"^\s*[\w-]+ +[\w -]*\w\s*=": "Join the words of a key with _ in place of spaces.",
    r"=\s*[^\W\d]": 'Put text in quotes: key = "text".',
    r'"""': 'End the text with a line of three quotes (""").',
    r"=\s*[\[{]": "Put a comma between items and quotes round text, and close every bracket.",
    r'=\s*"[^"]*"[^"#]+"': 'Write each quotation mark inside the text as \\".',
    r'=\s*"': "Put one quote at each end of the text.",
    "": "Write it as key = value, or start a comment with #.",
}


class Ambiguous(float):
    """This number was written like 1.000, where the dot may mark the thousands."""


class Statement(NamedTuple):
    lines: range  # They count from 0.
    key: Key
    value: Any
    error: str = ""
    at: int = 0  # This is the line of the error.


def read_text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(LONGEST_FILE + 1)
    except OSError as error:
        raise MatineeError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        raise MatineeError(f"{path} is not UTF-8 text. Save it again with that encoding.") from None
    if len(text) > LONGEST_FILE:
        raise MatineeError(f"{path} is too long: the limit is {LONGEST_FILE:,} characters. Is it the right file?")
    return text


def parsed(text: str, name: str) -> Table:
    """Parse TOML. Raise tomllib's error for bad syntax, and ours for what is past a limit."""
    try:
        if not ENDLESS_KEY.search(text) and not is_too_deep(table := tomllib.loads(text, parse_float=_number)):
            return table
    except RecursionError:
        pass
    except tomllib.TOMLDecodeError:
        raise
    except ValueError:
        raise MatineeError(f"{name} has a number with thousands of digits. Use a shorter one.") from None
    raise MatineeError(f"{name} {TOO_DEEP}")


def _number(text: str) -> float:
    return Ambiguous(text) if THOUSANDS.fullmatch(text) else float(text)


def is_too_deep(value: Any, room: int = DEEPEST) -> bool:
    if not isinstance(value, dict | list | tuple):
        return False
    items = value.values() if isinstance(value, dict) else value
    return not room or any(is_too_deep(item, room - 1) for item in items)


class TomlText:
    def __init__(self, text: str, name: str) -> None:
        self.text, self.name, self.lines = text, name, text.split("\n")

    def read(self) -> tuple[Table, list[Problem]]:
        """Give all that can be read, and what is wrong with the rest."""
        try:
            return parsed(self.text, self.name), []
        except tomllib.TOMLDecodeError:
            pass
        lines, problems = list(self.lines), list[Problem]()

        def leave_out(statement: Statement, at: int, text: str) -> None:
            problems.append(Problem(statement.key, f"This is not valid TOML: {text}", line=at + 1))
            headings = (each.lines.start for each in self._statements if self._is_heading(each))
            following = (start for start in headings if start > statement.lines.start)
            stop = next(following, len(lines)) if self._is_heading(statement) else statement.lines.stop
            lines[statement.lines.start : stop] = [""] * (stop - statement.lines.start)

        for statement in self._statements:
            if statement.error:
                leave_out(statement, statement.at, f"{statement.error}. {self._fix(statement)}")
        while len(problems) < MOST_PROBLEMS:
            try:
                return parsed("\n".join(lines) + "\n", self.name), problems
            except tomllib.TOMLDecodeError as error:  # Each statement is good by itself, so two must clash.
                cause, at = _cause(error, 0, len(lines) - 1)
                clashing = next((each for each in self._statements if at in each.lines), None)
                if clashing is None:
                    problems.append(Problem((), f"This is not valid TOML: {cause}. Mend that line.", line=at + 1))
                    break
                leave_out(clashing, clashing.lines.start, "it is given twice. Keep one of them.")
        return {}, [*problems, Problem((), "The rest was not checked. Mend these first.")]

    def line_of(self, key: Key) -> int | None:
        """Find the line that comes closest to giving a key, counting from 1."""
        if len(self.lines) > MOST_SEARCHED:
            return None
        wanted = slugged(key)
        near = [each for each in self._statements if each.key and wanted and overlap(each.key, wanted)]
        if not near:
            return None
        statement = max(near, key=lambda each: min(len(each.key), len(wanted)))
        index = next((part for part in wanted[len(statement.key) :] if isinstance(part, int)), None)
        items = self._item_lines(statement)
        return 1 + (items[index] if index is not None and index < len(items) else statement.lines.start)

    def _item_lines(self, statement: Statement) -> list[int]:
        """List the lines of a text's rows or a list's items, where each has a line to itself."""
        if isinstance(statement.value, str):
            rows = statement.value.split("\n")
            first = statement.lines.start + self.lines[statement.lines.start].endswith(('"""', "'''"))
            return [first + number for number, row in enumerate(rows) if row.strip() and len(statement.lines) > 1]
        inner = [at for at in statement.lines[1:] if self.lines[at].strip()[:1] not in ("", "#", "]")]
        return inner if isinstance(statement.value, list) and len(inner) == len(statement.value) else []

    def _is_heading(self, statement: Statement) -> bool:
        return self.lines[statement.lines.start].lstrip().startswith("[")

    def _fix(self, statement: Statement) -> str:
        lines = (self.lines[at] for at in (statement.at, statement.lines.start))
        text = "\n".join(line[:500] for line in lines)
        return next(fix for pattern, fix in FIXES.items() if re.search(pattern, text))

    @cached_property
    def _statements(self) -> list[Statement]:
        statements, heading, errors = [], Key(), 0
        tables = Counter[Key]()  # The tables of a list, such as [[objectives]], are told apart by their numbers.
        for statement in self._split():
            if self._is_heading(statement):
                if len(key := statement.key) == 1 and self.lines[statement.lines.start].lstrip().startswith("[["):
                    statement = statement._replace(key=(*key, tables[key]))
                    tables[key] += 1
                heading = statement.key
            else:
                statement = statement._replace(key=heading + statement.key if statement.key else ())
            statements.append(statement)
            if (errors := errors + bool(statement.error)) >= MOST_PROBLEMS:
                break
        return statements

    def _split(self) -> Iterator[Statement]:
        lines = self.lines
        openings = [at for at, line in enumerate(lines) if OPENING.match(line[:500])] + [len(lines)]
        start = passed = 0
        while start < len(lines):
            if lines[start].strip(" \t")[:1] in ("", "#") and lines[start].isprintable():
                start += 1
                continue
            while openings[passed] <= start:
                passed += 1
            statement = self._statement(start, openings[passed : passed + LONGEST_STRING])
            yield statement
            start = statement.lines.stop

    def _statement(self, start: int, stops: list[int]) -> Statement:
        """Read the statement that begins at a line. It ends at the first of `stops` that leaves nothing open."""
        failure = None
        for stop in stops:
            try:
                table = parsed("\n".join(self.lines[start:stop]) + "\n", self.name)
            except tomllib.TOMLDecodeError as error:
                cause, at = _cause(error, start, start)
                if start < at < stop and not (earlier := self._statement(start, [at])).error:
                    return earlier  # The fault is in a stray line after it.
                failure = failure or Statement(range(start, stop), self._key_at(start), None, cause, at)
                if "end of document" not in str(error):
                    break
            else:
                key = self._key_at(start)
                while isinstance(table, dict) and len(table) == 1:
                    (table,) = table.values()
                return Statement(range(start, stop), key, table)
        assert failure
        return failure

    def _key_at(self, start: int) -> Key:
        """Read a line's key as it was meant, even if it is not good TOML."""
        line = self.lines[start].strip()
        typed = line.lstrip("[").partition("]")[0] if line.startswith("[") else line.partition("=")[0] * ("=" in line)
        return tuple(slug(part.strip().strip("\"'")) for part in typed.split(".") if part.strip())[:DEEPEST]


def _cause(error: tomllib.TOMLDecodeError, start: int, otherwise: int) -> tuple[str, int]:
    """Give what tomllib says, and at which line of the file, given where it began to read."""
    where, cause = WHERE.search(str(error)), WHERE.sub("", str(error))
    return cause[0].lower() + cause[1:200], start + int(where[1]) - 1 if where and where[1] else otherwise
