import pytest

from matinee.scenarios.loading import load_scenario
from matinee.scenarios.space.commanders_options import Options
from matinee.scenarios.space.refitting import refitted


@pytest.mark.parametrize(("named", "refit"), [({}, "standard"), ({"ship.refit": "light"}, "light")])
def test_options_that_are_bought_in_play_change_the_refit_as_settings_would(named, refit):
    settings = {"ship.bpv": 150, "ship.labs": 7, "ship.probes": False} | named
    scenario = load_scenario("dracolich", settings)
    ship = scenario.units["ship"]
    bombed = refitted(scenario, ship, ship.model_copy(update={"options": Options(t_bombs=2)}))
    assert bombed.refit == refit
    assert bombed == load_scenario("dracolich", settings | {"ship.options.t_bombs": 2}).units["ship"]
    assert refitted(scenario, bombed, bombed.model_copy(update={"options": Options()})) == ship
