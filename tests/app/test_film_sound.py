import numpy as np
import pytest
from support.command_line import BATTLE, matinee
from support.films import timeline
from support.sound import decibels, humming, read_wav, tone, write_wav

from matinee import MatineeError, load
from matinee.app.encoding import as_encoded
from matinee.app.film_sound import FilmSound
from matinee.models.sounds.catalogue import RATE
from matinee.scenes.audio.filters import loudness_of
from matinee.scenes.director.directing import direct
from matinee.scenes.director.film import Film


def short_film(scenario, voice=None):
    return Film(timeline(scenario), 16 / 9, direct(timeline(scenario), highlights=14), voice)


def whole(film):
    return [(0, round(film.duration * RATE))]


def test_the_meter_reads_the_standards_own_test_tone():
    """EBU Tech 3341 has a stereo tone at -23 dBFS read -23 LUFS."""
    measured = loudness_of([np.tile(tone(3, 1000, 10 ** (-23 / 20)), 2)], peak=True)
    assert measured == pytest.approx((-23, -23), abs=0.15)


@pytest.mark.parametrize(
    ("scenario", "kind", "voice", "music"),
    [("dracolich", ".mp4", None, None), ("manhattan", ".webm", humming, None), ("manhattan", ".mp4", None, " None")],
)
def test_a_film_is_mastered_and_its_peaks_survive_encoding(scenario, kind, voice, music):
    film = short_film(scenario, voice)
    measured = loudness_of(as_encoded(FilmSound(film, whole(film), music).blocks(kind), kind), peak=True)
    assert measured.lufs == pytest.approx(-14, abs=0.7)
    assert measured.peak <= -1


def test_a_mix_that_the_encoder_would_push_too_high_is_limited_further():
    film = short_film("manhattan")
    sound = FilmSound(film, whole(film), "none")
    sound._soundtrack.gain, sound._soundtrack.ceiling = 2 * sound._soundtrack.gain, 0
    assert loudness_of(as_encoded(sound.blocks(".mp4"), ".mp4"), peak=True).peak <= -1


def test_a_clip_has_the_level_that_it_has_in_the_whole_film():
    film = short_film("dracolich")
    everything = np.concatenate([*FilmSound(film, whole(film), None).blocks(".mp4")])
    first, count = 12 * RATE, RATE
    clip = np.concatenate([*FilmSound(film, [(first, count)], None).blocks(".mp4")])
    assert decibels(clip) == pytest.approx(decibels(everything[first : first + count]), abs=0.3)
    assert not clip[[0, -1]].any()


def test_the_stems_are_as_long_as_the_film_and_add_up_to_it(tmp_path):
    film = short_film("manhattan", humming)
    sound = FilmSound(film, whole(film), write_wav(tmp_path / "mine.wav", tone(3, 440)))
    mix = np.concatenate([*sound.blocks(".mp4")])
    sound.write_stems(tmp_path / "stems")
    music, effects, voice = (read_wav(tmp_path / "stems" / f"{name}.wav") for name in ("music", "effects", "voice"))
    assert len(music) == len(effects) == len(voice) == round(film.duration * RATE)
    assert np.abs(music + effects + voice - mix).max() < 1e-3
    for stem, hertz in ((music, 440), (voice, 997)):
        assert np.abs(np.fft.rfft(stem[:, 0])).argmax() / film.duration == pytest.approx(hertz, abs=5)


def test_stems_alone_draw_nothing_and_have_no_voice_unless_narrated(tmp_path):
    flags = ("--highlights", 10, "--music", "none", "--stems", "my stems")
    ended = matinee("record", BATTLE, *flags, cwd=tmp_path, __EGL_VENDOR_LIBRARY_FILENAMES="none", DISPLAY="")
    assert ended.returncode == 0, ended.stderr
    assert sorted(path.name for path in (tmp_path / "my stems").iterdir()) == ["effects.wav", "music.wav"]
    assert not read_wav(tmp_path / "my stems" / "music.wav").any()
    assert len(read_wav(tmp_path / "my stems" / "effects.wav")) == 10 * RATE


def test_stems_never_replace_the_music_that_they_are_made_of(tmp_path):
    held = write_wav(tmp_path / "music.wav", tone(1)).read_bytes()
    with pytest.raises(MatineeError, match="is made from"):
        load(BATTLE).record(tmp_path / "a.mp4", music=tmp_path / "music.wav", stems=tmp_path)
    assert (tmp_path / "music.wav").read_bytes() == held
