"""A record is a small versioned JSON file in the user's data folder, which is changed in place as games are played."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar, Generic, TypeVar

from pydantic import BaseModel

from matinee.ecs.errors import MatineeError
from matinee.scenarios.data_folder import data_folder

from .files import patiently, replacing, unused


class Record(BaseModel):
    file_name: ClassVar[str]
    newest_version: ClassVar[int] = 1


R = TypeVar("R", bound=Record)


class RecordFile(Generic[R]):
    def __init__(self, kind: type[R]) -> None:
        self.kind, self.path = kind, data_folder() / kind.file_name
        self.notice = ""  # This tells the player of a damaged file that was set aside.

    def read(self) -> R:
        """A damaged file is set aside. One that cannot be read, or that a newer Matinee wrote, raises."""
        try:
            stored = json.loads(patiently(self.path.read_bytes))
            version = stored["version"]
            if type(version) is int and version > self.kind.newest_version:
                raise MatineeError(f"{self.path} is from a newer Matinee, and is left as it is. Upgrade to use it.")
            if version != self.kind.newest_version:
                raise ValueError(version)
            return self.kind.model_validate(stored)
        except FileNotFoundError:
            pass
        except OSError as error:
            raise MatineeError(f"Cannot read {self.path}: {error.strerror}.") from None
        except (ValueError, TypeError, KeyError, RecursionError):
            self._set_aside()
        return self.kind()

    @contextmanager
    def changing(self) -> Iterator[R]:
        """Read it afresh, so that another window's changes stay, and then replace it in one step."""
        yield (record := self.read())
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise MatineeError(f"Cannot make {self.path.parent}: {error.strerror}.") from None
        contents = {"version": self.kind.newest_version, **record.model_dump(mode="json")}
        with replacing(self.path) as draft:
            draft.write_text(json.dumps(contents, indent=1), "utf-8")

    def _set_aside(self) -> None:
        spare = unused(self.path.with_stem(f"{self.path.stem}-damaged"))
        try:
            patiently(lambda: self.path.rename(spare))
        except OSError as error:
            raise MatineeError(f"{self.path} is damaged, and cannot be set aside: {error.strerror}.") from None
        self.notice = (
            f"{self.path.name} was damaged. It is kept as {spare.name} in {spare.parent}, and a new one begun."
        )
