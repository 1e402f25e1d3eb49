"""Each piece of equipment is seen, heard and captioned."""

import re

import numpy as np
import pytest
from support.set_piece_films import SHIP, shown


@pytest.mark.parametrize(
    ("name", "sounds", "words"),
    [
        ("web", {"web-spin", "web-caught"}, "caught in the web"),
        ("stasis", {"stasis", "stasis-end"}, "time has stopped"),
        ("displacement", {"displace"}, "Space folds"),
        ("weasel", {"weasel", "shuttle-launch"}, "decoy"),
        ("mine", {"shield-drop", "transporter", "mine-armed", "great-blast"}, "into our T-bomb"),
        ("fighters", {"shuttle-launch", "shuttle-land", "tractor"}, "Fighter away|fighter is launched"),
        ("plasma", {"plasma-launch", "disruptor"}, "Plasma away"),
        ("suicide shuttle", {"shuttle-launch"}, "Only a warhead"),
        ("bolts", {"plasma-bolt", "throttle"}, "healing"),
    ],
)
def test_each_is_heard_and_captioned(name, sounds, words):
    assert sounds <= {cue.sound for cue in shown(name).effects.cues}
    assert any(re.search(words, caption.text) for caption in shown(name).captions)


def test_a_ships_plasma_leaves_its_launcher_in_its_own_colour():
    timeline = shown("plasma")
    torpedoes = [actor for actor in timeline.actors.values() if actor.role == "plasma"]
    ours = [torpedo for torpedo in torpedoes if torpedo.side == "ship"]
    assert 0 < len(ours) < len(torpedoes)
    for torpedo in torpedoes:
        assert torpedo.fire.argmax() == (0 if torpedo in ours else 1)
    for torpedo in ours:
        muzzles = timeline.actors[SHIP].sockets("torpedo", torpedo.born)
        assert np.linalg.norm(muzzles - torpedo.place(torpedo.born), axis=1).min() < 0.1
