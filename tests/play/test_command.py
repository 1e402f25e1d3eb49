"""`matinee play` refuses a mistake before it opens a window."""

import pytest
from support.command_line import BATTLE, matinee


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
def test_a_mistake_is_one_line_and_leaves_nothing(arguments, words, tmp_path):
    ended = matinee("play", *arguments, cwd=tmp_path, DISPLAY="", XDG_DATA_HOME=str(tmp_path))
    assert (ended.returncode, len(ended.stderr.splitlines()), list(tmp_path.iterdir())) == (2, 1, [])
    assert words in ended.stderr


@pytest.mark.parametrize("display", ["", "gone:0"])
def test_with_no_screen_matinee_alone_prints_the_help(display, tmp_path):
    ended = matinee(DISPLAY=display and str(tmp_path / display), XDG_CONFIG_HOME=str(tmp_path))
    assert (ended.returncode, ended.stderr) == (0, "")
    assert ended.stdout == matinee("--help").stdout
