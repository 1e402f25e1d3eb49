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
# These classes have more members than are public, so theirs are named here. Others show all that they define.
MEMBERS = {
    "World": "query get find has exists side_of distance resource add discard emit ask",
    "Decision": "candidates refusal worth obey options default random describe",
    "Card": "",
}
NOT_BUILT_BY_USERS = ("Replay", "Sweep", "Tally", "World", "Bot", "HouseRule")


def page() -> str:
    lines = [PREFACE]
    for module in (matinee, matinee.rules, matinee.city, matinee.space):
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
