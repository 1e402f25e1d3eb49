from random import Random

import pytest
from support.city_table import HIT, MISS, Table, has

import matinee
from matinee.city import Acting, Attack, Move, Smash, hit_points_of_building, smashes
from matinee.scenarios.loading import Draft
from matinee.systems.city.board import terrain
from matinee.systems.city.rounds.rounds import Round

BLOCK = {"#": [(10, 5, 12, 7)]}  # Its nine squares have 27 hit points.
WALL = (10, 5)


def beside_a_block(kind="brute", at=(8, 5), rules=None, **changes):
    table = Table(BLOCK, variants={"smash": True}, rules=rules or {})
    return table, table.monster(kind, at, **changes)


@pytest.mark.parametrize(("roll", "left"), [(9, 27), (10, 17), (20, 17)])
def test_a_smash_must_reach_armor_class_15_and_is_never_critical(roll, left):
    table, brute = beside_a_block()
    has(table.activate(brute).give(Smash(WALL), roll).one("smash"), roll=roll, hp=left, maximum=27, damage=27 - left)
    assert hit_points_of_building(table.world, (12, 7)) == left


def test_damage_adds_up_over_rounds_until_the_whole_building_is_rubble():
    table, brute = beside_a_block()
    table.activate(brute).give(Smash(WALL), HIT).give(Smash((10, 6)), HIT)
    assert not table.is_acting(brute) and terrain(table.world).walls
    table.activate(brute).give(Smash(WALL), HIT)
    assert table.story() == ["smash", "collapse"] and len(table.one("collapse")["squares"]) == 9
    assert terrain(table.world).rubble.bit_count() == 9 and hit_points_of_building(table.world, WALL) == 0


def test_a_smash_uses_up_a_melee_attack_and_only_one_goes_with_a_move():
    table, brute = beside_a_block()
    soldier = table.army("soldier", (7, 5), melee=[])
    table.activate(brute).give(Smash(WALL), MISS)
    assert not table.allows(Attack(0, soldier)) and table.allows(Attack(1, soldier))
    table, brute = beside_a_block(at=(7, 5))
    table.activate(brute).give(Move(((7, 5), (8, 5)))).give(Smash(WALL), MISS)
    assert not table.is_acting(brute)


def test_reach_counts_and_any_square_names_the_building():
    table, brute = beside_a_block(at=(7, 5))
    assert "out of its reach" in table.activate(brute).refusal(Smash(WALL)) and not smashes(table.world, brute)
    table, titan = beside_a_block("titan", (6, 5), reach=2)
    assert smashes(table.activate(titan).world, titan) == [Smash((10, 6))]
    has(table.give(Smash((12, 7)), HIT).one("smash"), at=(10, 6))


def test_it_takes_the_variant_a_big_monster_and_a_building():
    table = Table(BLOCK)
    assert "variants.smash" in table.activate(table.monster("brute", (8, 5))).refusal(Smash(WALL))
    table, bug = beside_a_block("bug", (9, 5))
    assert "Large or Huge" in table.activate(bug).refusal(Smash(WALL))
    table, brute = beside_a_block()
    for at in (9, 4), (-1, -1), (41, 4):
        assert "no building" in table.activate(brute).refusal(Smash(at))


def test_a_scenario_sets_a_buildings_figures():
    table, brute = beside_a_block(rules={"building_ac": 8, "building_hit_points": 10})
    has(table.activate(brute).give(Smash(WALL), 3).one("smash"), hit=True, hp=80)


@pytest.mark.parametrize(("roll", "strict", "quiet"), [(MISS, False, 0), (MISS, True, 4), (HIT, True, 0)])
def test_smashing_counts_as_fighting(roll, strict, quiet):
    table, brute = beside_a_block(rules={"misses_are_quiet": strict})
    table.activate(brute).give(Smash(WALL), roll).world.resource(Round).quiet = 3
    assert table.next_round().world.resource(Round).quiet == quiet


def test_a_buildings_damage_is_saved_and_cloned(tmp_path):
    battle = matinee.Battle(
        "manhattan", seed=1, settings={"variants.smash": True, "points": 70, "warbands.monsters": ["sea-beast"]}
    )
    rng = Random(1)
    while not any(event["type"] == "smash" and event["hit"] for event in battle.world.events):
        world, decision = battle.world, battle.decision
        blows = smashes(world, decision.unit) if isinstance(decision, Acting) else []
        battle.give(blows[0] if blows else decision.random(world, rng))
    blow = next(event for event in reversed(battle.world.events) if event["type"] == "smash")
    battle.save(tmp_path / "a.battle")
    for copy in battle.clone(), matinee.Battle.resume(tmp_path / "a.battle"):
        assert hit_points_of_building(copy.world, tuple(blow["at"])) == 40 * 3 - blow["damage"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"rules.building_ac": 9}, "smash is off"),
        ({"variants.smash": True, "warbands.monsters": ["5 harbor-crab"]}, "no Large or Huge monster"),
        ({"mantis.swimmer": True}, "the map has no water"),
    ],
)
def test_a_setting_with_nothing_to_act_on_is_warned_of(settings, cause):
    assert any(cause in warning for warning in Draft("manhattan", settings).checked().warnings)
