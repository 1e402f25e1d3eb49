"""`--best-of` prefers a close finish, then a comeback, changes of the lead, and twists."""

import pytest

from matinee.app.battle_score import battle_score

ARMY = 1
MONSTER = 2


def hurt(unit, points):
    return {"type": "damage", "unit": unit, "taken": points}


def score(*events, winner="army", turn=5):
    """Score a duel between two units of 100 hit points, which the monster loses after these events."""
    sides = {ARMY: "army", MONSTER: "monsters"}
    spawns = [{"type": "spawn", "unit": unit, "side": side, "hp": 100} for unit, side in sides.items()]
    ending = [{"type": "destroyed", "unit": MONSTER}, {"type": "end", "winner": winner, "turn": turn}]
    return battle_score([{"type": "start", "game": "city"}, *spawns, *events, *ending])


def test_a_close_finish_beats_an_easy_win_and_that_beats_a_draw():
    close = [hurt(MONSTER, 95), hurt(ARMY, 90)]
    assert score(*close) > score() > score(*close, winner=None)


def test_a_comeback_beats_the_same_finish_from_in_front():
    assert score(hurt(ARMY, 60), hurt(MONSTER, 90)) > score(hurt(MONSTER, 90), hurt(ARMY, 60))


def test_a_change_of_the_lead_adds_to_the_score():
    assert score(hurt(MONSTER, 20), hurt(ARMY, 50)) > score(
        hurt(MONSTER, 5), hurt(ARMY, 35), hurt(MONSTER, 15), hurt(ARMY, 15)
    )


def test_only_the_first_few_twists_of_a_kind_count():
    none, one, three, nine = (score(*[{"type": "collapse"}] * count) for count in (0, 1, 3, 9))
    assert none < one < three == nine


def test_only_a_long_battle_loses_points_for_its_length():
    assert score(turn=3) == score(turn=9) > score(turn=15)


@pytest.mark.parametrize("extra", [{"role": "mine"}, {"role": "drone"}, {"role": "craft", "carrier": ARMY}])
def test_what_a_ship_launches_or_lays_is_no_part_of_its_sides_strength(extra):
    spawn = {"type": "spawn", "unit": 3, "side": "army", "hp": 100}
    assert score(spawn | extra, hurt(ARMY, 50)) == score(hurt(ARMY, 50)) > score(spawn, hurt(ARMY, 50))
