from collections import Counter

from matinee.ecs.dice import Dice


def test_a_die_is_fair():
    dice = Dice(1)
    counts = Counter(dice.d6() for _ in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # chi-squared, 5 degrees, p = 0.001


def test_scripted_rolls_come_first_and_leave_the_stream_alone():
    plain, loaded = Dice(7), Dice(7)
    loaded.scripted.extend([6, 1])
    assert [loaded.d6() for _ in range(22)] == [6, 1, *(plain.d6() for _ in range(20))]
