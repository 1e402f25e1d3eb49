"""The errors that are a user's to mend."""

from collections.abc import Iterable
from difflib import get_close_matches


class MatineeError(Exception):
    """Something that the user can put right. The message gives the cause and the fix."""


class IllegalOrderError(MatineeError):
    """An order that the rules forbid. The battle is unchanged."""


def unknown(what: str, name: str, known: Iterable[str]) -> MatineeError:
    """The error for a name that matches nothing, with the nearest match or else the choices."""
    known = sorted(known)
    nearest = get_close_matches(name, known, n=1, cutoff=0.7)
    advice = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(known)}."
    return MatineeError(f"Unknown {what} {name!r}. {advice}")
