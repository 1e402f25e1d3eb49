from matinee.scenarios.loading import load_scenario


def test_a_hex_and_a_weapon_status_may_be_given_as_printed():
    ship = load_scenario("dracolich", {"ship.at": "0619", "ship.weapon_status": "III"}).units["ship"]
    assert (ship.at, ship.weapon_status) == ((6, 19), 3)
