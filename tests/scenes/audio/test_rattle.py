import numpy as np
from support.films import film

from matinee.models.sounds.catalogue import RATE
from matinee.scenes.audio.sound_effects import SoundEffects


def test_dice_rattle_only_if_they_are_shown_and_only_while_they_tumble():
    shown = film("dracolich")
    throw = next(throw for throw in shown.throws if throw.settles - throw.start > 0.8)
    first = round((throw.settles - 1) * RATE)
    added = np.abs(
        SoundEffects(shown, dice=True).mix(first, RATE, panned=False)
        - SoundEffects(shown).mix(first, RATE, panned=False)
    )
    assert not added[: RATE // 5].any() and 0.02 < added.max() < 0.7
