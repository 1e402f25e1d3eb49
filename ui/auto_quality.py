"""This lowers the quality of a window that cannot hold its frame rate."""

from statistics import median

from matinee.scenes.render.quality import QUALITIES
from matinee.scenes.render.stage import Stage

SLOWEST_FRAME = 1 / 40  # A frame should take no more than this many seconds.
SAMPLE_SECONDS = 1.5  # The frames of this long a stretch are judged together.


class AutoQuality:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._frames: list[float] = []

    def note(self, seconds: float) -> None:
        self._frames.append(seconds)
        if sum(self._frames) < SAMPLE_SECONDS or len(self._frames) < 5:  # One stall does not make a slow machine.
            return
        levels = list(QUALITIES.values())
        if median(self._frames) > SLOWEST_FRAME and (level := levels.index(self.stage.quality)):
            self.stage.set_quality(levels[level - 1])
        self._frames.clear()
