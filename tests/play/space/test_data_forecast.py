import pytest
from support.space_player import new_game
from support.space_table import MONSTER, SHIP, Table, ahead, dummy

from matinee.play.space.monster_forecast import data_forecast
from matinee.systems.space.energy.allocation import Allocation


@pytest.mark.parametrize(("lock_on_roll", "effective"), [(3, 6), (4, 9)])
def test_the_forecast_of_data_uses_effective_range(lock_on_roll, effective):
    """True range 3 with a scanner of 3 is 6, or 9 without a lock-on (D6.21)."""
    table = Table(dummy(ahead(3)) | {"ship.boxes": {"sensor": [3], "scanner": [3]}}, start=False)
    table.until(Allocation)
    table.roll(lock_on_roll)
    table.run_to(1, 5)
    assert data_forecast(table.world, SHIP, MONSTER)[0].closest == effective


@pytest.mark.parametrize("settings", [{}, {"squadron": "destroyer", "ship.options.mrs": 1}])
def test_the_forecast_lists_every_lab_that_then_reports(settings):
    game, reporters = new_game(settings | {"turn_limit": 3}, seed=3), set()
    while not game.over:
        ending = game.world.clock.impulse == 32
        looks, logged = data_forecast(game.world, SHIP, MONSTER) if ending else [], len(game.events)
        game.give(game.advice(), automatic=True)
        if reports := [event for event in game.events[logged:] if event.get("source") == "labs"]:
            foretold = {look.unit: look.odds.by_face for look in looks}
            assert list(foretold) == [report["unit"] for report in reports]
            for report in reports:
                assert foretold[report["unit"]][report["roll"] - 1] == report["points"]
            reporters |= {report["unit"] for report in reports if report["points"]}
    assert len(reporters) > 1
