"""`matinee play` refuses a mistake before it opens a window."""

import pytest
from support.command_line import BATTLE, matinee
from support.games import invoke

from matinee import MatineeError


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["manhattan", "--side", "navy"], "Unknown side 'navy'"),
        (["dracolich", "--side", "dracolich"], "you captain the ship"),
        (["manhattan", "--bot", "monsters=genius"], "Unknown bot 'genius'"),
        (["dracolich", "-o", "game.mp4"], "must end in .battle"),
        (["dracolich", "-o", "nowhere/game.battle"], "there is no folder"),
        ([BATTLE], "is over"),
        ([BATTLE, "--seed", "4"], "leave out --seed"),
        (["dracolich"], "no screen"),
    ],
)
def test_a_mistake_is_one_line_and_leaves_nothing(arguments, words, home, monkeypatch):
    monkeypatch.chdir(home)
    monkeypatch.setenv("DISPLAY", "")
    with pytest.raises(MatineeError, match=words) as mistake:
        invoke("play", *arguments)
    assert (len(str(mistake.value).splitlines()), list(home.iterdir())) == (1, [])


def test_with_no_screen_matinee_alone_prints_the_help(monkeypatch):
    monkeypatch.setenv("DISPLAY", "")
    ended = invoke()
    assert (ended.exit_code, ended.output) == (0, invoke("--help").output)


def test_with_a_screen_that_is_gone_matinee_alone_prints_the_help_and_nothing_else(home):
    ended = matinee(DISPLAY=str(home / "gone:0"))
    assert (ended.returncode, ended.stderr) == (0, "")
    assert ended.stdout == matinee("--help").stdout
