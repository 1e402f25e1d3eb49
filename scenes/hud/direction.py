"""Unicode's bidirectional algorithm puts right-to-left words, numbers and Latin words in order on a line."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Any

from bidi import algorithm
from bidi.mirror import MIRRORED

from matinee.scenarios.tables import JOINERS

from .clusters import runs_right_to_left

LEFT_TO_RIGHT_MARK = "\u200e"
RIGHT_TO_LEFT_MARK = "\u200f"
SIDES = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # Beside a bracket, a number counts as right-to-left.


def is_right_to_left(words: str) -> bool:
    """The first letter decides."""
    return not words.isascii() and bool(algorithm.get_base_level(words))


def with_names_set_apart(words: str, names: Collection[str]) -> str:
    """Keep right-to-left names from turning an English sentence round, or taking in the words that follow them."""
    rest = words
    for part in sorted({part for name in names for part in name.split()}, key=lambda part: (-len(part), part)):
        rest = rest.replace(part, "")
    if rest == words or any(map(runs_right_to_left, rest)) or not any(map(str.isalpha, rest)):
        return words
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return LEFT_TO_RIGHT_MARK + re.sub(f"({longest_first})(?!\\w)", rf"\1{LEFT_TO_RIGHT_MARK}", words)


def directed(line: str, right_to_left: bool) -> str:
    """Mark a line that would not take its paragraph's direction by itself."""
    if is_right_to_left(line) == right_to_left:
        return line
    return (RIGHT_TO_LEFT_MARK if right_to_left else LEFT_TO_RIGHT_MARK) + line


def mirrored(letter: str) -> str:
    return str(MIRRORED.get(letter, letter))


def levels_of(clusters: Sequence[str]) -> list[int]:
    """Give each cluster's level, which is odd if it runs from right to left."""
    bases = "".join(map(_base, clusters))
    level, storage = algorithm.get_base_level(bases), algorithm.get_empty_storage()
    storage |= {"base_level": level, "base_dir": "LR"[level]}
    algorithm.get_embedding_levels(bases, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    _resolve_brackets(storage["chars"], "LR"[level])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [each["level"] for each in storage["chars"]]


def left_to_right(levels: Sequence[int]) -> list[int]:
    """List the indices of things at these levels, as they are seen from the left."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        stretches = groupby(order, [each >= level for each in levels].__getitem__)
        order = [index for turned, stretch in stretches for index in list(stretch)[:: -1 if turned else 1]]
    return order


def _base(cluster: str) -> str:
    """The algorithm drops or refuses a letter with no direction, so a neutral sign stands in for that."""
    base = cluster.lstrip(JOINERS)[:1]
    return base if base and unicodedata.bidirectional(base) not in ("", "BN") else "*"


def _resolve_brackets(letters: list[dict[str, Any]], paragraph: str) -> None:
    """Give both of a pair of brackets one direction. This is the algorithm's rule N0, which the library lacks."""
    for first, last in sorted(_bracket_pairs([each["ch"] for each in letters])):
        sides = [SIDES.get(each["type"]) for each in letters]
        if inside := set(filter(None, sides[first:last])):
            before = next(filter(None, reversed(sides[:first])), paragraph)
            letters[first]["type"] = letters[last]["type"] = paragraph if paragraph in inside else before


def _bracket_pairs(letters: list[str]) -> Iterator[tuple[int, int]]:
    opened: list[int] = []
    for index, letter in enumerate(letters):
        if unicodedata.category(letter) == "Ps" and letter in MIRRORED:
            opened.append(index)
        elif matching := [depth for depth, start in enumerate(opened) if mirrored(letters[start]) == letter]:
            yield opened[matching[-1]], index
            del opened[matching[-1] :]
