"""A cut is written as commented TOML. A shot that came from a file keeps its text, but for the keys that changed."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from numbers import Integral, Real
from typing import Any

import tomlkit

from matinee.app.commentary import commentary
from matinee.ecs.events import Event
from matinee.ecs.slug import slug
from matinee.scenarios.tables import Table, printable
from matinee.scenes.director.cut import Keyframe, Shot
from matinee.scenes.director.grammar import KINDS
from matinee.scenes.director.takes import Take, takes_of
from matinee.scenes.timeline.timeline import Timeline

from .keys import ShotTable
from .layout import Layout, comments_in
from .reading import Origin

WIDTH = 116
LINES_TOLD = 3  # A comment quotes up to this many lines of the commentary.
STAMP = re.compile(r"^# Shot \d+, at \d+:\d\d\.\d\b", re.MULTILINE)
KINDS_OF_CAMERA = textwrap.fill(
    ", ".join(KINDS), WIDTH, initial_indent="#" + " " * 14, subsequent_indent="#" + " " * 14
)
HEADER = f"""\
# This is a Matinee cut: a film as a list of shots. Drop, move, repeat or change them, and then give this file to
# `matinee check`, `matinee watch` or `matinee record`. The director works out whatever a shot leaves out.
#
#   event      An index in the battle's log. Without one, a shot goes on from where the last ended.
#   seconds    The shot's length on film.
#   speed      1 is the battle's own pace, 0.5 is slow motion, and 0 freezes the event.
#   subjects   Names or ids of units, with the main one first.
#   camera     Keyframes, as in [{{at = 0, eye = [0, -90, 40], target = [0, 0, 10]}}], or one of these kinds:
{KINDS_OF_CAMERA}
#   caption    Words under the picture. They come up caption_at seconds in, or sooner if they need the time.
#   lead       The event comes this many seconds into the shot. If several things happen at it, moment picks one.
#   angle      0 is the director's best angle of that kind, 1 its next best, and so on.
#   title      Makes a title card, as do subtitle and overline. With scorecard = true, the final figures are shown.

"""


def table_of(shot: Shot) -> Table:
    """Give the keys of a shot that differ from their defaults, as plain values."""
    values = {key: _plain(getattr(shot, key)) for key in ShotTable.model_fields}
    return {key: value for key, value in values.items() if value != ShotTable.model_fields[key].default}


def _plain(value: Any) -> Any:
    if isinstance(value, Keyframe):
        return {key: _plain(each) for key, each in asdict(value).items()}
    if isinstance(value, tuple | list) or bool(getattr(value, "shape", ())):
        return [_plain(each) for each in value]
    if isinstance(value, Real) and not isinstance(value, bool):
        return int(value) if isinstance(value, Integral) else float(value)
    return value


def head_text(changes: Table, old: str | None = None) -> str:
    """Write the keys above the shots, into the old head if there is one."""
    if old is None:
        return HEADER + tomlkit.dumps(changes)
    head = tomlkit.parse(old)
    _change(head, changes | {"shots": None})  # Shots that were one inline list are written as tables.
    text = head.as_string()
    kept = comments_in(text)
    return text + "".join(f"{comment}\n" for comment in comments_in(old) if comment not in kept)


def shots_text(shots: Sequence[Shot], events: list[Event], timeline: Timeline, old: Layout | None) -> str:
    teller, parts, start = _Teller(events, timeline), [], 0.0
    loose, tail = _loose_lines(shots, old or Layout(""))
    for index, take in enumerate(takes_of(shots, timeline)):
        shot, tenths = take.shot, round(start * 10)
        stamp = f"# Shot {index + 1}, at {tenths // 600}:{tenths % 600 / 10:04.1f}"
        if not isinstance(shot.origin, Origin):
            text = _changed("[[shots]]\n", {}, table_of(shot))
        else:
            text = _changed(shot.origin.block.text, table_of(shot.origin.shot), table_of(shot))
        if not isinstance(shot.origin, Origin) or _is_of_another_event(shot, shot.origin.shot):
            text = f"{teller.comment(stamp, take)}\n" + STAMP.sub("# Before", text, 1)
        parts.append((loose[index] or "\n") + STAMP.sub(stamp, text, 1))
        start += take.seconds
    return "".join(parts) + tail


def _is_of_another_event(shot: Shot, was: Shot) -> bool:
    return (shot.event, shot.moment) != (was.event, was.moment)


def _loose_lines(shots: Sequence[Shot], old: Layout) -> tuple[list[str], str]:
    """Give the lines that go above each shot, and after the last. A dropped shot leaves its own to the next."""
    blocks = [shot.origin.block if isinstance(shot.origin, Origin) else None for shot in shots]
    loose, left = [""] * len(shots), ""
    for block in old.blocks:
        if block in blocks:
            loose[blocks.index(block)], left = left + block.loose, ""
        elif block.loose.strip():
            left += block.loose.rstrip() + "\n"
    return loose, left + old.tail


def _changed(text: str, was: Table, now: Table) -> str:
    if was == now:
        return text
    document = tomlkit.parse(text)
    table = next(iter(document.values()))[0]
    _change(table, {key: now.get(key) for key in ShotTable.model_fields if was.get(key) != now.get(key)})
    changed = document.as_string().rstrip("\n") + "\n"
    kept = comments_in(changed)  # A comment on a key that has gone stays with the shot.
    return changed + "".join(f"{comment}\n" for comment in comments_in(text) if comment not in kept)


def _change(table: Any, changes: Mapping[str, Any]) -> None:
    """Set keys as the file spells them, or remove those whose value is None."""
    spelled = {slug(typed): typed for typed in table}
    for key, value in changes.items():
        typed = spelled.get(slug(key), key)
        if typed in table and (value is None or table.item(typed).is_aot()):
            del table[typed]
        if value is not None:
            table[typed] = _item(value)


def _item(value: Any) -> Any:
    if not (isinstance(value, list) and value and isinstance(value[0], dict)):
        return tomlkit.item(value)
    rows = tomlkit.array()
    for keyframe in value:
        (row := tomlkit.inline_table()).update(keyframe)
        rows.append(row)
    return rows.multiline(multiline=True)


class _Teller:
    """A teller says what happens in a shot."""

    def __init__(self, events: list[Event], timeline: Timeline) -> None:
        self.timeline, self.lines = timeline, list(commentary(events))

    def comment(self, stamp: str, take: Take) -> str:
        words = printable(f"{stamp.removeprefix('# ')}: {' '.join(self._sentences(take))}")
        return textwrap.fill(words, WIDTH, initial_indent="# ", subsequent_indent="# ", max_lines=3, placeholder=" ...")

    def _sentences(self, take: Take) -> Iterator[str]:
        shot, timeline = take.shot, self.timeline
        names = " and ".join(timeline.actors[unit].name for unit in take.subjects[:2])
        if shot.title or shot.subtitle or shot.overline or shot.scorecard:
            yield "The scorecard." if shot.scorecard else "A title card."
        elif take.key <= timeline.opening:
            yield f"The opening ({', '.join(filter(None, (take.about, names))) or 'the field of battle'})."
        elif told := self._told(take):
            yield from told
        else:
            yield f"A view of {names or 'the battle'}."

    def _told(self, take: Take) -> list[str]:
        """Quote the shot's own event, and then the weightiest of what else its subjects do or suffer in it."""
        timeline, ranked = self.timeline, []
        for line in self.lines:
            place = timeline.place_of(line.events[0])
            event, is_own = timeline.events[place], take.moment is not None and take.event in line.events
            is_theirs = event.get("unit") in take.subjects or event.get("target") in take.subjects
            if is_own or (is_theirs and take.start <= timeline.times[place] <= take.end):
                ranked.append(((not is_own, "red" not in line.style, line.style == "dim"), line.events[0], line.text))
        return [text for _, _, text in sorted(sorted(ranked)[:LINES_TOLD], key=lambda each: each[1])]
