"""A sweep's CSV file has a row for each battle, which is written as soon as it is known."""

import csv
import io
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Any

from matinee.ecs.errors import MatineeError
from matinee.saves.files import check_writable, patiently, replacing
from matinee.scenarios.tables import printable

from .settings import as_typed
from .tally import Outcome

NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")
# This finds where a spreadsheet would begin a formula. In much of the world, each semicolon starts a new cell.
FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])")
MOST_IN_MEMORY = 2**20  # Beyond this many bytes, the rows that are held back go to a temporary file.


class CsvFile:
    """A file that is already there is left alone until a battle has been played to its end."""

    def __init__(self, path: Path, sides: Sequence[str]) -> None:
        if path.suffix.lower() != ".csv":
            raise MatineeError(f"The battles are written as CSV, so {path} must end in .csv.")
        check_writable(path)
        self._path, self._sides = path, sides
        self._held_back = SpooledTemporaryFile(MOST_IN_MEMORY)  # noqa: SIM115
        self._has_heading = False
        self.written = False

    def write(self, settings: Mapping[str, Any], outcomes: Sequence[Outcome]) -> None:
        rows = [{**settings, **self._results(outcome)} for outcome in outcomes]
        lines = [*([] if self._has_heading else [list(rows[0])]), *(list(row.values()) for row in rows)]
        text = io.StringIO()
        csv.writer(text).writerows(map(cell, line) for line in lines)
        self._has_heading = True
        try:
            if self.written:
                with patiently(lambda: self._path.open("ab")) as file:
                    file.write(text.getvalue().encode())
                return
            self._held_back.write(text.getvalue().encode())
        except OSError as error:
            raise MatineeError(f"Cannot write {self._path}: {error.strerror}. Make room, or close it.") from None
        if not (self._path.exists() and all(outcome.error for outcome in outcomes)):
            self._held_back.seek(0)
            with replacing(self._path) as draft, draft.open("wb") as first:
                shutil.copyfileobj(self._held_back, first)
            self.written = True

    def close(self) -> None:
        self._held_back.close()

    def _results(self, outcome: Outcome) -> dict[str, Any]:
        return {
            "seed": outcome.seed,
            "winner": outcome.winner,
            "turns": outcome.turns,
            "reason": outcome.reason,
            **{f"{side}_losses": outcome.losses.get(side) for side in self._sides},
            **{f"{side}_damage": outcome.damage.get(side) for side in self._sides},
            "error": outcome.error,
        }


def cell(value: Any) -> str:
    """An apostrophe keeps text from being taken for a formula."""
    text = "" if value is None else printable(as_typed(value))
    return text if NUMBER.fullmatch(text) else FORMULA.sub(r"\1'", text)
