"""Only `test_the_real_voice_speaks_a_line` needs the network, and only until the voice is in the cache."""

import os

import huggingface_hub
import numpy as np
import pytest
from support.sound import decibels

from matinee import MatineeError
from matinee.models.sounds.catalogue import RATE
from matinee.scenes.audio import voices
from matinee.scenes.audio.pronunciation import for_speech
from matinee.scenes.audio.voice import Voice


def test_the_real_voice_speaks_a_line():
    try:
        voices.voice_file(voices.USUAL_VOICES["city"])
    except MatineeError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))
    voice, line = Voice("city"), "The Dracolich falls on Manhattan!"
    speech = voice(line, 10)[:, 0]
    assert 1.2 < len(speech) / RATE < 3
    syllables = [decibels(part) for part in np.array_split(speech, 40)]
    assert max(syllables) - min(syllables) > 15
    power, hertz = np.abs(np.fft.rfft(speech)) ** 2, np.fft.rfftfreq(len(speech), 1 / RATE)
    assert power[(hertz > 150) & (hertz < 6000)].sum() > 0.97 * power.sum()  # This is the radio's band.
    assert 0.84 < len(voice(line, 0.5)) / len(speech) < 0.92
    assert len(voice("... \N{FIRE}", 10)) == 0
    [phonemes] = voice._piper.phonemize(for_speech("Dracolich", english=True))
    assert "".join(phonemes).endswith("tʃ")


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Our Ph-2 and PH-1s fire.", "Our fazer 2 and fazer 1s fire."),
        ("The DRACOLICH's tail", "The Draycolitch's tail"),
        ("Tank #2, in 1952.", "Tank number 2, in 19 52."),
        ("99/200 data, 1,952 tons, 3.1952", "99 of 200 data, 1,952 tons, 3.1952"),
        ("[[not phonemes]] <b>\x01 *so*\n", "not phonemes b so"),
        ("Cafe\N{COMBINING ACUTE ACCENT} \N{ARABIC LETTER BEH}", "Café"),
    ],
)
def test_a_caption_is_respelled_for_the_ear(written, said):
    assert for_speech(written, english=True) == said


def test_another_languages_voice_gets_its_own_words():
    assert for_speech("1952 году", english=False) == "1952 году"


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """This hub has one voice, and notes what it is asked for."""
    asked = []

    def download(repository, name, *, token, local_files_only):
        assert token is False
        path = tmp_path / name.rpartition("/")[2]
        if not local_files_only:
            asked.append(name)
            if "cori" in name:
                path.touch()
        if not path.exists():
            raise ConnectionError
        return str(path)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    return asked


def test_a_voice_is_downloaded_once_whatever_the_case_of_its_name(hub, capsys):
    assert voices.voice_file(" EN_gb-Cori-high") == voices.voice_file("en_GB-cori-high")
    assert hub == [f"en/en_GB/cori/high/en_GB-cori-high.onnx{ending}" for ending in (".json", "")]
    assert capsys.readouterr().err.count("Downloading") == 1


def test_with_no_network_the_message_says_what_to_do(hub):
    with pytest.raises(MatineeError, match=r"network.*--voice FILE\.onnx"):
        Voice("space")


def test_without_the_extra_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(voices, "find_spec", lambda name: None)
    with pytest.raises(MatineeError, match=r'pip install "\.\[voice\]"'):
        voices.check_voice(None)


@pytest.mark.parametrize(
    ("files", "wanted", "message"),
    [
        ((), "john", "no voice called 'john'"),
        ((), "mine.onnx", "no voice file"),
        (("mine.onnx",), "mine.onnx", r"Put mine\.onnx\.json beside"),
        (("mine.ONNX", "mine.ONNX.json"), "mine.ONNX", "not a Piper voice"),
    ],
)
def test_a_bad_voice_is_refused(tmp_path, monkeypatch, hub, files, wanted, message):
    monkeypatch.chdir(tmp_path)
    for name in files:
        (tmp_path / name).write_text("{}")
    with pytest.raises(MatineeError, match=message):
        Voice("city", wanted)
    assert not hub
