from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from support.films import film, view_at
from support.films import timeline as battle

from matinee.models.city import harbor, layout
from matinee.models.city.fixtures import Kind
from matinee.models.geometry.vectors import rotation
from matinee.scenes.director.film import Film
from matinee.scenes.director.subjects import in_the_way
from matinee.scenes.manhattan.blocks import Blocks
from matinee.scenes.manhattan.crowd import Evacuation, threat_of
from matinee.scenes.manhattan.damage.record import fixtures_of
from matinee.scenes.manhattan.escape_routes import PERIOD, escape_routes
from matinee.scenes.manhattan.wading import ARRIVES, SETS_OUT, wade_ashore
from matinee.scenes.picture import Picture
from matinee.scenes.presentations import PRESENTATIONS
from matinee.scenes.render.stage import Stage

TIMES = np.arange(SETS_OUT, ARRIVES, 0.1)
BATTLES = [("manhattan", 1), ("manhattan", 2), ("manhattan-rampage", 1)]
each_battle = pytest.mark.parametrize(("scenario", "seed"), BATTLES)


def monsters(timeline):
    return [unit for unit in timeline.units() if unit.side == "monsters"]


def letters_under(rows, points):
    squares = (points[..., :2].reshape(-1, 2) // (layout.SQUARE, -layout.SQUARE)).astype(int)
    return {rows[y][x] for x, y in squares if 0 <= x < len(rows[0]) and 0 <= y < len(rows)}


@each_battle
def test_monsters_come_from_under_the_water_to_their_own_squares(scenario, seed):
    timeline = battle(scenario, seed)
    for monster in monsters(timeline):
        x, y, z = monster.place(0)
        assert not layout.is_land(timeline.map, x, y), monster.name
        if monster.spawn["travels"] != "flight":
            assert z < layout.WATER_LEVEL
        x, y, z = monster.place(ARRIVES)
        assert [x // layout.SQUARE, -y // layout.SQUARE] in [list(square) for square in monster.spawn["squares"]]
        assert z == pytest.approx(0)
    assert all(unit.place(0)[2] >= 0 for unit in timeline.units() if unit.side == "army")


@each_battle
def test_waders_keep_out_of_buildings_and_each_other(scenario, seed):
    timeline = battle(scenario, seed)
    ways = {monster: monster.path.over(TIMES)[:, :2] for monster in monsters(timeline)}
    assert "#" not in letters_under(timeline.map, np.array([*ways.values()]))
    for first, second in combinations(ways, 2):
        apart = np.linalg.norm(ways[first] - ways[second], axis=1)
        assert apart.min() > 0.6 * min(apart[-1], first.floor + second.floor), (first.name, second.name)


def test_a_wader_goes_round_a_building_and_one_that_is_walled_in_stays():
    model = monsters(battle("manhattan"))[-1]
    rows = ("......###", ".##...#.#", ".##...###", ".........")
    free, caged = (type(model)(model.spawn | {"squares": [square]}, np.zeros(3)) for square in ([4, 2], [7, 1]))
    assert wade_ashore([free, caged], rows, -1) == [free]
    assert letters_under(rows, free.path.over(TIMES)) == {"."}
    assert np.array_equal(caged.place(0), layout.centre(7, 1))


@pytest.mark.parametrize("aspect", [16 / 9, 9 / 16])
@pytest.mark.parametrize(
    ("scenario", "seed", "third"), [*((*each, "wading") for each in BATTLES[:2]), ("double-feature", 1, "statue")]
)
def test_the_opening_shows_its_parts_in_order_from_outside_everything(scenario, seed, third, aspect):
    timeline = battle(scenario, seed)
    shown = film(scenario, seed) if aspect > 1 else Film(timeline, aspect)
    assert [take.about for take in shown.takes if take.about][:6] == [
        "skyline",
        "bridge",
        third,
        "crowd",
        "entrance",
        "entrance",
    ]
    for t in (2, 5, 7.5):
        view = view_at(shown, t)
        assert view.axes[2, 1] > -0.5  # It does not fall back on looking down.
        assert not in_the_way(timeline, t, view.eye, 5).solid.contain(view.eye)


def test_in_play_the_monsters_are_on_their_squares_from_the_start():
    events = battle("manhattan").events
    live = PRESENTATIONS["city"].live([event for event in events if not event["turn"]])
    assert {monster.place(0)[2] for monster in monsters(live.timeline)} == {0}
    assert len(Evacuation(live.timeline, threat_of(live.timeline)).at(live.now).numbers) > 100


def test_a_camera_may_stand_over_the_water_but_not_in_the_bridge():
    rows = battle("manhattan").map
    (width, depth), blocks = layout.extent(rows), Blocks(rows)
    for x in (-harbor.BRIDGE_OUT, width + harbor.BRIDGE_OUT):
        under, deck = np.array([x, -depth / 2, 5]), np.array([x, -depth / 2, 17])
        assert not blocks.near(under, 5, 0).contain(under)
        assert blocks.near(deck, 5, 0).contain(deck)


@pytest.mark.parametrize("corner", [(0, 0), (33, 0), (0, 21), (33, 21)])
def test_civilians_leave_a_house_and_the_board_and_end_farther_from_the_monsters(corner):
    rows, threat = tuple(battle("manhattan").map), layout.centre(*corner)[:2]
    routes = escape_routes(rows, tuple(threat))
    starts, ends = routes.points[:, 0], routes.points[:, -1]
    assert len(starts) > 200
    assert (np.linalg.norm(ends - threat, axis=1) > np.linalg.norm(starts - threat, axis=1)).all()
    assert not letters_under(rows, ends)
    assert letters_under(rows, starts) == {"#"}
    assert letters_under(rows, routes.points[:, 7:]) <= {".", "x"}
    for car in (each for each in fixtures_of(rows) if each.kind in (Kind.CAR, Kind.BUS)):
        local = (routes.points - car.place[:2]) @ rotation(car.yaw)[:2, :2]
        assert not (abs(local) < np.subtract(car.half[:2], 0.2)).all(axis=-1).any()
    assert layout.is_land(rows, routes.points[..., 0], routes.points[..., 1]).all()


@pytest.mark.parametrize("rows", [(".",), ("###", "###"), ("x#x",)])
def test_any_map_has_routes_or_none(rows):
    assert np.isfinite(escape_routes(rows, (2.0, -2.0)).points).all()


@each_battle
def test_the_crowd_keeps_clear_of_the_units_and_thins_out_to_nothing(scenario, seed):
    timeline = battle(scenario, seed)
    evacuation = Evacuation(timeline, threat_of(timeline))
    third_round = next(t for t, (turn, _) in zip(timeline.clock.times, timeline.clock.values, strict=True) if turn == 3)
    assert len(evacuation.at(10).numbers) > max(100, len(evacuation.at(third_round + 8).numbers))
    assert not len(evacuation.at(third_round + PERIOD).numbers)
    for t in np.arange(0, third_round + PERIOD, 0.7):
        places = evacuation.at(t).places
        for unit in timeline.units():
            assert (np.linalg.norm(places - unit.place(t)[:2], axis=1) > unit.half[:2].min()).all(), (t, unit.name)


def test_the_crowd_and_the_water_are_drawn_the_same_however_a_time_is_reached():
    timeline = battle("manhattan")
    with Stage((160, 90), "low") as stage:
        picture = Picture(stage, timeline, hud=False)

        def frame(t, view):
            picture.show(t, view)
            picture.canvas.finish()
            return stage.photograph()

        view = view_at(film("manhattan"), 10.5)
        first = frame(10.5, view)
        frame(60, replace(view, fov=20))
        assert np.array_equal(frame(10.5, view), first)
        assert not stage.shader_failed()
        picture.scenery.crowd.node.hide()
        assert (frame(10.5, view) != first).any(axis=2).mean() > 0.005
