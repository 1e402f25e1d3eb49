import pytest
from support.space_positions import TWO_SHUTTLES
from support.space_table import MONSTER, Table, ahead, dummy, powered

from matinee.systems.space.craft.suicide_shuttles import SuicideLaunch
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.orders import Launch


@pytest.mark.parametrize(("energy", "warhead"), [((1, 1, 1), 6), ((1, 2, 3), 12), ((3, 3, 3), 18)])
def test_a_suicide_shuttle_arms_for_three_turns_and_does_twice_its_energy(energy, warhead):
    table = Table(TWO_SHUTTLES | dummy(ahead(3)) | {"dracolich.tail": False}, start=False)
    for amount in energy:
        table.give(Allocation, powered(suicide_shuttle=1, suicide_energy=amount))
        if len(table.events("energy")) < 3:
            assert not table.asked(SuicideLaunch, (table.now[0], 32))
    table.give(SuicideLaunch, Launch(MONSTER))
    table.run_to(3, 32)
    assert table.column("spent", "energy") == [4 + amount for amount in energy]
    assert table.column("taken", "damage", turn=3, impulse=16) == [warhead]  # its third move at speed 6


def test_a_suicide_shuttle_costs_1_to_hold_and_is_lost_without_it():
    table = Table(
        TWO_SHUTTLES | dummy(ahead(3)) | {"ship.ready_shuttles": "suicide shuttle"}, plan=powered(suicide_shuttle=1)
    )
    assert (table.column("spent", "energy"), table.asked(SuicideLaunch, (1, 1))) == ([5], [(1, 1)])
    assert all(turn == 1 for turn, _ in table.asked(SuicideLaunch, (2, 32)))
