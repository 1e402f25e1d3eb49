"""The public `Battle`, and a user's bots and house rules in it."""

import copy
import gzip
import json
import re
import sys
from typing import ClassVar

import pytest
from support.command_line import EXAMPLES

import matinee
from matinee import Battle, BotError, IllegalOrderError, MatineeError, simulate
from matinee.city import Activate, Hold, UnitChoice
from matinee.play.game import Game
from matinee.rules import HouseRule

SMALL = {"points": 20, "turn_limit": 4}
MY_BOT = f"{EXAMPLES / 'my_bot.py'}:MyBot"


def text(battle):
    return json.dumps(battle.finish().to_dicts())


def small(seed=1, **wishes):
    return Battle("manhattan", seed=seed, settings=SMALL, **wishes)


def stepped(battle, steps):
    for _ in range(steps):
        battle.step()
    return battle


def rolls(battle):
    return [battle.world.dice.d20() for _ in range(12)]


class Whimsy:
    def choose(self, battle):
        return battle.decision.random(battle.world, battle.rng)


class Bell(HouseRule):
    after = "NewRound"

    def process(self):
        self.world.emit("bell", roll=self.world.dice.d6())


def test_a_battle_played_by_hand_on_advice_is_the_veterans():
    battle = small()
    while battle.decision:
        battle.give(battle.advice())
    assert battle.replay().to_dicts() == simulate("manhattan", seed=1, settings=SMALL).to_dicts()
    with pytest.raises(IllegalOrderError, match="over"):
        battle.options()


@pytest.mark.parametrize(
    ("name", "settings", "wishes"),
    [
        ("dracolich", {"turn_limit": 2, "ship.at": [17, 19]}, {"bots": {"ship": "random"}}),
        ("manhattan", SMALL, {"bots": {"army": Whimsy, "monsters": "random"}, "rules": [Bell]}),
    ],
)
def test_a_battle_cloned_at_every_decision_and_saved_at_many_has_the_same_log(name, settings, wishes, tmp_path):
    battle, path, saved_at, count = Battle(name, seed=2, settings=settings, **wishes), tmp_path / "a.battle", set(), 0
    unbroken = text(Battle(name, seed=2, settings=settings, **wishes))
    while battle.decision:
        battle, count = battle.clone(), count + 1
        if (place := battle.world.place) not in saved_at or count % 16 == 0:
            saved_at.add(place)
            battle.save(path)
            battle = Battle.resume(path, **wishes)
        battle.step()
    assert text(battle) == unbroken
    assert len(saved_at) > 3


@pytest.mark.parametrize("cloned", [Battle.clone, copy.copy, copy.deepcopy])
def test_a_clone_leaves_its_original_alone(cloned):
    battle = stepped(small(bots={"army": "random"}), 15)
    before = battle.replay().to_dicts()
    ending = text(cloned(battle))
    assert battle.replay().to_dicts() == before
    assert text(battle) == ending


def test_a_clone_with_other_dice_keeps_them_through_a_save(tmp_path):
    battle = stepped(small(), 15)
    other = battle.clone(seed=99)
    other.save(tmp_path / "a.battle")
    assert rolls(Battle.resume(tmp_path / "a.battle")) == rolls(other) != rolls(battle)


def test_a_bot_that_looks_ahead_neither_sees_nor_disturbs_the_dice():
    seen = []

    class Peeper:
        def choose(self, battle):
            clones = [battle.clone(), battle.clone(), battle.clone(seed=1), battle.clone().clone()]
            seen.extend([*map(rolls, clones), rolls(battle), [battle.world.clone().dice.d20()]])
            battle.clone().finish()
            return battle.advice()

    battle = small(bots={"army": Peeper})
    while battle.decision.side != "army":
        battle.step()
    real = rolls(small().clone(seed=1)), rolls(battle.clone())
    battle.step()
    assert len(set(map(tuple, [*seen, *real]))) == len(seen) + 2
    control = small()
    while len(control.world.events) < len(battle.world.events):
        control.step()
    assert rolls(battle) == rolls(control)


def raises(battle):
    return 1 / 0


@pytest.mark.parametrize(
    ("choose", "cause"),
    [
        (raises, r"failed .*ZeroDivisionError: division by zero \(test_battle.py, line \d+\)"),
        (lambda battle: Activate(999), r"illegal order Activate\(unit=999\) .*one of your own units"),
        (lambda battle: Hold(), "answered by Activate"),
        (lambda battle: sys.exit(0), "SystemExit"),
        (lambda battle: None, "illegal order None"),
        (lambda battle: battle.step(), r"Use battle.clone\(\)"),
    ],
)
def test_a_bad_bot_stops_the_battle_with_its_name_the_seed_and_the_cause(choose, cause):
    class Clumsy:
        def choose(self, battle):
            return choose(battle) if isinstance(battle.decision, UnitChoice) else battle.advice()

    battle = small(seed=47, bots={"army": Clumsy()})
    with pytest.raises(BotError, match=cause) as failure:
        battle.finish()
    assert re.search("Clumsy, playing army, .* seed 47", str(failure.value))
    battle.give(battle.advice())  # it still stands at that decision


def test_a_signal_that_strikes_in_a_bot_is_not_blamed_on_it():
    class Interrupted:
        def choose(self, battle):
            sys.exit(143)  # as the command's handler of SIGTERM does

    with pytest.raises(SystemExit):
        small(bots={"army": Interrupted}).finish()


def test_a_save_never_runs_the_bot_that_it_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bot = "open('ran', 'w').close()\nclass Mine:\n    def choose(self, battle):\n        return battle.advice()\n"
    (tmp_path / "mine.py").write_text(bot)
    stepped(small(bots={"army": f"{tmp_path}/mine.py:Mine"}), 5).save("a.battle")
    (tmp_path / "ran").unlink()
    (tmp_path / "mine.py").write_text(bot + "# changed, so it would be run again\n")
    with pytest.raises(MatineeError, match=r"'mine\.py:Mine'.* --bot"):
        Battle.resume("a.battle")
    assert str(tmp_path) not in gzip.decompress((tmp_path / "a.battle").read_bytes()).decode()
    assert text(Battle.resume("a.battle", bots={"Army": "veteran"})) == text(small())
    assert not (tmp_path / "ran").exists()


def test_a_person_can_take_up_a_save_and_play_against_a_users_bot(tmp_path):
    wishes = {"bots": {"monsters": MY_BOT}, "rules": [Bell]}
    stepped(small(**wishes), 5).save(tmp_path / "a.battle")
    resumed = Game.resume(tmp_path / "a.battle", **wishes)
    for game in (resumed.restarted(resumed.scenario), resumed):
        assert game.humans == {"army"}
        while not game.over:
            game.let_bot_answer()
        assert json.dumps(game.replay().to_dicts()) == text(small(**wishes))


@pytest.mark.parametrize(
    ("source", "name", "advice"),
    [
        (None, "Mine", "Check the path"),
        ("class Mine: pass", "", "my_code.py:MyClass"),
        ("class Mine: pass", "Mines", "Did you mean 'Mine'"),
        ("class Mine: pass", "Mine", "def choose"),
        ("class Mine(", "Mine", "SyntaxError.*line 1"),
        ("\nimport no_such_module", "Mine", r"no_such_module.* \(a bot.py, line 2\)"),
        ("class Mine:\n def __init__(self, x): pass\n def choose(self, b): pass", "Mine", "could not be made"),
    ],
)
def test_a_bot_file_that_will_not_do_gets_advice(tmp_path, source, name, advice):
    if source:
        (tmp_path / "a bot.py").write_text(source)
    with pytest.raises(MatineeError, match=advice):
        small(bots={"army": f"{tmp_path / 'a bot.py'}:{name}"})


def test_house_rules_run_before_and_after_the_systems_that_they_name():
    class Hush(HouseRule):
        before = "Bell"

        def process(self):
            self.world.emit("hush")

    kinds = [event["type"] for event in small(rules=[Bell, Hush]).finish().to_dicts()]
    after_each_turn = {tuple(kinds[n + 1 : n + 3]) for n, kind in enumerate(kinds) if kind == "turn"}
    assert after_each_turn == {("hush", "bell")}


@pytest.mark.parametrize(
    ("parts", "advice"),
    [
        ({}, "one of before and after"),
        ({"before": "NewRound", "after": "NewRound"}, "one of before and after"),
        ({"after": "NewRund"}, "Did you mean 'NewRound'"),
        ({"after": "NewRound", "process": raises}, "Odd failed on turn 1 with seed 1: ZeroDivisionError"),
    ],
)
def test_a_house_rule_that_will_not_do_gets_advice(parts, advice):
    with pytest.raises(MatineeError, match=advice):
        small(rules=[type("Odd", (HouseRule,), parts)]).finish()


def test_a_save_says_which_house_rule_it_lacks(tmp_path):
    small(rules=[Bell]).save(tmp_path / "a.battle")
    with pytest.raises(MatineeError, match=r"house rule 'Bell'.* --rule"):
        Battle.resume(tmp_path / "a.battle")
    assert not matinee.load(tmp_path / "a.battle").finished


def test_a_component_without_a_name_is_not_saved_in_silence(tmp_path):
    class Mark:
        pass

    battle = stepped(small(), 5)
    battle.world.add(1, Mark())
    with pytest.raises(MatineeError, match=r"Mark .*@saved_as"):
        battle.save(tmp_path / "a.battle")


def test_a_save_outlives_systems_being_added(tmp_path):
    class Idle(HouseRule):
        ran: ClassVar = []

        def process(self):
            self.ran.append(type(self))

    neighbors = ("Initiative", "ChooseUnit", "TakeAction", "AttackRoll", "Wounding")
    added = [type(f"{side}{name}", (Idle,), {side: name}) for name in neighbors for side in ("before", "after")]
    battle = stepped(Battle("manhattan", seed=1, settings={"points": 20}), 21)
    battle.save(tmp_path / "a.battle")
    assert text(Battle.resume(tmp_path / "a.battle", rules=added)) == text(battle)
    assert set(Idle.ran) == set(added)
