"""These tests drive and aim units from close behind them, on an offscreen stage."""

import math

import numpy as np
import pytest
from support.city_player import Commander, choose, far_apart, last, seated
from support.city_table import MISS

from matinee.models.city.layout import centre
from matinee.models.geometry.vectors import RIGHT, UP
from matinee.play.city.gauge import gauge_words
from matinee.play.game import Game
from matinee.scenarios.loading import load_scenario
from matinee.scenes.picture import Picture
from matinee.scenes.render.matte import Matte
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View
from matinee.systems.city.components import SIDES, Place
from matinee.systems.city.rounds.rounds import UnitChoice

PARKED = 2.2  # A figure stands within this many metres of the middle of its squares.


@pytest.fixture(scope="module")
def stage():
    with Stage((480, 270), "low") as stage:
        yield stage


def behind_a_soldier(stage, enemy=(14, 10), marks=None):
    """The nearest enemy is due east, so that is ahead."""
    table = far_apart(marks)
    soldier, bug = table.army("soldier", (4, 10)), table.monster("bug", enemy)
    return table, choose(seated(stage, table, close=True), soldier), soldier, bug


def off(player, unit, square):
    return math.dist(player.game_ui.context.place(unit), centre(*square))


def in_frame(player, unit):
    x, y = player.game_ui.context.on_screen(player.game_ui.context.place(unit))
    return 0 < x < player.ui.canvas.width and 0 < y < player.ui.canvas.height


def test_the_camera_stands_behind_each_unit_at_its_own_scale_with_the_horizon_in_frame(stage):
    table = far_apart()
    bug, titan = table.monster("bug", (20, 4)), table.monster("titan", (20, 10), model="sea-beast")
    table.army("soldier", (10, 4)), table.army("soldier", (10, 11))
    player, heights = seated(stage, table, "monsters", close=True), {}
    for unit in (bug, titan):
        view = choose(player, unit).game_ui.view()
        heights[unit] = view.eye[2]
        assert in_frame(player, unit)
        assert view.eye[0] > player.game_ui.context.place(unit)[0] + 5
        assert view.project(view.eye - 1e4 * RIGHT, 16 / 9)[1] < 0.7
    assert heights[bug] < 6 < 15 < heights[titan]
    assert player.press("c").game_ui.view().eye[2] > 50
    assert player.press("c").game_ui.view().eye[2] == pytest.approx(heights[titan])


def test_a_tap_is_one_step_that_shows_at_once_and_esc_takes_it_back(stage):
    _, player, soldier, _ = behind_a_soldier(stage)
    before, start = list(player.game.events), player.game_ui.context.place(soldier).copy()
    player.ui.controls.hold("w")
    player.frame(1 / 60)
    assert gauge_words(player.game_ui.orders.turn) == ("11 of 12 left", "5 more and still attack")
    assert player.game_ui.context.place(soldier)[0] > start[0]
    player.frame(0.1).ui.controls.release("w")
    assert off(player.frame(1), soldier, (5, 10)) < 0.1
    assert player.press("a", "a").game_ui.orders.turn.driven[-1] == (5, 8)
    assert np.allclose(player.press("escape").frame(2).game_ui.context.place(soldier), start, atol=0.01)
    assert player.game.events == before


def test_a_held_key_drives_smoothly_and_enter_does_not_walk_the_move_again(stage):
    _, player, soldier, _ = behind_a_soldier(stage, (25, 10))
    eastings = [player.game_ui.context.place(soldier)[0]]
    player.ui.controls.hold("w")
    for _ in range(75):
        eastings.append(player.frame(0.04).game_ui.context.place(soldier)[0])
    player.ui.controls.release("w")
    strides, path = np.diff(eastings)[10:], player.game_ui.orders.turn.driven
    assert strides.min() > 0.75 * strides.max() > 0
    assert gauge_words(player.game_ui.orders.turn)[1] == "Too far to attack"
    player.frame(1).ui.controls.press("enter")
    assert max(off(player.frame(0.05), soldier, path[-1]) for _ in range(12)) < PARKED
    assert tuple(last(player, "move")["path"]) == path
    assert player.live.backlog == 0


def test_a_held_key_keeps_its_heading_while_the_camera_comes_round(stage):
    _, player, _, _ = behind_a_soldier(stage)
    path = player.hold("d", 1.5).game_ui.orders.turn.driven
    assert len(path) > 3
    assert {x for x, _ in path} == {4}
    assert player.press("w").game_ui.orders.turn.driven == (*path, (4, path[-1][1] + 1))


def test_taps_that_come_faster_than_the_frames_are_each_a_step(stage):
    _, player, _, _ = behind_a_soldier(stage)
    for _ in range(3):
        player.ui.controls.press("w")
    assert player.frame().frame().frame().game_ui.orders.turn.driven[-1] == (7, 10)


def test_two_keys_drive_along_a_diagonal(stage):
    _, player, _, _ = behind_a_soldier(stage)
    assert player.hold("wa", 0.8).game_ui.orders.turn.driven[:3] == ((4, 10), (5, 9), (6, 8))


@pytest.mark.parametrize(("enemy", "struck_at"), [((5, 9), (4, 10)), ((7, 9), (6, 10))])
def test_a_driven_figure_goes_back_to_where_it_is_struck_and_then_goes_on(stage, enemy, struck_at):
    table, player, soldier, _ = behind_a_soldier(stage, enemy, {"#": [(0, 11, 12, 11), (0, 8, 12, 8)]})
    player.game_ui.context.camera.face(-90)
    player.frame().press(*"wwwww")
    assert player.game_ui.orders.turn.driven[-1] == (9, 10)
    assert "Attacks of opportunity on the way:" in player.card
    assert off(player.press("enter").frame(1), soldier, struck_at) < PARKED
    table.world.dice.scripted.append(MISS)
    assert off(player.press("enter"), soldier, (9, 10)) < PARKED
    assert last(player, "attack")["target"] == soldier


def test_fire_confirms_the_move_and_aims_with_both_in_frame(stage):
    table, player, soldier, bug = behind_a_soldier(stage)
    player.press("w", "f")
    assert player.game.world.get(soldier, Place).squares == ((5, 10),)
    assert player.game_ui.subjects == (soldier, bug)
    assert in_frame(player, soldier)
    assert in_frame(player, bug)
    assert player.card["To hit"] == "55%"
    other = player.press("tab").game_ui.subjects[1]
    assert other != bug
    assert player.press("escape").game_ui.subjects == (soldier,)
    table.world.dice.scripted.append(MISS)
    assert last(player.press("f", "f"), "attack")["target"] == bug


def test_a_move_that_ends_on_a_friend_is_refused_and_choosing_another_unit_drops_it(stage):
    table = far_apart()
    soldier = table.army("soldier", (4, 10))
    table.army("car", (5, 10)), table.monster("bug", (14, 10))
    player = choose(seated(stage, table, close=True), soldier)
    before = list(player.game.events)
    assert "cannot end on another figure" in player.press("w", "enter").ui.notice
    assert off(player.press("tab").frame(2), soldier, (4, 10)) < PARKED
    assert player.game.events == before


def test_a_passenger_rides_along_and_gets_off_by_the_keys(stage):
    table = far_apart()
    car = table.army("car", (4, 10))
    rider, _ = table.passenger(car), table.monster("bug", (14, 10))
    player = choose(seated(stage, table, close=True), car)
    assert off(player.press("w", "w").frame(1), rider, (6, 10)) < 3
    player.press("escape")
    assert choose(player, rider).press("a", "enter").game.world.get(rider, Place).squares == ((4, 9),)


def test_the_mouse_picks_bodies_and_far_squares_from_low_down(stage):
    _, player, soldier, bug = behind_a_soldier(stage, (9, 12))
    context = player.game_ui.context
    player.ui.controls.move(context.on_screen(context.place(bug) + 1.7 * UP))
    assert player.frame().card["To hit"] == "55%"
    player.press("w").click((14, 8))
    assert player.game.world.get(soldier, Place).squares == ((14, 8),)
    assert off(player.frame(1), soldier, (14, 8)) < PARKED


def test_undo_chooses_the_unit_again(stage):
    _, player, soldier, _ = behind_a_soldier(stage)
    assert player.press("e").game_ui.orders.unit != soldier
    assert player.undo().game_ui.orders.unit == soldier


def test_buildings_and_bystanders_in_the_way_of_an_action_shot_do_not_hide_its_subject(stage):
    game = Game.start(load_scenario("manhattan"), "manhattan", 1, SIDES, {})
    while not isinstance(game.decision, UnitChoice):
        game.give(game.advice())
    player = Commander(stage, game, close=True)
    timeline, now = player.live.timeline, player.live.now
    picture, matte = Picture(stage, timeline, hud=False), Matte(stage)
    afoot = [actor for actor in timeline.units() if actor.side == "army" and not actor.carrier.at(now)]
    team, tank = (pick(afoot, key=lambda actor: actor.radius) for pick in (min, max))
    heart = team.place(now) + UP

    def pixels(view):
        picture.show(now, view)
        return (matte.units() == team.unit).sum()

    for way in ((timeline.board[0] - team.place(now)) * 0.8, (tank.place(now) - team.place(now)) * 2.2):
        view = View(heart + way + UP, heart, 20)
        player.game_ui.reveal(view, (), 1)
        hidden = pixels(view)
        player.game_ui.reveal(view, (team.unit,), 1)
        assert pixels(view) > 2 * hidden + 20
    picture.scenery.scenery.node.remove_node()
