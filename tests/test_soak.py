"""A few battles of the soak that benchmarks/soak.py runs in full, and proof that its checks can fail."""

import signal
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from support import soak_trial
from support.soak_cuts import try_cut
from support.soak_trial import ending_of, played_out, time_limit, trial

from matinee import Battle, Cut
from matinee.systems.city.rounds.activation import Acting


# A smaller seed is no simpler a battle, so there is nothing to shrink.
@settings(max_examples=24, derandomize=True, database=None, deadline=None, phases=[Phase.generate])
@given(seed=st.integers(0, 10**9))
def test_a_random_battle_ends_and_keeps_the_rules(seed):
    # Cuts have a test of their own, and one would cost as much as all these battles.
    with patch.dict(soak_trial.SHARES, cut=0):
        assert any(label.startswith("end") for label in trial(seed).covers)


def test_a_battle_is_cut_and_a_cut_that_comes_back_changed_is_a_failure(monkeypatch):
    replay, load = Battle("dracolich", seed=1, settings={"turn_limit": 1}).finish(), Cut.load
    try_cut(replay, Random(1))

    def without_a_shot(path):
        cut = load(path)
        del cut.shots[1]
        return cut

    monkeypatch.setattr(Cut, "load", without_a_shot)
    with pytest.raises(AssertionError, match="came back changed"):
        try_cut(replay, Random(1))


@pytest.mark.parametrize(
    ("before", "reason", "ending"),
    [
        ("destroyed", "elimination", "elimination"),
        ("move", "unfinished", "turn limit"),
        ("move", "tie-breaker", "stalemate"),
        ("activate", "draw", "stalemate"),
        ("destroyed", "draw", "both at once"),
    ],
)
def test_a_draw_is_a_real_end_only_if_both_sides_fall_or_win(before, reason, ending):
    assert ending_of([{"type": before}, {"type": "end", "reason": reason}]) == ending


def test_decisions_without_end_are_a_failure(monkeypatch):
    monkeypatch.setattr(Acting, "obey", lambda self, world, order: None)
    with pytest.raises(AssertionError, match="hangs"):
        played_out(Battle("manhattan", seed=0, settings={"points": 6}))


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="Windows has no such timer")
def test_a_loop_without_end_is_a_failure():
    with pytest.raises(AssertionError, match="hangs"), time_limit(0.02):
        while True:
            pass


def test_a_clone_that_goes_another_way_is_a_failure_that_can_be_replayed(monkeypatch):
    clone = Battle.clone
    monkeypatch.setattr(Battle, "clone", lambda self: clone(self, seed=99))
    monkeypatch.setattr(soak_trial, "SHARES", {"cloned": 1})
    with pytest.raises(AssertionError, match=r"(?s)another way.*soak.py --seed \d --battles 1"):
        for seed in range(5):
            trial(seed)


@pytest.mark.parametrize("seed", [2860, 5576], ids=["a subject has left", "a goal ends the shot"])
def test_the_directors_own_cut_has_no_warnings(seed):
    assert "check: cut" in trial(seed).covers
