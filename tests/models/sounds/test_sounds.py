"""What the mixer and the listener count on in the sounds."""

from functools import cache

import numpy as np
import pytest

from matinee.models import catalogue as models
from matinee.models.sounds import catalogue, filters, instruments, signals
from matinee.models.sounds.catalogue import EFFECTS, LOOPS, RATE

effect, loop, score, ambience = map(cache, (catalogue.effect, catalogue.loop, catalogue.score, catalogue.ambience))
GAMES = ("space", "city")
VOICES = [name for name, folder in models.NAMES.items() if folder == "monsters"]


def power(signal, rate=RATE):
    """Frequencies, and the share of the energy at each."""
    mono = signal.reshape(len(signal), -1).mean(axis=1)
    size = filters.quick_size(len(mono))
    energy = np.abs(filters.spectrum_of(mono, size)) ** 2
    return np.fft.rfftfreq(size, 1 / rate), energy / energy.sum()


def share(signal, low, high):
    hertz, energy = power(signal)
    return energy[(hertz >= low) & (hertz < high)].sum()


def median_pitch(signal):
    hertz, energy = power(signal)
    return hertz[np.searchsorted(energy.cumsum(), 0.5)]


def during(signal, start, end):
    return signal[round(start * RATE) : round(end * RATE)]


def level(signal):
    return 10 * np.log10(np.mean(signal**2) + 1e-20)


def envelope(signal, seconds):
    block = round(seconds * RATE)
    return np.sqrt(np.mean(signal[: len(signal) // block * block].reshape(-1, block) ** 2, axis=1))


def clicks(signal):
    """Whether the join has a sharper corner than the sound has anywhere near it."""
    reach = RATE // 20
    corners = np.abs(np.diff(np.concatenate([signal[-reach:], signal[:reach]]), 6, axis=0))
    return corners[reach - 6 : reach].max() > 1.5 * max(corners[: reach - 40].max(), corners[reach + 40 :].max())


@pytest.mark.parametrize("name", EFFECTS)
def test_every_take_is_clean_and_its_own(name):
    takes = [effect(name), effect(name, 1), effect(name, 2)]
    for sound in takes:
        peak = np.abs(sound).max()
        assert sound.dtype == np.float32 and sound.ndim == 1
        assert 0.1 < peak <= 1
        assert np.abs(during(sound, 0, 0.02)).max() > 0.02 * peak
        assert sound[0] == sound[-1] == 0 and np.abs(sound[-RATE // 50 :]).max() < 0.003 * peak
        assert abs(sound.mean()) < 5e-4
        assert envelope(sound, 0.05)[-6:].max() > 1e-4 * peak, "it trails silence"
    for first, second in ((0, 1), (0, 2), (1, 2)):
        assert np.corrcoef(takes[first][: RATE // 2], takes[second][: RATE // 2])[0, 1] < 0.95
    loudest = [envelope(sound, 0.2).max() for sound in takes]
    assert max(loudest) < 1.6 * min(loudest)


@pytest.mark.parametrize("name", EFFECTS + LOOPS)
def test_a_laptop_can_play_it_and_it_does_not_fizz(name):
    sound = effect(name) if name in EFFECTS else loop(name)
    assert share(sound, 200, 5000) > 0.35
    assert share(sound, 5000, RATE) < 0.1


@pytest.mark.parametrize(
    "names",
    [
        ("miss", "rifle", "machine-gun", "cannon", "collapse"),
        ("small-blast", "blast", "great-blast"),
        ("scan", "phaser", "photon", "shatter"),
        ("wingbeat", "bone-hit", "dragon-roar"),
        ("mine-armed", "disruptor", "plasma-launch"),
        ("web-spin", "web-caught"),
    ],
)
def test_bigger_things_are_louder(names):
    assert (np.diff([envelope(effect(name), 0.2).max() for name in names]) > 0).all()


@pytest.mark.parametrize(
    "names", [("ricochet", "rifle", "stomp"), ("small-blast", "great-blast"), ("giant-ant", "sea-beast", "ooze")]
)
def test_heavier_things_are_deeper(names):
    assert (np.diff([median_pitch(effect(name)) for name in names]) < 0).all()


@pytest.mark.parametrize(
    ("name", "seconds"),
    [("phaser", 0.6), ("machine-gun", 0.6), ("flame", 1), ("breath", 1.4), ("alarm", 2), ("reform", 2.5), ("siren", 6)],
)
def test_a_sound_lasts_as_long_as_its_picture(name, seconds):
    energy = np.cumsum(effect(name).astype(float) ** 2)
    assert 0.7 * seconds < np.searchsorted(energy, 0.98 * energy[-1]) / RATE < 1.3 * seconds


@pytest.mark.parametrize("name", ["rifle", "cannon", "mortar", "blow", "bone-hit", "shield", "small-blast", "hatch"])
def test_an_impact_is_loudest_as_it_lands(name):
    assert envelope(effect(name), 0.05).argmax() <= 1


def test_sounds_that_move_go_the_right_way():
    reform, siren, ricochet = effect("reform"), effect("siren"), effect("ricochet")
    assert level(during(reform, 2, 2.5)) > level(during(reform, 0, 0.5)) + 10
    rising, full, falling = (median_pitch(during(siren, start, start + 0.4)) for start in (0.1, 2.5, 5.2))
    assert full > 1.4 * max(rising, falling)
    assert median_pitch(during(ricochet, 0.03, 0.1)) > 1.2 * median_pitch(during(ricochet, 0.25, 0.4))


@pytest.mark.parametrize(
    ("name", "rises"),
    [("shuttle-launch", True), ("shuttle-land", False), ("transporter", True), ("shield-drop", False)],
)
def test_what_starts_up_rises_and_what_runs_down_falls(name, rises):
    early, late = (median_pitch(during(effect(name), start, start + 0.2)) for start in (0.15, 0.6))
    assert (late / early if rises else early / late) > 1.2


def test_every_monster_has_a_voice():
    assert set(VOICES) <= set(catalogue.GAME_EFFECTS["city"])
    assert all(1 < len(effect(name)) / RATE < 3.5 for name in VOICES)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_seam(name):
    sound = loop(name)
    assert sound.dtype == np.float32 and sound.ndim == 1 and 2 * RATE <= len(sound) <= 4 * RATE
    assert 0.1 < np.abs(sound).max() < 1
    assert not clicks(sound)
    assert abs(level(np.roll(sound, RATE // 5)[: 2 * RATE // 5]) - level(sound)) < 4


def test_a_seam_would_be_noticed():
    assert clicks(loop("ship-engine")[: -RATE // 3]) and clicks(ambience("city")[: -RATE // 3])


@pytest.mark.parametrize("game", GAMES)
def test_ambience_is_quiet_wide_and_seamless(game):
    sound = ambience(game)
    assert sound.dtype == np.float32 and sound.shape == (16 * RATE, 2)
    assert -42 < level(sound) < -30
    assert np.corrcoef(sound.T)[0, 1] < 0.8
    assert not clicks(sound)


@pytest.mark.parametrize("game", GAMES)
def test_the_score_builds_and_loops(game):
    stems = score(game)
    assert stems.dtype == np.float32 and stems.shape[::2] == (3, 2) and 24 <= stems.shape[1] / RATE <= 32
    assert np.abs(stems).sum(axis=0).max() < 0.6
    calm, tense, full = map(level, stems.cumsum(axis=0))
    assert calm > -36 and tense > calm + 1.5 and full > tense + 1.5
    assert not any(clicks(stem) for stem in stems)


@pytest.mark.parametrize(("game", "scale"), [("space", (2, 4, 5, 7, 9, 10, 0)), ("city", (0, 2, 3, 5, 7, 8, 11))])
def test_every_stem_is_in_the_key(game, scale):
    """D minor and C harmonic minor, as semitones above C. Drums and passing chords fall in any key alike."""
    for stem in score(game):
        hertz, energy = power(stem[::4], RATE / 4)
        tuned = (hertz > 200) & (hertz < 1200)
        notes = np.round(12 * np.log2(hertz[tuned] / 261.63)) % 12
        fits = [energy[tuned][np.isin((notes - shift) % 12, scale)].sum() for shift in (0, -1, 1, 6)]
        assert fits[0] > 1.2 * max(fits[1:])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("mood", ["title", "victory", "defeat"])
def test_a_sting_starts_at_once_and_dies_away(game, mood):
    sound = catalogue.sting(game, mood)
    assert sound.dtype == np.float32 and sound.shape[1] == 2 and 3 <= len(sound) / RATE <= 5
    assert 0.3 < np.abs(sound).max() < 1
    assert level(during(sound, 0, 0.1)) > level(sound) - 6
    assert not sound[-1].any() and level(sound[-RATE // 10 :]) < -50


def test_the_same_sound_is_made_every_time():
    assert np.array_equal(catalogue.effect("collapse", 1), effect("collapse", 1))
    assert np.array_equal(catalogue.loop("tracks"), loop("tracks"))
    assert np.array_equal(catalogue.ambience("space"), ambience("space"))
    assert np.array_equal(catalogue.score("city"), score("city"))


def test_notes_are_at_concert_pitch():
    pitches = [instruments.pitch_of(note) for note in ("A4", "C4", "Bb2", "F#3", "B3")]
    assert pitches == pytest.approx([440, 261.63, 116.54, 185, 246.94], abs=0.01)


def test_a_high_sawtooth_does_not_alias():
    hertz, energy = power(signals.buzz(signals.glide(1, 1700)), signals.WORK_RATE)
    assert energy[np.round(hertz) % 1700 != 0].sum() < 1e-5


@pytest.mark.parametrize(("game", "scale"), [("space", (2, 4, 5, 7, 9, 10, 0)), ("city", (0, 2, 3, 5, 7, 8, 11))])
def test_each_theme_is_in_the_key_has_every_bar_of_the_loop_and_is_its_own(game, scale):
    heroes, villains = (catalogue.theme(game, whose) for whose in ("heroes", "villains"))
    for bars in (heroes, villains):
        assert len(bars) * catalogue.bar_seconds(game) == pytest.approx(score(game).shape[1] / RATE)
        assert not bars[:, [0, -1]].any()
        hertz, energy = power(bars.reshape(-1, 2)[::4], RATE / 4)
        tuned = (hertz > 200) & (hertz < 1200)
        assert (
            energy[tuned][np.isin(np.round(12 * np.log2(hertz[tuned] / 261.63)) % 12, scale)].sum()
            > 0.7 * energy[tuned].sum()
        )
    assert abs(np.corrcoef(heroes[0, :, 0], villains[0, :, 0])[0, 1]) < 0.3
