"""Lowers the quality of a window that cannot hold its frame rate."""

from statistics import median

from ...scenes.quality import QUALITIES
from ...scenes.stage import Stage

SLOWEST = 1 / 40  # seconds a frame
PATIENCE = 1.5  # seconds of frames that are judged together


class Governor:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._frames: list[float] = []

    def note(self, seconds: float) -> None:
        self._frames.append(seconds)
        if sum(self._frames) < PATIENCE or len(self._frames) < 5:  # one stall is not a slow machine
            return
        levels = list(QUALITIES.values())
        if median(self._frames) > SLOWEST and (level := levels.index(self.stage.quality)):
            self.stage.set_quality(levels[level - 1])
        self._frames.clear()
