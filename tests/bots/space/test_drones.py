import pytest
from support.bot_trials import flown, spawned

TOUGH = {"dracolich.hit_points": 900}
NO_TAIL = {"dracolich.tail_targets": 0}


def test_a_carrier_and_its_fighters_time_their_drones_to_arrive_together():
    table = flown("drone-carrier", 1, TOUGH | {"dracolich.tail_targets": 0}, at=24)
    arrivals = table.times("attack", weapon="drone")
    assert max(map(arrivals.count, arrivals)) > 4  # the ship has four racks


def test_heavy_drones_go_first():
    assert spawned(flown("mitrax-heavy-cruiser", 1, {"ship.options.heavy_drones": 1} | NO_TAIL), "heavy-drone")


@pytest.mark.parametrize(("tail", "launches"), [({}, False), (NO_TAIL, True), ({"dracolich.tail.kills_on": 2}, True)])
def test_a_lone_drone_is_launched_only_if_it_should_pass_the_tail(tail, launches):
    assert bool(spawned(flown("mitrax-heavy-cruiser", 2, tail), "drone")) == launches


@pytest.mark.parametrize(("swings", "drones"), [(3, 4), (4, 0)])
def test_four_racks_launch_only_if_that_is_more_than_the_tail_can_swat(swings, drones):
    settings = TOUGH | {"dracolich.tail_targets": swings, "ship.hangar.craft": []}
    assert len(spawned(flown("drone-carrier", 1, settings, at=17), "drone")) == drones
