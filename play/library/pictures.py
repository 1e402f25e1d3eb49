"""Each entry's picture is drawn once, in another process, and kept in the user's cache folder."""

import multiprocessing
import signal
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path

from PIL import Image
from platformdirs import user_cache_path

from matinee.app.cuts.cut import Cut
from matinee.app.cuts.names import has_cut_ending
from matinee.app.replay import load, log_of
from matinee.ecs.errors import MatineeError
from matinee.play.portrait import Portrait
from matinee.saves.battle_file import MISFITS
from matinee.saves.files import clear_drafts, replacing
from matinee.scenes.director.film import Film
from matinee.scenes.live import live_timeline
from matinee.scenes.picture import Picture
from matinee.scenes.presentations import timeline_of
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View
from matinee.scenes.timeline.timeline import Timeline

from .entries import Entry

SIZE = (384, 216)
LEAD = 0.3


def picture_path(entry: Entry) -> Path:
    return user_cache_path("matinee", appauthor=False) / "library" / f"{entry.fingerprint[:32]}.png"


class Pictures:
    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._tried: set[Path] = set()

    def of(self, entry: Entry) -> Path | None:
        return path if entry.fingerprint and (path := picture_path(entry)).is_file() else None

    @property
    def is_drawing(self) -> bool:
        return self._process is not None and self._process.is_alive()

    def ask_for(self, entries: Sequence[Entry]) -> None:
        """Call this in every frame with the entries that are shown. A picture that failed is not tried again."""
        readable = (each for each in entries if each.facts.kind != "Unreadable" and not self.of(each))
        jobs = {picture_path(each): each.path for each in readable if picture_path(each) not in self._tried}
        if jobs and not self.is_drawing:
            self._tried |= jobs.keys()
            self._process = multiprocessing.get_context("spawn").Process(target=_draw_all, args=(jobs,), daemon=True)
            self._process.start()

    def stop(self) -> None:
        if self._process:
            self._process.kill()  # It may be deep in building a scene, and the menu must not wait for that.
            self._process.join()
            clear_drafts(next(iter(self._tried)), self._process.pid or 0)
        self._process, self._tried = None, set()


def _draw_all(jobs: dict[Path, Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The window gets Ctrl-C too, and stops this process.
    with suppress(MatineeError), Stage(SIZE, "medium") as stage:
        for picture, source in jobs.items():
            with suppress(MatineeError, OSError, *MISFITS):  # The row does without, and opening the file says why.
                draw_picture(stage, source, picture)


def draw_picture(stage: Stage, source: Path, picture: Path) -> None:
    timeline, t, view = _best_frame(source, stage.aspect)
    stage.clear()
    Picture(stage, timeline, hud=False).show(t, view)
    picture.parent.mkdir(parents=True, exist_ok=True)
    with replacing(picture, rescue=False) as draft:
        Image.fromarray(stage.photograph()).save(draft, "PNG")


def _best_frame(source: Path, aspect: float) -> tuple[Timeline, float, View]:
    """Take the biggest moment of the film, just before its blow lands."""
    cut = Cut.load(source) if has_cut_ending(source) else None
    events = log_of(cut.replay if cut else load(source))
    if not any(event["type"] == "move" for event in events):
        live = live_timeline(events)
        return live.timeline, live.now, Portrait(live, aspect).view(0)
    film = Film(timeline := timeline_of(events), aspect, cut.shots if cut else None)
    best = max(film.takes, key=lambda take: take.moment.score if take.moment else 0)
    alone = film if cut else Film(timeline, aspect, [best.shot])  # This spares planning the shots before it.
    t, view, _ = alone.frame(alone.starts[film.takes.index(best) if cut else 0] + max(best.lead - LEAD, 0))
    return timeline, t, view
