"""An episode opens on its briefing, which is drawn over the scene of the battle."""

from matinee.play.game import Game
from matinee.play.goals import briefing
from matinee.play.portrait import Portrait
from matinee.play.progress import progress_so_far
from matinee.scenarios.episode import EpisodeTable
from matinee.scenarios.serials import medals_of
from matinee.scenes.hud.canvas import WHITE
from matinee.scenes.live import Live
from matinee.scenes.render.view import View
from matinee.systems.events import start_of
from matinee.ui.widgets import PLATE, Ui

from .medals import medal_list, medal_list_height
from .parts import TALL

WIDTH = 430
INSET = 28


class Briefing:
    def __init__(self, game: Game, episode: EpisodeTable, live: Live, ui: Ui) -> None:
        self.game, self.episode, self._seconds = game, episode, 0.0
        self._portrait = Portrait(live, ui.canvas.width / ui.canvas.height, but=game.humans)
        progress, notice = progress_so_far()
        self._won = progress.of_episode(episode).medals
        ui.say(notice)

    def view(self, ui: Ui) -> View:
        return self._portrait.view(self._seconds, covered=min(WIDTH / ui.canvas.width, 0.5))

    def update(self, ui: Ui, seconds: float) -> bool:
        """Draw the card down the left of the frame, and return whether the player is ready."""
        self._seconds += seconds * (not ui.preferences.reduced_motion)
        scenario, episode, start = self.game.scenario, self.episode, start_of(self.game.events)
        canvas, x, w, medals = ui.canvas, INSET, WIDTH - 2 * INSET, medals_of(scenario)
        orders = briefing(start, episode.side, with_optional=False) or "Your goal: Defeat every enemy."
        texts = ((episode.briefing, 18, WHITE), (orders, 17, ui.style.accent))
        rest = 170 + medal_list_height(ui, medals, w) + TALL
        heights = sum(1.2 * size * len(canvas.wrapped(text, size, w)) for text, size, _ in texts)
        scale = min((canvas.height - 20 - rest) / max(heights, 1), 1) ** 0.5
        canvas.box(0, 0, WIDTH, canvas.height, PLATE, 0.86)
        canvas.box(WIDTH, 0, 1, canvas.height, ui.style.accent, 0.5)
        y = max((canvas.height - rest - heights) / 2, 10) + 14
        ui.heading(f"{episode.serial}  ·  episode {episode.number}", x, y, w)
        canvas.text(scenario.title.upper(), x, y + 44, 36, bold=True, spacing=0.05, within=w)
        canvas.box(x, y + 58, 70, 3, ui.style.accent)
        y += 76
        for text, size, color in texts:
            y = ui.paragraph(text, x, y, w, size * scale, color) + 14
        ui.heading("Medals", x, y + 12, w)
        y = medal_list(ui, medals, self._won, x, y + 22, w)
        return ui.button("Begin", x, y + 16, w, key="enter", chosen=True, h=TALL)
