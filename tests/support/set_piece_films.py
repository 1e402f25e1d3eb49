"""The tests of each rule's look share these timelines of the set pieces."""

from functools import cache

from support.films import timed
from support.set_pieces import set_piece

from matinee.scenes.presentations import timeline_of

SHIP = 1
DRAGON = 2


@cache
def shown(name):
    return timeline_of(set_piece(name))


def first(name, kind, **fields):
    return next((t, e) for t, e in timed(shown(name), kind) if all(e.get(key) == fields[key] for key in fields))
