import pytest
from support.city_table import HIT, Table, has, line, path

from matinee.systems.city.abilities.poison import Poisoned
from matinee.systems.city.movement.boarding import Board
from matinee.systems.city.movement.charge import Charge
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Attack, Hold
from matinee.systems.city.rounds.rounds import Activate
from matinee.systems.components import Reforming, Routing
from matinee.systems.reconstitution import Studied
from matinee.systems.wounds import hit_points_left

LOBBED_BOMB = [line("mortar", 10, look="lob", blast=1, projectile=True)]
UNDEAD = {"reconstitution": {"data_required": 20, "delay": 1}, "hit_points": 10}


def test_a_reconstituting_figures_bones_keep_its_squares_until_it_is_whole():
    table = Table()
    bug = table.monster("bug", (5, 5), hit_points=10, reconstitution={"data_required": 100, "delay": 2})
    soldier = table.army("soldier", (4, 5))
    table.attack(soldier, bug, HIT)
    assert "enemy" in table.refusal(Move(path((4, 5), (6, 5))))
    table.next_round().next_round().next_round()
    assert [event["turn"] for event in table.world.events if event["type"] == "reconstituted"] == [3]
    assert table.activate(bug).is_acting(bug)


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
    assert table.attack(table.army("soldier", (5, 12), ranged=LOBBED_BOMB), other, 1)["target"] == other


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
