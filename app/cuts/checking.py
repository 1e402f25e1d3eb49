"""These functions find every mistake in a cut's tables. A key at fault is set aside, and the rest is checked."""

import reprlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from matinee.ecs.errors import MatineeError, nearest, unknown
from matinee.ecs.slug import slug
from matinee.scenarios.problems import Problem
from matinee.scenarios.schema_fields import in_words
from matinee.scenarios.tables import Key, Table
from matinee.scenes.director.cut import READING_SPEED, Keyframe, Shot
from matinee.scenes.director.film import kind_of
from matinee.scenes.director.takes import Take, find_actor, moment_of, reading_seconds, take_of
from matinee.scenes.timeline.timeline import Timeline

from .keys import CutTable, KeyframeTable, ShotTable, json_schema

POINT = "three numbers, such as [10, -40, 25.5]"
WANTED = {
    "subjects": 'a list of names or ids, such as ["Mantis", 4]',
    "camera": 'a kind in quotes, such as "wide", or a list of 1 to 100 keyframes',
    "eye": POINT,
    "target": POINT,
    "battle": 'the name of a battle file in quotes, such as "mine.battle"',
    "size": 'a width and a height in quotes, such as "1280x720"',
}


def respelled(value: Any, problems: list[Problem], under: Key = ()) -> Any:
    """Copy a value with one spelling for each key: "Caption At" is caption_at."""
    if isinstance(value, list):
        return [respelled(item, problems, (*under, index)) for index, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    table: Table = {}
    for typed, item in value.items():
        if (key := slug(typed).replace("-", "_")) in table:
            problems.append(Problem((*under, key), "It is given twice, in two spellings. Keep one of them."))
        table[key] = respelled(item, problems, (*under, key))
    return table


def good_keys(model: type[BaseModel], table: Table, problems: list[Problem]) -> Table:
    """Give the values of the keys that are right, and note what is wrong with the others."""
    try:
        return model.model_validate(table).model_dump(exclude_unset=True)
    except ValidationError as invalid:
        errors = invalid.errors()
    found = list(dict.fromkeys(_explained(model, error, table) for error in errors))
    # pydantic leaves a bad keyframe out of its list, and may then find the list too short.
    problems += [it for it in found if not any(other.key[:-1] and other.key[:1] == it.key for other in found)]
    bad = {error["loc"][0] for error in errors}
    spare = {"battle": ""} if "battle" in bad and model is CutTable else {}
    rest = model.model_validate({key: value for key, value in table.items() if key not in bad} | spare)
    return rest.model_dump(exclude_unset=True, exclude=set(spare))


def _explained(model: type[BaseModel], error: ErrorDetails, table: Table) -> Problem:
    key, value = error["loc"][:1], table
    if key == ("camera",) and len(error["loc"]) > 2:
        key, model = ("camera", *error["loc"][2:4]), KeyframeTable
    name = str(key[-1])
    if error["type"] == "extra_forbidden":
        if model is ShotTable and name in CutTable.model_fields and not nearest(name, model.model_fields):
            return Problem(key, f"Unknown key {name!r}. Move it to the top of the file, above the first [[shots]].")
        if model is CutTable and name in ShotTable.model_fields:
            return Problem(key, f"Unknown key {name!r}. It belongs to a shot, so put a [[shots]] line above it.")
        return Problem(key, str(unknown("key", name, model.model_fields)))
    if said := str(error.get("ctx", {}).get("error", "")):
        return Problem(key, said)
    if isinstance(key[-1], int):
        return Problem(key, "Write a keyframe as {at = 0, eye = [0, -90, 40], target = [0, 0, 10]}.")
    fields = json_schema()["$defs"].get(model.__name__, json_schema())["properties"]
    wanted = WANTED.get(name) or in_words(fields[name])
    if error["type"] == "missing":
        return Problem(key, f"It is missing. Give {wanted}.")
    for part in key:
        value = value[part]  # type: ignore[index]
    try:
        shown = str(value).lower() if isinstance(value, bool) else reprlib.repr(value)
    except ValueError:  # Python refuses to print the longest numbers.
        shown = "a number so vast"
    return Problem(key, f"Use {wanted}, not {shown}.")


def shot_from(table: Table, timeline: Timeline | None, problems: list[Problem]) -> Shot:
    """Make a shot of what is right in a table. With no timeline, what it names in the battle goes unchecked."""
    keys = good_keys(ShotTable, table, problems)
    if isinstance(keys.get("camera"), tuple):
        keys["camera"] = tuple(Keyframe(**keyframe) for keyframe in keys["camera"])
    shot = Shot(**keys)

    def passes(key: str, check: Callable[..., object], *arguments: object) -> bool:
        try:
            check(*arguments)
        except MatineeError as error:
            problems.append(Problem((key,), str(error)))
            return False
        return True

    if isinstance(shot.camera, str) and passes("camera", kind_of, shot):
        shot = replace(shot, camera=kind_of(shot))
    if shot.moment is not None and "event" not in table:
        problems.append(Problem(("moment",), "A moment belongs to an event. Give the event, or leave this out."))
    if timeline:
        if shot.event is not None and passes("event", moment_of, timeline, shot.event):
            passes("moment", moment_of, timeline, shot.event, shot.moment)
        for subject in shot.subjects or ():
            passes("subjects", find_actor, timeline, str(subject))
    return shot


def oddities(shot: Shot, timeline: Timeline, before: Take | None) -> tuple[Take, list[Problem]]:
    """Find what would play, but hardly as it was meant."""
    take = take_of(shot, timeline, before)
    return take, [*_unreadable(take), *_absent(take, timeline)]


def _unreadable(take: Take) -> Iterator[Problem]:
    if (needed := reading_seconds(take.shot.caption)) > take.seconds:
        text = f"It takes {needed:.1f} s to read at {READING_SPEED} characters a second, and the shot lasts"
        yield Problem(("caption",), f"{text} {take.seconds:g} s. Shorten it, or lengthen the shot.")


def _absent(take: Take, timeline: Timeline) -> Iterator[Problem]:
    if take.moment and take.speed and take.lead > take.seconds:
        text = f"The event comes {take.lead:g} s in, and the shot ends at {take.seconds:g} s, so it is not seen."
        yield Problem(("lead",), f"{text} Lower the lead, or leave it out.")
    for actor in (timeline.actors[unit] for unit in take.subjects if take.shot.subjects):
        if take.end < actor.born or take.start >= actor.gone:
            why = "has not yet come into" if take.end < actor.born else "is gone from"
            yield Problem(
                ("subjects",), f"{actor.name} {why} the battle at this time. Choose another, or another event."
            )
