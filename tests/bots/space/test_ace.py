"""The ace looks ahead, and never at the battle's own dice."""

from support.space_table import SHIP, Table, ahead, monster, new_battle, play, snapshot

from matinee.bots.built_in import make_bot
from matinee.bots.space.ace import MIDDLING_ROLLS, MiddlingDice
from matinee.bots.space.veteran import SpaceAdviser


def test_the_ace_neither_reads_the_dice_nor_changes_the_world():
    battle = new_battle(1, {"turn_limit": 2}, "dracolich-ancient")
    world, ace, own_ideas = battle.world, make_bot("ace", "space", "ship", 1), 0
    while decision := battle.next_decision():
        before, dice, world.dice = snapshot(world), world.dice, None
        order = ace.choose(decision, world)
        world.dice = dice
        assert snapshot(world) == before
        own_ideas += order != SpaceAdviser().choose(decision, world)
        battle.give(order)
    assert own_ideas  # So it did look ahead.


def test_one_seed_is_one_battle():
    first, second = (play(new_battle(4, {"turn_limit": 1}), "ace") for _ in range(2))
    assert first == second


def test_its_two_trials_roll_the_average_between_them():
    for sides in (6, 20):
        one, other = map(MiddlingDice, MIDDLING_ROLLS)
        assert {one.roll(sides) + other.roll(sides) for _ in range(4)} == {sides + 1}


def test_the_ace_keeps_a_fallen_shield_from_the_eyes_as_well_as_from_the_plasma():
    """The veteran's forecast takes the two as one blow, though the eyes fire from two hexes farther off."""

    def internals(bot):
        settings = {"ship.shields": [0, 30, 30, 30, 30, 30], "ship.speed": 10, "turn_limit": 1}
        tables = [Table(monster(ahead(at), "breath", "eyes") | settings, start=False) for at in (13, 15, 17)]
        return sum(e["type"] == "internal" and e["unit"] == SHIP for each in tables for e in play(each.battle, bot))

    assert internals("ace") < internals("adviser")
