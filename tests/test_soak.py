"""A few battles of the soak that benchmarks/soak.py runs in full, and proof that its checks can fail."""

import signal

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from support import soak_trial
from support.soak_trial import played_out, time_limit, trial

from matinee import Battle
from matinee.systems.city.rounds.activation import Acting


# A smaller seed is no simpler a battle, so there is nothing to shrink.
@settings(max_examples=60, derandomize=True, database=None, deadline=None, phases=[Phase.generate])
@given(seed=st.integers(0, 10**9))
def test_a_random_battle_ends_and_keeps_the_rules(seed):
    assert any(label.startswith("end") for label in trial(seed))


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
