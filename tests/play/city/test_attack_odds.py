"""The odds on show are checked against every face of every die, rolled through the real rules."""

from collections import Counter, defaultdict

import pytest
from support.city_table import HIT, Table, line

from matinee.play.city.cards import percent
from matinee.play.city.previews import about_shot
from matinee.play.city.shots import shots
from matinee.systems.city.movement.charge import Charge
from matinee.systems.city.orders import Attack
from matinee.systems.rout_rally import Nerve

NAMES = defaultdict(lambda: "it")


class AnotherDieError(Exception):
    def random(self):
        raise self


def outcomes(battle, order, dice=()):
    """List each way that an order can go, with its chance. Faces whose logs differ only in the roll count as one."""
    alike = defaultdict(list)
    for face in range(1, 21):
        twin, finished = battle.clone(), True
        twin.world.dice._stream = AnotherDieError()
        twin.world.dice.scripted.extend((*dice, face))
        try:
            twin.give(order)
            twin.next_decision()
        except AnotherDieError:
            finished = False
        events = twin.world.events[len(battle.world.events) :]
        unlogged = len(dice) + 1 > sum(event.get("roll") is not None for event in events)
        alike[face if unlogged else repr([event | {"roll": 0} for event in events])].append((face, finished, events))
    for faces in alike.values():
        face, finished, events = faces[0]
        for share, story in [(1, events)] if finished else outcomes(battle, order, (*dice, face)):
            yield share * len(faces) / 20, story


def enumerated(table, order):
    found = Counter()
    for share, events in outcomes(table.battle, order):
        found["all"] += share
        for event in events:
            if event["type"] == "attack" and event["roll"]:
                found["hit", event["target"]] += share * event["hit"]
            elif event["type"] in ("save", "resistance"):
                found[event["type"], event["unit"], event["passed"]] += share
            elif event["type"] in ("destroyed", "routed"):
                found[event["type"], event["unit"]] += share
    assert found["all"] == pytest.approx(1)
    return found


def shown_and_true(table, unit, order):
    (shot,) = (shot for shot in shots(table.world.clone(), unit)[order.target] if shot.order == order)
    found = enumerated(table, order)
    for each in shot.victims:
        hit = found["save", each.target, False] if shot.area else found["hit", each.target]
        true = hit, found["destroyed", each.target], found["routed", each.target]
        assert (each.hit, each.kill, each.rout) == pytest.approx(true)
        if rolled := found["resistance", each.target, True] + found["resistance", each.target, False]:
            assert each.resisted == pytest.approx(found["resistance", each.target, True] / rolled)
        else:
            assert not each.resisted
    return shot


@pytest.mark.parametrize(
    ("gun", "target"),
    [
        ({}, {"wounds": 40}),
        ({"bonus": -20}, {"wounds": 80}),
        ({"bonus": 40}, {"wounds": 85, "damage_resistance": {"amount": 10, "works_on": 15}}),
        ({}, {"hit_points": 20, "damage_resistance": 5}),
        ({}, {"hit_points": 20, "immune": {"to": ["criticals"]}, "fearless": True}),
        ({"type": "fire"}, {"hit_points": 30, "damage_resistance": 5, "vulnerable": {"to": ["fire"]}}),
        ({"plus": 5, "plus_type": "acid"}, {"hit_points": 25, "damage_resistance": 20, "commander": 9}),
        ({"bonus": -2}, {"hit_points": 20, "conceal": 8}),
        ({}, {"hit_points": 10, "armor": 3, "shields": {"boxes": [2]}, "damage_resistance": 5}),
    ],
)
def test_a_shot(gun, target):
    table = Table()
    soldier, bug = table.army("soldier", (2, 2), ranged=[line("gun", 10) | gun]), table.monster("bug", (8, 2), **target)
    shown_and_true(table.activate(soldier), soldier, Attack(0, bug))


def test_the_card_names_each_modifier_and_gives_the_figures_of_the_rules():
    table = Table()
    soldier, bug = table.army("soldier", (2, 5)), table.monster("bug", (9, 5), hit_points=20, damage_resistance=5)
    table.army("truck", (6, 5), (6, 6))
    table.army("soldier", (10, 5))
    shot = shown_and_true(table.activate(soldier), soldier, Attack(0, bug))
    card = {row.words: row.figure for row in about_shot(table.world, shot, NAMES).rows}
    # +5 against 15 + 4 + 4 hits on 18, 19 and 20. Only an unresisted 20 kills. An unresisted 18 or 19, or a
    # resisted 20, leaves half or less, and then +5 against DC 20 fails 14 times in 20.
    assert {"Cover": "+4 AC", "Into melee": "+4 AC", "Needs on a d20": "18+", "To hit": "15%"}.items() <= card.items()
    assert {"Its hide stops 5 of it": "50%", "To kill": "2.5%", "To rout": "5.25%"}.items() <= card.items()


def test_a_unit_that_has_made_its_morale_save_cannot_rout():
    table = Table()
    soldier, bug = table.army("soldier", (2, 2)), table.monster("bug", (8, 2), wounds=60)
    table.world.get(bug, Nerve).tested = True
    assert shown_and_true(table.activate(soldier), soldier, Attack(0, bug)).chances.rout == 0


def test_a_charge_is_reckoned_from_where_it_ends():
    table = Table({"o": [(7, 5)]})
    bug, soldier = table.monster("bug", (2, 5)), table.army("soldier", (8, 5), hit_points=20, damage_resistance=5)
    table.monster("bug", (9, 5))
    shot = shown_and_true(table.activate(bug), bug, Charge(soldier))
    assert shot.odds.modifiers == {"charge": 2, "flanking": 2, "sacred circle": 2}


def test_a_second_claw_rends():
    table = Table()
    bug, soldier = table.monster("bug", (2, 5), rend=10), table.army("soldier", (3, 5), hit_points=30)
    table.attack(bug, soldier, HIT)
    assert shown_and_true(table, bug, Attack(1, soldier)).chances.kill == pytest.approx(0.55)


def test_a_blast_that_may_kill_the_commander_of_those_that_it_shakes():
    table = Table()
    mortar = table.army("soldier", (2, 5), ranged=[line("mortar", 20, blast=1, dc=14)])
    bug, friend = table.monster("bug", (9, 5), hit_points=30), table.army("car", (10, 6), hit_points=20, fearless=True)
    chief = table.monster("bug", (9, 4), hit_points=20, commander=10, fearless=True, damage_resistance=5)
    shot = shown_and_true(table.activate(mortar), mortar, Attack(0, bug))
    assert [each.target for each in shot.victims] == [bug, friend, chief]


def test_only_what_cannot_happen_reads_as_nothing():
    assert [percent(chance) for chance in (0, 1e-6, 0.00125, 0.5, 1)] == ["0%", "under 0.01%", "0.12%", "50%", "100%"]
