from support.space_table import MONSTER, A, D, Table, ahead, monster, new_battle, play

from matinee.boards import hexes
from matinee.systems.space.components import Position


def test_the_dracolich_makes_a_high_energy_turn_when_no_other_move_closes():
    table = Table(monster(ahead(5)) | {"dracolich.heading": "A"})
    table.step()
    assert table.column("heading", "het") == [D]
    assert table.at(MONSTER) == ahead(4)


def test_the_dracolich_has_one_high_energy_turn_a_turn():
    table = Table(monster(ahead(100)) | {"dracolich.heading": "A"})
    for moment in ((1, 10), (1, 32)):
        table.run_to(*moment)
        table.world.get(MONSTER, Position).heading = A
    table.run_to(2, 2)
    assert table.times("het") == [(1, 1), (2, 1)]


def test_without_its_high_energy_turn_it_comes_about_one_hex_side_a_move():
    table = Table(monster(ahead(100)) | {"dracolich.heading": "A"})
    table.step()
    table.world.get(MONSTER, Position).heading = A
    table.step(3)
    assert table.column("heading", "move")[1:] in ([1, 2, 3], [5, 4, 3])


def test_the_dracolich_sideslips_but_never_twice_running():
    slips = 0
    for seed in range(4):
        at, heading, may_slip = (13, 21), 1, True
        for event in play(new_battle(seed), "random", seed):
            if event.get("unit") != MONSTER or "heading" not in event:
                continue
            if event["type"] == "move":
                step = next(d for d in range(6) if hexes.neighbor(at, d) == event["at"])
                slipped = step != event["heading"]
                assert (step - heading) % 6 in (0, 1, 5)
                assert not slipped or (may_slip and event["heading"] == heading)
                at, may_slip, slips = event["at"], not slipped, slips + slipped
            heading = event["heading"]
    assert slips
