import gzip
import json
import os
import sys
import zlib

import pytest
from support.command_line import BATTLE, python

from matinee import Battle, load
from matinee.ecs.errors import MatineeError
from matinee.ecs.event_checks import as_json
from matinee.saves.battle_file import MB, read_battle
from matinee.saves.files import check_writable, replacing


def edited(folder, edit):
    contents = json.loads(gzip.decompress(BATTLE.read_bytes()))
    edit(contents)
    (folder / "edited.battle").write_bytes(gzip.compress(json.dumps(contents).encode()))
    return folder / "edited.battle"


def first(contents, kind):
    return next(event for event in contents["events"] if event["type"] == kind)


def test_a_version_1_file_still_opens():
    scenario, events, *_ = read_battle(BATTLE)
    assert (scenario["game"], events[0]["scenario"], events[0]["seed"]) == ("space", "dracolich", 2)
    assert (events[-1]["type"], events[-1]["winner"]) == ("end", "ship")


@pytest.mark.parametrize("game", ["space", "city"])
def test_kept_battles_of_version_1_open_and_play_on(game):
    finished, unfinished = (BATTLE.parent / "version-1" / f"{game}-{end}.battle" for end in ("finished", "unfinished"))
    so_far, whole = load(unfinished).to_dicts(), load(finished).to_dicts()
    assert (whole[0]["game"], whole[: len(so_far)], load(finished).finished) == (game, so_far, True)
    played_on = Battle.resume(unfinished).finish().to_dicts()  # under today's rules, so it may end otherwise
    assert (played_on[: len(so_far)], played_on[-1]["reason"]) == (so_far, "elimination")


def test_a_whole_number_is_written_one_way():
    assert json.dumps(as_json({"a": [1.0, 1, 0.5, "1.0"]})) == '{"a": [1, 1, 0.5, "1.0"]}'


def test_one_battle_is_one_file_whatever_its_name_and_date(tmp_path):
    one, other = tmp_path / "one.battle", tmp_path / "other.battle"
    load(BATTLE).save(one)
    load(one).save(other)
    assert one.read_bytes() == other.read_bytes()
    assert one.read_bytes()[4:8] == bytes(4)  # gzip's date
    assert read_battle(other) == read_battle(BATTLE)


def test_events_and_fields_from_a_later_matinee_are_kept(tmp_path):
    news = {"type": "eclipse", "turn": 1, "depth": 3}
    assert read_battle(edited(tmp_path, lambda contents: contents["events"].insert(5, news)))[1][5] == news


@pytest.mark.parametrize(
    ("contents", "complaint"),
    [
        (b"", "is empty"),
        (BATTLE.read_bytes()[:300], "cut short"),
        (BATTLE.read_bytes()[:-8] + bytes(8), "damaged"),
        (b"title = 'a scenario'", "not a battle file"),
        (gzip.compress(b"\xff\xfe\x00"), "not a battle file"),
        (gzip.compress(b"[1, 2]"), "not a battle file"),
        (gzip.compress(b"[" * 200_000), "nested over 32"),
        (gzip.compress(b"[" * 33 + b"]" * 33), "nested over 32"),
        (gzip.compress(b'{"kind": "matinee battle", "version": NaN}'), "not JSON"),
    ],
    ids=["empty", "cut", "checksum", "text", "binary", "other json", "bottomless", "deep", "nan"],
)
def test_broken_bytes_are_refused(tmp_path, contents, complaint):
    (tmp_path / "a.battle").write_bytes(contents)
    with pytest.raises(MatineeError, match=complaint):
        read_battle(tmp_path / "a.battle")


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        (lambda c: c.update(version=3), "version 3 .* versions 1 to 2.* Upgrade"),
        (lambda c: c.update(version=0), "version 0 .* versions 1 to 2"),
        (lambda c: c.pop("version"), "lacks its version"),
        (lambda c: c.update(events=[]), "no list of events"),
        (lambda c: c["events"].pop(), "no whole battle"),
        (lambda c: c["events"][0].update(game="chess"), "'chess'"),
        (lambda c: c["events"][3].update(type=[]), "event 4, .* has no proper 'type'"),
        (lambda c: first(c, "damage").pop("taken"), "'damage', lacks 'taken'"),
        (lambda c: first(c, "attack").update(damage="lots"), "'lots' for 'damage', but it should be a valid integer"),
        (lambda c: first(c, "attack").update(target=999), "999 for 'target', but it is not a unit in this battle"),
    ],
)
def test_broken_contents_are_refused(tmp_path, edit, complaint):
    with pytest.raises(MatineeError, match=complaint):
        read_battle(edited(tmp_path, edit))


UNDER_A_CAP = """
import resource, sys, matinee
in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + 150 * 2**20,) * 2)
for path in sys.argv[1:]:
    try:
        matinee.load(path)
    except matinee.MatineeError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to a memory cap")
def test_files_past_the_limits_are_refused_under_a_memory_cap(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.write(gzip.compress(b"{}"))
        file.truncate(1000 * MB)
    packer = zlib.compressobj(wbits=31)
    start, spaces = (packer.compress(b" " * MB) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    (tmp_path / "bomb").write_bytes(start + spaces * 2000)
    (tmp_path / "swarm").write_bytes(gzip.compress(b"[" + b"{}," * 5_000_000 + b"0]", 1))
    (tmp_path / "deep").write_bytes(gzip.compress(b"[" * 2_000_000))
    said = python("-c", UNDER_A_CAP, "large", "bomb", "swarm", "deep", cwd=tmp_path).splitlines()
    limits = ("over 8 MB", "over 32 MB unpacked", "over 3,000,000 values", "nested over 32")
    assert all(limit in line for limit, line in zip(limits, said, strict=True))


def test_an_interrupted_write_leaves_the_old_file_and_no_draft(tmp_path):
    (path := tmp_path / "film.mp4").write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_replaced_file_keeps_its_link_and_its_privacy(tmp_path):
    (target := tmp_path / "target").write_text("old")
    target.chmod(0o600)
    (link := tmp_path / "link").symlink_to(target)
    with replacing(link) as draft:
        draft.write_text("new")
    assert link.is_symlink()
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("new", 0o600)


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("folder", "a folder"), ("pipe", "not an ordinary file"), ("absent/a", "no folder"), ("x" * 300, "too long")],
    ids=["folder", "pipe", "no folder", "long name"],
)
def test_a_place_that_cannot_be_written_is_found_out_beforehand(tmp_path, name, complaint):
    (tmp_path / "folder").mkdir()
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(MatineeError, match=complaint):
        check_writable(tmp_path / name)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["folder", "pipe"]
