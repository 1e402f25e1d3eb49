"""`.battle` files: versioned JSON, compressed with gzip. Loading one never runs anything that it names."""

import gzip
import json
import zlib
from pathlib import Path
from typing import Any

from ..ecs.errors import MatineeError
from ..ecs.events import Event
from .files import replacing
from .loading import GAMES
from .tables import Table

KIND, VERSION = "matinee battle", 1
LARGEST = 256 * 2**20  # bytes of JSON; a long battle has under a hundredth of that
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
    with replacing(path) as draft, draft.open("wb") as file, gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
        packed.write(json.dumps(contents).encode())  # with no name or date, so that one seed is one file


def read_battle(path: Path) -> tuple[Table, list[Event], Table | None]:
    """The scenario as it was resolved, the events, and what is needed to play on if the battle is not over."""
    contents = _unpacked(path)
    if not isinstance(contents, dict) or contents.get("kind") != KIND:
        raise MatineeError(f"{path} is not a battle file. Make one with: matinee run SCENARIO -o FILE.battle")
    version = contents.get("version")
    if isinstance(version, int) and version > VERSION:
        raise MatineeError(
            f"{path} is a version {version} battle file, and this Matinee reads version {VERSION}. "
            "Upgrade Matinee to open it."
        )
    if version != VERSION or not isinstance(contents.get("scenario"), dict):
        raise MatineeError(f"{path} is damaged: it lacks its version or its scenario. {AGAIN}")
    unfinished = contents.get("unfinished") if isinstance(contents.get("unfinished"), dict) else None
    if fault := _fault(contents.get("events"), over=unfinished is None):
        raise MatineeError(f"{path} is damaged: {fault}. {AGAIN}")
    return contents["scenario"], contents["events"], unfinished


def _unpacked(path: Path) -> Any:
    try:
        with gzip.open(path) as file:
            text = file.read(LARGEST)  # any more is left unread, so the JSON is broken
        if not text:
            raise MatineeError(f"{path} is empty. {AGAIN}")
        return json.loads(text)
    except EOFError:
        raise MatineeError(f"{path} is cut short. {AGAIN}") from None
    except (gzip.BadGzipFile, zlib.error, ValueError, RecursionError):
        raise MatineeError(f"{path} is damaged, or is not a battle file. Check that it is the right one.") from None
    except OSError as error:
        raise MatineeError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def _fault(events: Any, over: bool) -> str | None:
    if not (isinstance(events, list) and events and all(isinstance(event, dict) for event in events)):
        return "it holds no list of events"
    if (events[0].get("type"), events[-1].get("type") == "end") != ("start", over):
        return "it holds no whole battle"
    units = [event.get("unit") for event in events if event.get("type") == "spawn"]
    for number, event in enumerate(events, 1):
        for field, kind in {"type": str, "turn": int, **FIELDS.get(str(event.get("type")), {})}.items():
            if field not in event or not isinstance(event[field], kind):
                return f"event {number} has no proper {field!r}"
        if any(field in event and event[field] not in units for field in ("unit", "target", "transport", "launcher")):
            return f"event {number} names a unit that is not in the battle"
    if events[0]["game"] not in GAMES:
        return f"its game, {events[0]['game']!r}, is not one of this Matinee's"
    return None if units or not over else "it holds no units"
