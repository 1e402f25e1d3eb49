from support.space_table import Table, ahead, monster


def test_each_attack_comes_once_a_turn():
    table = Table(monster(ahead(0), "breath", "eyes", "claws", moves=False) | {"ship.armor": 100})
    table.run_to(2, 32)
    assert table.times("spawn", kind="plasma-g") == table.times("attack", weapon="claw") == [(1, 1), (2, 1)]
    assert table.times("attack", weapon="eye") == [(1, 1), (1, 1), (2, 1), (2, 1)]


def test_the_dracolichs_weapons_fire_all_round():
    table = Table(monster(ahead(2), "breath", "eyes", moves=False) | {"dracolich.heading": "A"})
    table.step(3)
    assert table.column("weapon", "attack") == ["eye", "eye", "plasma-g"]


def test_the_dracolich_attacks_whoever_closed_the_range():
    table = Table(monster(ahead(3), "eyes", "claws", moves=False) | {"ship.speed": 16})
    table.run_to(1, 6)
    assert table.times("attack") == [(1, 2), (1, 2), (1, 6)]


def test_the_number_of_attacks_is_a_setting():
    more = {"dracolich.breath.count": 2, "dracolich.eyes.count": 3, "dracolich.claws.count": 2, "ship.armor": 100}
    table = Table(monster(ahead(5), "breath", "eyes", "claws") | more)
    table.run_to(1, 32)
    assert table.column("weapon", "attack") == ["eye"] * 3 + ["claw"] * 2 + ["plasma-g"] * 2
