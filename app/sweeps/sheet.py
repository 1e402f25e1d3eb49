"""A sweep's CSV file: a row for each battle, on the disk as soon as it is known."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ...ecs.errors import MatineeError
from ...scenarios.saving.files import check_writable
from ...scenarios.tables import printable
from .settings import as_typed
from .tally import Outcome

NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")
# Where a spreadsheet would begin a formula. In much of the world, it starts a new cell at each semicolon.
FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])")


class Sheet:
    """A file that is already there is left alone until there is a battle to put in its place."""

    def __init__(self, path: Path, sides: Sequence[str]) -> None:
        if path.suffix.lower() != ".csv":
            raise MatineeError(f"The battles are written as CSV, so {path} must end in .csv.")
        check_writable(path)
        self._path, self._sides, self._begun = path, sides, False

    def write(self, settings: Mapping[str, Any], outcomes: Iterable[Outcome]) -> None:
        rows = [{**settings, **self._results(outcome)} for outcome in outcomes]
        lines = [*([] if self._begun else [list(rows[0])]), *(list(row.values()) for row in rows)]
        text = io.StringIO()
        csv.writer(text).writerows(map(cell, line) for line in lines)
        try:
            with self._path.open("ab" if self._begun else "wb") as file:
                file.write(text.getvalue().encode())
        except OSError as error:
            raise MatineeError(f"Cannot write {self._path}: {error.strerror}. Make room, or close it.") from None
        self._begun = True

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
