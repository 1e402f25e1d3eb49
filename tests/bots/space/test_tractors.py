from support.bot_trials import flown
from support.space_table import SHIP


def test_enemy_drones_are_held_or_shot_before_they_hit():
    drones = {"dracolich.attacks": [{"weapon": "drone", "count": 3, "range": 12}], "dracolich.speed": 0}
    table = flown("mitrax-heavy-cruiser", 1, drones, at=8, attacks=())
    assert len(table.events("tractor", unit=SHIP)) == 2  # it has two beams
    assert not table.events("damage", unit=SHIP, weapon="drone")
