from support.bot_trials import flown
from support.space_table import MONSTER


def test_a_squadron_does_not_kill_between_them_on_the_eve_of_the_data():
    table = flown("mitrax-heavy-cruiser", 1, {"squadron": "dreadnought", "dracolich.hit_points": 100}, data=199)
    assert table.events("damage", unit=MONSTER)
    assert not table.events("reforming")
