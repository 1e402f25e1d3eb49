"""A user's own music is read from any file, and fitted to the film."""

from pathlib import Path
from types import SimpleNamespace

import av
import numpy as np
import pytest
from support.sound import decibels

from matinee.ecs.errors import MatineeError
from matinee.models.sounds.catalogue import RATE
from matinee.scenes.audio.own_music import SCORE_LUFS, OwnMusic, check_music


def tone(seconds, level=0.5, rate=RATE, hertz=1000):
    return (level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)).astype(np.float32)


def written(path, sound, codec="pcm_f32le", rate=RATE, layout="mono", *, picture=False):
    with av.open(f"file:{path}", "w") as file:
        video = file.add_stream("mpeg4", rate=10, width=16, height=16) if picture else None
        if sound is not None:
            stream = file.add_stream(codec, rate=rate, layout=layout)
            planes = np.tile(sound, (stream.layout.nb_channels, 1))
            frame = av.AudioFrame.from_ndarray(planes, format="fltp", layout=layout)
            frame.sample_rate, frame.pts = rate, 0
            file.mux([*stream.encode(frame), *stream.encode(None)])
        if video:
            blank = av.VideoFrame.from_ndarray(np.zeros((16, 16, 3), np.uint8))
            file.mux([*video.encode(blank), *video.encode(None)])
    return path


def fitted(path, seconds):
    check_music(path)
    return OwnMusic(path, SimpleNamespace(duration=seconds)).mix(0, seconds * RATE)


@pytest.mark.parametrize(
    ("name", "codec", "rate", "layout", "level"),
    [
        ("a.wav", "pcm_u8", 8000, "mono", 0.9),
        ("b.flac", "flac", 96000, "5.1", 0.01),
        ("c.mp3", "mp3", 44100, "stereo", 0.5),
        ("d.mp4", "aac", 32000, "stereo", 0.1),
    ],
)
def test_any_format_keeps_its_pitch_and_is_as_loud_as_the_score(tmp_path, name, codec, rate, layout, level):
    path = written(tmp_path / name, tone(5, level, rate), codec, rate, layout, picture=name.endswith("mp4"))
    second = fitted(path, 4)[RATE : 2 * RATE]
    assert np.abs(np.fft.rfft(second[:, 0])).argmax() == 1000
    # By the standard, a 1 kHz tone in both channels reads 3 dB above its power in each.
    assert decibels(second) + 3 == pytest.approx(SCORE_LUFS, abs=0.5)


def test_a_name_like_an_address_is_only_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    written(tmp_path / "concat:thème %d 100%.wav", tone(1))
    assert fitted(Path("concat:thème %d 100%.wav"), 1).any()
    with pytest.raises(MatineeError, match="does not exist"):
        check_music(Path("concat:other.wav"))


def test_a_short_piece_loops_without_a_gap_or_a_click_in_any_stretch(tmp_path):
    path = written(tmp_path / "a.wav", np.concatenate([tone(2.0013, hertz=200), np.zeros(RATE, np.float32)]))
    sound = fitted(path, 12)
    assert min(decibels(part) for part in np.split(sound[: 9 * RATE], 18)) > decibels(sound) - 5
    assert np.abs(np.diff(sound[:, 0])).max() < 1.1 * np.abs(sound).max() * 2 * np.pi * 200 / RATE
    stretch = OwnMusic(path, SimpleNamespace(duration=12)).mix(4 * RATE + 7, 9 * RATE)
    assert np.array_equal(stretch[: 8 * RATE - 7], sound[4 * RATE + 7 :]) and not stretch[8 * RATE :].any()


def test_a_long_piece_fades_out_and_its_unused_part_does_not_set_its_level(tmp_path):
    sound = fitted(written(tmp_path / "a.wav", np.concatenate([tone(10, 0.02), tone(10, 0.9)])), 8)
    assert decibels(sound[RATE : 5 * RATE]) + 3 == pytest.approx(SCORE_LUFS, abs=0.5)
    assert decibels(sound[-RATE // 10 :]) < SCORE_LUFS - 40


@pytest.mark.parametrize("sound", [tone(1, 0), tone(0.01), tone(1)[5:6], np.full(500, np.nan, np.float32)])
def test_silence_and_scraps_are_safe(tmp_path, sound):
    assert np.abs(fitted(written(tmp_path / "a.wav", sound), 2)).max() <= 1


def test_a_file_with_no_sound_is_refused_with_the_cause(tmp_path):
    (tmp_path / "notes.mp3").write_text("These are only words.")
    (tmp_path / "empty.wav").touch()
    written(tmp_path / "mute.mp4", None, picture=True)
    causes = {"gone.wav": "does not exist", "": "not a file", "mute.mp4": "no sound"}
    for name, cause in (causes | dict.fromkeys(("notes.mp3", "empty.wav"), "Cannot read")).items():
        with pytest.raises(MatineeError, match=cause):
            check_music(tmp_path / name)
