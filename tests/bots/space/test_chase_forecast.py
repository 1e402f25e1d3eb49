from support.space_table import MONSTER

from matinee import Battle
from matinee.bots.space.chase_forecast import forecast_chase
from matinee.systems.space.movement.steering import Steering


def test_a_short_forecast_is_the_start_of_the_whole_one():
    battle, cut_short = Battle("dracolich", seed=1), 0
    while battle.world.clock.turn < 3:
        if isinstance(battle.decision, Steering):
            whole = forecast_chase(battle.world, MONSTER)
            for impulses in (1, 12):
                assert forecast_chase(battle.world, MONSTER, impulses=impulses) == whole[: impulses + 1]
            cut_short += len(whole) > 13
        battle.step()
    assert cut_short
