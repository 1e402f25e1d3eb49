"""The Python reference is made from the public names themselves, so that its signatures and fields are true."""

import dataclasses
import inspect
from collections.abc import Iterator
from enum import Enum
from types import ModuleType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import matinee
from matinee.ecs.decisions import Decision
from matinee.scenarios.descriptions import description_of, field_comments
from matinee.systems.space.energy.lines import LINES

PREFACE = """\
# Python reference

Every public name, with its signature or its fields. [The Python page](python.md) says how to use them. This page is
made from the code: `python -m matinee.app.reference docs` makes it again.
"""
MODULES = (matinee, matinee.rules, matinee.city, matinee.space)
# These classes have more members than are public, so theirs are named here. Others show all that they define.
MEMBERS = {
    "World": "query get find has exists side_of distance resource add discard emit ask",
    "Decision": "candidates refusal worth obey options default random describe",
    "Card": "",
}
# Python keeps no docstring for an attribute, so those of classes without fields are described here.
ATTRIBUTES = {
    "Cut": {
        "replay": "The battle that it films.",
        "shots": "Its list of `Shot`, which you may change.",
        "size": "The width and the height that its cameras are chosen for.",
        "look": '`"color"` or `"newsreel"`.',
        "hud": "Whether the film has gauges, labels, captions and titles.",
        "path": "The file that it was loaded from or saved to, or `None`.",
        "warnings": "What was odd in the file when it was loaded.",
    },
    "Sweep": {
        "tallies": "A `Tally` for each choice of settings. The last varied key changes fastest.",
        "sides": "The names of the two sides.",
        "seeds": "The range of seeds that each choice was played with.",
        "failures": "Why the first few battles that failed did so.",
    },
    "Tally": {
        "settings": "The value of each varied key.",
        "wins": "The number of wins, by side.",
        "draws": "The number of battles that ended with no winner.",
        "unfinished": "The number of battles that were stopped by the turn limit.",
        "failed": "The number of battles that stopped with an error.",
    },
    "World": {
        "clock": "Its `turn` is the turn or round. Its `impulse` is the impulse in space, and `None` in the city.",
        "events": "The log so far.",
        "blows": "Append a `Blow` to this list to hurt a unit.",
        "dice": "Roll with its `d6(purpose)` and `d20(purpose)`.",
    },
    "HouseRule": {
        "world": "The `World` of the battle.",
        "before": "The rule runs just before the system of this name.",
        "after": "The rule runs just after the system of this name.",
        "needs": "The rule is skipped while no unit has this component.",
    },
    "Decision": {
        "answered_by": "The kinds of order that answer it.",
        "title": "The question that a player reads.",
    },
}
NOT_BUILT_BY_USERS = ("Replay", "Sweep", "Tally", "World", "Bot", "HouseRule")


def page() -> str:
    lines = [PREFACE]
    for module in MODULES:
        lines.append(f"## {module.__name__}\n")
        for name in module.__all__:
            if not isinstance(thing := getattr(module, name), ModuleType):
                lines += [f"### {name}\n", *(_of_a_class(thing) if isinstance(thing, type) else _of_a_function(thing))]
    lines += [
        "## Equipment lines\n",
        "These are the keys of `EnergyPlan.equipment`.\n",
        "| Key | Its amount |\n|---|---|",
    ]
    return "\n".join([*lines, *(f"| `{line.name}` | {line.about} |" for line in LINES.values())]) + "\n"


def _signature(function: Any) -> str:
    """Types are left out, since the editor shows them and they would bury the defaults."""
    signature, empty = inspect.signature(function), inspect.Parameter.empty
    kept = [each.replace(annotation=empty) for each in signature.parameters.values() if each.name != "self"]
    return str(signature.replace(parameters=kept, return_annotation=empty))


def _of_a_function(function: Any) -> Iterator[str]:
    yield f"    {function.__name__}{_signature(function)}\n"
    yield from [f"{description_of(function)}\n"] * bool(description_of(function))


def _of_a_class(kind: type) -> Iterator[str]:
    yield from [f"{description_of(kind)}\n"] * bool(description_of(kind))
    if issubclass(kind, Enum):
        yield f"One of {', '.join(f'`{each.name}`' for each in kind)}.\n"
    elif issubclass(kind, Decision) and kind is not Decision:
        fields = ", ".join(f"`{field.name}`" for field in dataclasses.fields(kind))
        orders = " or ".join(f"`{order.__name__}`" for order in kind.answered_by)
        yield f"A decision, with {fields}. Answer it with {orders}.\n"
    elif not issubclass(kind, Exception):
        if not (dataclasses.is_dataclass(kind) or kind.__name__ in NOT_BUILT_BY_USERS):
            yield f"    {kind.__name__}{_signature(kind)}\n"
        yield from _table("| Field | Type | Default | Meaning |", list(_fields(kind)))
        yield from _table("| Member | Meaning |", list(_members(kind)))
        for part in _parts(kind):
            yield f"Each `{part.__name__}` has these fields.\n"
            yield from _table("| Field | Type | Default | Meaning |", list(_fields(part)))


def _parts(kind: type) -> list[type]:
    """List the classes that a class holds in a tuple, and that have no public name of their own."""
    public = {name for module in MODULES for name in module.__all__}
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    held = [part for field in fields for part in get_args(field.type) if isinstance(part, type)]
    return [part for part in held if dataclasses.is_dataclass(part) and part.__name__ not in public]


def _fields(kind: type) -> Iterator[tuple[str, ...]]:
    comments = field_comments(kind)
    for field in dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ():
        made = field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
        if not field.name.startswith("_"):
            default = "" if made is dataclasses.MISSING else f"`{made!r}`"
            yield f"`{field.name}`", f"`{_type_name(field.type)}`", default, comments.get(field.name, "")


def _type_name(hint: Any) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _type_name(arguments[0])
    if origin in (Union, UnionType):
        return " or ".join(map(_type_name, arguments))
    if origin is Literal:
        return " or ".join(map(repr, arguments))
    if origin and arguments:
        return f"{origin.__name__}[{', '.join(map(_type_name, arguments))}]"
    return {Ellipsis: "...", type(None): "None"}.get(hint) or getattr(hint, "__name__", str(hint))


def _members(kind: type) -> Iterator[tuple[str, ...]]:
    yield from ((f"`{name}`", meaning) for name, meaning in ATTRIBUTES.get(kind.__name__, {}).items())
    names = MEMBERS[kind.__name__].split() if kind.__name__ in MEMBERS else vars(kind)
    for name in (name for name in names if not name.startswith("_")):
        if isinstance(member := getattr(kind, name), property):
            yield f"`{name}`", description_of(member)
        elif inspect.isfunction(member) or inspect.ismethod(member):
            yield f"`{name}{_signature(member)}`", description_of(member)


def _table(heading: str, rows: list[tuple[str, ...]]) -> Iterator[str]:
    if rows:
        cells = (" | ".join(cell.replace("|", "\\|") for cell in row) for row in rows)
        yield "\n".join([heading, "|---" * len(rows[0]) + "|", *(f"| {row} |" for row in cells), ""])
