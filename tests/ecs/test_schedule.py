from importlib import import_module
from pkgutil import walk_packages

import pytest

from matinee import systems
from matinee.ecs.hooks import Hook
from matinee.ecs.house_rules import HouseRule
from matinee.ecs.phases import SYSTEMS, Phase, System, system, systems_in
from matinee.ecs.schedule import Part, Schedule, When, While, phases_of
from matinee.scenarios.games import GAMES


def sequence(**follows):
    """Make a game whose phase HURT runs in two parts. `follows` gives its systems, each with those that it follows."""
    phases = Phase("Phases", {"START": "It starts.", "HURT": "It hurts."})
    for key, after in follows.items():
        system(key, phases.HURT, after=after)(type(key, (System,), {}))
    system("start", phases.START)(type("Start", (System,), {}))
    return Part("game", [phases.START, While(bool, [Part("early", [phases.HURT])]), When(bool, [phases.HURT])])


def keys(sequence):
    return [kind.key for kind in systems_in(sequence.steps[-1].steps[0])]


def test_systems_run_in_the_order_of_their_after_and_then_of_their_keys():
    assert keys(sequence(c=(), b=(), a=())) == ["a", "b", "c"]
    assert keys(sequence(a="c", b=(), c=())) == ["b", "c", "a"]


@pytest.mark.parametrize("follows", [{"a": "b", "b": "a"}, {"a": "typo"}], ids=["a circle", "an unknown key"])
def test_an_order_that_cannot_be_kept_is_an_error(follows):
    with pytest.raises(ValueError, match="a follows"):
        keys(sequence(**follows))


def test_a_phase_that_runs_twice_needs_a_part_for_each():
    start = sequence().steps[0]
    with pytest.raises(ValueError, match="game/start runs twice"):
        Schedule(Part("game", [start, start]))


@pytest.mark.parametrize(
    ("later", "still_to_run"),
    [
        ({"a": (), "b": (), "c": (), "d": ()}, ["c", "d"]),
        ({"a": (), "b": (), "c": "d", "d": ()}, ["d", "c"]),
        ({"a": "b", "b": (), "c": "a", "d": "a"}, ["c", "d"]),
        ({"a": (), "b": (), "bb": (), "c": ()}, ["bb", "c"]),
        ({"a": (), "c": (), "d": ()}, ["c", "d"]),
        ({"c": (), "d": ()}, ["c", "d"]),
    ],
    ids=["the same", "swapped ahead", "swapped behind", "one added", "itself dropped", "all that ran dropped"],
)
def test_a_saved_place_is_found_again_when_the_systems_have_changed(later, still_to_run):
    old, new = Schedule(sequence(a=(), b=(), c=(), d=())), Schedule(sequence(**later))
    phase, done = old.named_place(old.phases["early/hurt"][2])
    assert (phase, done) == ("early/hurt", ["a", "b"])
    assert [new.key_at(place) for place in range(new.place_named(phase, done), new.phases[phase].stop)] == still_to_run


def test_a_house_rule_runs_wherever_its_neighbor_does_and_the_later_of_two_is_the_nearer():
    first, second = (type(name, (HouseRule,), {"after": "DeepCut"}) for name in ("First", "Second"))
    early = type("Early", (HouseRule,), {"before": "deep_cut"})
    schedule = Schedule(sequence(deep_cut=()), [first, second, early])
    for phase in ("early/hurt", "game/hurt"):
        assert list(map(schedule.key_at, schedule.phases[phase])) == ["Early", "deep_cut", "Second", "First"]


def test_a_hook_keeps_its_order_whichever_member_is_added_first():
    hook = Hook()
    for key, after in (("a", "z"), ("z", ()), ("m", ())):
        hook.add(key, after)(key)
    assert list(hook) == ["m", "z", "a"]


def test_every_member_of_a_hook_follows_one_that_exists():
    modules = [import_module(module.name) for module in walk_packages(systems.__path__, "matinee.systems.")]
    hooks = [each for module in modules for each in vars(module).values() if isinstance(each, Hook)]
    assert hooks
    assert [key for hook in hooks for after in hook.follows.values() for key in after if key not in hook] == []


def test_every_phase_of_the_rules_is_in_a_sequence_of_play():
    played = {phase for game in GAMES.values() for phase in phases_of(game.sequence.steps)}
    assert {phase for phase in SYSTEMS if type(phase).__module__.startswith("matinee.systems")} == played
