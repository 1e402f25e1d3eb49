"""A `.battle` file is versioned JSON, compressed with gzip. Loading one never runs anything that it names."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from matinee.ecs.errors import MatineeError
from matinee.ecs.event_checks import LogSoFar, as_json, json_number
from matinee.ecs.events import Event
from matinee.ecs.user_errors import cause
from matinee.scenarios.games import GAMES
from matinee.scenarios.tables import Table
from matinee.systems.events import start_of

from .files import patiently
from .version_1 import set_aside, upgrade

KIND = "matinee battle"
VERSION = 2
MB = 2**20
# These limits keep a file from taking all the memory. A long battle comes to about a hundredth of each size.
LARGEST_FILE = 8 * MB
LARGEST_UNPACKED = 32 * MB
MOST_VALUES = 3_000_000
DEEPEST = 32
GZIP = b"\x1f\x8b"
GZIP_WINDOW = 31
MAKE_ONE = "Make one with: matinee run SCENARIO -o FILE.battle"
AGAIN = "Copy it again, or run the battle again from its seed."
# These are the errors that a file's parts raise when they do not fit together.
MISFITS = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, StopIteration, AssertionError)


class Contents(NamedTuple):
    scenario: Table  # This is the scenario as it was resolved.
    events: list[Event]
    unfinished: Table | None  # This is what is needed to play on, if the battle is not over.
    history: Table | None = None  # These are the orders and the dice that were given.


def is_battle_file(source: str | PathLike[str]) -> bool:
    return Path(source).suffix.lower() == ".battle"


def packed_battle(
    path: Path, scenario: Table, events: list[Event], unfinished: Table | None = None, history: Table | None = None
) -> bytes:
    """Return the bytes of a file. The path is only for messages."""
    seed = start_of(events)["seed"]
    contents = {"kind": KIND, "version": VERSION, "seed": seed, "scenario": scenario, "events": events}
    if unfinished is not None:
        contents["unfinished"] = unfinished
    if history is not None:
        contents["history"] = history
    try:
        text = json.dumps(as_json(contents), allow_nan=False).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise MatineeError(
            f"Cannot write {path}: the battle holds a value that is not JSON ({error}). Check its house rules."
        ) from None
    if excess := _excess(text):
        raise MatineeError(f"Cannot write {path}: the battle {excess}. Lower its turn_limit or its points.")
    packed = io.BytesIO()
    with gzip.GzipFile("", "wb", fileobj=packed, mtime=0) as file:  # With no name or date, one seed is one file.
        file.write(text)
    return packed.getvalue()


@contextmanager
def blaming(path: Path | None) -> Iterator[None]:
    """Wrap the use of a loaded file, so that an edit which no check has caught still ends in a message."""
    try:
        yield
    except MISFITS as error:
        if path is None:
            raise
        raise MatineeError(
            f"{path} seems to be damaged: its parts do not fit together ({cause(error)}). {AGAIN} "
            "If nobody has edited it, this is a fault in Matinee."
        ) from error


def read_battle(path: Path) -> Contents:
    return unpacked_battle(path, bytes_in(path))


def bytes_in(path: Path) -> bytes:
    """No more is read than shows a file to be over the limit."""
    try:
        with patiently(lambda: path.open("rb")) as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise MatineeError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def unpacked_battle(path: Path, packed: bytes) -> Contents:
    """The path is only for messages."""
    contents = _parsed(path, _text(path, packed))
    if not isinstance(contents, dict) or contents.get("kind") != KIND:
        raise MatineeError(f"{path} is not a battle file: it holds some other JSON. {MAKE_ONE}")
    version = contents.get("version")
    if type(version) is int and not 1 <= version <= VERSION:
        fix = "Upgrade Matinee to open it." if version > VERSION else AGAIN
        raise MatineeError(
            f"{path} is a version {version} battle file, and this Matinee reads versions 1 to {VERSION}. {fix}"
        )
    if type(version) is not int or not isinstance(contents.get("scenario"), dict):
        raise MatineeError(f"{path} is damaged: it lacks its version or its scenario. {AGAIN}")
    unfinished = contents.get("unfinished") if isinstance(contents.get("unfinished"), dict) else None
    if fault := _fault(contents.get("events"), version, over=unfinished is None):
        raise MatineeError(f"{path} is damaged: {fault}. {AGAIN}")
    if unfinished is not None and version == 1:
        # A game that does not fit can still be watched, and is called damaged when it is resumed.
        with suppress(*MISFITS):
            upgrade(unfinished["world"], contents["events"][0]["game"])
    history = contents.get("history") if isinstance(contents.get("history"), dict) else None
    return Contents(contents["scenario"], contents["events"], unfinished, history)


def _parsed(path: Path, text: bytes) -> Any:
    if excess := _excess(text):
        raise MatineeError(f"{path} {excess}. Check that it is the right one.")
    try:
        contents = json.loads(text, parse_float=json_number, parse_constant=json_number)
        if _is_shallow(contents):
            return contents
    except ValueError:
        raise MatineeError(f"{path} is not a battle file: what it unpacks to is not JSON. {MAKE_ONE}") from None
    except RecursionError:
        pass
    raise MatineeError(f"{path} is not a battle file: it is nested over {DEEPEST} deep, which is the limit. {MAKE_ONE}")


def _text(path: Path, packed: bytes) -> bytes:
    """No more is unpacked than shows a file to be over a limit."""
    if not packed:
        raise MatineeError(f"{path} is empty. {AGAIN}")
    if not GZIP.startswith(packed[:2]):
        raise MatineeError(f"{path} is not a battle file: it is not packed with gzip. {MAKE_ONE}")
    if len(packed) > LARGEST_FILE:
        raise MatineeError(
            f"{path} is over {LARGEST_FILE // MB} MB, which is the limit. Check that it is the right one."
        )
    unpacker = zlib.decompressobj(GZIP_WINDOW)
    try:
        text = unpacker.decompress(packed, LARGEST_UNPACKED + 1)
    except zlib.error:
        raise MatineeError(f"{path} is damaged: it does not unpack. {AGAIN}") from None
    if not unpacker.eof and len(text) <= LARGEST_UNPACKED:
        raise MatineeError(f"{path} is cut short. {AGAIN}")
    return text


def _excess(text: bytes) -> str | None:
    if len(text) > LARGEST_UNPACKED:
        return f"is over {LARGEST_UNPACKED // MB} MB unpacked, which is the limit"
    # Two bytes of JSON can take seventy once they are parsed.
    if sum(map(text.count, (b",", b"[", b"{"))) > MOST_VALUES:
        return f"holds over {MOST_VALUES:,} values, which is the limit"
    return None


def _is_shallow(contents: Any) -> bool:
    level = [contents] if isinstance(contents, dict | list) else []
    for _ in range(DEEPEST):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in inside for value in values if isinstance(value, (dict, list))]
    return not level


def _fault(events: Any, version: int, over: bool) -> str | None:
    if not (isinstance(events, list) and events and all(isinstance(event, dict) for event in events)):
        return "it holds no list of events"
    types = [event.get("type") for event in events]
    if types[0] != "start" or ("end" not in types if over else types[-1] == "end"):
        return "it holds no whole battle"
    if not isinstance(game := events[0].get("game"), str):
        return "event 1 has no proper 'game'"
    if game not in GAMES:
        return f"its game, {game!r}, is not one of this Matinee's"
    log = LogSoFar(game, GAMES[game].sides)
    for number, event in enumerate(events, 1):
        if (fault := log.add(event)) and not (version == 1 and set_aside(event)):
            return f"event {number}, of type {event.get('type')!r:.40}, {fault}"
    return None if log.spawns or not over else "it holds no units"
