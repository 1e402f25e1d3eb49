"""What the ship may bring (MXSM1.2, 1.42, 1.43), and the variations (1.6)."""

import pytest
from space_table import HOME, MONSTER, SHIP, Table, ahead, dummy, laid_out, monster, unit

from matinee.ecs.components import Aboard
from matinee.ecs.errors import MatineeError
from matinee.ecs.space.orders import Launch
from matinee.ecs.traits import Card
from matinee.scenarios.loading import load_scenario
from matinee.systems.space.drones import DroneLaunch
from matinee.systems.space.mines import bombs_left
from matinee.systems.space.probes import probes_left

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
        ({"ship.options.t_bombs": 2, "ship.bpv": 132}, r"132.*MXSM1\.43"),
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
    table = Table(SHUTTLES | dummy(ahead(2)) | {"ship.options": bought, "ship.bpv": 150, "dracolich.tail": False})
    assert table.column("options", "spawn", unit=SHIP) == [bought]
    assert (bombs_left(table.world, SHIP), probes_left(table.world, SHIP)) == ({"t-bomb": 2}, 7)
    assert sorted(card.kind for _, (card, _) in table.world.query(Card, Aboard)) == ["mrs", "shuttle"]
    table.run_to(7, 0, {DroneLaunch: Launch(MONSTER)})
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


@pytest.mark.parametrize(
    ("bpv", "year", "refit"),
    [(124, 170, "light"), (125, 170, "standard"), (200, 164, "standard"), (200, 170, "heavy"), (200, 175, "command")],
)
def test_an_allocation_of_bpv_buys_the_heaviest_refit_that_the_year_has(bpv, year, refit):
    assert load_scenario("dracolich", {"ship.bpv": bpv, "year": year}).units["ship"].refit == refit


def test_a_refit_that_is_too_early_names_its_year():
    with pytest.raises(MatineeError, match=r"175.*MXSM1\.2"):
        load_scenario("dracolich", {"ship.refit": "command"})


def test_a_tender_brings_its_flotilla_and_pfs_do_not_keep_the_side_in_the_battle():
    table = Table(PF_YEAR | {"ship.tender": ["pf-leader", "pf-scout", "pf"]})
    assert table.column("kind", "spawn", role="ship", at=HOME)[1:] == ["pf-leader", "pf-scout", "pf"]
    table.hit(SHIP, 400)
    assert table.column("winner", "end") == ["dracolich"]


def test_a_squadron_pools_its_data_and_loses_with_its_last_ship():
    table = Table(dummy(ahead(2)) | {"squadron": "test-cruiser"})
    table.run_to(1, 32)
    table.roll(1, 6)
    table.run_to(2, 0)
    assert table.column("total", "research") == [4 * 8, 4 * 8 + 4 * 3]
    table.hit(SHIP, 400)
    assert not table.events("end")
    table.hit(3, 400)
    assert table.column("winner", "end") == ["dracolich"]


def test_the_dracolich_hunts_ships_and_not_a_nearer_pf():
    table = Table(PF_YEAR | monster(ahead(9), "breath") | {"units.boat": unit("pf", "ship", ahead(7))})
    table.step()
    assert table.column("target", "spawn", role="plasma") == [SHIP]


def test_all_six_variations_mix():
    more = [{"weapon": "disruptor", "count": 2, "range": 4}, {"weapon": "drone", "range": 6}]
    a_b_d = {"dracolich.hit_points": 40, "dracolich.data_required": 30, "dracolich.tail_targets": 0}
    c = {"dracolich.breath": {"count": 2, "torpedo": "plasma-f"}, "dracolich.eyes.count": 3, "dracolich.attacks": more}
    e_f = {"ship.starship": {"size_class": 2, "bpv": 200}, "ship.options.t_bombs": 6, "ship.armor": 300}
    table = Table({"dracolich.at": ahead(8), "dracolich.claws.count": 2} | a_b_d | c | e_f)
    table.order(DroneLaunch, Launch(MONSTER))
    table.run_to(1, 31)
    launched = [(e["kind"], e["impulse"]) for e in table.events("spawn", launcher=MONSTER)]
    assert launched == [("plasma-f", 1), ("plasma-f", 1), ("drone", 2)]
    made = [(e["weapon"], e["range"]) for e in table.events("attack", unit=MONSTER)]
    assert made == [("disruptor", 4)] * 2 + [("eye", 2)] * 3 + [("claw", 0)] * 2
    table.hit(MONSTER, 40 - 12)  # the drone met no tail
    table.run_to(2, 8)
    assert table.times("reconstituted") == [(2, 8)]
    table.learn(30)
    table.hit(MONSTER, 40)
    assert table.column("winner", "end") == ["ship"]


def test_an_escort_or_a_pf_takes_settings_in_any_order():
    settings = {"destroyer-2.labs": 7, "PF.armor": 3, "squadron": "destroyer+destroyer", "ship.class": "pf-tender"}
    figures = load_scenario("dracolich", settings | {"year": 180}).main_settings()
    assert (figures["destroyer-2.labs"], figures["pf.armor"]) == (7, 3)
    assert figures["destroyer.labs"] != 7 and "pf-2.armor" not in figures
