"""A file that has been edited by hand either works or gets a message."""

import gzip
import json
from collections import Counter

import pytest
from support.file_edits import sound_files, trial

from matinee import Battle, MatineeError, load
from matinee.app import recording
from matinee.systems.city.rounds.activation import Acting


def edited(folder, game, change, *, finished):
    contents = json.loads(sound_files(game, 0)[-1 if finished else 2])
    change(contents if finished else contents["unfinished"]["world"])
    (folder / "a.battle").write_bytes(gzip.compress(json.dumps(contents).encode()))
    return folder / "a.battle"


def first(contents, kind):
    return next(event for event in contents["events"] if event["type"] == kind)


def unit_with(world, name):
    return next(unit for unit in world["units"] if unit and name in unit)


@pytest.mark.parametrize("game", ["city", "space"])
@pytest.mark.parametrize("part", ["events", "world"])
def test_an_edit_to_one_field_works_or_is_refused_by_a_check(game, part, tmp_path):
    trials = [trial(game, part, seed, tmp_path / "a.battle") for seed in range(30)]
    assert [(done, error) for done, outcome, error in trials if outcome == "caught"] == []
    counts = Counter(outcome for _, outcome, _ in trials)
    assert counts["works"] and counts["refused"] > len(trials) / 2


@pytest.mark.parametrize(
    ("game", "change", "complaint"),
    [
        ("city", lambda c: first(c, "attack").pop("bonus"), "lacks 'bonus'"),
        ("city", lambda c: first(c, "attack").update(roll=9, bonus=None), "a 'roll' without a 'bonus'"),
        ("city", lambda c: first(c, "damage").update(source=999), "'source', but it is not a unit"),
        ("city", lambda c: first(c, "damage").update(taken=10**9), "not the sum"),
        ("city", lambda c: first(c, "start").update(time_of_day="noon"), "'noon' for 'time_of_day'"),
        ("city", lambda c: first(c, "start")["map"].append("."), "not a rectangle"),
        ("city", lambda c: first(c, "move")["path"].insert(0, [500, 0]), "off the map"),
        ("city", lambda c: first(c, "move")["path"].pop(), "different places"),
        ("city", lambda c: first(c, "spawn").update(side="navy"), "not a side"),
        (
            "city",
            lambda c: c["events"].insert(-1, first(c, "spawn") | {"turn": c["events"][-1]["turn"]}),
            "second time",
        ),
        ("city", lambda c: first(c, "end").update(turn=0), "dated earlier"),
        ("space", lambda c: first(c, "move").pop("impulse"), "lacks 'impulse'"),
        ("space", lambda c: first(c, "move").update(heading=6), "6 for 'heading'"),
        ("space", lambda c: first(c, "spawn").update(role="drone"), "lacks 'launcher'"),
    ],
)
def test_an_edited_event_is_refused_with_its_fault(game, change, complaint, tmp_path):
    with pytest.raises(MatineeError, match=f"is damaged: event .*{complaint}"):
        load(edited(tmp_path, game, change, finished=True))


@pytest.mark.parametrize(
    ("game", "change", "complaint"),
    [
        ("city", lambda w: unit_with(w, "wounds").pop("wounds"), "lacks its 'wounds'"),
        ("city", lambda w: unit_with(w, "place").pop("place"), "lacks its 'place'"),
        ("city", lambda w: unit_with(w, "place")["place"].update(area=1), "'area' is not its 'squares'"),
        ("city", lambda w: unit_with(w, "place").update(aboard={"transport": 999}), "999 for 'transport'"),
        ("city", lambda w: unit_with(w, "side")["side"].update(name="navy"), "side 'navy'"),
        ("city", lambda w: w["resources"].pop("terrain"), "lacks its 'terrain'"),
        ("city", lambda w: w["resources"].update(terrain=["." * 5000] * 200), "not a map"),
        ("city", lambda w: w.pop("dice_seed"), "lacks 'world.dice_seed'"),
        ("city", lambda w: w["clock"].update(turn=0), "clock"),
        ("space", lambda w: unit_with(w, "starship").pop("reserves"), "lacks its 'reserves'"),
        ("space", lambda w: unit_with(w, "pursuit").pop("position"), "lacks its 'position'"),
        ("space", lambda w: unit_with(w, "motion")["motion"].update(speed=10**9), "for 'speed'"),
        ("space", lambda w: unit_with(w, "starship")["weapon_state"].update(destroyed=[99]), "not on its card"),
    ],
)
def test_an_edited_world_is_refused_with_its_fault_but_its_log_still_opens(game, change, complaint, tmp_path):
    path = edited(tmp_path, game, change, finished=False)
    with pytest.raises(MatineeError, match=f"cannot be played on, as .*{complaint}"):
        Battle.resume(path)
    assert not load(path).finished


def test_a_unit_from_which_a_rule_has_taken_a_trait_still_resumes(tmp_path):
    path = edited(tmp_path, "space", lambda w: unit_with(w, "pursuit").pop("reconstitution"), finished=False)
    assert Battle.resume(path).finish().finished


@pytest.mark.parametrize("line", ["run", "watch", "record --report a.json", "play"])
def test_each_command_ends_with_status_2_and_the_fault(command, line, tmp_path):
    if line == "play":
        edited(tmp_path, "city", lambda w: unit_with(w, "wounds").pop("wounds"), finished=False)
    else:
        edited(tmp_path, "city", lambda c: first(c, "start").pop("map"), finished=True)
    status, _, errors = command(f"{line} a.battle")
    assert (status, "is damaged" in errors, "Traceback" in errors) == (2, True, False)


def test_an_error_that_no_check_foresaw_is_blamed_on_a_loaded_file_and_on_nothing_else(tmp_path, monkeypatch):
    def fail(*arguments):
        raise KeyError(7)

    path = edited(tmp_path, "city", lambda world: None, finished=False)
    resumed, fresh = Battle.resume(path), Battle("manhattan", seed=1)
    monkeypatch.setattr(Acting, "obey", fail)
    monkeypatch.setattr(recording, "timeline_of", fail)
    for use in (resumed.finish, lambda: load(path).record(tmp_path / "a.png")):
        with pytest.raises(MatineeError, match=r"a\.battle seems to be damaged.*KeyError"):
            use()
    for use in (fresh.finish, lambda: fresh.replay().record(tmp_path / "a.png")):
        with pytest.raises(KeyError):
            use()
