import pytest

from matinee.ecs.schedule import Repeat, When, named_place, place_named
from matinee.ecs.world import System

A, B, C, HURT, NEW = (type(name, (System,), {}) for name in ("A", "B", "C", "Hurt", "New"))
OLD = [A, HURT, Repeat([B, When(bool, [HURT]), C])]  # A Hurt B jump Hurt C jump


def test_a_place_is_named_by_the_systems_on_either_side():
    assert named_place(OLD, 5) == (["A", "Hurt", "B", "Hurt"], ["C"])


@pytest.mark.parametrize(
    ("steps", "place"),
    [
        (OLD, 5),
        ([NEW, A, HURT, Repeat([B, NEW, When(bool, [HURT, NEW]), C])], 7),
        ([HURT, A, HURT, NEW, HURT, Repeat([B, When(bool, [HURT]), C])], 8),
        ([HURT, Repeat([B, When(bool, [HURT])])], 4),
        ([A, Repeat([B, C])], None),
        ([A, HURT, Repeat([C, B, When(bool, [HURT])])], None),
    ],
    ids=["the same", "added", "repeated elsewhere", "others dropped", "itself dropped", "moved"],
)
def test_a_place_is_found_again_in_a_later_schedule(steps, place):
    assert place_named(steps, *named_place(OLD, 5)) == place
