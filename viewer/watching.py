"""These functions open the viewer on a battle or a cut, and run it until it is left."""

import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace

from matinee.app.cuts.cut import Cut, timeline_of_cut
from matinee.app.display_options import DisplayOptions
from matinee.app.replay import Replay, log_of
from matinee.app.taking_command import Takeover
from matinee.ecs.house_rules import HouseRule
from matinee.scenes.building_ahead import build_ahead
from matinee.scenes.director.directing import direct
from matinee.scenes.director.film import Film
from matinee.scenes.presentations import style_of, timeline_of
from matinee.scenes.render.stage import Stage
from matinee.systems.events import start_of
from matinee.ui.collector import collecting_only_new_objects
from matinee.ui.loading_card import loading_card
from matinee.ui.screen import SWITCH_INTERVAL

from .viewpoint import CUT
from .window import Viewer


def open_viewer(
    replay: Replay,
    wanted: DisplayOptions,
    cut: Cut | None,
    rules: Sequence[type[HouseRule]],
    play: Callable[[Stage, Takeover], None],
) -> None:
    """If the user takes command, the window goes to `play`. That needs a stored battle's house `rules`."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    with Stage(wanted.size, wanted.quality, window=True) as stage:
        if takeover := watch(stage, replay, wanted, cut, rules=rules):
            play(stage, takeover)


def film_of(replay: Replay, wanted: DisplayOptions, cut: Cut | None = None) -> Film:
    timeline = timeline_of_cut(cut) if cut else timeline_of(log_of(replay))
    return wanted.film_of(timeline, cut.shots if cut else direct(timeline, title=wanted.heading))


def watch(
    stage: Stage,
    replay: Replay,
    wanted: DisplayOptions,
    cut: Cut | None = None,
    going_on: Callable[[], bool] = lambda: True,
    rules: Sequence[type[HouseRule]] = (),
) -> Takeover | None:
    """If the cut's file comes to be of another battle, a new viewer takes over the window."""
    while True:
        stage.clear()
        start = start_of(log_of(replay))
        with loading_card(stage, wanted.heading or start["title"], style_of(start).accent):
            build_ahead(log_of(replay))
            wanted.warn_of_letters(film := film_of(replay, wanted, cut))
            viewer = Viewer(stage, film, replay, wanted, cut, rules)
        with closing(viewer), collecting_only_new_objects():
            while viewer.open and going_on() and not (viewer.file.successor or viewer.offer.taken):
                viewer.frame()
        if viewer.offer.taken:
            stage.set_newsreel(False)
            return viewer.offer.taken
        if not (cut := viewer.file.successor):
            return None
        replay, wanted = cut.replay, replace(wanted, camera=CUT, look=cut.look, hud=cut.hud)
