from support.city_player import far_apart, last, seated
from support.city_table import CARDS, HIT, MISS, Table

from matinee.play.city.ground_tips import about_ground
from matinee.play.city.moves import Moves


def beside_a_block(stage):
    table = Table({"#": [(10, 5, 12, 7), (20, 5, 21, 6)]}, bystanders=False, variants={"smash": True})
    table.army("soldier", (1, 18)), table.monster("brute", (8, 5))
    return table, seated(stage, table, "monsters")


def test_pointing_at_a_building_gives_the_odds_and_a_click_strikes_it(stage):
    table, player = beside_a_block(stage)
    card = player.point((11, 6)).card
    assert (card["To hit: d20+5 against 15"], card["Damage"], card["Hit points"]) == ("55%", "10", "27 of 27")
    table.world.dice.scripted.append(HIT)
    assert last(player.click((11, 6)), "smash")["hp"] == 27 - CARDS["brute"]["melee"][0]["damage"]
    assert "That building is out of its reach." in player.point((20, 5)).card


def test_the_button_and_the_key_each_use_an_attack(stage):
    table, player = beside_a_block(stage)
    table.world.dice.scripted.extend((MISS, HIT))
    assert last(player.push("Smash the building: 55%"), "smash")["slot"] == 0
    assert last(player.press("k"), "smash")["slot"] == 1


def test_play_marks_no_water_for_one_that_cannot_swim_and_says_why():
    table = far_apart({"~": [(10, 0, 12, 19)]})
    table.activate(soldier := table.army("soldier", (9, 3)))
    moves = Moves(table.world, soldier)
    assert max(x for x, _ in moves.grid.squares(moves.stops)) == 9
    assert "Only swimmers" in moves.refusal((10, 3)) and "water" in moves.refusal((13, 3))
    assert about_ground(table.world, (10, 3), soldier, {})[0] == "Water"
