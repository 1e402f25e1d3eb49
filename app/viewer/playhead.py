"""Where in the film the viewer is, and how fast that is changing."""

from bisect import bisect_left, bisect_right

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
JUST_AFTER = 0.12  # a step stops this long after its event, when there is something to see


class Playhead:
    def __init__(self, duration: float, steps: list[float]) -> None:
        self.end = duration - 0.65  # the end card, before the fade
        self.steps = sorted({round(t + JUST_AFTER, 2) for t in steps})
        self.time, self.speed, self.paused, self.backward = 0.0, 1.0, False, False

    @property
    def rate(self) -> float:
        return 0.0 if self.paused else -self.speed if self.backward else self.speed

    def advance(self, seconds: float) -> None:
        self.seek(self.time + self.rate * seconds)
        if self.time == (0 if self.backward else self.end):
            self.paused, self.backward = True, False

    def seek(self, time: float) -> None:
        self.time = min(max(time, 0), self.end)

    def toggle_pause(self) -> None:
        """Playing from the end starts again."""
        self.paused = not self.paused
        if not self.paused and not self.backward and self.time == self.end:
            self.time = 0

    def reverse(self) -> None:
        self.backward, self.paused = not self.backward, False

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + notches, 0), len(SPEEDS) - 1)]

    def step(self, direction: int) -> None:
        """Pause on the next event, or on the one before."""
        index = bisect_right(self.steps, self.time) if direction > 0 else bisect_left(self.steps, self.time) - 1
        self.paused = True
        self.seek(0 if index < 0 else self.steps[index] if index < len(self.steps) else self.end)
