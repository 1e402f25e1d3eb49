"""These tests command a warband by key and mouse, on an offscreen stage."""

import numpy as np
import pytest
from support.city_player import Commander, choose, far_apart, last, seated
from support.city_table import HIT, MISS, Table

from matinee import simulate
from matinee.play.city import WarbandBuilder
from matinee.play.game import Game
from matinee.scenarios.loading import load_scenario
from matinee.scenes.manhattan.newsreel import STYLE
from matinee.scenes.picture import Picture
from matinee.scenes.render.stage import Stage
from matinee.systems.city.components import SIDES, Place
from matinee.systems.city.orders import Attack
from matinee.systems.city.rounds.activation import Acting
from matinee.systems.city.rounds.rounds import UnitChoice
from matinee.systems.city.rounds.set_up import Placement
from matinee.systems.components import Aboard, Routing
from matinee.ui.widgets import Ui


@pytest.fixture(scope="module")
def stage():
    with Stage((480, 270), "low") as stage:
        yield stage


def test_setting_up_by_hand_and_then_having_it_done(stage):
    player = Commander(stage, Game.start(load_scenario("manhattan"), "manhattan", 1, SIDES, {}))
    assert player.game.decision.side == "monsters"
    player.click((33, 21))
    assert last(player, "corner")["corner"] == "north-west"
    player.press("enter")
    assert player.game.decision == Placement("army")
    player.push("Jeep").click((2, 2))
    assert "exit squares" in player.ui.notice
    player.click((1, 1)).push("Bazooka").click((1, 1))
    assert player.game.world.has(last(player, "spawn")["unit"], Aboard)
    first = player.push("Tank").click((2, 1)).game.events[-1]["squares"]
    second = player.undo().push("Tank").press("r").click((2, 1)).game.events[-1]["squares"]
    assert first[0] == second[0] == (2, 1)
    assert first != second
    winner = player.press("enter").game.decision.side
    assert last(player.press("2"), "first")["side"] != winner


def test_a_move_and_its_activation_are_undone_together(stage):
    table = far_apart({"#": [(10, 3, 10, 19)]})
    soldier = table.army("soldier", (4, 10))
    player = choose(seated(stage, table), soldier)
    before = list(player.game.events)
    assert "Move: 3 of 6 squares" in player.point((7, 10)).card
    assert "Double move: 7 of 12 squares" in player.point((8, 5)).card
    assert "impassable" in player.click((10, 10)).ui.notice
    assert player.game.events == before
    assert last(player.click((7, 10)), "move")["at"] == (7, 10)
    assert player.game.decision == UnitChoice("army")  # With nothing to shoot at, its turn ends by itself.
    assert player.undo().game.events == before


def test_a_right_click_sets_a_waypoint(stage):
    table = far_apart()
    soldier = table.army("soldier", (4, 10))
    player = choose(seated(stage, table), soldier).click((4, 8), button="mouse3").click((6, 10))
    assert (4, 8) in last(player, "move")["path"]


def test_one_click_stands_still_for_the_main_gun_and_two_keep_the_move(stage):
    table = far_apart()
    tank, bug = table.army("tank", (4, 10), (3, 10)), table.monster("bug", (8, 9))
    player = choose(seated(stage, table), tank)
    assert "gives up its move" in " ".join(player.point((8, 9)).card)
    assert "gives up its move" not in " ".join(player.press("1").card)
    table.world.dice.scripted.append(MISS)
    assert last(player.press("1").click((8, 9)), "attack")["weapon"] == "main gun"
    assert "stood still" in player.click((5, 12)).ui.notice
    table.world.dice.scripted.append(MISS)
    attack = last(player.press("enter"), "attack")  # It is still aiming at the same target.
    assert (attack["weapon"], attack["target"]) == ("machine guns", bug)


def test_boarding_and_dismounting(stage):
    table = far_apart()
    car, truck = table.army("car", (5, 10)), table.army("truck", (5, 7), (4, 7))
    walker, rider = table.army("soldier", (4, 10)), table.passenger(truck)
    player = choose(seated(stage, table), walker).press("b")
    assert player.game.world.get(walker, Aboard).transport == car
    choose(player, truck).click((5, 7))
    assert player.game_ui.orders.unit == rider
    player.click((8, 7), button="mouse3")  # A passenger has no path to set a waypoint on.
    assert "next to the transport" in player.click((8, 7)).ui.notice
    assert player.click((6, 7)).game.world.get(rider, Place).squares == ((6, 7),)


def test_a_click_charges_and_a_kill_offers_the_cleave(stage):
    table = far_apart()
    bug = table.monster("bug", (20, 10), cleave=True)
    table.army("soldier", (16, 10), hit_points=5)
    second = table.army("car", (16, 9))
    player = choose(seated(stage, table, "monsters"), bug)
    assert player.point((16, 10)).card["Charge"] == "+2"
    table.world.dice.scripted.extend((HIT, MISS))
    assert last(player.click((16, 10)), "move")["mode"] == "charge"
    attack = last(player.press("enter"), "attack")
    assert attack["target"] == second
    assert "cleave" in attack["modifiers"]


def test_two_clicks_move_up_and_attack_an_enemy_that_cannot_be_charged(stage):
    table = far_apart()
    bug, far = table.monster("bug", (20, 10)), table.army("car", (15, 10))
    table.army("car", (22, 12))
    player = choose(seated(stage, table, "monsters"), bug).click((15, 10))
    assert player.game.decision == Acting("monsters", bug)
    table.world.dice.scripted.append(MISS)
    assert last(player.click((15, 10)), "attack")["target"] == far


def test_breath_covers_the_template_that_was_shown(stage):
    table = far_apart()
    bug, car = table.monster("bug", (20, 10), breath_weapon={"damage": 10}), table.army("car", (16, 10))
    table.monster("bug", (17, 11))
    player = choose(seated(stage, table, "monsters"), bug).push("Breath")
    shot = player.game_ui.orders.turn.shot_at(car)
    assert shot.order == Attack(2, car)
    assert any("(yours)" in words for words in player.card)
    table.world.dice.scripted.extend((HIT, HIT))
    squares = last(player.press("enter"), "area")["squares"]
    assert player.game_ui.context.marks.grid.area(squares) == shot.area


def test_a_death_burst_that_catches_nobody_may_end_what_there_is_to_show(stage):
    table = far_apart()
    soldier = table.army("soldier", (4, 10))
    table.monster("bug", (8, 9), hit_points=5, death_burst={"damage": 5})
    player = choose(seated(stage, table), soldier)
    table.world.dice.scripted.append(HIT)
    assert player.click((8, 9)).live.timeline.events[-1]["type"] == "area"


def test_the_other_player_is_asked_about_an_attack_of_opportunity(stage):
    table = far_apart()
    soldier, bug = table.army("soldier", (5, 10)), table.monster("bug", (6, 10))
    player = choose(seated(stage, table), soldier)
    assert player.point((2, 10)).card[f"{player.game_ui.context.names[bug]} hits"] == "55%"
    assert "cannot charge" in player.press("x").ui.notice
    assert player.click((2, 10)).game.decision.unit == bug
    assert last(player.press("e"), "move")["at"] == (2, 10)


def test_a_routing_unit_is_offered_only_its_rally(stage):
    table = far_apart()
    soldier = table.army("soldier", (5, 10))
    table.world.add(soldier, Routing(bolting=False))
    player = choose(seated(stage, table), soldier)
    its_own = [label for label in player.ui.buttons if label not in ("Advance", "Send to…", "Reach", "End round")]
    assert its_own == ["Behind", "Try to rally: 30%"]  # It rolls with level 2 and Commander 3, against 20.
    table.world.dice.scripted.append(15)
    assert last(player.press("enter"), "rallied")["unit"] == soldier


def test_taking_all_advice_for_both_sides_plays_the_veterans_battle(stage):
    settings = {"points": 25, "turn_limit": 4}
    player = Commander(stage, Game.start(load_scenario("manhattan", settings), "manhattan", 4, SIDES, {}))
    while not player.game.over:
        player.advise().press("enter")
    assert player.game.replay().to_dicts() == simulate("manhattan", seed=4, settings=settings).to_dicts()


def test_the_camera_follows_the_enemy_who_can_be_hurried_and_paused(stage):
    player = Commander(stage, Game.start(load_scenario("manhattan"), "manhattan", 4, ["army"], {}))
    game_ui, live = player.game_ui, player.live
    while not (
        live.backlog > 1
        and game_ui.camera_target.units_shown
        and live.timeline.actors[game_ui.camera_target.units_shown[0]].side != "army"
    ):
        if player.game.yours:
            player.game.give(player.game.advice())
        player.frame()
    assert np.allclose(game_ui.view().target[:2], game_ui.context.place(game_ui.camera_target.units_shown[0])[:2])
    for key, passes in (("+", 0.02), ("space", 0), ("space", 0.02), ("-", 0.01)):
        player.ui.controls.press(key)
        assert -live.now + player.frame(0.01).live.now == pytest.approx(passes)


def test_a_building_that_hides_the_unit_fades(stage):
    game = Game.start(load_scenario("manhattan"), "manhattan", 1, SIDES, {})
    while not isinstance(game.decision, UnitChoice):
        game.give(game.advice())
    player = Commander(stage, game)
    camera, picture = player.game_ui.context.camera, Picture(stage, player.live.timeline, hud=False)
    assert not camera.blocks.faded

    def middle_of_the_frame():
        picture.show(player.live.now, player.game_ui.view())
        return stage.photograph()[100:170, 200:280].astype(int)

    camera.yaw, camera.elevation = camera.yaw + 180, 20
    player.frame()
    assert camera.blocks.faded
    faded = middle_of_the_frame()
    camera.blocks.faded = {}
    assert np.abs(middle_of_the_frame() - faded).mean() > 8
    picture.scenery.scenery.node.remove_node()


class Builder:
    def __init__(self, stage, sides, **settings):
        self.scenario, self.ui = load_scenario("manhattan", settings), Ui(stage, STYLE)
        self.builder, self.built = WarbandBuilder(self.scenario, self.ui, sides), None
        self.do("f9")

    def do(self, *actions):
        for action in actions:
            if area := self.ui.buttons.get(action):
                self.ui.controls.click(area.x + 3, area.y + 3)
            else:
                self.ui.controls.press(action)
            for _ in range(2):
                self.ui.begin()
                self.built = self.builder.update()
                self.ui.finish()
        return self


def test_the_default_warband_leaves_the_scenario_alone(stage):
    builder = Builder(stage, ["army"])
    assert builder.built is None
    assert builder.do("enter").built is builder.scenario


def test_two_people_build_to_the_points(stage):
    builder = Builder(stage, SIDES).do("Clear", "enter")
    assert "empty" in builder.ui.notice
    builder.do("Tank +", "Tank +", "Tank +")
    assert "60 points, 10 over" in builder.ui.notice
    assert "Mantis +" not in builder.ui.buttons
    builder.do("Mortar +", "enter", "2", "Robot +", "Robot -", "Ooze +", "enter")
    assert builder.built.forces() == {"army": ["tank", "tank", "mortar"], "monsters": ["ooze"]}


def test_a_player_may_choose_freely_and_have_the_enemy_matched(stage):
    builder = Builder(stage, ["army"]).do("Enemy to match", "Clear", *["Tank +"] * 4, "enter")
    army, monsters = builder.built.forces().values()
    assert army == ["tank"] * 4
    assert 78 <= sum(builder.built.cards[kind].figure.cost for kind in monsters) <= 80


def test_the_side_that_is_matched_to_a_given_enemy_has_that_many_points(stage):
    builder = Builder(stage, ["army"], **{"points": "match", "warbands.monsters": "robot"})
    assert "40 points, 6 over" in builder.do("Clear", "Tank +", "Tank +").ui.notice
    assert builder.do("enter").built.forces() == {"army": ["tank"], "monsters": ["robot"]}


def test_allies_are_held_to_their_share(stage):
    builder = Builder(stage, ["army"], **{"variants.allies": True}).do("Clear")
    builder.do("More units (1 of 3)", "Mantis +")
    assert "may cost 16" in builder.ui.notice


def test_the_cards_tell_of_shields_tails_data_and_labs(stage):
    table = Table(bystanders=False)
    rocket = {"name": "rocket", "bonus": 5, "damage": 10, "projectile": True}
    soldier = table.army("soldier", (10, 10), ranged=[rocket], labs=2)
    table.monster("bug", (14, 10), shields=4, tail=True, hit_points=5, reconstitution=30)
    player = choose(seated(stage, table), soldier)
    card = player.point((14, 10)).card
    assert (card["Shield left"], card["A tail swats it first (counted above)"]) == ("4 of 4", "83.33%")
    assert card["To hit"] == "9.17%"  # That is 11 in 20, of the 1 in 6 that get by.
    assert "Killed now, it re-forms: 30 more data is needed." in card
    assert player.point((12, 10)).card["Data on Test 2, from range 2"] == "6 to 16"
