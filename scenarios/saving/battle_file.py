"""`.battle` files: versioned JSON, compressed with gzip. Loading one never runs anything that it names."""

import gzip
import json
import math
import zlib
from pathlib import Path
from typing import Any

from ...ecs.errors import MatineeError
from ...ecs.events import Event
from ..games import GAMES
from ..tables import Table
from .files import replacing

KIND, VERSION = "matinee battle", 1
MB = 2**20
# Limits, so that a file cannot take all the memory. A long battle comes to about a hundredth of each size.
LARGEST_FILE, LARGEST_UNPACKED, MOST_VALUES, DEEPEST = 8 * MB, 32 * MB, 3_000_000, 32
GZIP, GZIP_WINDOW = b"\x1f\x8b", 31
MAKE_ONE = "Make one with: matinee run SCENARIO -o FILE.battle"
AGAIN = "Copy it again, or run the battle again from its seed."
NOTHING = type(None)
# The fields that both games promise, besides `type` and `turn`.
FIELDS: dict[str, dict[str, type | tuple[type, ...]]] = {
    "start": {"scenario": str, "seed": int, "game": str, "title": str, "tagline": str},
    "spawn": {"unit": int, "kind": str, "side": str, "at": list, "name": str, "model": str, "scale": (int, float)},
    "move": {"unit": int, "at": list},
    "attack": {"unit": int, "target": int, "weapon": str, "roll": (int, NOTHING), "hit": bool, "damage": int},
    "damage": {"unit": int, "amount": int, "absorbed": dict, "taken": int, "weapon": str},
    "destroyed": {"unit": int},
    "reconstituted": {"unit": int},
    "end": {"winner": (str, NOTHING), "reason": str},
}


def write_battle(path: Path, scenario: Table, events: list[Event], unfinished: Table | None = None) -> None:
    contents = {"kind": KIND, "version": VERSION, "seed": events[0]["seed"], "scenario": scenario, "events": events}
    if unfinished is not None:
        contents["unfinished"] = unfinished
    text = json.dumps(as_json(contents)).encode()
    if excess := _excess(text):
        raise MatineeError(f"Cannot write {path}: the battle {excess}. Lower its turn_limit or its points.")
    with replacing(path) as draft, draft.open("wb") as file, gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
        packed.write(text)  # with no name or date, so that one seed is one file


def as_json(value: Any) -> Any:
    """A copy in JSON's own types, and with 1 for 1.0: a saved world does not keep that difference."""
    return json.loads(json.dumps(value), parse_float=_number)


def _number(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(text)
    return int(number) if number.is_integer() else number


def read_battle(path: Path) -> tuple[Table, list[Event], Table | None]:
    """The scenario as it was resolved, the events, and what is needed to play on if the battle is not over."""
    contents = _unpacked(path)
    if not isinstance(contents, dict) or contents.get("kind") != KIND:
        raise MatineeError(f"{path} is not a battle file: it holds some other JSON. {MAKE_ONE}")
    version = contents.get("version")
    if type(version) is int and version != VERSION:
        fix = "Upgrade Matinee to open it." if version > VERSION else AGAIN
        raise MatineeError(
            f"{path} is a version {version} battle file, and this Matinee reads version {VERSION}. {fix}"
        )
    if type(version) is not int or not isinstance(contents.get("scenario"), dict):
        raise MatineeError(f"{path} is damaged: it lacks its version or its scenario. {AGAIN}")
    unfinished = contents.get("unfinished") if isinstance(contents.get("unfinished"), dict) else None
    if fault := _fault(contents.get("events"), over=unfinished is None):
        raise MatineeError(f"{path} is damaged: {fault}. {AGAIN}")
    return contents["scenario"], contents["events"], unfinished


def _unpacked(path: Path) -> Any:
    text = _text(path)
    if excess := _excess(text):
        raise MatineeError(f"{path} {excess}. Check that it is the right one.")
    try:
        contents = json.loads(text, parse_float=_number, parse_constant=_number)
        if _is_shallow(contents):
            return contents
    except ValueError:
        raise MatineeError(f"{path} is not a battle file: what it unpacks to is not JSON. {MAKE_ONE}") from None
    except RecursionError:
        pass
    raise MatineeError(f"{path} is not a battle file: it is nested over {DEEPEST} deep, which is the limit. {MAKE_ONE}")


def _text(path: Path) -> bytes:
    """No more is read or unpacked than shows a file to be over a limit."""
    try:
        with path.open("rb") as file:
            packed = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise MatineeError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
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
    if sum(map(text.count, (b",", b"[", b"{"))) > MOST_VALUES:  # two bytes of JSON can take seventy once parsed
        return f"holds over {MOST_VALUES:,} values, which is the limit"
    return None


def _is_shallow(contents: Any) -> bool:
    level = [contents] if isinstance(contents, dict | list) else []
    for _ in range(DEEPEST):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in inside for value in values if isinstance(value, (dict, list))]
    return not level


def _fault(events: Any, over: bool) -> str | None:
    if not (isinstance(events, list) and events and all(isinstance(event, dict) for event in events)):
        return "it holds no list of events"
    if (events[0].get("type"), events[-1].get("type") == "end") != ("start", over):
        return "it holds no whole battle"
    units = {event["unit"] for event in events if event.get("type") == "spawn" and isinstance(event.get("unit"), int)}
    for number, event in enumerate(events, 1):
        for field, kind in {"type": str, "turn": int, **FIELDS.get(str(event.get("type")), {})}.items():
            if field not in event or not isinstance(event[field], kind):
                return f"event {number} has no proper {field!r}"
        if event["type"] == "spawn" and events[0]["game"] == "space" and not isinstance(event.get("role"), str):
            return f"event {number} has no proper 'role'"
        named = (event[field] for field in ("unit", "target", "transport", "launcher") if field in event)
        if not all(isinstance(unit, int) and unit in units for unit in named):
            return f"event {number} names a unit that is not in the battle"
    if events[0]["game"] not in GAMES:
        return f"its game, {events[0]['game']!r}, is not one of this Matinee's"
    return None if units or not over else "it holds no units"
