"""A battle is taken up from a moment, by playing its orders again."""

import gzip
import json
from pathlib import Path

import pytest

import matinee
from matinee.app.taking_command import takeover_at
from matinee.ecs.errors import MatineeError
from matinee.ecs.event_checks import as_json
from matinee.play.game import Game
from matinee.rules import HouseRule

FIXTURES = Path(__file__).parents[1] / "fixtures"
LATE = (99, 99)


class Bell(HouseRule):
    after = "TurnLimit"

    def process(self):
        self.world.emit("bell", roll=self.world.dice.d6())


def stored(tmp_path, replay, edit=lambda contents: None):
    replay.save(path := tmp_path / "a.battle", force=True)
    contents = json.loads(gzip.decompress(path.read_bytes()))
    edit(contents)
    path.write_bytes(gzip.compress(json.dumps(contents).encode()))
    return matinee.load(path)


@pytest.fixture(scope="module")
def city():
    return matinee.simulate("manhattan", seed=1, settings={"turn_limit": 3}, bots={"monsters": "cadet"})


@pytest.mark.parametrize("name", ["manhattan", "dracolich"])
def test_it_stands_where_the_battle_stood_and_can_be_taken_up_again(name, tmp_path):
    def some_dice(sides, purpose):
        return 2 if sides == 6 else None

    battle = matinee.Battle(name, seed=2, settings={"turn_limit": 3}, dice=some_dice)
    while battle.world.clock.turn < 2:
        battle.step()
    then, decision, clock = as_json(battle.world.events), battle.decision, (2, battle.world.clock.impulse or 0)
    takeover = takeover_at(stored(tmp_path, battle.finish()), len(then), clock)
    assert (as_json(takeover.battle.world.events), takeover.battle.next_decision()) == (then, decision)
    game = Game.taken_over(takeover)
    while not game.over:
        game.let_bot_answer()
    log = as_json(game.events)
    again = takeover_at(stored(tmp_path, game.replay()), len(log) - 1, LATE).battle.world.events
    assert len(again) > len(then)
    assert as_json(again) == log[: len(again)]


def test_the_player_has_the_side_chosen_against_the_same_bot_for_no_medal(city):
    game = Game.taken_over(takeover_at(city, 40, LATE)._replace(side="army"))
    assert (game.humans, game.difficulty, game.replay()._unfinished["bots"]["monsters"]) == ({"army"}, None, "cadet")


def test_the_dice_to_come_are_new(city):
    assert len({takeover_at(city, 40, LATE).battle.world.dice.seed for _ in range(3)}) > 1


def test_before_anything_is_seen_it_begins_at_the_first_decision(city):
    assert takeover_at(city, 0, (0, 0)).battle.world.clock.turn == 0


def test_a_file_from_the_first_release_says_why_not():
    with pytest.raises(MatineeError, match="first release"):
        takeover_at(matinee.load(next(FIXTURES.rglob("*.battle"))), 40, LATE)


def test_a_house_rule_must_be_given_again_only_for_a_file(tmp_path):
    replay = matinee.simulate("manhattan", seed=1, settings={"turn_limit": 2}, rules=[Bell])
    with pytest.raises(MatineeError, match="house rule 'Bell'"):
        takeover_at(stored(tmp_path, replay), 10_000, LATE)
    for takeover in (takeover_at(stored(tmp_path, replay), 10_000, LATE, [Bell]), takeover_at(replay, 10_000, LATE)):
        assert "bell" in [event["type"] for event in takeover.battle.world.events]


@pytest.mark.parametrize(
    "edit",
    [
        lambda contents: contents["history"]["steps"].pop(0),
        lambda contents: contents["history"]["steps"].insert(0, ["os.system", {"command": "true"}]),
        lambda contents: contents["history"]["steps"].insert(0, {"dice": [99]}),
        lambda contents: contents["history"]["steps"].insert(3, {"seed": 5}),
        lambda contents: contents["history"].update(steps=contents["history"]["steps"][:5]),
        lambda contents: contents["scenario"].pop("game"),
    ],
)
def test_a_log_that_no_longer_replays_is_refused(city, tmp_path, edit):
    with pytest.raises(MatineeError, match="no longer give the same battle"):
        takeover_at(stored(tmp_path, city, edit), 10_000, LATE)


def test_a_damaged_history_spoils_only_taking_command(city, tmp_path):
    replay = stored(tmp_path, city, lambda contents: contents["history"].update(steps=7))
    assert replay.to_dicts() == city.to_dicts()
    with pytest.raises(MatineeError, match="does not hold the orders"):
        takeover_at(replay, 40, LATE)
