import base64
import os
import tomllib
from copy import deepcopy
from dataclasses import fields
from inspect import signature
from types import MappingProxyType
from xml.etree import ElementTree

import numpy as np
import pytest

from matinee import Battle, Cut, MatineeError, Replay, Shot, simulate, sweep
from matinee.app.outputs import Outputs
from matinee.app.recorded import Recorded
from matinee.app.recording import Recording
from matinee.scenarios.loading import BUILT_IN

TITLE = "<script>Tom & $Jerry$</script>"
SHORT = {"title": TITLE, "points": 12, "turn_limit": 1}


def words_in(thing):
    return list(ElementTree.fromstring(thing._repr_html_()).itertext())


@pytest.fixture
def table():
    return tomllib.loads((BUILT_IN / "manhattan.toml").read_text("utf-8"))


def test_a_battle_a_replay_a_cut_and_a_sweep_sum_themselves_up_with_text_as_text():
    battle = Battle("manhattan", seed=3, settings=SHORT)
    assert f"the {battle.decision.side} to answer" in words_in(battle)[1]
    replay, results = battle.finish(), sweep("manhattan", seed=5, battles=2, settings=SHORT, jobs=1)
    cut = Cut(replay, [Shot(caption="<b>")])
    for thing in battle, replay, cut, results:
        assert words_in(thing)[0] == TITLE
        assert TITLE in repr(thing)
    army = [it for it in replay.to_dicts() if it["type"] == "spawn" and it["side"] == "army"]
    assert words_in(replay)[words_in(replay).index("army") + 1] == str(len(army))
    assert "<b>" in words_in(cut)
    assert "2 battles, on seeds 5 to 6." in words_in(results)


@pytest.mark.parametrize(
    ("name", "start"), [("a.MP4", '<video src="data:video/mp4'), ("a.gif", '<img src="data:image/gif')]
)
def test_a_recording_is_a_path_and_is_embedded(tmp_path, name, start):
    (tmp_path / name).write_bytes(b"film")
    assert os.fspath(Recorded(tmp_path / name)) == str(tmp_path / name)
    assert Recorded(tmp_path / name)._repr_html_().startswith(f'{start};base64,{base64.b64encode(b"film").decode()}"')


def test_a_big_recording_is_linked_and_a_lost_one_is_only_named(tmp_path, monkeypatch):
    monkeypatch.setattr("matinee.app.recorded.MOST_EMBEDDED", 3)
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "a #1.webm").write_bytes(b"film")
    assert Recorded(path)._repr_html_().startswith('<video src="a%20%231.webm"')
    assert Recorded(tmp_path / "lost.mp4")._repr_html_() is None


def test_both_record_methods_name_every_option():
    replay, cut = (set(signature(kind.record).parameters) for kind in (Replay, Cut))
    options = {field.name for field in (*fields(Recording), *fields(Outputs))}
    assert options - replay == {"video", "report", "warn"}
    assert replay ^ cut == {"highlights", "camera", "title"}


def test_a_dict_plays_as_the_same_toml_does_and_is_not_changed(table, tmp_path):
    (file := tmp_path / "scenario.toml").write_bytes((BUILT_IN / "manhattan.toml").read_bytes())
    before, how = deepcopy(table), {"seed": 2, "settings": {"turn_limit": 1, "tank.figure.ac": 9}}
    assert simulate(table, **how).to_dicts() == simulate(file, **how).to_dicts()
    assert str(sweep(table, battles=2, jobs=1, **how)) == str(sweep(file, battles=2, jobs=1, **how))
    assert table == before


def test_a_dict_may_be_any_mapping_with_numpys_numbers_and_any_spelling(table):
    table.pop("turn_limit", None)
    replay = simulate(MappingProxyType(table | {"Turn Limit": np.int64(1)}), seed=2)
    assert replay.to_dicts()[-1]["turn"] == 1


def test_every_mistake_in_a_dict_is_named(table):
    with pytest.raises(MatineeError) as caught:
        Battle(table | {"turn_limit": -1, "titel": "x", "tagline": {"a set"}})
    assert sorted(line.split(": ")[1] for line in str(caught.value).splitlines()) == ["tagline", "titel", "turn_limit"]


def test_a_dict_that_holds_itself_is_refused(table):
    table["cards"] = table
    with pytest.raises(MatineeError, match="nested too deeply"):
        Battle(table)
