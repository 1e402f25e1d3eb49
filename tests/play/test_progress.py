import json
from types import SimpleNamespace

import pytest
from support.goal_battles import street

from matinee import MatineeError
from matinee.play.game import Game
from matinee.play.next_game import Sequels, game_at
from matinee.play.progress import Progress, counts, medals_won, progress_so_far, record_result
from matinee.play.screens import Screens
from matinee.saves.records import RecordFile
from matinee.scenarios.loading import load_scenario
from matinee.scenarios.serials import all_serials

HARMLESS = {"giant-ant": {"hit_points": 1, "melee": [{"name": "nip", "bonus": -20, "damage": 1}]}}
KEEP_THE_TANK = {"side": "army", "kind": "survive", "units": ["tank"], "optional": True}
OUT_OF_REACH = {"side": "army", "kind": "hold", "area": [[0, 5]], "turns": 14, "optional": True}


@pytest.fixture(autouse=True)
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path / "matinee" / "progress.json"


def finished(game):
    while not game.over:
        game.let_bot_answer()
    return game


def episode(*goals, side="army", level="normal"):
    """The tank cannot lose to the ant."""
    table = street(["tank"], cards=HARMLESS, objectives=goals, episode={"serial": "Mine", "number": 1, "side": side})
    game = Game.start(load_scenario(table), "mine", 1, [side], {})
    game.difficulty = level
    return finished(game)


def test_a_win_earns_a_medal_and_one_more_for_each_optional_goal_that_was_met():
    assert medals_won(episode(OUT_OF_REACH, KEEP_THE_TANK).events, "army") == {0, 2}


def test_an_optional_goal_earns_nothing_in_a_lost_battle():
    game = episode({"side": "monsters", "kind": "hold", "area": [[16, 4]], "within": 10, "turns": 1, "optional": True})
    assert medals_won(game.events, "monsters") == set()


def test_medals_add_up_over_games_and_are_never_taken_away():
    for game in (episode(OUT_OF_REACH, KEEP_THE_TANK), episode(KEEP_THE_TANK, OUT_OF_REACH), episode(side="monsters")):
        record_result(game)
    results = progress_so_far()[0].of_episode(game.scenario.episode)
    assert (results.medals, results.played, results.won) == ({0, 1, 2}, 3, 2)


@pytest.mark.parametrize(("level", "wanted"), [("normal", True), ("hard", True), ("easy", False), (None, False)])
def test_an_episode_counts_only_as_written_or_harder(level, wanted):
    assert counts(episode(level=level)) is wanted


@pytest.mark.parametrize(
    "held", [b"", b'{"version": 1, "episodes": {"Mine 1": {"medals": "all"}}}', b'{"version": 1, "epis', b"[]", b"\xff"]
)
def test_a_damaged_file_is_set_aside_and_the_player_is_told(path, held):
    path.parent.mkdir()
    for number in ("", "-2"):
        path.write_bytes(held)
        assert f"progress-damaged{number}.json" in record_result(episode())
        assert path.with_name(f"progress-damaged{number}.json").read_bytes() == held
    assert json.loads(path.read_text())["version"] == 1


def test_a_newer_matinees_file_is_left_alone(path):
    path.parent.mkdir()
    path.write_text(newer := '{"version": 2, "episodes": []}')
    with pytest.raises(MatineeError, match="newer Matinee"):
        record_result(episode())
    assert (path.read_text(), "newer Matinee" in progress_so_far()[1]) == (newer, True)


def test_a_crash_while_writing_leaves_the_old_record(path, monkeypatch):
    record_result(episode())
    before = path.read_bytes()

    def half_written(draft, text, encoding):
        draft.write_bytes(text[:9].encode())
        raise KeyboardInterrupt

    monkeypatch.setattr(type(path), "write_text", half_written)
    with pytest.raises(KeyboardInterrupt), RecordFile(Progress).changing():
        pass
    assert [(each, each.read_bytes()) for each in path.parent.iterdir()] == [(path, before)]


def test_a_save_keeps_its_difficulty_and_lessons_unless_the_players_are_changed(tmp_path):
    game = game_at("picnic", None, "hard")
    game.lessons_done = {0, 2}
    game.save(save := tmp_path / "a.battle")
    assert (Game.resume(save).difficulty, Game.resume(save).lessons_done) == ("hard", {0, 2})
    assert Game.resume(save, bots={"monsters": "random"}).difficulty is None


def test_harder_goes_up_a_level_and_again_has_new_dice():
    sequels = Sequels(game := finished(game_at("dracolich", None, "easy", seed=10**7)))
    again, harder = sequels.again(), sequels.harder()()
    assert (again.scenario, again.difficulty) == (game.scenario, "easy")
    assert again.seed != game.seed
    assert (harder.scenario, harder.difficulty) == (load_scenario("dracolich"), "normal")
    assert Sequels(finished(game_at("dracolich", None, "hard", seed=1))).harder() == "This was the hardest level."


@pytest.mark.parametrize(("name", "orders"), [("picnic", 0), ("picnic", 12), ("manhattan", 30)])
def test_the_games_that_follow_a_resumed_one_are_not_set_up_by_hand(name, orders, tmp_path):
    game = game_at(name, None, "normal", seed=1)
    for _ in range(orders):
        game.let_bot_answer()
    game.save(tmp_path / "a.battle")
    sequels = Sequels(finished(Game.resume(tmp_path / "a.battle")))
    offers = filter(callable, (sequels.again, sequels.harder(), sequels.next_episode()))
    assert [offer().set_up_by_hand for offer in offers] == [False] * (3 if name == "picnic" else 2)


def test_the_next_episode_does_not_inherit_a_set_up_by_hand():
    first, played = finished(game_at("picnic", None, "normal", seed=1)), []
    first.set_up_by_hand = True

    def play_one(game, file):
        played.append(game.set_up_by_hand)
        return Sequels(game).next_episode() if game is first else None

    Screens.play(SimpleNamespace(_play_one=play_one), first, None)
    assert played == [True, False]


def test_a_player_who_chose_to_set_up_by_hand_does_so_again():
    game = game_at("manhattan", None, "normal", seed=1)
    game.set_up_by_hand = True
    sequels = Sequels(finished(game))
    assert sequels.again().set_up_by_hand and sequels.harder()().set_up_by_hand


def test_the_next_episode_is_found_in_a_users_own_serial(path):
    (folder := path.parent / "serials" / "mine").mkdir(parents=True)
    for name, number, side in (("b.toml", 1, "army"), ("A.TOML", 4, "monsters")):
        lines = f'game = "city"\ntitle = "{name}"\nmap = "random"\npoints = 6'
        (folder / name).write_text(f'{lines}\n[episode]\nserial = "Été"\nnumber = {number}\nside = "{side}"', "utf-8")
    (folder / "broken.toml").write_text("game = 3")
    missions, faults = all_serials()
    assert [each.scenario.title for each in missions[-2:]] == ["b.toml", "A.TOML"]
    assert ["broken.toml" in fault for fault in faults] == [True]
    following = Sequels(finished(game_at(missions[-2].name, None, "normal"))).next_episode()()
    assert (following.scenario.title, following.humans) == ("A.TOML", {"monsters"})
    assert Sequels(finished(following)).next_episode() == "That was the last episode of Été."
