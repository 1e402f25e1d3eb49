"""A module's fingerprint changes with its code, and with the code of every module in models/ that it imports."""

import hashlib
import re
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

FINGERPRINT_BYTES = 32
ROOT = Path(__file__).parents[2]
LAYOUT = "matinee.scenes.render.cache"  # This module lays out the files, so it counts too.
# Parsing the files would add a tenth of a second to every start. A test holds this pattern to Python's own parser.
IMPORT = re.compile(r"^ *from (\.[\w.]*|matinee\.models[\w.]*) import (\([^)]*|.*)", re.MULTILINE)


@cache
def fingerprint(module: str) -> bytes:
    return hashlib.sha256("".join(map(_source, [LAYOUT, *sorted(modules_behind(module))])).encode()).digest()


def modules_behind(module: str) -> set[str]:
    found, waiting = set[str](), {module}
    while waiting:
        found |= waiting
        waiting = {imported for each in waiting for imported in _imported_by(each)} - found
    return found


@cache
def _imported_by(module: str) -> set[str]:
    found = set[str]()
    for origin, names in IMPORT.findall(_source(module)):
        origin = resolve_name(origin, module.rpartition(".")[0])
        found |= {origin} if _source(origin) else {f"{origin}.{name}" for name in re.findall(r"\w+", names)}
    return set(filter(_source, found))


@cache
def _source(module: str) -> str:
    """A package has none, since its `__init__.py` is only a docstring."""
    path = ROOT.joinpath(*module.split(".")[1:]).with_suffix(".py")
    return path.read_text("utf-8") if path.is_file() else ""
