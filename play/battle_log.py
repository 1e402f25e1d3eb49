"""In play, a key opens the log of the battle so far."""

from matinee.scenes.live import Live
from matinee.ui.log_panel import LOG_WIDTH, LogPanel
from matinee.ui.widgets import Area, Ui

MARGIN = 14
TOP = 112
FOOT = 110  # This much is kept clear below the log, for the captions.


class BattleLog:
    def __init__(self, live: Live, ui: Ui) -> None:
        self.live, self.ui, self.open = live, ui, False
        self._panel: LogPanel | None = None
        self._last_event: object = None  # An undo may leave the log as long as it was, but not with the same end.

    def draw(self) -> None:
        ui, timeline = self.ui, self.live.timeline
        if not self.open:
            return
        if self._panel is None or self._last_event is not timeline.events[-1]:
            self._panel, self._last_event = LogPanel(ui.canvas, timeline, ui.style.accent), timeline.events[-1]
        height = self._panel.draw(self.live.now, MARGIN, TOP, ui.canvas.height - FOOT, opacity=0.97)
        ui.cover(Area(MARGIN, TOP, LOG_WIDTH, height))
