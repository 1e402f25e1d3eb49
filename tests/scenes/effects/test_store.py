import numpy as np

from matinee.scenes.effects import fire
from matinee.scenes.effects.store import Effects

HERE = np.zeros(3)
THERE = np.array((30.0, 0, 0))


def burning(fx, t):
    return {round(x / 30) for x in fx.sprites_at(t)[:, 0]}, {round(x / 30) for x in fx.lights_at(t)[:, 0]}


def test_a_fire_that_is_put_out_ends_and_others_burn_on():
    fx = Effects()
    for t, at in ((0, HERE), (0, THERE), (60, HERE)):
        fire.blaze(fx, t, 100, at, 1)
    fx.put_out(20, HERE, 2, lit_by=5)
    assert [burning(fx, t) for t in (10, 40, 70)] == [({0, 1}, {0, 1}), ({1}, {1}), ({0, 1}, {0, 1})]


def test_one_events_effects_do_not_change_the_next_events():
    def second_event(sparks_in_the_first):
        fx = Effects()
        fx.reseed(1)
        fire.sparks(fx, 0, HERE, 5, sparks_in_the_first)
        fx.reseed(2)
        fire.sparks(fx, 10, HERE, 5)
        return fx.sprites_at(10.1)

    assert np.array_equal(second_event(3), second_event(30))
