from support.space_table import FRONT, SHIP, Table, ahead, monster

from matinee.systems.shield import shield_strength


def test_eyes_fire_as_two_ph_2_on_reaching_two_hexes():
    table = Table(monster(ahead(6), "eyes"))
    table.roll(1, 6)
    table.run_to(1, 32)
    assert [(e["impulse"], e["range"], e["damage"]) for e in table.events("attack", weapon="eye")] == [
        (4, 2, 5),
        (4, 2, 3),
    ]
    assert shield_strength(table.world, SHIP, 0) == 22


def test_eyes_still_fire_in_the_step_that_destroys_it():
    table = Table(monster(ahead(3), "eyes") | {"dracolich.hit_points": 1})
    table.fire(FRONT)
    assert table.times("destroyed") == [(1, 1)]
    assert len(table.events("damage", weapon="eye")) == 2
