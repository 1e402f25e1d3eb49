import pytest
from city_table import HIT, MISS, Table, has, line, path

from matinee.ecs.city.orders import Attack, Move


@pytest.mark.parametrize(("roll", "hit"), [(9, False), (10, True)])
def test_a_hit_is_a_d20_and_the_bonus_at_least_equal_to_armor_class(roll, hit):
    table = Table()
    attack = table.attack(table.army("soldier", (2, 5)), table.monster("bug", (25, 5)), roll)
    has(attack, roll=roll, bonus=5, defense=15, range=23, hit=hit, damage=10 * hit)
    assert len(table.all("damage")) == hit


@pytest.mark.parametrize(("roll", "ac", "damage"), [(1, 0, 0), (20, 40, 20)])
def test_a_natural_1_always_misses_and_a_natural_20_always_hits_for_double(roll, ac, damage):
    table = Table()
    attack = table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), figure={"ac": ac}), roll)
    has(attack, hit=roll == 20, critical=roll == 20, damage=damage)


def test_a_critical_with_10_magic_plus_5_fire_deals_25():
    table = Table()
    soldier = table.army("soldier", (2, 5), ranged=[line("wand", 10, type="magic", plus=5, plus_type="fire")])
    table.attack(soldier, table.monster("bug", (9, 5), damage_resistance=5), 20)
    has(table.one("damage"), taken=25)


def test_a_natural_20_and_then_a_failed_conceal_roll_misses():
    table = Table()
    has(table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), conceal=6), 20, 5), hit=False)
    assert table.story() == ["attack", "conceal"]


@pytest.mark.parametrize(("attack", "resistance", "taken"), [(HIT, 10, 10), (HIT, 11, 5), (20, 11, 15)])
def test_damage_resistance_works_on_11_or_more_and_after_doubling(attack, resistance, taken):
    table = Table()
    table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), damage_resistance=5), attack, resistance)
    assert table.story() == ["attack", "resistance", "damage"]
    has(table.one("damage"), taken=taken)


def test_damage_resistance_is_rolled_for_each_attack_that_hits():
    table = Table()
    soldier, bug = table.army("soldier", (2, 5)), table.monster("bug", (9, 5), damage_resistance=15)
    table.attack(soldier, bug, HIT, 20)
    has(table.one("damage"), taken=0)
    has(table.give(Attack(1, bug), HIT, 1).one("damage"), taken=10)
    table.attack(soldier, bug, MISS)
    assert not table.all("resistance")


@pytest.mark.parametrize("kind", ["fire", "magic"])
def test_fire_and_magic_are_not_reduced_by_damage_resistance(kind):
    table = Table()
    soldier = table.army("soldier", (2, 5), ranged=[line("gun", 10, type=kind)])
    table.attack(soldier, table.monster("bug", (9, 5), damage_resistance=5), HIT)
    has(table.one("damage"), taken=10)


def test_damage_resistance_reduces_only_the_plain_part_of_a_mixed_attack():
    table = Table()
    soldier = table.army("soldier", (2, 5), ranged=[line("gun", 5, plus=5, plus_type="fire")])
    table.attack(soldier, table.monster("bug", (9, 5), damage_resistance=10), HIT, 20)
    has(table.one("damage"), amount=10, taken=5)


def test_every_enemy_in_sight_is_a_target_and_nobody_else():
    table = Table({"#": [(5, 8, 5, 14)]})
    soldier, friend = table.army("soldier", (2, 5)), table.army("soldier", (2, 2))
    _, far, hidden = table.monster("bug", (5, 5)), table.monster("bug", (28, 5)), table.monster("bug", (7, 14))
    assert table.activate(soldier).allows(Attack(0, far))
    assert "out of sight" in table.refusal(Attack(0, hidden))
    assert "enemy" in table.refusal(Attack(0, friend))
    assert "no attack number" in table.refusal(Attack(7, far))


@pytest.mark.parametrize(("at", "legal"), [((8, 5), True), ((9, 5), False), ((6, 9), True), ((7, 9), False)])
def test_a_short_range_is_counted_like_movement(at, legal):
    table = Table()
    soldier, bug = table.army("soldier", (2, 5), ranged=[line("rocket", 10, range=6)]), table.monster("bug", at)
    assert table.activate(soldier).allows(Attack(0, bug)) == legal


def test_a_threatened_army_unit_may_shoot_but_only_at_what_threatens_it():
    table = Table()
    truck, near, far = table.army("truck", (5, 5), (4, 5)), table.monster("bug", (3, 6)), table.monster("bug", (9, 5))
    assert "what threatens it" in table.activate(truck).refusal(Attack(0, far))
    has(table.give(Attack(0, near), MISS).one("attack"), defense=15)


def test_a_threatened_monster_may_not_shoot_and_a_vehicle_does_not_threaten():
    table = Table()
    pinned, soldier = table.monster("bug", (5, 5), ray=10), table.army("soldier", (4, 5))
    free, _ = table.monster("bug", (15, 5), ray=10), table.army("car", (16, 5))
    assert "threatened" in table.activate(pinned).refusal(Attack(2, soldier))
    assert table.activate(free).allows(Attack(2, soldier))


@pytest.mark.parametrize("kind", ["tank", "heavy-tank-destroyer"])
def test_a_tank_fires_its_main_gun_only_when_it_stands_still(kind):
    table = Table()
    tank, bug = table.army(kind, (5, 5), (4, 5)), table.monster("bug", (20, 5))
    assert "stand still" in table.activate(tank).move(tank, (6, 5)).refusal(Attack(1, bug))
    machine_gun = table.give(Attack(0, bug), HIT).one("attack")
    main_gun = table.attack(tank, bug, HIT, slot=1)
    assert main_gun["damage"] > machine_gun["damage"]
    assert "stood still" in table.refusal(Move(path((6, 5), (7, 5))))
    assert table.allows(Attack(0, bug))


@pytest.mark.parametrize("kind", ["jeep", "halftrack", "tank", "heavy-tank-destroyer"])
def test_vehicles_have_no_melee_attack(kind):
    table = Table()
    vehicle, _ = table.army(kind, (5, 5), None if kind == "jeep" else (4, 5)), table.monster("bug", (6, 5))
    attacks = [order for order in table.activate(vehicle).decision.options(table.world) if isinstance(order, Attack)]
    assert attacks
    assert "blow" not in [table.give(attack, 1).one("attack")["look"] for attack in attacks]


SOLDIERS = ["riflemen", "machine-gun", "bazooka", "flamethrower", "mortar", "anti-tank-gun"]


@pytest.mark.parametrize(
    ("between", "covers"),
    [
        *((kind, False) for kind in [*SOLDIERS, "jeep"]),
        ("halftrack", True),
        ("tank", True),
        ("heavy-tank-destroyer", True),
    ],
)
def test_soldiers_and_jeeps_give_no_cover_and_other_vehicles_do(between, covers):
    table = Table()
    table.army(between, (6, 5), (7, 5) if covers else None)
    soldier, bug = table.army("soldier", (2, 5)), table.monster("bug", (12, 5), ray=5)
    assert table.attack(soldier, bug, MISS)["defense"] == 15 + 4 * covers
    assert table.attack(bug, soldier, MISS, slot=2)["defense"] == 15 + 4 * covers


@pytest.mark.parametrize(("between", "covers"), [("truck", False), ("bug", False), ("titan", True), ("#", True)])
def test_only_buildings_and_their_equals_cover_large_monsters(between, covers):
    table = Table({"#": [(6, 5, 6, 9)]} if between == "#" else None)
    if between == "titan":
        table.monster("titan", (8, 4))
    elif between != "#":
        for y in (4, 5, 6, 7):
            table.army("truck", (7, y), (8, y)) if between == "truck" else table.monster("bug", (8, y))
    soldier = table.army("soldier", (2, 4) if between == "#" else (2, 5))
    brute = table.monster("brute", (12, 6) if between == "#" else (12, 5))
    assert table.attack(soldier, brute, MISS)["defense"] == 15 + 4 * covers


def test_a_line_along_a_wall_gives_no_cover_and_the_shooter_picks_its_corner():
    table = Table({"#": [(3, 6, 12, 8)]})
    soldier = table.army("soldier", (2, 5))
    assert table.attack(soldier, table.monster("bug", (12, 5)), MISS)["defense"] == 15


def test_firing_into_melee_adds_four_and_stacks_with_cover():
    table = Table()
    soldier, bug, _ = table.army("soldier", (2, 5)), table.monster("bug", (12, 5)), table.army("car", (13, 5))
    assert table.attack(soldier, bug, MISS)["defense"] == 19
    table.army("truck", (6, 5), (7, 5))
    has(table.attack(soldier, bug, MISS), defense=23, modifiers=["cover", "into melee"])


def test_melee_round_a_corner_gives_cover():
    table = Table({"#": [(6, 5)]})
    assert table.attack(table.monster("bug", (5, 5)), table.army("soldier", (6, 6)), MISS)["defense"] == 19


def test_a_large_defender_with_one_square_in_the_open_has_no_melee_cover():
    table = Table({"#": [(5, 4)]})
    assert table.attack(table.army("soldier", (5, 5)), table.monster("brute", (6, 4)), MISS, slot=2)["defense"] == 15


def test_two_buildings_corner_to_corner_part_the_squares_between_them():
    table = Table({"#": [(6, 5), (5, 6)]})
    bug, soldier = table.monster("bug", (5, 5)), table.army("soldier", (6, 6))
    assert "out of sight" in table.activate(bug).refusal(Attack(0, soldier))


@pytest.mark.parametrize(
    ("target", "attacker", "ally", "flanks"),
    [
        ("bug", (4, 5), (6, 5), True),
        ("bug", (4, 4), (6, 6), True),
        ("bug", (4, 5), (6, 6), False),
        ("bug", (4, 5), (5, 4), False),
        ("brute", (4, 5), (7, 6), True),
        ("brute", (4, 4), (7, 5), False),
    ],
)
def test_flanking_takes_opposite_sides_or_corners(target, attacker, ally, flanks):
    table = Table()
    soldier, monster, _ = table.army("soldier", attacker), table.monster(target, (5, 5)), table.army("soldier", ally)
    assert table.attack(soldier, monster, MISS, slot=2)["bonus"] == 5 + 2 * flanks


def test_a_vehicle_does_not_help_to_flank():
    table = Table()
    soldier, bug, _ = table.army("soldier", (4, 5)), table.monster("bug", (5, 5)), table.army("car", (6, 5))
    assert table.attack(soldier, bug, MISS, slot=2)["bonus"] == 5


@pytest.mark.parametrize(("at", "legal"), [((7, 5), True), ((7, 6), True), ((7, 7), False)])
def test_reach_two_does_not_stretch_to_two_diagonal_steps(at, legal):
    table = Table()
    bug, soldier = table.monster("bug", (5, 5), reach=2), table.army("soldier", at)
    assert table.activate(bug).allows(Attack(0, soldier)) == legal


def test_reach_meets_ranged_cover_and_does_not_flank():
    table = Table()
    bug, soldier = table.monster("bug", (5, 5), reach=2), table.army("soldier", (7, 5))
    table.monster("bug", (6, 5)), table.monster("bug", (8, 5))
    has(table.attack(bug, soldier, MISS), bonus=5, defense=19)


def test_a_slow_weapon_and_a_move_never_share_a_turn():
    table = Table()
    gun, bug = table.army("soldier", (2, 5), ranged=[line("gun", 10, slow=True)]), table.monster("bug", (9, 5))
    assert not table.activate(gun).move(gun, (3, 5)).allows(Attack(0, bug))
    table.attack(gun, bug, MISS)
    assert not table.is_acting(gun)


def test_a_mortar_needs_sight_and_its_blast_catches_friends_too():
    table = Table({"#": [(4, 8, 4, 19)]})
    mortar = table.army("soldier", (2, 5), ranged=[line("mortar", 10, blast=1, dc=14)])
    bug, friend, hidden = table.monster("bug", (12, 5)), table.army("car", (13, 6)), table.monster("bug", (6, 16))
    table.monster("bug", (14, 5))
    assert "out of sight" in table.activate(mortar).refusal(Attack(0, hidden))
    table.give(Attack(0, bug), 11, 12)
    assert [(event["unit"], event["taken"]) for event in table.all("damage")] == [(bug, 10), (friend, 5)]
