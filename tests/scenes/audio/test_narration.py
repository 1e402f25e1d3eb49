from dataclasses import replace

import numpy as np
import pytest
from support.films import GAMES, film, timeline
from support.sound import LETTERS_A_SECOND, decibels, humming, sounding

from matinee.models.sounds.catalogue import RATE
from matinee.scenes.audio.narration import Narration
from matinee.scenes.audio.soundtrack import Soundtrack
from matinee.scenes.director.cut import Shot
from matinee.scenes.director.film import Film


def narrated(shots, scenario="dracolich"):
    return Film(timeline(scenario), 16 / 9, shots, humming)


def lines_in(film):
    return sounding(Narration(film).mix(0, round((film.duration + 5) * RATE)))


@pytest.mark.parametrize("scenario", GAMES)
def test_every_caption_is_spoken_whole_within_its_shot_and_while_it_is_shown(scenario):
    spoken = narrated([take.shot for take in film(scenario).takes], scenario)
    takes = [(start, take) for start, take in zip(spoken.starts, spoken.takes, strict=True) if take.shot.caption]
    assert len(takes) > 10
    for (first, last), (start, take) in zip(lines_in(spoken), takes, strict=True):
        assert last - first == pytest.approx(len(take.shot.caption) / LETTERS_A_SECOND, abs=0.01)
        assert 0 <= take.caption_times[0] < first - start < last - start < take.caption_times[1] <= take.seconds


def test_slow_motion_and_a_freeze_do_not_stretch_a_line():
    shots = [Shot(event=40, seconds=5, speed=speed, caption="x" * 24) for speed in (1, 0.25, 0)]
    assert [last - first for first, last in lines_in(narrated(shots))] == pytest.approx([2, 2, 2], abs=0.01)


def test_a_shot_that_is_too_short_for_its_line_is_slowed_and_shows_the_same_part_of_the_battle():
    short = Shot(event=40, lead=0.5, seconds=1, caption="x" * 60)
    shots = [short, replace(short, seconds=6)]
    silent, spoken = Film(timeline("dracolich"), 16 / 9, shots), narrated(shots)
    assert (spoken.lengthened, silent.lengthened) == ([0], [])
    assert 5 < spoken.takes[0].seconds < 5.3
    assert (spoken.takes[0].start, spoken.takes[0].end) == pytest.approx((silent.takes[0].start, silent.takes[0].end))
    assert spoken.takes[0].shot == short


def test_editing_a_cut_edits_its_speech():
    spoken = narrated([Shot(event=40, seconds=5, caption="x" * 12)])
    [(first, last)] = lines_in(spoken.recut([Shot(event=40, seconds=5, caption="x" * 36)]))
    assert last - first == pytest.approx(3, abs=0.01)


def test_the_music_ducks_under_a_line_from_its_first_word_and_then_comes_back():
    shots = [Shot(event=40, seconds=16, caption="x" * 24, caption_at=8)]
    plain, ducked = (
        Soundtrack(each).raw_stems(0, 15 * RATE, panned=False).music
        for each in (Film(timeline("dracolich"), 16 / 9, shots), narrated(shots))
    )

    def drop(first, last):
        part = slice(round(first * RATE), round(last * RATE))
        return decibels(plain[part]) - decibels(ducked[part])

    assert min(drop(8.1, 8.3), drop(9.8, 10)) > 8
    assert np.array_equal(plain[: 7 * RATE], ducked[: 7 * RATE])
    assert drop(12, 14) == pytest.approx(0, abs=0.1)
