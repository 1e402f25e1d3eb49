import pytest
from support.space_table import MONSTER, SHIP, Table, ahead, dummy, laid_out

from matinee.ecs.errors import MatineeError
from matinee.ecs.traits import Card
from matinee.systems.components import Aboard
from matinee.systems.space.devices.probes import probes_left
from matinee.systems.space.orders import Launch
from matinee.systems.space.weapons.drones import DroneLaunch
from matinee.systems.space.weapons.mines import bombs_left

SHUTTLES = {"ship.hangar": ["shuttle"] * 2}
PF_YEAR = {"year": 179}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"ship.in_service": 171}, r"171.*MXSM1\.2"),
        ({"year": 178, "squadron": "pf"}, r"179.*MXSM1\.2"),
        ({"year": 149, "ship.options.mrs": 1} | SHUTTLES, r"150.*MXSM1\.2"),
        ({"ship.hangar": ["fighter"], "cards.fighter.in_service": 172}, r"172.*MXSM1\.2"),
        ({"year": 166, "ship.options.drone_speed": 20}, r"167.*MXSM1\.2"),
        ({"year": 179, "ship.options.drone_speed": 32}, r"180.*MXSM1\.2"),
        ({"ship.options": {"t_bombs": 4, "marines": 9, "probes": 5}}, r"25\.5.*25.*MXSM1\.43"),
        ({"ship.options.t_bombs": 2, "ship.bpv": 132, "ship.refit": "standard"}, r"132.*MXSM1\.43"),
        ({"ship.options.t_bombs": 5}, r"4 at most.*MXSM1\.43"),
        ({"ship.options.t_bombs": 3, "ship.starship.size_class": 4}, r"2 at most.*MXSM1\.43"),
        ({"ship.options.marines": 11}, r"10 at most.*MXSM1\.43"),
        ({"ship.options.probes": 6}, r"5 at most.*MXSM1\.43"),
        ({"ship.options.drones": 1, "ship.weapons": [{"type": "ph-1"}]}, r"0 at most.*MXSM1\.43"),
        ({"ship.options.heavy_drones": 3}, r"2 at most.*MXSM1\.43"),
        ({"dracolich.options.marines": 1}, r"0 at most.*MXSM1\.43"),
        ({"ship.options.mrs": 2} | SHUTTLES, r"MXSM1\.42.*J8\.5"),
        (PF_YEAR | {"squadron": "pf-scout"}, r"tender.*MXSM1\.42"),
        (PF_YEAR | {"squadron": "pf-leader"}, r"tender.*MXSM1\.42"),
        (PF_YEAR | {"squadron": "pf-scout, pf-scout", "ship.tender": True}, r"one scout.*MXSM1\.42"),
        (PF_YEAR | {"squadron": "pf, pf, pf"}, r"2 PFs.*MXSM1\.42"),
        ({"ship.ready_shuttles": "wild weasel, suicide shuttle"} | SHUTTLES, r"S4\.1"),
    ],
)
def test_an_illegal_purchase_is_refused_with_the_rules_number(settings, message):
    with pytest.raises(MatineeError, match=message):
        laid_out(settings)


def test_options_may_cost_exactly_20_percent_and_are_all_aboard():
    """8 + 4 + 2 + 2 + 1 + 8 is 25, of 125."""
    bought = {"t_bombs": 2, "marines": 8, "probes": 2, "drones": 2, "heavy_drones": 1, "mrs": 1}
    table = Table(SHUTTLES | dummy(ahead(2)) | {"ship.options": bought, "ship.bpv": 153, "dracolich.tail": False})
    assert table.column("options", "spawn", unit=SHIP) == [bought]
    assert (bombs_left(table.world, SHIP), probes_left(table.world, SHIP)) == ({"t-bomb": 2}, 7)
    assert sorted(card.kind for _, (card, _) in table.world.query(Card, Aboard)) == ["mrs", "shuttle"]
    table.run_to(8, 0, {DroneLaunch: Launch(MONSTER)})
    assert table.column("taken", "damage") == [24, 12, 12, 12, 12]  # a type-IV takes two of the rack's four spaces


def test_prices_and_limits_are_settings():
    house = {"limits.percent": 40, "limits.t_bombs": [9] * 5, "prices.t_bombs": 6}
    assert bombs_left(Table(house | {"ship.options.t_bombs": 8}).world, SHIP) == {"t-bomb": 8}
    with pytest.raises(MatineeError, match=r"54.*50"):
        laid_out(house | {"ship.options.t_bombs": 9})


def test_slower_drones_than_the_years_may_be_chosen():
    table = Table(dummy(ahead(30)) | {"year": 180, "ship.options.drone_speed": 8})
    table.give(DroneLaunch, Launch(MONSTER))
    table.run_to(1, 32)
    assert len(table.events("move")) == 8
