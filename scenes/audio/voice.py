"""A `Voice` speaks captions with Piper, as they would sound over its period's radio."""

import json
from os import PathLike
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from matinee.ecs.errors import MatineeError
from matinee.models.geometry.vectors import Array
from matinee.models.sounds.catalogue import RATE

from .filters import filtered
from .pronunciation import for_speech, is_foreign
from .voices import USUAL_VOICES, settings_of, voice_file

if TYPE_CHECKING:  # Piper is an extra.
    from piper import PiperVoice

LEVEL = 0.2  # Every line is brought to this root mean square.
QUIET = 0.01  # A line is trimmed to where it is louder than this share of its peak.
MARGIN = round(0.03 * RATE)
BETWEEN_SENTENCES = 0.1
MOST_HURRY = 1.15
SEED = 1952


class Delivery(NamedTuple):
    length: float  # Each sound lasts this share of the voice's usual time.
    filters: tuple[str, ...]


STEADY = "acompressor=threshold=0.06:ratio=3:attack=4:release=70"
DELIVERIES = {
    # An optical sound track has no bass and no sparkle, and a hard edge in between.
    "city": Delivery(1.0, ("highpass=f=220", "equalizer=f=2100:t=o:w=1.2:g=5", STEADY, *["lowpass=f=6000"] * 2)),
    # The log is dictated into a small microphone, on a bridge with metal walls.
    "space": Delivery(0.9, ("highpass=f=170", STEADY, "lowpass=f=7000", "aecho=1:1:13|29:0.14|0.08")),
}


class Voice:
    def __init__(self, game: str, wanted: str | PathLike[str] | None = None) -> None:
        model = voice_file(USUAL_VOICES[game] if wanted is None else wanted)
        self._piper, self._delivery = _loaded(model), DELIVERIES[game]
        self._english = self._piper.config.espeak_voice.startswith("en")
        self._said: dict[str, Array] = {}
        self._speaking = Lock()  # The viewer plans other cameras' films on another thread.

    def __call__(self, caption: str, seconds: float) -> Array:
        """Speak a caption, as mono samples. It is hurried a little if it would last for more than so many seconds."""
        with self._speaking:
            if caption not in self._said:
                self._said[caption] = self._speak(caption)
        speech = self._said[caption]
        if (hurry := len(speech) / RATE / max(seconds, 0.01)) <= 1:
            return speech
        return _faded(filtered(speech, f"atempo={min(hurry + 0.02, MOST_HURRY)}"))

    def leaves_out(self, caption: str) -> bool:
        return self._english and any(map(is_foreign, caption))

    def _speak(self, caption: str) -> Array:
        from piper import SynthesisConfig

        words, rate = for_speech(caption, english=self._english), self._piper.config.sample_rate
        # With no noise in its rhythm, a line always has the same length, and so the film always has the same timing.
        how = SynthesisConfig(length_scale=self._delivery.length * self._piper.config.length_scale, noise_w_scale=0)
        chunks = self._piper.synthesize(words, how) if any(map(str.isalnum, words)) else ()
        pause = np.zeros(round(BETWEEN_SENTENCES * rate), np.float32)
        parts = [part for chunk in chunks for part in (chunk.audio_float_array, pause)]
        if not any(part.any() for part in parts):
            return np.zeros((0, 1), np.float32)
        speech = filtered(np.concatenate(parts)[:, None], *self._delivery.filters, rate=rate)
        heard = np.flatnonzero(np.abs(speech) > QUIET * np.abs(speech).max())
        speech = speech[max(heard[0] - MARGIN, 0) : heard[-1] + MARGIN]
        return _faded(speech * (LEVEL / np.sqrt(np.square(speech).mean())))


def _faded(speech: Array) -> Array:
    from_edge = np.minimum(np.arange(len(speech)), np.arange(len(speech))[::-1])
    return np.asarray(speech * np.minimum(from_edge / (MARGIN / 3), 1)[:, None], np.float32)


def _loaded(model: Path) -> "PiperVoice":
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    onnxruntime.disable_telemetry_events()
    onnxruntime.set_seed(SEED)  # The model draws its own noise, and one film should always sound the same.
    try:
        settings = PiperConfig.from_dict(json.loads(settings_of(model).read_bytes()))
        voice = PiperVoice(onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"]), settings)
        list(voice.synthesize("a"))
    except Exception as error:  # The runtime's errors have no base of their own.
        raise MatineeError(f"{model} and its .json file are not a Piper voice that works: {error}") from None
    return voice
