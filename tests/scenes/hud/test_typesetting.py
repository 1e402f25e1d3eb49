# ruff: noqa: RUF001
import random

import numpy as np
import pytest
from bidi import get_display
from PIL import Image
from support.fonts import HA, HU, block_font

from matinee.scenes.hud.clusters import clusters
from matinee.scenes.hud.direction import directed, left_to_right, levels_of, with_names_set_apart
from matinee.scenes.hud.typefaces import open_font
from matinee.scenes.hud.typesetting import STRIP, missing_letters, set_line, visible_runs
from matinee.scenes.hud.wrapping import shortened, with_long_words_broken

SAMPLES = ["وحش", "پگاہ", "מִפְלֶצֶת", "राक्षस।", "বিক্রম", "ਪੰਜਾਬੀ", "દ્વિ", "ଓଡ଼ିଆ", "தமிழ்", "స్త్రీ", "ಕನ್ನಡ", "ക്രൂരൻ", "ලංකා", "น้ำ"]


def ink(words, bold=False, spacing=0, own=None):
    image = Image.new("L", (1400, 140))
    for left, top, piece in set_line(words, 50, bold, spacing, own).pieces:
        image.paste(255, (20 + left, 90 + top), piece.image())
    return np.asarray(image.crop(image.getbbox()))


def gaps(words, **how):
    """Count the stretches of empty columns inside a line."""
    return int((np.diff(ink(words, **how).max(axis=0) > 100) > 0).sum()) // 2


def seen(words):
    return [run.text for run in visible_runs(words)]


def glyphs(words):
    ((_, _, strip),) = set_line(words, 30, False).pieces
    return [glyph for glyph, _, _ in strip.word.glyphs]


@pytest.mark.parametrize("word", SAMPLES)
def test_each_script_has_its_letters_and_a_bold_and_is_never_spread(word):
    assert missing_letters(word) == []
    assert ink(word, bold=True).sum() > 1.1 * ink(word).sum()
    assert np.array_equal(ink(word, spacing=0.3), ink(word))


def test_latin_letters_beside_arabic_are_still_spread():
    assert set_line("AB وحش", 50, True, 0.2).width == pytest.approx(set_line("AB وحش", 50, True).width + 3 * 10)


def test_arabic_letters_join_unless_a_non_joiner_parts_them():
    assert gaps("سلسلس") == 0
    assert gaps("مهم\u200cمهم") == 1


def test_a_word_wider_than_a_strip_has_no_seam():
    word = "سلم" * 8
    assert ink(word).shape[1] > 2 * STRIP
    assert gaps(word) == 0


def test_devanagari_forms_conjuncts_and_puts_the_short_i_first():
    (ka,) = glyphs("क")
    assert len(glyphs("क्ष")) == 1
    assert glyphs("क्\u200cष")[0] == ka
    assert glyphs("कि")[1:] == [ka]


def test_a_hebrew_word_begins_at_the_right_and_its_points_take_no_room():
    assert glyphs("אב") == glyphs("ב") + glyphs("א")
    assert set_line("בָּ", 50, False).width == pytest.approx(set_line("ב", 50, False).width, abs=1)
    assert ink("בָּ").shape[0] > ink("ב").shape[0] + 4


def test_numbers_latin_words_and_brackets_keep_their_order_in_a_right_to_left_line():
    assert seen("אב New York גד 1952!") == ["!1952 ", "גד", " New York ", "אב"]
    assert seen("אב (Tank) 2") == ["2 (Tank) ", "אב"]
    assert seen("Go אב גד now") == ["Go ", "גד", " ", "אב", " now"]


def test_the_order_of_letters_is_that_of_another_implementation():
    dice, unmirrored = random.Random(1), str.maketrans(")]", "([")
    for _ in range(500):
        text = "".join(dice.choices("abאבمن12٣  ()[],.-%+:!", k=12)).strip()
        ours = "".join(text[index] for index in left_to_right(levels_of(list(text))))
        assert ours.translate(unmirrored) == get_display(text).translate(unmirrored), ascii(text)


def test_a_wrapped_line_keeps_its_paragraphs_direction():
    assert seen(directed("York גד.", True)) == [".", "גד", " York"]
    assert seen(directed("גד falls.", False)) == ["גד", " falls."]


def test_a_units_name_does_not_turn_an_english_caption_round():
    names = {"אב 2", "גד"}
    assert seen(with_names_set_apart("אב 2 hits גד: 20 dead!", names)) == ["2 ", "אב", " hits ", "גד", ": 20 dead!"]
    assert with_names_set_apart("גד הז Tank!", names) == "גד הז Tank!"


def test_no_conjunct_or_mark_is_cut_off_or_carried_over():
    assert clusters("क्षत्रिय") == ["क्ष", "त्रि", "य"]
    assert shortened("क्षत्रिय", lambda words: len(words) <= 7) == "क्ष…"
    assert with_long_words_broken("a क्षत्रिय", lambda words: len(words) <= 5) == "a क्ष त्रिय"


def test_a_users_font_draws_what_ours_lack_and_leaves_latin_alone(tmp_path):
    own = open_font(block_font(tmp_path / "block.ttf"))
    assert missing_letters(f"A{HA}{HU}") == [HA, HU]
    assert missing_letters(f"A{HA}{HU}", own) == [HU]
    block = ink(HA, own=own)
    assert block[1:-1, 1:-1].min() == 255
    assert block.shape[1] / block.shape[0] == pytest.approx(8 / 6, abs=0.05)
    assert np.array_equal(ink("A", own=own), ink("A"))


@pytest.mark.parametrize(
    "words", ["", "\u200d", "\u200f", "a\u200db", " \u0301", "\u094d", "\u2067אב\u2069", "\U000e0fff"]
)
def test_stray_marks_and_controls_are_set_without_an_error(words):
    line = set_line(words, 30, True)
    assert 0 <= line.width < 60
    assert all(piece.image().getbbox() for _, _, piece in line.pieces)
