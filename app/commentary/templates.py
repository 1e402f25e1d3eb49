"""An event's `told` is a template for its sentence, such as "{unit} drops shield {facing:shield}.".

A field that holds a unit becomes its name. After a colon comes one of `FORMATS`, or "yes words/no words", which picks
by whether the field is true. Those words may hold fields too. `{dice[0]}` is the first item of a list.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from inspect import cleandoc
from string import Formatter
from typing import get_args, get_type_hints

from matinee.boards.hexes import DIRECTIONS
from matinee.ecs.events import Event, Unit
from matinee.ecs.wording import counted


def hex_name(at: Sequence[int]) -> str:
    """Name a hex as the map prints it, if it is on the printed map."""
    return f"hex {at[0]:02}{at[1]:02}" if 0 <= min(at) <= max(at) < 100 else f"hex {at[0]}, {at[1]}"


def square_name(at: Sequence[int]) -> str:
    return f"({at[0]}, {at[1]})"


def total(roll: int, bonus: int) -> str:
    """Give a d20's sum. A natural 1 or 20 is called so, because it decides whatever the sum is."""
    return f"{'natural' if roll in (1, 20) else 'roll'} {roll}{bonus:+} = {roll + bonus}"


def with_commas(things: Sequence[object]) -> str:
    return ", ".join(map(str, things))


# Besides these, "total" gives a d20 with the event's `bonus`.
FORMATS: dict[str, Callable[..., object]] = {
    "hex": hex_name,
    "square": square_name,
    "heading": lambda heading: DIRECTIONS[heading],
    "direction": lambda roll: DIRECTIONS[roll - 1],  # A d6 picks a direction from 1, where a heading counts from 0.
    "shield": lambda facing: f"#{facing + 1}",
    "hexes": lambda count: counted(count, "hex"),
    "count": len,
}


def filled(template: str, kind: type, event: Mapping[str, object], names: Mapping[int, str]) -> str:
    """Fill in a template from an event of the given declaration."""
    words = []
    for text, field, form, _ in Formatter().parse(template):
        words.append(text)
        if field is None:
            continue
        name, _, index = field.removesuffix("]").partition("[")
        value = event.get(name)
        if index and isinstance(value, Sequence):
            value = value[int(index)]
        if form and "/" in form:
            yes, _, no = form.partition("/")
            words.append(filled(yes if value else no, kind, event, names))
        elif form == "total" and isinstance(value, int) and isinstance(bonus := event["bonus"], int):
            words.append(total(value, bonus))
        else:
            words.append(
                str(FORMATS[form](value)) if form else _plain(value, names if name in _unit_fields(kind) else {})
            )
    return "".join(words)


def told_plainly(kind: type, event: Mapping[str, object], names: Mapping[int, str]) -> str:
    """Tell an event that has no words of its own, by the first sentence of its docstring and its fields."""
    sentence = " ".join(cleandoc(kind.__doc__ or f"{event['type']}").split()).split(". ")[0].removesuffix(".")
    fields = [name for name in _hints(kind) if name not in _hints(Event) and event.get(name) is not None]
    details = "; ".join(f"{name.replace('_', ' ')} {{{name}}}" for name in fields)
    return f"{sentence}: {filled(details, kind, event, names)}." if fields else f"{sentence}."


def _plain(value: object, names: Mapping[int, str]) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return with_commas([f"{key} {_plain(each, names)}" for key, each in value.items()])
    if isinstance(value, list | tuple):
        return with_commas(
            [f"({_plain(each, names)})" if isinstance(each, list | tuple) else _plain(each, names) for each in value]
        )
    return names[value] if isinstance(value, int) and value in names else str(value)


@cache
def _hints(kind: type) -> dict[str, object]:
    return get_type_hints(kind, include_extras=True)


@cache
def _unit_fields(kind: type) -> set[str]:
    def holds_a_unit(hint: object) -> bool:
        return hint == Unit or any(map(holds_a_unit, get_args(hint)))

    return {name for name, hint in _hints(kind).items() if holds_a_unit(hint)}
