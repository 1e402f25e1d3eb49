import numpy as np
import pytest

from matinee.models.city import damage_textures
from matinee.models.city.fixtures import Kind
from matinee.models.city.parts import LAMPLIT
from matinee.models.city.pictures import VARIANTS, picture
from matinee.models.geometry.mesh import PATTERN
from matinee.models.geometry.vectors import UP, vector
from matinee.scenes.manhattan.damage.changes import BREAK, Reglaze
from matinee.scenes.manhattan.damage.facades import Facades
from matinee.scenes.manhattan.damage.motion import Motion, at_home
from matinee.scenes.manhattan.damage.record import Damage
from matinee.scenes.manhattan.drawing.damaged_set import DamagedSet
from matinee.scenes.manhattan.scenery import Scenery
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View

ROWS = ("........", ".###.pp.", ".###.go.", "........")
AT_THE_BUILDING = View(vector((10, -27, 6)), vector((10, -10, 6)))


class Street:
    def __init__(self, stage):
        self.stage, self.scenery, self.damage = stage, Scenery(stage, ROWS), Damage(ROWS, 1.0)
        self.set = DamagedSet(self.scenery, self.damage)
        self.sprites = []

    def frame(self, t, view=AT_THE_BUILDING, fallen=None):
        self.damage.revision += 1
        self.stage.look(view)
        self.scenery.show(t, fallen or {})
        self.sprites = np.concatenate(self.set.show(t, self.damage))
        return self.stage.photograph()

    def first(self, kind):
        return next((number, each) for number, each in enumerate(self.damage.fixtures) if each.kind is kind)

    def vertices(self):
        return np.concatenate([batch.vertices for batch in self.scenery.batches])

    def shell_the_front(self, t):
        facades = Facades(self.damage)
        wall, spot = facades.struck_by(t, AT_THE_BUILDING.eye, vector((0, 1, 0)), 99)
        facades.breach(t, wall, spot, 2.5)
        facades.ignite(t, wall, spot)
        return facades.buildings[wall]


@pytest.fixture(scope="module")
def built():
    with Stage((96, 54), "low") as stage:
        yield Street(stage)


@pytest.fixture
def street(built):
    built.damage = Damage(ROWS, 1.0)
    built.frame(0)
    return built


def test_a_shot_breaks_the_one_window_that_it_hits(street):
    _, window = street.first(Kind.WINDOW)
    street.damage.change(1, Reglaze(vector([window.place]), BREAK))
    street.frame(2)
    vertices, drawing = street.vertices(), damage_textures.broken_window
    broken = vertices[np.isin(vertices[:, PATTERN], picture(drawing) + np.arange(VARIANTS[drawing])), :3]
    assert len(np.unique(broken, axis=0)) == 4
    assert broken.mean(axis=0) == pytest.approx(window.place, abs=0.05)


def test_a_lamp_that_goes_out_takes_its_pool_of_light_and_no_other(street):
    number, post = street.first(Kind.POST)
    before = street.vertices()
    street.damage.put_out(1, number)
    street.frame(2)
    lost = (before - street.vertices())[:, LAMPLIT].sum(axis=1)
    gaps = np.linalg.norm(before[:, :3] - post.lamp.position, axis=1)
    assert lost[(before[:, 2] == 0) & (gaps < 5.5)].max() > 0.5
    assert not lost[gaps > post.lamp.reach].any()


def test_winding_back_leaves_the_street_exactly_as_it_was(street):
    whole, vertices = street.frame(1), street.vertices()
    street.shell_the_front(2)
    number, post = street.first(Kind.POST)
    street.damage.motions[number] = [Motion(2, 1, at_home(post), at_home(post)._replace(lean=90))]
    falling, late = street.frame(2.5), street.frame(9)
    assert (abs(late.astype(int) - whole).max(axis=2) > 20).mean() > 0.05
    assert np.array_equal(street.frame(2.5), falling)
    assert np.array_equal(street.frame(1), whole)
    assert np.array_equal(street.vertices(), vertices)
    assert not street.stage.shader_failed()


def test_a_buildings_marks_and_fires_go_when_it_falls(street):
    building = street.shell_the_front(2)
    street.damage.falls[building] = 20
    street.frame(19)
    assert len(street.sprites)
    fallen = {(1, 1): 10.0}
    marked = street.frame(30, fallen=fallen)
    assert not len(street.sprites)
    street.damage.decals.clear()
    assert np.array_equal(street.frame(30, fallen=fallen), marked)


def test_a_post_at_the_lens_is_not_seen(street):
    number, post = street.first(Kind.POST)
    at = vector(post.place) + 2 * UP
    view = View(at - (4, 0, 0), at + vector((14, 0, 0)))
    standing = street.frame(1, view)
    street.damage.motions[number] = [Motion(0, 0.1, at_home(post), at_home(post)._replace(size=0))]
    assert np.array_equal(street.frame(1, view), standing)
