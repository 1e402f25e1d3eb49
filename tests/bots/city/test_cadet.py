from matinee import Battle
from matinee.rules import Aboard


def test_a_cadet_can_take_over_a_warband_whose_soldiers_are_aboard(tmp_path):
    battle = Battle("manhattan", seed=1)
    while not battle.world.clock.turn:
        battle.step()
    assert battle.world.query(Aboard)
    battle.save(tmp_path / "a.battle")
    assert Battle.resume(tmp_path / "a.battle", bots={"army": "cadet"}).finish().finished
