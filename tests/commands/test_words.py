"""`--font`, `--credit` and `--hide` reach the picture, and a letter that cannot be drawn is reported."""

import warnings
from pathlib import Path

import pytest
from support.fonts import HA, block_font

import matinee
from matinee.app.display_options import DisplayOptions

CUT = f'battle = "a.battle"\nsize = "96x54"\n[[shots]]\nevent = 20\nseconds = 4\ntitle = "{HA}"\n'


@pytest.fixture
def cut(command):
    matinee.simulate("dracolich", seed=1, settings={"turn_limit": 1}).save("a.battle")
    Path("a.cut.toml").write_text(CUT, "utf-8")
    block_font("block.ttf")
    return "a.cut.toml"


def test_a_missing_letter_is_reported_and_each_flag_changes_the_picture(command, cut):
    pictures = set()
    for flags in ("", "--font block.ttf", "--hide Titles --hide gauges", "--font block.ttf --credit Me"):
        status, _, errors = command(f"record {cut} --quality low --start 2 -o a.png {flags}")
        assert status == 0
        assert (f"{HA} (U+1200)" in errors and "--font" in errors) == (not flags)
        pictures.add(Path("a.png").read_bytes())
    assert len(pictures) == 4


def test_check_warns_of_a_missing_letter(command, cut):
    status, text, _ = command(f"check {cut}")
    assert status == 0 and "U+1200" in text and "with 1 warning" in text
    assert "warning" not in command(f"check {cut} --font block.ttf")[1]


def test_a_program_is_warned_of_names_and_the_credit_before_anything_is_drawn(tmp_path):
    replay, drawn = matinee.simulate("dracolich", seed=1, settings={"dracolich.name": HA, "turn_limit": 1}), []
    with (
        warnings.catch_warnings(action="error", category=UserWarning),
        pytest.raises(UserWarning, match=r"1200.*1F409"),
    ):
        replay.record(tmp_path / "a.png", credit="\N{DRAGON}", progress=lambda *done: drawn.append(done))
    assert not drawn


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--font none.ttf", "no font file at none.ttf"),
        ("--font .", "no font file at ."),
        ("--font empty.ttf", "not a font"),
        ("--font half.ttf", "damaged"),
        ("--hide hud", "gauges, labels, captions and titles"),
        (f"--credit {'x' * 201}", "up to 200"),
    ],
)
def test_a_bad_flag_is_refused_before_the_battle_is_played(command, flags, cause):
    Path("empty.ttf").touch()
    Path("half.ttf").write_bytes(Path(block_font("block.ttf")).read_bytes()[:200])
    status, text, errors = command(f"record dracolich -o a.png {flags}")
    assert (status, text) == (2, "")
    assert cause in errors


def test_a_title_keeps_its_joiners_and_loses_its_controls():
    assert DisplayOptions(title=" \u200fمی\u200cرود\x1b\nक्\u200dष").heading == "\u200fمی\u200cرود क्\u200dष"
