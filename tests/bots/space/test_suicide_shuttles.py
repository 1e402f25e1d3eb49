from support.bot_trials import flown


def test_a_suicide_shuttle_is_launched_so_that_it_arrives():
    settings = {"ship.ready_shuttles": "suicide-shuttle", "dracolich.tail_targets": 0}
    table = flown("mitrax-heavy-cruiser", 1, settings, attacks=("breath", "eyes", "claws"))
    assert table.column("amount", "damage", weapon="suicide-shuttle") == [18]
