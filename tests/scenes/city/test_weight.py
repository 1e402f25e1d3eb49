"""Feet stay planted, blows connect, victims give way and bodies keep apart."""

import math
from functools import cache

import numpy as np
import pytest
from support.films import timeline

import matinee
from matinee.models.city.layout import centre
from matinee.models.city.streets import KERB_HEIGHT
from matinee.models.geometry.mesh import BONE
from matinee.models.geometry.vectors import carried
from matinee.models.sprites import Shape
from matinee.scenes.city import blows, limbs
from matinee.scenes.city.figure import Figure
from matinee.scenes.city.ground import Ground
from matinee.scenes.city.live import LiveCity
from matinee.scenes.city.outlines import Outlines, turned
from matinee.scenes.city.settling import settle
from matinee.scenes.city.traffic import Traffic
from matinee.scenes.effects import store
from matinee.scenes.manhattan.location import manhattan
from matinee.scenes.presentations import timeline_of

OPEN = ["." * 20] * 12
BLOCK = ["." * 20] * 2 + ["....######.........."] * 3 + ["." * 20] * 7
SIZES = {"tank": "long", "robot": "large", "mantis": "large", "ooze": "large", "flying-horror": "large"}
SIZES |= {"sea-beast": "huge"}


@cache
def battle():
    return matinee.simulate("manhattan", seed=11).to_dicts()


class Street:
    """Figures are put on a map and moved by hand."""

    def __init__(self, rows=OPEN):
        self.figures, self.fx = {}, store.Effects()
        self.traffic, self.ground = Traffic(rows, self.figures, {}), Ground(rows, self.figures)

    def add(self, model, x, y):
        size = SIZES.get(model, "medium")
        card = {"model": model, "size": size, "squares": squares(size, x, y), "unit": len(self.figures) + 1}
        card["travels"] = "flight" if model == "flying-horror" else "ground"
        spawn = next(event for event in battle() if event["type"] == "spawn") | card
        figure = self.figures[card["unit"]] = Figure(spawn, centre(100, y))
        return figure

    def walk(self, figure, start, end, path):
        event = {"path": path, "squares": squares(figure.spawn["size"], *path[-1])}
        self.traffic.clear_the_way(figure, *figure.walk(start, end, event, "move", self.traffic))

    def settle(self):
        settle(self.fx, self.traffic, self.ground, 0, 14, self.traffic.figures.values())


def squares(size, x, y):
    span = {"large": 2, "huge": 3}.get(size, 1)
    return [(x, y), (x - 1, y)] if size == "long" else [(x + i, y + j) for i in range(span) for j in range(span)]


def points(figure, t):
    vertices = np.concatenate([figure.model.mesh.vertices, figure.model.veil.vertices])
    return carried(figure.bones(t)[vertices[:, BONE].astype(int)], vertices[:, :3])


def ankles(figure, times):
    feet = figure.model.sockets["foot"][:, 0].astype(int)
    return np.array([carried(figure.bones(t)[feet], figure.model.pivots[feet]) for t in times])


@pytest.mark.parametrize("model", ["riflemen", "giant-ant", "harbor-crab", "robot", "sea-beast"])
def test_a_foot_on_the_ground_is_still_through_a_walk_a_corner_and_a_turn(model):
    street = Street()
    figure = street.add(model, 2, 2)
    street.walk(figure, 1, 3.5, [(2, 2), (3, 2), (4, 2), (5, 2), (5, 3), (5, 4), (5, 5)])
    figure.aim(5.5, centre(0, 0))
    street.settle()
    tracks = ankles(figure, np.arange(0.5, 7.5, 1 / 50))
    down = tracks[..., 2] < tracks[..., 2].min(axis=0) + 0.005
    moved = np.linalg.norm(np.diff(tracks, axis=0), axis=-1)
    assert moved[down[1:] & down[:-1]].max() < 0.02
    assert (down.mean(axis=0) > 0.4).all()
    assert np.abs(tracks[-1, :, :2] - figure.place(8)[:2]).max() < figure.floor + 1


def test_a_giant_takes_fewer_strides_than_an_ant_and_cracks_the_road():
    strides, cracks = {}, {}
    for model in ("giant-ant", "robot"):
        street = Street()
        figure = street.add(model, 2, 2)
        street.walk(figure, 1, 4, [(x, 2) for x in range(2, 10)])
        street.settle()
        strides[model] = figure.gait_phase(4)
        cracks[model] = np.sum(street.fx.sprites_at(13)[:, store.SHAPE] == Shape.CRACK)
    assert strides["robot"] < 0.6 * strides["giant-ant"]
    assert cracks["giant-ant"] == 0
    assert cracks["robot"] >= 2 * math.floor(strides["robot"]) - 1


def test_a_foot_stands_on_the_pavement_and_its_fellow_on_the_road():
    street = Street(BLOCK)
    ant = street.add("giant-ant", 6, 5)
    street.settle()
    heights = ant.sockets("foot", 3)[:, 2]
    assert (heights.min(), heights.max()) == pytest.approx((0, KERB_HEIGHT), abs=0.01)


def test_a_bent_limb_keeps_its_lengths_and_the_side_of_its_knee():
    bones, chain = np.tile(np.eye(4), (3, 1, 1)), np.array([[0, 1, 2]])
    joints = np.array([[(0, 0, 8), (0, 3, 4), (0, 0, 0)]], float)
    limbs.bend(bones, chain, joints, np.array([(0, 0, 2.0)]))
    assert carried(bones, joints[0]) == pytest.approx(np.array([(0, 0, 8), (0, 4, 5), (0, 0, 2)]), abs=1e-4)


def test_outlines_overlap_by_the_depth_that_a_ruler_gives():
    tank = Outlines(np.array(0j), turned(90), np.array(1.5), np.array(3.5), np.array(0))
    discs = Outlines(np.array([4, 3j, 6]), turned(0), np.array(0), np.array(0), np.array(1))
    assert tank.depth(discs) == pytest.approx([0.5, -0.5, -1.5], abs=1e-4)


def test_a_wheel_has_turned_as_far_as_the_jeep_has_gone_at_every_instant():
    street = Street()
    jeep = street.add("jeep", 2, 2)
    street.walk(jeep, 1, 3, [(x, 2) for x in range(2, 6)])
    jeep.flinch(2, 1)
    street.settle()
    axle = jeep.model.groups["wheels"][0]
    radius, spoke = jeep.model.pivots[axle, 2], math.tau / 6

    def angle(t):
        return math.atan2(*jeep.pose(t)[axle, 1:3, 2])

    for t in (1.1, 1.6, 2.2, 2.9, 5):
        slip = angle(t) - angle(0) - math.dist(jeep.place(t)[:2], jeep.place(0)[:2]) / radius
        assert abs((slip + spoke / 2) % spoke - spoke / 2) < 0.1


def test_a_hull_rears_as_it_starts_and_dips_as_it_brakes():
    street = Street()
    tank = street.add("tank", 3, 2)
    street.walk(tank, 1, 4, [(x, 2) for x in range(3, 11)])
    street.settle()
    hull = tank.model.groups["hull"][0]
    assert tank.bones(1.35)[hull, 2, 1] > math.radians(1.5)
    assert tank.bones(4.05)[hull, 2, 1] < -math.radians(1)


@pytest.mark.parametrize("model", ["giant-ant", "harbor-crab", "mantis", "robot", "ooze", "flying-horror", "sea-beast"])
def test_a_claw_reaches_the_tank_and_comes_back(model):
    street = Street()
    monster = street.add(model, 4, 4)
    tank = street.add("tank", max(x for x, _ in monster.squares) + 2, 3)
    mark = blows.contact(street.traffic, monster, tank, 3, True, 1)
    monster.aim(2.8, mark)
    monster.act("strike", 3, 1.2)
    monster.blows.append((3, mark))
    street.settle()

    def gap(t):
        return np.linalg.norm(monster.sockets("claw", t)[:, None] - points(tank, t), axis=-1).min()

    assert gap(3) < 0.7
    assert gap(5) > 1.2


def test_a_jeep_killed_by_a_blow_lands_on_its_roof_away_from_its_killer():
    street = Street()
    ant, jeep = street.add("giant-ant", 4, 4), street.add("jeep", 5, 4)
    jeep.die(2)
    blows.knock_down(street.fx, street.traffic, jeep, ant, 2, "blow")
    assert jeep.frame(4)[2, 2] < -0.9
    assert jeep.place(4)[0] > jeep.place(1)[0] + 2
    assert points(jeep, 4)[:, 2].max() > 1


def test_soldiers_killed_by_a_blow_fly_away_from_it_and_come_to_lie_on_the_street():
    street = Street()
    mantis, men = street.add("mantis", 3, 4), street.add("riflemen", 5, 4)
    men.die(2)
    blows.knock_down(street.fx, street.traffic, men, mantis, 2, "blow")
    street.settle()
    assert points(men, 2.45)[:, 2].mean() > 2
    assert points(men, 5)[:, 2].max() < 1
    assert points(men, 5)[:, 0].mean() > men.place(1)[0] + 3


def test_a_tank_steers_round_a_friend_that_the_rules_let_it_pass_through():
    street = Street()
    mover, parked = street.add("tank", 2, 5), street.add("tank", 7, 5)
    street.walk(mover, 1, 4, [(x, 5) for x in range(2, 13)])
    abreast = min(np.arange(1, 4, 0.02), key=lambda t: abs(mover.place(t)[0] - parked.place(t)[0]))
    assert abs(mover.place(abreast)[1] - parked.place(abreast)[1]) > 2 * mover.half[0]
    assert mover.place(5) == pytest.approx(centre(11.5, 5), abs=0.01)


def test_wings_are_drawn_in_beside_a_wall_and_spread_in_the_open():
    spans = {}
    for name, rows in {"wall": BLOCK, "open": OPEN}.items():
        street = Street(rows)
        horror = street.add("flying-horror", 6, 5)
        street.settle()
        spans[name] = max(points(horror, t)[:, 1].max() for t in np.arange(0, 3.2, 0.1))
    south_wall = -5 * 4 + 1.5
    assert spans["wall"] < south_wall < spans["open"]


def test_in_play_feet_stay_under_their_figures_and_what_was_shown_stays():
    events = battle()
    cuts = [n for n, event in enumerate(events) if event["type"] == "activate"][:30]
    live, shown = LiveCity(events[: cuts[0]], manhattan(events)), []
    for cut in cuts[1:]:
        live.grow(events[:cut])
        live.advance(live.backlog + 0.3)
        walkers = [each for each in live.timeline.actors.values() if each.legs and each.died > live.now]
        shown += [(each, live.now - 0.2, each.sockets("foot", live.now - 0.2)) for each in walkers]
    assert any(figure.footfalls.spells for figure, _, _ in shown)
    for figure, t, feet in shown:
        assert figure.sockets("foot", t) == pytest.approx(feet, abs=0.05)
        assert np.linalg.norm((feet - figure.frame(t)[:3, 3])[:, :2], axis=1).max() < 2 * figure.floor


def test_a_pose_does_not_depend_on_the_one_before():
    first = timeline("manhattan")
    second = timeline_of(first.events)
    times = np.linspace(first.opening, first.ending, 25)
    for unit, figure in first.actors.items():
        forward, backward = [figure.bones(t) for t in times], [second.actors[unit].bones(t) for t in times[::-1]]
        assert np.array_equal(forward, backward[::-1])
