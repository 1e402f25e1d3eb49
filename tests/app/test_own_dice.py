"""A program gives a battle its dice through a function."""

import pickle
import re
from random import Random

import pytest

import matinee
from matinee import Battle, MatineeError
from matinee.rules import HouseRule

SHORT = {
    "manhattan": {"turn_limit": 4, "variants.garden": True, "variants.collapse": True},
    "dracolich": {"turn_limit": 3},
}
each_game = pytest.mark.parametrize("name", SHORT)


class Table:
    """It throws dice of its own, and notes each."""

    def __init__(self):
        self.thrown, self._random = [], Random(5)

    def __call__(self, sides, purpose):
        self.thrown.append((sides, purpose, self._random.randint(1, sides)))
        return self.thrown[-1][2]

    def faces(self, pattern):
        return [face for _, purpose, face in self.thrown if re.search(pattern, purpose)]


class Bell(HouseRule):
    after = "TurnLimit"

    def process(self):
        try:
            self.world.emit("bell", roll=self.world.dice.d6(), again=self.world.dice.d20("the {odd} bell"))
        except Exception:
            self.world.emit("swallowed")


class LooksAhead:
    def choose(self, battle):
        trial = battle.clone()
        trial.give(battle.advice())
        battle.world.clone().dice.d6()
        return battle.advice()


def of_type(replay, kind):
    return [event for event in replay.to_dicts() if event["type"] == kind]


def file_of(battle, path):
    battle.save(path, force=True)
    return path.read_bytes()


@each_game
def test_none_rolls_the_seeds_own_die(name, tmp_path):
    plain = matinee.simulate(name, seed=3, settings=SHORT[name])
    asked = matinee.simulate(name, seed=3, settings=SHORT[name], dice=lambda sides, purpose: None)
    assert file_of(asked, tmp_path / "a.battle") == file_of(plain, tmp_path / "b.battle")


def test_the_citys_log_has_the_dice_given_from_the_set_up_on():
    table = Table()
    replay = matinee.simulate("manhattan", seed=1, settings=SHORT["manhattan"], dice=table)
    (garden,) = replay.to_dicts()[0]["substitutions"]
    assert table.thrown[0] == (garden["sides"], table.thrown[0][1], garden["roll"])
    assert "garden" in table.thrown[0][1]
    assert table.faces("^Initiative") == [
        roll for each in of_type(replay, "initiative") for roll in each["rolls"].values()
    ]
    attacks = [each for each in of_type(replay, "attack") if each.get("roll")]
    assert table.faces(" attacks ") == [each["roll"] for each in attacks] != []


def test_the_number_needed_is_the_least_that_hits():
    table = Table()
    replay = matinee.simulate("manhattan", seed=1, settings=SHORT["manhattan"], dice=table)
    attacks = [each for each in of_type(replay, "attack") if each.get("roll")]
    purposes = [purpose for _, purpose, _ in table.thrown if " attacks " in purpose]
    names = {each["unit"]: each["name"] for each in of_type(replay, "spawn")}
    assert attacks
    for attack, purpose in zip(attacks, purposes, strict=True):
        assert purpose.startswith(names[attack["unit"]])
        assert purpose.endswith(f"needs {min(max(attack['defense'] - attack['bonus'], 2), 20)} or more")


def test_every_die_in_space_is_asked_for_with_a_purpose_of_its_own():
    table = Table()
    battle = Battle("dracolich", seed=1, dice=table)
    replay = battle.finish()
    assert len(table.thrown) == battle.world.dice.rolled
    assert table.faces("^Internal") == [die for each in of_type(replay, "internal") for die in each["dice"] or ()]
    assert table.faces("^Lock-on") == [each["roll"] for each in of_type(replay, "lock_on")] != []
    assert not table.faces(r"^A roll|[{}]")


@pytest.mark.parametrize("bad", [0, 21, -1, True, 2.5, 6.0, "6", [6], ZeroDivisionError()])
def test_a_bad_die_is_refused_and_nothing_changes(bad, tmp_path):
    spoil = []

    def dice(sides, purpose):
        if " attacks " in purpose and spoil:
            if isinstance(bad, Exception):
                raise bad
            return bad
        return None

    options = {"seed": 2, "settings": SHORT["manhattan"], "bots": {"army": "random"}}
    battle = Battle("manhattan", dice=dice, **options)
    world, log = battle.world, battle.world.events
    spoil.append(True)
    with pytest.raises(MatineeError, match="attacks"):
        battle.finish()
    before, logged = file_of(battle, tmp_path / "a.battle"), list(log)
    with pytest.raises(MatineeError, match="attacks"):
        battle.step()
    assert file_of(battle, tmp_path / "a.battle") == before
    assert (battle.world, battle.world.events) == (world, logged)
    assert battle.world.events is log
    spoil.clear()
    whole = matinee.simulate("manhattan", **options)
    assert file_of(battle.finish(), tmp_path / "a.battle") == file_of(whole, tmp_path / "b.battle")


def test_a_bad_die_at_the_set_up_and_dice_that_are_no_function_are_refused():
    with pytest.raises(MatineeError, match="from 1 to 20, not 21"):
        Battle("manhattan", dice=lambda sides, purpose: 21)
    with pytest.raises(MatineeError, match="dice is a function"):
        Battle("manhattan", dice=[1, 2])


def test_a_house_rules_die_has_a_purpose_and_its_refusal_cannot_be_swallowed():
    table = Table()
    replay = matinee.simulate("manhattan", seed=1, settings={"turn_limit": 2}, rules=[Bell], dice=table)
    assert table.faces("^A roll for the house rule Bell$") == [each["roll"] for each in of_type(replay, "bell")] != []
    assert table.faces("^The {odd} bell$") == [each["again"] for each in of_type(replay, "bell")]
    battle = Battle("manhattan", seed=1, rules=[Bell], dice=lambda sides, purpose: 7 if sides == 6 else None)
    with pytest.raises(MatineeError, match=r"^A d6 shows"):
        battle.finish()


@pytest.mark.parametrize("bot", ["ace", LooksAhead])
def test_a_bots_trials_never_call_the_function(bot):
    table, settings = Table(), {"turn_limit": 2}
    battle = Battle("picnic", seed=1, settings=settings, bots={"army": bot}, dice=table)
    battle.finish()
    assert len(table.thrown) == battle.world.dice.rolled


@each_game
def test_it_saves_resumes_and_clones_like_any_other(name, tmp_path):
    def fixed(sides, purpose):
        return 1 + sum(map(ord, purpose)) % sides

    whole = file_of(matinee.simulate(name, seed=4, settings=SHORT[name], dice=fixed), tmp_path / "whole.battle")
    battle = Battle(name, seed=4, settings=SHORT[name], dice=fixed)
    while battle.world.clock.turn < 2:
        battle.step()
    battle.save(tmp_path / "half.battle")
    for twin in (battle.clone(), Battle.resume(tmp_path / "half.battle", dice=fixed)):
        assert file_of(pickle.loads(pickle.dumps(twin.finish())), tmp_path / "a.battle") == whole


def test_a_clone_with_a_seed_rolls_its_own():
    table = Table()
    battle = Battle("manhattan", seed=1, settings={"turn_limit": 2}, dice=table)
    thrown = len(table.thrown)
    battle.clone(seed=2).finish()
    assert len(table.thrown) == thrown


def test_the_function_may_read_the_world_but_not_play_the_battle():
    held = []
    battle = Battle("manhattan", seed=1, dice=lambda sides, purpose: held[0]() if held else None)
    held.append(lambda: battle.step())
    with pytest.raises(MatineeError, match="may only read"):
        battle.finish()
    held[0] = lambda: battle.world.clock.turn and None
    battle.step()
    assert battle.world.clock.turn == 1
