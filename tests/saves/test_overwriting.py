"""No save, sweep or recording loses what was there before, or what has just been made."""

import errno
import json
import os
import shlex
import shutil
from pathlib import Path

import pytest
from support import slipping_rules
from support.command_line import BATTLE, matinee

from matinee import Battle, MatineeError, load, sweep
from matinee.app.outputs import Outputs
from matinee.app.recording import Recording
from matinee.play.game import Game
from matinee.play.saves import SaveFile, new_save
from matinee.saves import files
from matinee.saves.files import check_writable, replacing
from matinee.ui.preferences import Preferences

SHORT = {"points": 15, "turn_limit": 3}
SHORT_FLAGS = "--set points=15 --set turn_limit=3"


def begun(seed=1, rules=()):
    battle = Battle("manhattan", seed=seed, settings=SHORT, rules=rules)
    while battle.world.clock.turn < 1:
        battle.step()
    return battle


def finished(game):
    while not game.over:
        game.let_bot_answer()
    return game


def names_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


@pytest.fixture
def save(tmp_path):
    begun().save(tmp_path / "a.battle")
    return tmp_path / "a.battle"


@pytest.fixture
def lock(monkeypatch):
    """Calling it makes the next renames fail, as they do while another program on Windows holds a file."""
    monkeypatch.setattr(files, "PAUSES", (0,) * len(files.PAUSES))

    def locked(times, names=("replace",)):
        refusals = iter(range(times))

        def refusing(real):
            def rename(*arguments):
                if next(refusals, None) is not None:
                    raise PermissionError(errno.EACCES, "It is being used")
                return real(*arguments)

            return rename

        for name in names:
            monkeypatch.setattr(os, name, refusing(getattr(os, name)))

    return locked


@pytest.mark.parametrize(
    "line",
    [
        f"run manhattan --seed 2 {SHORT_FLAGS}",
        f"run manhattan --seed 1 {SHORT_FLAGS}",
        "run BATTLE",
        f"play manhattan --seed 1 {SHORT_FLAGS}",
        f"play {shlex.quote(str(BATTLE.parent / 'version-1' / 'city-unfinished.battle'))}",
    ],
    ids=["another seed", "the same seed played out", "a copy", "a new game", "another save"],
)
def test_a_command_does_not_replace_a_different_battle(command, line, save):
    before = save.read_bytes()
    status, _, errors = command(f"{line} -o a.battle")
    assert (status, "--force" in errors) == (2, True)
    assert (save.read_bytes(), names_in(save.parent)) == (before, ["a.battle"])


def test_run_replaces_a_battle_when_forced_or_with_itself(command, save):
    for flags in ("--force", ""):
        assert command(f"run manhattan --seed 2 {SHORT_FLAGS} -o a.battle {flags}")[0] == 0
    assert (load(save).seed, names_in(save.parent)) == (2, ["a.battle"])


def test_a_file_that_this_matinee_cannot_read_is_not_replaced_either(command, tmp_path):
    (path := tmp_path / "a.battle").write_text("from a later version")
    assert (command("run BATTLE -o a.battle")[0], path.read_text()) == (2, "from a later version")


@pytest.mark.parametrize("source", ["a.battle", "dracolich --force"])
def test_play_may_save_over_the_game_that_it_resumes_or_when_forced(command, source, save):
    assert "no screen" in command(f"play {source} -o a.battle")[2]


@pytest.mark.filterwarnings("error")
def test_a_program_saves_one_battle_again_and_again_in_one_file(save):
    battle = Battle.resume(save)
    while battle.decision:
        for _ in range(10):
            if battle.decision:
                battle.step()
        battle.save(save)
    battle.replay().save(save)
    assert (load(save).finished, names_in(save.parent)) == (True, ["a.battle"])


def test_a_program_that_saves_another_battle_keeps_a_copy_of_the_old_one(save):
    for seed in (2, 3):
        with pytest.warns(UserWarning, match="replaced-battles"):
            begun(seed).save(save)
    begun(4).save(save, force=True)
    seeds = {name: load(save.parent / name).seed for name in names_in(save.parent)}
    assert seeds == {"a.battle": 4, "replaced-battles/a.battle": 1, "replaced-battles/a-2.battle": 2}


def test_a_program_with_an_earlier_state_does_not_lose_the_finished_battle(save):
    Battle.resume(save).finish().save(save)
    with pytest.warns(UserWarning, match="replaced-battles"):
        begun().save(save)
    assert load(save.parent / "replaced-battles" / "a.battle").finished


def test_a_game_saves_beside_a_file_that_has_changed_and_stays_there(save):
    idle_file, busy_file, idle, busy = SaveFile(save), SaveFile(save), Game.resume(save), Game.resume(save)
    assert idle_file.keep(idle) is busy_file.keep(busy) is None
    assert busy_file.keep(finished(busy)) is None
    assert "a-2.battle" in idle_file.keep(idle)
    idle.let_bot_answer()
    assert idle_file.keep(idle) is None
    assert (load(save).finished, names_in(save.parent)) == (True, ["a-2.battle", "a.battle"])
    assert Game.resume(save.with_name("a-2.battle")).events == idle.replay().to_dicts()


def test_two_new_games_that_chose_one_name_are_both_kept(save, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(save.parent))
    one, other = new_save("manhattan", 1), new_save("manhattan", 1)
    one.keep(finished(Game.resume(save)))
    other.keep(Game.resume(save))
    assert (load(one.path).finished, load(other.path).finished) == (True, False)


def test_two_windows_keep_each_others_preferences(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    Preferences(variants={"old": {"points": 5}}).keep()
    one, other = Preferences.load(), Preferences.load()
    one.volume, one.hints_off, one.variants = 3, ["space"], {"dracolich": {"ship.labs": 8}}
    one.keep()
    other.side, other.hints_off, other.variants["manhattan"] = "both", ["city"], {"points": 80}
    other.keep()
    variants = {"dracolich": {"ship.labs": 8}, "manhattan": {"points": 80}}
    assert Preferences.load() == Preferences(volume=3, side="both", hints_off=["space", "city"], variants=variants)


def test_a_save_that_cannot_be_read_back_never_replaces_one_that_can(tmp_path):
    rules, path = [slipping_rules.HalfAWound], tmp_path / "a.battle"
    battle = begun(rules=rules)
    battle.save(path)
    sound, file, game = path.read_bytes(), SaveFile(path), Game.resume(path, rules=rules)
    while battle.world.clock.turn < 2:
        battle.step()
    while game.world.clock.turn < 2:
        game.let_bot_answer()
    for saving in (battle.save, battle.replay().save, lambda path: file.keep(game)):
        with pytest.raises(MatineeError, match="house rules"):
            saving(path)
    assert (path.read_bytes(), names_in(tmp_path)) == (sound, ["a.battle"])


def test_a_sweep_in_which_every_battle_fails_keeps_the_old_files(tmp_path):
    (tmp_path / "bot.py").write_text("class Broken:\n    def choose(self, battle):\n        return 1 / 0\n")
    for name in ("a.csv", "a.png"):
        (tmp_path / name).write_text("old")
    flags = "--battles", 7, "--jobs", 1, "--bot", "ship=bot.py:Broken", "--csv", "a.csv", "--plot", "a.png"
    ended = matinee("sweep", "dracolich", *flags, cwd=tmp_path)
    assert (ended.returncode, "Wrote" in ended.stdout, "ZeroDivisionError" in ended.stderr) == (2, False, True)
    assert (tmp_path / "a.csv").read_text() == (tmp_path / "a.png").read_text() == "old"


def test_failures_before_the_first_good_battle_still_reach_the_csv_file(tmp_path):
    class Slow:
        def choose(self, battle):
            return battle.advice() if battle.world.events[0]["seed"] >= 5 else 1 / 0

    (path := tmp_path / "a.csv").write_text("old")
    sweep("manhattan", battles=11, seed=0, jobs=1, settings=SHORT, bots={"army": Slow}, csv=path)
    assert ["ZeroDivision" in row for row in path.read_text().splitlines()[1:]] == [True] * 5 + [False] * 6


def test_a_brief_lock_is_waited_out(tmp_path, lock):
    (path := tmp_path / "film.mp4").write_text("old")
    lock(2, ["rename"])
    check_writable(path)
    lock(2)
    with replacing(path) as draft:
        draft.write_text("new")
    assert (path.read_text(), names_in(tmp_path)) == ("new", ["film.mp4"])


@pytest.mark.parametrize("can_be_copied", [True, False])
def test_finished_work_that_cannot_be_renamed_is_kept_and_named(can_be_copied, tmp_path, lock, monkeypatch):
    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left")

    (path := tmp_path / "film.mp4").write_text("old")
    lock(100, ["replace", "rename"])
    if not can_be_copied:
        monkeypatch.setattr(shutil, "copyfile", full)
    with pytest.raises(MatineeError) as refusal, replacing(path) as draft:
        draft.write_text("new")
    (kept,) = set(tmp_path.iterdir()) - {path}
    assert (path.read_text(), kept.read_text(), str(kept) in str(refusal.value)) == ("old", "new", True)
    assert (kept.name == "film-new.mp4") == can_be_copied


def test_a_picture_that_is_kept_under_another_name_still_gets_its_report(tmp_path, monkeypatch):
    def replace(draft, target, real=os.replace):
        if Path(target).name == "a.png":
            raise PermissionError(errno.EACCES, "It is being used")
        real(draft, target)

    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(files, "PAUSES", (0,))
    with pytest.raises(MatineeError, match=r"kept as .*a-new\.png"):
        Recording(size=(32, 18), quality="low").make(
            Battle("dracolich", seed=1, settings={"turn_limit": 1}).finish().to_dicts(),
            Outputs(tmp_path / "a.png", tmp_path / "a.json"),
        )
    assert (tmp_path / "a-new.png").read_bytes().startswith(b"\x89PNG")
    assert json.loads((tmp_path / "a.json").read_text())["shots"]


def test_a_game_whose_file_stays_locked_goes_on_in_another(save, lock):
    file, game = SaveFile(save), finished(Game.resume(save))
    lock(len(files.PAUSES) + 1)
    assert "a-new.battle" in file.keep(game)
    assert file.keep(game) is None
    assert (load(save).finished, load(file.path).finished, len(names_in(save.parent))) == (False, True, 2)
