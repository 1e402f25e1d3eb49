import pytest

from matinee.scenes.hud.clusters import legible
from matinee.scenes.hud.letters import letter_image, metrics
from matinee.scenes.hud.typesetting import BOX, Run, visible_runs


@pytest.mark.parametrize("words", ["ÉŁß[]{}", "ΔράκοςΆ", "ДраконҐї", "东京龍ゴジラ", "괴물도시"])
@pytest.mark.parametrize("bold", [False, True])
def test_each_letter_of_these_scripts_has_a_shape_of_its_own(words, bold):
    images = [letter_image(letter, 30, bold) for letter in legible(words)]
    assert visible_runs(words) == [Run(words, 0)]
    assert all(image.getbbox() for image in images)
    assert len({image.tobytes() for image in images}) == len(words)
    assert all(6 < metrics(letter, " ", 30, bold)[2] < 35 for letter in words)


def test_a_letter_that_no_face_has_is_a_box_and_never_a_blank():
    assert visible_runs("a\N{DRAGON}\N{ETHIOPIC SYLLABLE HA}\udc80") == [Run(f"a{BOX * 3}", 0)]
    assert letter_image(BOX, 30, False).getbbox()


def test_control_characters_are_spaces_and_accents_join_their_letters():
    assert legible("a\x1b[2J\nb\u202e\0e\u0301") == "a [2J b é"
