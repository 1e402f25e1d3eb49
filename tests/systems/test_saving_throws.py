import pytest
from support.city_table import Table

from matinee.systems.saving_throws import chance, save


@pytest.mark.parametrize(("roll", "dc", "passed"), [(13, 15, True), (12, 15, False), (20, 40, True), (1, 2, False)])
def test_a_save_is_a_d20_plus_level_but_20_always_passes_and_1_always_fails(roll, dc, passed):
    table = Table()
    soldier = table.army("soldier", (5, 5), level=2)
    table.world.dice.scripted.append(roll)
    assert save(table.world, soldier, dc, against="area") == passed


@pytest.mark.parametrize(("dc", "faces"), [(15, 8), (40, 1), (0, 19)])
def test_the_chance_of_a_save_counts_the_faces_that_pass(dc, faces):
    assert chance(2, dc) == faces / 20
