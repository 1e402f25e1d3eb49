"""Sound for the tests: a stand-in for the narrator, and ways to read and measure what was made."""

import wave

import av
import numpy as np

from matinee.models.sounds.catalogue import RATE

LETTERS_A_SECOND = 12


def tone(seconds, hertz=997, level=0.2):
    return (level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * RATE)) / RATE)).astype(np.float32)[:, None]


def humming(caption, seconds):
    """This voice needs no model. It is slower than the director allows for, and cannot be hurried."""
    return tone(len(caption) / LETTERS_A_SECOND)


def decibels(samples):
    return 10 * np.log10(np.mean(np.square(samples)) + 1e-20)


def sound_of(path):
    with av.open(f"file:{path}") as file:
        return np.hstack([frame.to_ndarray() for frame in file.decode(audio=0)]).T


def read_wav(path):
    with wave.open(str(path)) as file:
        assert (file.getframerate(), file.getnchannels()) == (RATE, 2)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").reshape(-1, 2) / 32767


def write_wav(path, samples):
    with wave.open(str(path), "wb") as file:
        file.setparams((samples.shape[1], 2, RATE, 0, "NONE", ""))
        file.writeframes((samples * 32767).astype("<i2").tobytes())
    return path


def sounding(samples, gap=0.05):
    """List the stretches of a sound that are not silent, in seconds."""
    heard = np.flatnonzero(np.abs(samples).max(axis=1) > 1e-3) / RATE
    return [(run[0], run[-1]) for run in np.split(heard, np.flatnonzero(np.diff(heard) > gap) + 1)]
