"""The number that a film says a die needs is checked against the rules, by playing every face."""

from types import SimpleNamespace

import pytest
from support import space_table
from support.city_table import Table
from support.space_positions import loaded

from matinee.scenes.presentations import PRESENTATIONS
from matinee.scenes.timeline.rolls import RollReader
from matinee.systems.city.orders import Hold
from matinee.systems.space.orders import Arming


def rolls_in(events, game="city"):
    """A table's units are put in place without a set-up, so this has only what the reader needs of a timeline."""
    spawn = {"name": "Unit", "data_required": 200}
    actors = {unit: SimpleNamespace(name=f"Unit {unit}", side="army", spawn=spawn) for unit in range(200)}
    timeline = SimpleNamespace(events=events, times=[0] * len(events), lands={}, actors=actors)
    return RollReader(timeline).read(PRESENTATIONS[game].rolls)


def shot(*dice, marks=None, **target):
    table = Table(marks)
    table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), **target), *dice)
    return rolls_in(table.latest)


@pytest.mark.parametrize(
    ("ac", "least", "words"), [(15, 10, "Needs 10+"), (0, 2, "Needs 2+"), (24, 19, "Needs 19+"), (40, 20, "Needs 20")]
)
def test_an_attack_needs_armor_class_less_its_bonus_but_a_1_misses_and_a_20_hits(ac, least, words):
    for face in {1, least - 1, least, 20}:
        (roll,) = shot(face, figure={"ac": ac})
        assert (roll.needs_text, roll.dice[0].value) == (words, face)
        assert roll.outcome == ("Critical!" if face == 20 else "Hit" if face >= least else "Miss")


@pytest.mark.parametrize(("face", "outcome"), [(13, "Miss"), (14, "Hit")])
def test_cover_adds_4_to_the_number_needed(face, outcome):
    table = Table()
    table.army("truck", (5, 5), (6, 5))
    attack = table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5)), face)
    (roll,) = rolls_in(table.latest)
    assert "cover" in attack["modifiers"] and (roll.needs_text, roll.outcome) == ("Needs 14+", outcome)


def test_a_20_on_a_figure_that_is_immune_to_criticals_is_only_a_hit():
    assert shot(20, immune=["criticals"])[0].outcome == "Hit"


def test_concealment_undoes_a_hit_without_changing_what_it_needed():
    attack, conceal = shot(15, 5, conceal=True)
    assert (attack.needs_text, attack.outcome) == ("Needs 10+", "Concealed")
    assert (conceal.needs_text, conceal.outcome) == ("Usually needs 1\N{EN DASH}5", "Unseen")


@pytest.mark.parametrize(("face", "outcome"), [(14, "Routs"), (15, "Stands")])
def test_morale_needs_20_less_level_2_and_commander_3(face, outcome):
    table = Table()
    table.attack(table.army("soldier", (2, 5)), table.monster("bug", (9, 5), wounds=45), 15, face)
    morale = rolls_in(table.latest)[1]
    assert (morale.purpose, morale.needs_text, morale.outcome) == ("Morale", "Needs 15+", outcome)


@pytest.mark.parametrize(
    ("rules", "face", "words"),
    [
        ({}, 17, ("Usually needs 18+", "It stands")),
        ({}, 18, ("Usually needs 18+", "It falls")),
        ({"collapse_on": 10}, 12, ("High is good", "It falls")),
    ],
)
def test_a_published_number_that_is_not_logged_is_given_only_if_no_roll_belies_it(rules, face, words):
    table = Table({"#": [(3, 3, 4, 4)]}, variants={"collapse": True}, rules=rules)
    table.activate(table.monster("brute", (5, 5))).give(Hold(), face)
    assert [(roll.needs_text, roll.outcome) for roll in rolls_in(table.latest)] == [words]


@pytest.mark.parametrize(
    ("load", "distance", "highest", "damage"),
    [(Arming(), 3, 4, 8), (Arming(), 12, 2, 8), (Arming(proximity=True), 25, 3, 4), (Arming(overload=4), 2, 5, 16)],
)
def test_photons_need_the_number_in_their_table_and_are_thrown_together(load, distance, highest, damage):
    table = loaded(load, distance)
    table.fire(space_table.PHOTON, space_table.OTHER_PHOTON, rolls=[highest, highest + 1])
    (roll,) = rolls_in(table.events("attack"), "space")
    assert [(die.value, die.passed) for die in roll.dice] == [(highest, True), (highest + 1, False)]
    assert (roll.needs_text, roll.outcome) == (f"Needs 1\N{EN DASH}{highest}", f"{damage} damage")


def test_a_phaser_needs_any_roll_that_does_damage():
    table = loaded(Arming(), 12)
    table.fire(space_table.FRONT, rolls=[3])
    (roll,) = rolls_in(table.events("attack"), "space")
    assert (roll.needs_text, roll.outcome) == ("Needs 1\N{EN DASH}3", "1 damage")


def test_research_needs_11_less_the_range_to_be_more_than_the_die():
    research = {"type": "research", "turn": 1, "unit": 1, "target": 2, "source": "labs", "labs": 4, "range": 7}
    (roll,) = rolls_in([research | {"roll": 3, "points": 4, "total": 4}], "space")
    assert (roll.needs_text, roll.outcome) == ("Needs 1\N{EN DASH}3", "4 data")


def test_a_house_rules_roll_gets_no_false_number_and_no_impossible_face():
    attack = {"type": "attack", "turn": 1, "unit": 1, "target": 2, "weapon": "photon", "range": 12, "damage": 8}
    (roll,) = rolls_in([attack | {"roll": 6, "hit": True}, attack | {"roll": 9, "hit": True}], "space")
    assert (roll.needs_text, len(roll.dice)) == ("Low is good", 1)


@pytest.mark.parametrize(
    ("weapon", "effective", "highest"),
    [("disruptor", 2, 5), ("disruptor", 15, 4), ("plasma-g", 5, 4), ("plasma-s", 11, 2)],
)
def test_disruptors_and_bolts_go_by_the_effective_range(weapon, effective, highest):
    attack = {"type": "attack", "turn": 1, "unit": 1, "target": 2, "weapon": weapon, "range": 1, "damage": 4}
    (roll,) = rolls_in([attack | {"effective_range": effective, "roll": 1, "hit": True}], "space")
    assert roll.needs == tuple(range(1, highest + 1))
