"""A battle between bots plays behind the menus."""

from matinee.app.battle import simulate
from matinee.app.replay import log_of
from matinee.play.window import Window
from matinee.scenes.building_ahead import build_ahead
from matinee.scenes.director.film import Film
from matinee.scenes.picture import Picture
from matinee.scenes.presentations import timeline_of

SHOWN = {"space": "dracolich", "city": "manhattan"}
SEED = 7


class MenuBackground:
    def __init__(self, window: Window, game: str) -> None:
        window.sound.hush()
        self.window, self.game = window, game
        with window.change_scene(game, "Matinee"):
            build_ahead(events := log_of(simulate(SHOWN[game], seed=SEED)))
            self.film = Film(timeline_of(events), window.stage.aspect)
            self.picture = Picture(window.stage, self.film.timeline, hud=False)
        self.film_time = 1.0

    def show(self, seconds: float) -> None:
        if not self.window.preferences.reduced_motion:
            self.film_time = (self.film_time + seconds) % self.film.starts[-1]
        t, view, _ = self.film.frame(self.film_time)
        self.picture.show(t, view)
        self.picture.canvas.finish()
        self.window.sound.follow(self.film.timeline, t, view, seconds, effects=False)
