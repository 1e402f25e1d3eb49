import pytest
from support.space_player import new_game
from support.space_table import SHIP

from matinee.ecs.errors import MatineeError
from matinee.play.game import Game
from matinee.play.space.impulse_controller import ImpulseController
from matinee.saves.battle_file import packed_battle, read_battle
from matinee.systems.space.orders import Scramble, Steer
from matinee.systems.transport import passengers


def play_to(controller, tick):
    while controller.game.world.clock.tick < tick:
        controller.cancel()
        controller.answer(controller.game.advice()) if controller.question else controller.go_on()


def test_a_resumed_game_goes_on_as_the_saved_one_does(tmp_path):
    """The player holds the helm, is launching every fighter, and has slowed one and recalled another."""
    first = ImpulseController(game := new_game({"ship.class": "drone-carrier"}), pytest.fail)
    play_to(first, 1)
    fighters = list(passengers(game.world, SHIP))[-6:]
    first.pending.course.ask(Steer.STRAIGHT)
    first.pending.launching = [Scramble(craft, 0, 6) for craft in fighters]
    play_to(first, 4)
    assert 0 < len(first.pending.launching) < 6
    first.pending.recalled.add(fighters[0])
    first.assign(fighters[1], to_the_captain=True)
    first.pending_for(fighters[1]).throttle = 3
    first.standing_plan = 3
    game.save(tmp_path / "once.battle")
    Game.resume(tmp_path / "once.battle").save(tmp_path / "twice.battle")
    second = ImpulseController(Game.resume(tmp_path / "twice.battle"), pytest.fail)
    assert (second.pending.course.helmsman, second.standing_plan) == (False, 3)
    assert (second.pending.recalled, second.pending_for(fighters[1]).throttle) == ({fighters[0]}, 3)
    for controller in (first, second):
        play_to(controller, 12)
    moves = [
        [(e["unit"], e["impulse"], e["heading"]) for e in each.game.events if e["type"] == "move"]
        for each in (first, second)
    ]
    assert moves[0] == moves[1]
    assert set(fighters) <= {unit for unit, *_ in moves[1]}


def resaved(tmp_path, change):
    new_game().save(path := tmp_path / "kept.battle")
    table, events, unfinished, _ = read_battle(path)
    change(unfinished)
    path.write_bytes(packed_battle(path, table, events, unfinished))
    return Game.resume(path)


def test_a_save_with_no_standing_orders_opens(tmp_path):
    game = resaved(tmp_path, lambda unfinished: unfinished.pop("standing_orders"))
    assert ImpulseController(game, pytest.fail).pending.course.helmsman


def test_a_save_that_recalls_a_craft_from_nowhere_is_refused(tmp_path):
    with pytest.raises(MatineeError, match="not in this battle"):
        resaved(tmp_path, lambda unfinished: unfinished.update(standing_orders={"1": {"recalled": [999]}}))
