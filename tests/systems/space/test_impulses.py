from support.space_table import Table

from matinee.systems.space.impulses import moves_on


def test_speed_10_moves_on_the_impulses_of_the_chart():
    table = Table({"ship.speed": 10})
    table.run_to(1, 32)
    assert table.column("impulse", "move") == [4, 7, 10, 13, 16, 20, 23, 26, 29, 32]


def test_every_speed_moves_that_many_times_and_only_32_on_impulse_1():
    for speed in range(1, 33):
        impulses = [impulse for impulse in range(1, 33) if moves_on(speed, impulse)]
        assert (len(impulses), impulses[-1], 1 in impulses) == (speed, 32, speed == 32)
