"""Captions are also a narrator's script. These helpers keep many ways to say a thing, in words that can be spoken.

A line has no symbols, colons or abbreviations, and no word that is said in two ways, such as "close" or "wound".
"""

import re
from functools import cache

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


@cache
def templates(text: str) -> tuple[str, ...]:
    """Split a text into its ways to say one thing, at each slash and line end."""
    return tuple(way.strip() for way in re.split(r"[/\n]", text.strip()))


def worded(text: str, **facts: object) -> tuple[str, ...]:
    """Give each way in a text, with its fields filled in. The facts go in last, so a name may have a slash in it."""
    return tuple(way.format(**facts) for way in templates(text))


def spelled(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def sentence(text: str) -> str:
    """End a user's words with a full stop, unless they have a stop of their own."""
    return text + "." * (text[-1:].isalnum() or text.endswith(")"))


def with_article(name: str) -> str:
    return re.sub(r"^(?:(The|An?) |(?!the |an? ))", lambda found: f"{(found[1] or 'the').lower()} ", name, count=1)
