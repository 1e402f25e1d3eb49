"""A window that cannot hold its frame rate lowers its quality, and at the lowest draws its scene smaller."""

import math
from statistics import median

from matinee.scenes.render.quality import QUALITIES
from matinee.scenes.render.stage import Stage

SLOWEST_FRAME = 1 / 40  # The quality is lowered if a frame takes more than this many seconds to draw.
SAMPLE_SECONDS = 1.5  # The frames of this long a stretch are judged together.
SCALED_FRAME = 1 / 50  # The scale aims at this time, which is just over a frame of a 60 Hz screen.
SCALE_SECONDS = 0.4  # The scale is judged more often, since it changes at no cost.
ROOM_TO_GROW = 0.87  # The scale rises if frames take less than this share of their time.
GROWTH = 1.04
FEWEST_LINES = 320  # With fewer pixels on its shorter side, a scene is too blurred to enjoy.


class AutoQuality:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._frames: list[float] = []
        stage.set_scale(1.0)  # Turning the scale on later would compile the shaders again, in the middle of a game.

    def note(self, seconds: float) -> None:
        levels = list(QUALITIES.values())
        level = levels.index(self.stage.quality)
        self._frames.append(seconds)
        # One stall does not make a slow machine.
        if sum(self._frames) < (SAMPLE_SECONDS if level else SCALE_SECONDS) or len(self._frames) < 5:
            return
        usual, self._frames = median(self._frames), []
        if not level:
            self._rescale(usual / SCALED_FRAME)
        elif usual > SLOWEST_FRAME:
            self.stage.set_quality(levels[level - 1])

    def _rescale(self, slowness: float) -> None:
        scale = self.stage.scale or 1.0
        if slowness > 1:
            scale /= math.sqrt(slowness)  # The time goes with the number of pixels.
        elif slowness < ROOM_TO_GROW:
            scale *= GROWTH
        self.stage.set_scale(min(max(scale, FEWEST_LINES / max(min(self.stage.size), 1)), 1.0))
