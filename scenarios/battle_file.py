"""`.battle` files: versioned JSON, compressed with gzip. Loading one never runs anything that it names."""

import gzip
import json
import zlib
from pathlib import Path
from typing import Any

from ..ecs.errors import MatineeError
from ..ecs.events import Event
from .files import replacing
from .tables import Table

KIND, VERSION = "matinee battle", 1


def write_battle(path: Path, scenario: Table, events: list[Event]) -> None:
    contents = {"kind": KIND, "version": VERSION, "seed": events[0]["seed"], "scenario": scenario, "events": events}
    with replacing(path) as draft:
        draft.write_bytes(gzip.compress(json.dumps(contents).encode(), mtime=0))  # no date, so one seed is one file


def read_battle(path: Path) -> tuple[Table, list[Event]]:
    """The scenario as it was resolved, and the events."""
    contents = _unpacked(path)
    if not isinstance(contents, dict) or contents.get("kind") != KIND:
        raise MatineeError(f"{path} is not a battle file. Make one with: matinee run SCENARIO -o FILE.battle")
    if contents.get("version") != VERSION:
        raise MatineeError(
            f"{path} is a version {contents.get('version')} battle file, and this Matinee reads version {VERSION}. "
            "Upgrade Matinee to open it."
        )
    scenario, events = contents.get("scenario"), contents.get("events")
    whole = isinstance(scenario, dict) and isinstance(events, list) and all(isinstance(e, dict) for e in events)
    if not (whole and events and events[0].get("type") == "start" and events[-1].get("type") == "end"):
        raise MatineeError(f"{path} is damaged: it holds no whole battle. Run the battle again from its seed.")
    return contents["scenario"], contents["events"]


def _unpacked(path: Path) -> Any:
    try:
        packed = path.read_bytes()
    except OSError as error:
        raise MatineeError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    if not packed:
        raise MatineeError(f"{path} is empty. Copy it again, or run the battle again from its seed.")
    try:
        return json.loads(gzip.decompress(packed))
    except EOFError:
        raise MatineeError(f"{path} is cut short. Copy it again, or run the battle again from its seed.") from None
    except (gzip.BadGzipFile, zlib.error, ValueError):
        raise MatineeError(f"{path} is damaged, or is not a battle file. Check that it is the right one.") from None
