from support.bot_trials import flown
from support.space_table import MONSTER

TOUGH = {"dracolich.hit_points": 900}


def test_five_plasma_torpedoes_leave_together_and_at_least_two_get_past_the_tail():
    table = flown("plasma-cruiser", 1, TOUGH)
    launches = table.times("spawn", role="plasma")
    assert launches == launches[:1] * 5
    assert sum(hit["weapon"].startswith("plasma") for hit in table.events("damage", unit=MONSTER)) >= 2


def test_plasma_is_bolted_at_a_tail_that_five_cannot_swamp():
    table = flown("plasma-cruiser", 1, TOUGH | {"dracolich.tail_targets": 5})
    assert not table.events("spawn", role="plasma")
    assert len(table.events("attack", load="bolt")) >= 3
