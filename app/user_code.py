"""These functions load the bots and house rules that a user names as FILE.py:Class. No name from a file gets here."""

import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import ModuleType
from zlib import crc32

from matinee.ecs.errors import MatineeError, unknown
from matinee.ecs.house_rules import HouseRule
from matinee.ecs.user_errors import reporting_as

RuleChoice = type[HouseRule] | str
MODULE_PREFIX = "matinee_user_"


def names_a_file(text: str) -> bool:
    return ":" in text or text.lower().endswith(".py")


def is_from_a_named_file(kind: type) -> bool:
    return kind.__module__.startswith(MODULE_PREFIX)


def class_named(text: str) -> type:
    file, name = _parts(text)
    try:
        module = _module(file.resolve(), file.read_bytes())
    except OSError as error:
        raise MatineeError(f"Cannot read {file}: {error.strerror}. Check the path.") from None
    classes = {key: each for key, each in vars(module).items() if isinstance(each, type)}
    if name not in classes:
        written = [key for key, each in classes.items() if each.__module__ == module.__name__]
        raise MatineeError(f"{file}: {unknown('class', name, written)}" if written else f"{file} defines no class.")
    return classes[name]


def from_anywhere(text: str) -> str:
    """Name the same class for a process that works in another folder."""
    file, name = _parts(text)
    return f"{file.resolve()}:{name}"


def short_name(text: str) -> str:
    file, name = _parts(text)
    return f"{file.name}:{name}"


def house_rules(choices: Iterable[RuleChoice]) -> tuple[type[HouseRule], ...]:
    """Call this before a scenario is read, since its cards may list a trait that one of these files declares."""
    if isinstance(choices, str | type):
        raise MatineeError("Give house rules in a list, even if there is only one: rules=[MyRule]")
    rules = []
    for choice in choices:
        rule = class_named(choice) if isinstance(choice, str) else choice
        if not (isinstance(rule, type) and issubclass(rule, HouseRule)):
            raise MatineeError(f"{choice} is not a house rule. Give a subclass of matinee.rules.HouseRule.")
        rules.append(rule)
    return tuple(rules)


def _parts(text: str) -> tuple[Path, str]:
    file, _, name = text.strip().rpartition(":")  # The last colon counts, since a path on Windows has one of its own.
    if not (file.lower().endswith(".py") and name.isidentifier()):
        raise MatineeError(f"{text!r} does not name a class in a file. Write it like this: my_code.py:MyClass")
    return Path(file).expanduser(), name


@cache
def _module(file: Path, source: bytes) -> ModuleType:
    """Each version of a file runs once in a process. As a script may, it can import the files beside it."""
    module = ModuleType(f"{MODULE_PREFIX}{crc32(bytes(file)):08x}")
    module.__file__ = str(file)
    sys.modules[module.__name__] = module  # `dataclass` looks for the module there.
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))
    with reporting_as(f"Cannot load {file.name}"):
        exec(compile(source, file, "exec"), vars(module))
    return module
