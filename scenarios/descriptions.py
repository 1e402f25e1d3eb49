"""A class is described by its docstring, and each of its fields by the comment at the end of its line."""

import inspect
import re
from contextlib import suppress
from functools import cache

COMMENTED_FIELD = re.compile(r"^    (\w+): .*?  # (.+)$", re.MULTILINE)


def description_of(thing: object) -> str:
    """Give a class's own docstring, or any other thing's, as one line."""
    if not isinstance(thing, type):
        return " ".join((thing.__doc__ or "").split())
    doc = vars(thing).get("__doc__") or ""
    is_a_signature = doc.startswith(f"{thing.__name__}(")  # A dataclass without a docstring is given one.
    return "" if is_a_signature else " ".join(doc.split())


@cache
def field_comments(kind: type) -> dict[str, str]:
    """Include those that it inherits. A `TypedDict` remembers its bases only in `__orig_bases__`."""
    bases = (*vars(kind).get("__orig_bases__", ()), *kind.__bases__)
    inherited = (field_comments(base) for base in reversed(bases) if isinstance(base, type))
    return {name: text for comments in (*inherited, _own_comments(kind)) for name, text in comments.items()}


def _own_comments(kind: type) -> dict[str, str]:
    if not kind.__module__.startswith(("pydantic", "builtins")) and vars(kind).get("__annotations__"):
        with suppress(OSError, TypeError):  # The class may not have been declared in a file.
            return dict(COMMENTED_FIELD.findall(_source(kind)))
    return {}


def _source(kind: type) -> str:
    """Find a class's source several times as fast as inspect.getsource, which parses the whole module each time."""
    module = inspect.getsource(inspect.getmodule(kind) or kind)
    found = re.search(rf"^class {kind.__name__}\b.*\n(?:(?: .*)?\n)*", module, re.MULTILINE)
    return found[0] if found else ""
