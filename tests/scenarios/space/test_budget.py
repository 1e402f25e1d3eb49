import pytest

from matinee.app.resume import scenario_from
from matinee.ecs.errors import MatineeError
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario
from matinee.systems.space.components import Starship
from matinee.systems.space.weapons.mounts import Weapons


def bought(bpv, year=170, **options):
    """The refit and the drones' speed."""
    allocation = {"ship.bpv": bpv} if bpv else {}
    scenario = load_scenario("dracolich", allocation | {"year": year, "ship.options": options})
    ((_, (weapons, _)),) = Battle(scenario, "test", seed=0).world.query(Weapons, Starship)
    return scenario.units["ship"].refit, weapons.drone_speed


@pytest.mark.parametrize(
    ("bpv", "refit"), [(132, "light"), (133, "standard"), (140, "standard"), (150, "standard"), (158, "heavy")]
)
def test_two_t_bombs_are_paid_for_before_the_refit(bpv, refit):
    assert bought(bpv, t_bombs=2)[0] == refit


@pytest.mark.parametrize(
    ("bpv", "year", "speed"), [(125, 170, 8), (126.5, 170, 8), (127, 170, 20), (128, 180, 20), (129, 180, 32)]
)
def test_a_speed_that_was_not_asked_for_is_lowered_before_the_refit_is(bpv, year, speed):
    """Four drones cost 2 at speed 20, and 4 at 32."""
    assert bought(bpv, year) == ("standard", speed)


def test_without_an_allocation_drones_fly_at_the_years_best():
    assert bought(None, 180) == ("standard", 32)


def test_a_speed_that_was_asked_for_is_paid_for_before_the_refit():
    assert [bought(bpv, drone_speed=20) for bpv in (151, 152)] == [("standard", 20), ("heavy", 20)]


def test_each_drone_aboard_pays_for_its_speed():
    """Two reloads and a heavy drone cost 3. That makes five drones, whose speed costs 2.5."""
    assert [bought(bpv, drones=2, heavy_drones=1)[1] for bpv in (130, 130.5)] == [8, 20]


def test_the_20_percent_is_of_the_refit_that_is_bought_and_leaves_out_the_speed():
    assert bought(122, t_bombs=4, probes=4, drone_speed=20) == ("light", 20)
    with pytest.raises(MatineeError, match=r"21 BPV.*100 is 20"):
        bought(140, t_bombs=4, probes=5)


def test_a_named_refit_must_leave_enough_for_a_speed_that_was_asked_for():
    with pytest.raises(MatineeError, match=r"drone speed 2, of 125"):
        load_scenario("dracolich", {"ship.bpv": 125, "ship.refit": "standard", "ship.options.drone_speed": 20})


def test_a_saved_battle_keeps_what_it_bought_whatever_that_would_cost_now():
    table = load_scenario("dracolich", {"ship.options.drone_speed": 20}).table()
    stored = table | {"units": table["units"] | {"ship": table["units"]["ship"] | {"bpv": 125}}}
    assert scenario_from(stored).units["ship"].refit == "standard"
