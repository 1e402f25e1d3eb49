"""A cut's text is divided into its head and a block for each shot, so that comments can move with their shots."""

import re
from dataclasses import dataclass
from itertools import pairwise

HEADING = re.compile(r"""\s*\[\[\s*["']?\s*shots\s*["']?\s*\]\]""", re.IGNORECASE)
TEXT_OR_COMMENT = re.compile(
    r'''"""(?:\\.|[^\\])*?"""|\'\'\'.*?\'\'\'|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+'|#[^\n]*+''', re.DOTALL
)


@dataclass(frozen=True)
class Block:
    line: int  # This many lines of the file come before `text`.
    loose: str  # These lines are above the shot and apart from it. Their comments outlast it if it is dropped.
    text: str  # This is the shot's table, with the comments that touch it.


@dataclass(frozen=True)
class Layout:
    head: str
    blocks: tuple[Block, ...] = ()
    tail: str = ""


def layout_of(text: str) -> Layout:
    lines = re.findall(r".*\n", text if text.endswith("\n") else f"{text}\n")
    quoted = _quoted_lines(text)
    headings = [at for at, line in enumerate(lines) if at not in quoted and HEADING.match(line)]
    if not headings:
        return Layout("".join(lines))
    marks = ["quoted" if at in quoted else line.strip()[:1] for at, line in enumerate(lines)]

    def start_of(heading: int) -> int:
        return next((at + 1 for at in range(heading - 1, -1, -1) if marks[at] != "#"), 0)

    def end_before(stop: int) -> int:
        last = next(at for at in range(stop - 1, -1, -1) if marks[at] not in ("", "#"))
        return next((at for at in range(last, stop) if not marks[at]), stop)

    starts = [*map(start_of, headings), len(lines)]
    head = "".join(lines[: starts[0]]).rstrip("\n")
    blocks, end = [], head.count("\n") + bool(head)
    for start, following in pairwise(starts):
        loose, end = "".join(lines[end:start]), end_before(following)
        blocks.append(Block(start, loose, "".join(lines[start:end])))
    return Layout(head + "\n" * bool(head), tuple(blocks), "".join(lines[end:]))


def comments_in(text: str) -> list[str]:
    return [found for found in TEXT_OR_COMMENT.findall(text) if found.startswith("#")]


def _quoted_lines(text: str) -> set[int]:
    """Find the lines that begin inside a string, where nothing is a heading or a comment."""
    quoted: set[int] = set()
    for found in TEXT_OR_COMMENT.finditer(text):
        if more := found[0].count("\n"):
            first = text.count("\n", 0, found.start()) + 1
            quoted.update(range(first, first + more))
    return quoted
