"""A battle in play is heard as it happens."""

from contextlib import closing
from unittest.mock import Mock

import numpy as np
from panda3d.core import Datagram
from support.command_line import until
from support.games import begun

from matinee.models.sounds.catalogue import GAME_EFFECTS, RATE
from matinee.play.sound import Sound
from matinee.scenes.effects.store import Cue
from matinee.scenes.live import live_timeline
from matinee.scenes.render.view import View
from matinee.ui.preferences import Preferences


class Loudspeakers:
    """This stands in for the sound device, and keeps the samples of each sound that is played once."""

    PLAYING = 2

    def __init__(self):
        self.manager, self.played = Mock(), []
        self.manager.get_sound.side_effect = self.sound_from

    def sound_from(self, source, *how):
        sound = Mock(PLAYING=self.PLAYING, **{"get_volume.return_value": 0})
        source.open().read_samples(RATE // 2, heard := Datagram())
        samples = np.frombuffer(heard.get_message(), "<i2").reshape(-1, 2).astype(float)
        sound.play.side_effect = lambda: sound.set_loop.called or self.played.append(samples)
        return sound


def test_a_cue_is_heard_once_as_its_time_passes_and_from_its_own_side():
    speakers, timeline = Loudspeakers(), live_timeline(begun("dracolich", 0).events).timeline
    view, name = View(np.array([0.0, -50, 0]), np.zeros(3)), GAME_EFFECTS["space"][0]
    timeline.effects.cues += [Cue(100.5, name, np.array([-40.0, 0, 0])), Cue(90, name, None)]
    with closing(Sound(speakers.manager, Preferences(), muted=False)) as sound:
        sound.follow(timeline, 100, view, 0.1)
        until(sound._made[name,].done)
        heard = []
        for t in (100.2, 100.4, 100.6, 100.8):
            sound.follow(timeline, t, view, 0.2)
            heard.append(len(speakers.played))
    assert heard == [0, 0, 1, 1]
    left, right = np.abs(speakers.played[0]).sum(axis=0)
    assert left > 1.5 * right > 0
