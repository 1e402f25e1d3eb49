"""The viewer offers to begin a new game from the moment that is on show."""

from collections.abc import Sequence

from matinee.app.replay import Replay
from matinee.app.taking_command import Takeover, takeover_at
from matinee.ecs.house_rules import HouseRule
from matinee.scenes.hud.canvas import BLACK, CENTRE, RIGHT, WHITE, Canvas, Color
from matinee.scenes.hud.colors import GREY
from matinee.scenes.timeline.timeline import Timeline
from matinee.ui.area import Area
from matinee.ui.screen import Point

CHOICES = {
    "city": {"army": "The Army", "monsters": "The monsters", "both": "Two players"},
    "space": {"ship": "Captain the ship"},
}
WIDTH = 440
ROW = 40
HEADING = 98
FOOT = 40


class CommandOffer:
    def __init__(self, replay: Replay, timeline: Timeline, rules: Sequence[type[HouseRule]]) -> None:
        self._replay, self._timeline, self._rules = replay, timeline, rules
        self._sides = CHOICES[timeline.game]
        self._offered: Takeover | None = None
        self.taken: Takeover | None = None
        self.buttons: list[Area] = []

    @property
    def is_open(self) -> bool:
        return self._offered is not None

    def open(self, t: float) -> None:
        """Offer the battle as it stands at one of its times. If it cannot be taken up, this raises with the reason."""
        timeline = self._timeline
        # Moves overlap on film, so the first event that is still to come is the one that counts.
        coming = next((index for index, time in enumerate(timeline.times) if time > t), len(timeline.times) - 1)
        self._offered = takeover_at(self._replay, timeline.logged[coming], timeline.clock.at(t), self._rules)

    def close(self) -> None:
        self._offered, self.buttons = None, []

    def choose(self, number: int) -> None:
        if self._offered and number < len(self._sides):
            side = list(self._sides)[number] if len(self._sides) > 1 else None
            self.taken = self._offered._replace(side=side)

    def click(self, pointer: Point | None) -> None:
        """A click that misses the buttons closes the offer."""
        number = next((number for number, area in enumerate(self.buttons) if area.holds(pointer)), None)
        self.close() if number is None else self.choose(number)

    def draw(self, canvas: Canvas, accent: Color, pointer: Point | None) -> None:
        if not self._offered:
            return
        clock, height = self._offered.battle.world.clock, HEADING + ROW * len(self._sides) + FOOT
        width = min(WIDTH, canvas.width - 16)
        x, y, middle, room = (canvas.width - width) / 2, (canvas.height - height) / 2, canvas.width / 2, width - 40
        canvas.box(x, y, width, height, BLACK, 0.9)
        canvas.box(x, y, width, 2, accent)
        canvas.text("TAKE COMMAND FROM HERE", middle, y + 34, 20, accent, align=CENTRE, bold=True, within=room)
        when = f"round {clock.turn}" if clock.impulse is None else f"turn {clock.turn}"
        when += f", impulse {clock.impulse}" if clock.impulse else ""
        words = f"A new game begins {f'in {when}' if clock.turn else 'at the set-up'}, with new dice."
        canvas.text(words, middle, y + 60, 16, align=CENTRE, within=room)
        canvas.text("This battle stays as it is.", middle, y + 81, 16, align=CENTRE, within=room)
        self.buttons = [Area(x + 20, y + HEADING + ROW * number, room, ROW - 4) for number in range(len(self._sides))]
        for number, (area, label) in enumerate(zip(self.buttons, self._sides.values(), strict=True), 1):
            canvas.box(area.x, area.y, area.width, area.height, WHITE, 0.26 if area.holds(pointer) else 0.12)
            canvas.text(label, area.x + 12, area.y + 24, 18)
            key = "Enter, 1" if number == 1 else str(number)
            canvas.text(key, area.x + area.width - 10, area.y + 23, 13, accent, align=RIGHT, bold=True)
        canvas.text("Esc goes back to the film.", middle, y + height - 15, 14, GREY, align=CENTRE)
