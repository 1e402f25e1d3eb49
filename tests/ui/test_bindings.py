import pytest

import matinee.play.menus.key_menu  # noqa: F401 - this declares every action
from matinee.ui.actions import ACTIONS, CITY, FIRE, GRID, LOG, action
from matinee.ui.bindings import Bindings
from matinee.ui.preferences import Preferences


@pytest.fixture
def bindings(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    return Bindings(Preferences.load())


def test_a_new_key_is_remembered_and_the_action_that_had_it_takes_the_old_one(bindings):
    assert bindings.bind(GRID, "l") == [LOG]
    again = Bindings(Preferences.load())
    assert [again.name_of(each) for each in (GRID, LOG, FIRE)] == ["L", "G", "F"]
    bindings.reset()
    assert Preferences.load().keys == {}


def test_no_change_of_keys_leaves_two_actions_of_one_place_on_one_key(bindings):
    keys = [each.key for each in ACTIONS.values()]
    bindings._preferences.__dict__["keep"] = lambda: None
    for number, each in enumerate(ACTIONS.values()):
        if not bindings.refusal(each, key := keys[number * 7 % len(keys)]):
            bindings.bind(each, key)
            assert bindings.key_of(each) == key
    used = [(place, bindings.key_of(each)) for each in ACTIONS.values() for place in each.places]
    assert len(used) == len(set(used))
    assert sum(bindings.key_of(each) != each.key for each in ACTIONS.values()) > 10


def test_the_keys_that_work_the_panels_cannot_be_taken(bindings):
    assert all(bindings.refusal(FIRE, key) for key in ("enter", "escape", "3", "mouse3", "arrow_up"))


def test_two_actions_of_one_place_cannot_be_declared_on_one_key():
    with pytest.raises(ValueError, match="fire"):
        action("another", FIRE.key, "Something else", CITY)


@pytest.mark.parametrize(
    ("key", "name"), [("-", "-"), ("control--", "Ctrl+-"), ("control-z", "Ctrl+Z"), ("page_up", "Page Up")]
)
def test_a_key_is_named_as_on_a_keyboard(bindings, key, name):
    assert bindings.name_of(key) == name
