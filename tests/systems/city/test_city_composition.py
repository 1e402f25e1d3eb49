"""Each component of either game, on a card in the city."""

import pytest
from city_table import HIT, MISS, Table, has, line, path

from matinee.ecs.city.orders import Activate, Attack, Board, Charge, Hold, Move
from matinee.ecs.city.state import Poisoned, Strike
from matinee.ecs.components import Reforming, Routing, Studied
from matinee.ecs.schedule import Repeat, When
from matinee.systems.city import schedule as city
from matinee.systems.city.chances import chances
from matinee.systems.space import schedule as space
from matinee.systems.wounds import hit_points_left

ROCKETS = [line("rocket", 10, look="rocket", projectile=True)] * 5
MORTAR = [line("mortar", 10, look="lob", blast=1, projectile=True)]
UNDEAD = {"reconstitution": {"data_required": 20, "delay": 1}, "hit_points": 10}


def systems(steps):
    return {each for step in steps for each in (systems(step.steps) if isinstance(step, When | Repeat) else [step])}


def test_both_games_run_the_same_system_classes():
    shared = {system.__name__ for system in systems(city.SCHEDULE) & systems(space.SCHEDULE)}
    assert shared >= {
        *("Shield", "ArmorPlating", "Resistance", "TailDefense"),
        *("ClosestApproach", "LabResearch", "FallToBones", "Reconstitute", "Awaken"),
    }


def test_a_shield_has_one_facing_all_round():
    table = Table()
    bug = table.monster("bug", (10, 10), shields=15)
    west, east = table.army("soldier", (5, 10)), table.army("soldier", (15, 10))
    table.attack(west, bug, HIT)
    has(table.one("damage"), absorbed={"shield": 10, "armor": 0, "resistance": 0}, taken=0)
    table.attack(east, bug, HIT)
    has(table.one("damage"), absorbed={"shield": 5, "armor": 0, "resistance": 0}, taken=5)
    has(table.one("shields"), boxes=[0])


def test_a_blow_meets_shield_then_armor_then_resistance():
    table = Table()
    truck = table.army("truck", (10, 10), (9, 10), shields=2, armor=3, damage_resistance=4)
    table.attack(table.monster("bug", (11, 10)), truck, HIT, 11)
    has(table.one("damage"), absorbed={"shield": 2, "armor": 3, "resistance": 4}, taken=1)
    table.give(Attack(1, truck), HIT, 10)
    has(table.one("damage"), absorbed={"shield": 0, "armor": 0, "resistance": 0}, taken=10)


def test_a_vehicle_regenerates():
    table = Table()
    car = table.army("car", (5, 5), regeneration=7, wounds=10)
    has(table.activate(car).one("heal"), amount=7, hp=97)


def test_a_monster_carries_a_monster():
    table = Table()
    brute, bug = table.monster("brute", (10, 10), transport=True), table.monster("bug", (9, 10), passenger=True)
    has(table.activate(bug).give(Board(brute)).one("board"), unit=bug, transport=brute)
    table.next_round().activate(brute).move(brute, (14, 10))
    assert table.world.distance(bug, brute) == 0


@pytest.mark.parametrize(("roll", "routs"), [(14, True), (15, False)])
def test_morale_on_a_card_is_the_citys_one_save(roll, routs):
    table = Table()
    bug = table.monster("bug", (10, 10), morale=True, wounds=40)
    table.attack(table.army("soldier", (5, 10)), bug, HIT, roll)
    has(table.one("morale"), bonus=2 + 3, passed=not routs)
    assert table.world.has(bug, Routing) == routs


# Tails


@pytest.mark.parametrize("roll", [1, 5])
def test_a_tail_swats_a_projectile_before_the_attack_roll(roll):
    table = Table()
    car, bug = table.army("car", (10, 10), tail=True), table.monster("bug", (5, 10), ranged=ROCKETS)
    table.activate(bug).give(Attack(0, car), roll)
    assert table.story() == ["swat"]
    has(table.one("swat"), unit=car, source=bug, target=car, weapon="rocket", look="rocket", slot=0, hit=True)
    assert "has used" in table.refusal(Attack(0, car))


def test_a_projectile_that_the_tail_misses_is_rolled_for():
    table = Table()
    bug = table.monster("bug", (10, 10), tail=True)
    table.attack(table.army("soldier", (5, 10), ranged=ROCKETS), bug, 6, HIT)
    assert table.story() == ["swat", "attack", "damage"]


def test_a_tail_does_nothing_against_other_shots():
    table = Table()
    bug = table.monster("bug", (10, 10), tail=True)
    table.attack(table.army("soldier", (5, 10)), bug, HIT)
    assert table.story() == ["attack", "damage"]


def test_a_tail_swings_three_times_a_round_hit_or_miss():
    table = Table()
    bug, soldier = table.monster("bug", (10, 10), tail=True), table.army("soldier", (5, 10), ranged=ROCKETS)
    table.activate(soldier).give(Attack(0, bug), 1).give(Attack(1, bug), 6, MISS).give(Attack(2, bug), 1)
    assert table.give(Attack(3, bug), MISS).story() == ["attack"]
    assert table.next_round().activate(soldier).give(Attack(0, bug), 1).story() == ["swat"]


def test_a_tail_swats_a_bomb_aimed_beside_it_and_saves_everyone():
    table = Table()
    table.army("soldier", (9, 9), tail=True)  # the shooter's friend lets it by
    bug, tailed = table.monster("bug", (10, 10)), table.monster("bug", (11, 10), tail=True)
    table.monster("bug", (12, 10), tail=True)  # outside the blast
    table.activate(table.army("soldier", (5, 10), ranged=MORTAR)).give(Attack(0, bug), 5)
    assert table.story() == ["swat"]
    has(table.one("swat"), unit=tailed, target=bug)


def test_the_odds_allow_for_a_tail_while_it_has_a_swing():
    table = Table()
    bug = table.monster("bug", (10, 10), tail={"targets": 1, "kills_on": 4})
    soldier = table.army("soldier", (5, 10), ranged=ROCKETS)
    table.activate(soldier)
    assert chances(table.world, Strike(soldier, 0, bug))[0].hit == pytest.approx(2 / 6 * 11 / 20)
    table.give(Attack(0, bug), 1)
    assert chances(table.world, Strike(soldier, 1, bug))[0].hit == pytest.approx(11 / 20)


# Bones


def test_a_truck_lies_as_bones_for_its_delay_and_is_then_whole():
    table = Table()
    truck = table.army("truck", (10, 10), (9, 10), shields=3, armor=2, **UNDEAD | {"hit_points": 5})
    bug = table.monster("bug", (11, 10))
    table.attack(bug, truck, HIT)
    assert table.story()[-2:] == ["destroyed", "reforming"]
    assert "re-forms" in table.refusal(Attack(1, truck))
    assert not table.next_round().all("reconstituted")
    assert not table.allows(Activate(truck))
    has(table.next_round().one("reconstituted"), unit=truck, turn=2)
    assert table.allows(Activate(truck)) and hit_points_left(table.world, truck) == 5
    table.attack(bug, truck, HIT)
    has(table.one("damage"), absorbed={"shield": 3, "armor": 2, "resistance": 0})


def test_bones_count_as_standing_and_keep_their_squares():
    table = Table(bystanders=False)
    bug, soldier = table.monster("bug", (6, 10), **UNDEAD), table.army("soldier", (5, 10))
    table.attack(soldier, bug, HIT)
    assert not table.world.over
    assert "bars the step" in table.refusal(Move(path((5, 10), (7, 10))))


@pytest.mark.parametrize(("data", "final"), [(19, False), (20, True)])
def test_death_is_final_once_the_data_is_in(data, final):
    table = Table(bystanders=False)
    bug, soldier = table.monster("bug", (10, 10), **UNDEAD), table.army("soldier", (5, 10))
    table.world.get(bug, Studied).data["army"] = data
    table.attack(soldier, bug, HIT)
    assert table.story()[-1] == ("end" if final else "reforming")


def test_blasts_pass_over_bones_and_their_tail_lies_still():
    table = Table()
    bones, other = table.monster("bug", (10, 10), tail=True, **UNDEAD), table.monster("bug", (10, 11))
    table.attack(table.army("soldier", (5, 10)), bones, HIT)
    assert table.attack(table.army("soldier", (5, 12), ranged=MORTAR), other, 1)["target"] == other


def test_a_fall_to_bones_earns_a_cleave_and_a_charge_looks_past_them():
    table = Table()
    bones, near = table.army("car", (9, 10), **UNDEAD), table.army("car", (11, 10), hit_points=10)
    far, bug = table.army("car", (10, 15)), table.monster("bug", (10, 10), cleave=True)
    table.attack(bug, bones, HIT)
    assert list(table.decision.candidates(table.world)) == [Attack(0, near), Hold()]
    table.give(Attack(0, near), HIT)
    assert table.next_round().activate(bug).allows(Charge(far))


def test_falling_to_bones_ends_poison_and_a_rout():
    table = Table()
    table.army("soldier", (1, 10))
    bug = table.monster("bug", (10, 10), wounds=5, **UNDEAD)
    table.world.add(bug, Poisoned())
    table.world.add(bug, Routing(bolting=False))
    assert table.activate(bug).story()[:4] == ["activate", "damage", "destroyed", "reforming"]
    assert not table.all("rally")
    assert not table.world.has(bug, Poisoned) and not table.world.has(bug, Routing)


def test_a_transport_re_forms_without_its_passenger_and_nobody_boards_its_bones():
    table = Table()
    car, waiting = table.army("car", (10, 10), **UNDEAD), table.army("soldier", (9, 10))
    rider = table.passenger(car)
    table.attack(table.monster("bug", (11, 10)), car, HIT)
    assert table.world.has(car, Reforming) and not table.world.exists(rider)
    assert "re-forms" in table.activate(waiting).refusal(Board(car))


# Labs


@pytest.mark.parametrize(("away", "roll", "each"), [(1, 1, 9), (4, 3, 4), (9, 1, 1), (8, 6, 0)])
def test_each_lab_gives_11_less_the_die_and_the_range(away, roll, each):
    table = Table()
    lab, bug = table.army("car", (5, 10), labs=3), table.monster("bug", (5 + away, 10), **UNDEAD)
    table.activate(lab)
    has(table.next_round(roll).one("research"), unit=lab, target=bug, labs=3, range=away, points=3 * each)


def test_labs_need_line_of_sight():
    table = Table({"#": [(7, 5, 7, 15)]})
    table.monster("bug", (9, 10), **UNDEAD)
    table.activate(table.army("car", (5, 10), labs=3))
    assert not table.next_round().all("research")


def test_labs_use_the_closest_look_of_the_round_and_pool_their_data():
    table = Table()
    leaving, coming = table.army("car", (8, 10), labs=1), table.army("car", (19, 10), labs=2)
    table.monster("bug", (10, 10), **UNDEAD)
    table.activate(leaving).move(leaving, (1, 10)).activate(coming).move(coming, (13, 10))
    reports = table.next_round(1, 2).all("research")
    assert [(each["range"], each["total"]) for each in reports] == [(2, 8), (3, 8 + 2 * 6)]


def test_a_monsters_labs_study_bones_but_late_data_does_not_stop_the_return():
    table = Table()
    car, bug = table.army("car", (10, 10), **UNDEAD), table.monster("bug", (11, 10), labs=5)
    table.attack(bug, car, HIT)
    has(table.next_round(1).one("research"), unit=bug, total=45)
    assert table.next_round(1).all("reconstituted")
