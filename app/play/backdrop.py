"""A battle between bots, showing behind a menu."""

from ...scenes.director.film import Film
from ...scenes.genres import timeline_of
from ...scenes.picture import Picture
from ..stepping import simulate
from .window import Window

SHOWN = {"space": "dracolich", "city": "manhattan"}
SEED = 7


class Backdrop:
    def __init__(self, window: Window, game: str) -> None:
        window.change_scene(game, "Matinee")
        window.sound.hush()
        self.window, self.game = window, game
        self.film = Film(timeline_of(simulate(SHOWN[game], seed=SEED).to_dicts()), window.stage.aspect)
        self.picture = Picture(window.stage, self.film.timeline, hud=False)
        self.t = 1.0

    def show(self, seconds: float) -> None:
        if not self.window.preferences.reduced_motion:
            self.t = (self.t + seconds) % self.film.timeline.ending
        view = self.film.camera.view(self.t)
        self.picture.show(self.t, view)
        self.picture.canvas.finish()
        self.window.sound.follow(self.film.timeline, self.t, view, seconds, effects=False)
