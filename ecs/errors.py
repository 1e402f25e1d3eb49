"""These errors are for mistakes that a user can put right."""

from collections.abc import Iterable
from difflib import get_close_matches


class MatineeError(Exception):
    """The user can put this right. The message gives the cause and the fix."""


class IllegalOrderError(MatineeError):
    """The rules forbid this order. The battle is unchanged."""


def unknown(what: str, name: str, known: Iterable[str]) -> MatineeError:
    """Make the error for a name that matches nothing. It gives the nearest match, or else the choices."""
    known = sorted(known)
    match = nearest(name, known)
    advice = f"Did you mean {match!r}?" if match else f"Choose from: {', '.join(known)}."
    return MatineeError(f"Unknown {what} {name!r}. {advice}")


def nearest(name: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name, list(known), n=1, cutoff=0.7)), None)
