import pytest

from matinee.ecs.errors import MatineeError
from matinee.scenarios.loading import load_scenario


@pytest.mark.parametrize(
    ("bpv", "year", "refit"),
    [(124, 170, "light"), (125, 170, "standard"), (200, 164, "standard"), (200, 170, "heavy"), (200, 175, "command")],
)
def test_an_allocation_of_bpv_buys_the_heaviest_refit_that_the_year_has(bpv, year, refit):
    assert load_scenario("dracolich", {"ship.bpv": bpv, "year": year}).units["ship"].refit == refit


def test_a_refit_that_is_too_early_names_its_year():
    with pytest.raises(MatineeError, match=r"175.*MXSM1\.2"):
        load_scenario("dracolich", {"ship.refit": "command"})
