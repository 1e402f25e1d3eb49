from support.bot_trials import flown, spawned

TOUGH = {"dracolich.hit_points": 900}


def test_a_fighter_lands_for_more_drones():
    table = flown("drone-carrier", 6, TOUGH | {"dracolich.tail_targets": 0, "ship.armor": 90}, at=24)
    launchers = table.column("launcher", "spawn", role="drone")
    assert max(launchers.count(fighter) for fighter in spawned(table, "fighter")) > 2  # it carries two


def test_shuttles_and_an_mrs_go_out_to_study_and_keep_from_the_tail():
    table = flown("mitrax-heavy-cruiser", 1, {"ship.options.mrs": 1}, at=17)
    craft = spawned(table, "shuttle") + spawned(table, "mrs")
    assert len(craft) == 2
    assert all(sum(table.column("points", "research", unit=each)) for each in craft)
    assert not any(table.events("attack", weapon="tail", target=each) for each in craft)


def test_shuttles_are_landed_by_tractor_once_the_data_is_in():
    table = flown("mitrax-heavy-cruiser", 3, TOUGH, at=17, data=190)
    assert table.events("board")
    assert min(table.times("board")) > (1, 32)
    assert set(table.column("unit", "board")) & set(table.column("target", "tractor"))
