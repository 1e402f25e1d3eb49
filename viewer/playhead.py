"""The playhead is where the viewer is in the film, and how fast that is changing."""

from bisect import bisect_left, bisect_right

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
FADE = 0.65  # The playhead stops this many seconds before the end, while there is still a picture.


class Playhead:
    def __init__(self, duration: float, steps: list[float]) -> None:
        self.time, self.speed, self.paused, self.backward = 0.0, 1.0, False, False
        self.fit(duration, steps)

    def fit(self, duration: float, steps: list[float], last_shot: float = 0) -> None:
        """Go on in another film, whose last shot can be reached however short it is."""
        self.end, self.steps = max(duration - FADE, last_shot), sorted(set(steps))
        self.seek(self.time)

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
