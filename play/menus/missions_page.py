"""The Missions page lists the episodes of each serial, with the medals that have been won."""

from functools import partial

from matinee.ecs.wording import counted
from matinee.play.next_game import episode_game
from matinee.play.progress import Progress, progress_so_far
from matinee.scenarios.serials import Mission, all_serials, medals_of
from matinee.scenes.hud.canvas import RIGHT, WHITE
from matinee.scenes.hud.colors import GREY
from matinee.scenes.presentations import PRESENTATIONS
from matinee.ui.widgets import ROW, Area, Ui

from .choices import Choice, Play
from .medals import MOST_SHOWN, medal_list, medal_list_height, star
from .page import Page
from .parts import INSET, TALL, right_hand_panel, stepped

WIDTH = 430
MOST_TABS = 3
MOST_ROWS = 8
PITCH = ROW + 4


class MissionsPage(Page):
    def __init__(self) -> None:
        self.missions: list[Mission] = []
        self.chosen: Mission | None = None
        self._progress, self._notice = Progress(), ""

    @property
    def game(self) -> str | None:
        return self.chosen.scenario.game if self.chosen else None

    def open(self) -> None:
        """It opens on the first episode that has not been won, in the serial that was last looked at."""
        (self.missions, faults), (self._progress, notice) = all_serials(), progress_so_far()
        self._notice = " ".join([notice, *(fault.splitlines()[0] for fault in faults[:1])]).strip()
        serials = self._serials
        self._open_serial(self.chosen.episode.serial if self.chosen and self.chosen.episode.serial in serials else None)

    @property
    def _serials(self) -> list[str]:
        return list(dict.fromkeys(each.episode.serial for each in self.missions))

    def _open_serial(self, serial: str | None) -> None:
        own = [each for each in self.missions if serial in (None, each.episode.serial)]
        self.chosen = next((each for each in own if not self._progress.of_episode(each.episode).won), own[0])

    def update(self, ui: Ui, room: Area) -> Choice | None:
        chosen = self.chosen
        assert chosen
        if self._notice:
            ui.say(self._notice)
            self._notice = ""
        episodes = [each for each in self.missions if each.episode.serial == chosen.episode.serial]
        first = episodes.index(chosen) // MOST_ROWS * MOST_ROWS
        listed, w = episodes[first : first + MOST_ROWS], min(WIDTH, room.width) - 2 * INSET
        about = 1.2 * 16 * len(ui.canvas.wrapped(chosen.scenario.tagline, 16, w))
        height = 196 + PITCH * len(listed) + about + medal_list_height(ui, medals_of(chosen.scenario), w) + TALL
        x, top, w = right_hand_panel(ui, room, height, WIDTH)
        y = self._episodes(ui, listed, x, top + 100, w)
        self.chosen = stepped(episodes, self.chosen or chosen, ui.row_step())
        self._tabs(ui, chosen.episode.serial, x, top + 26, w)
        self._about(ui, chosen, x, y + 24, w)
        label = f"Play episode {chosen.episode.number}"
        is_ready = ui.button(label, x, top + height - TALL - 12, w, key="enter", chosen=True, h=TALL)
        return Play(partial(episode_game, chosen)) if is_ready else None

    def _tabs(self, ui: Ui, serial: str, x: float, y: float, w: float) -> None:
        serials = self._serials
        ui.heading("Serial", x, y, w)
        ui.canvas.text("Left, Right", x + w, y, 14, GREY, align=RIGHT)
        wanted = stepped(serials, serial, ui.pressed("arrow_right") - ui.pressed("arrow_left"))
        if len(serials) > MOST_TABS:
            wanted = stepped(serials, wanted, ui.stepper("", serial, x, y + 10, w, wide=True))
        for number, each in enumerate(serials if len(serials) <= MOST_TABS else ()):
            pitch = (w + 4) / len(serials)
            if ui.button(each, x + number * pitch, y + 10, pitch - 4, chosen=each == serial):
                wanted = each
        if wanted != serial:
            self._open_serial(wanted)

    def _episodes(self, ui: Ui, listed: list[Mission], x: float, y: float, w: float) -> float:
        ui.heading("Episodes", x, y - 10, w)
        ui.canvas.text("Up, Down", x + w, y - 10, 14, GREY, align=RIGHT)
        for mission in listed:
            results, medals = self._progress.of_episode(mission.episode), medals_of(mission.scenario)[:MOST_SHOWN]
            label = f"{mission.episode.number}. {mission.scenario.title}"
            if ui.row(label, x, y, w, PITCH, chosen=mission is self.chosen):
                self.chosen = mission
            room = w - 30 - 20 * len(medals)
            ui.canvas.text(label, x + 12, y + 21, 17, WHITE, bold=mission is self.chosen, within=room)
            for number in range(len(medals)):
                star(ui.canvas, x + w - 6 - 20 * (len(medals) - number), y + 6, 18, won=number in results.medals)
            y += PITCH
        return y

    def _about(self, ui: Ui, mission: Mission, x: float, y: float, w: float) -> None:
        scenario, episode, results = mission.scenario, mission.episode, self._progress.of_episode(mission.episode)
        ui.heading(f"New: {episode.idea}" if episode.idea else f"Episode {episode.number}", x, y, w)
        y = ui.paragraph(scenario.tagline, x, y + 10, w, 16, ui.style.paper)
        y = medal_list(ui, medals_of(scenario), results.medals, x, y + 10, w)
        side = scenario.side_names.get(episode.side) or PRESENTATIONS[scenario.game].style.sides[episode.side]
        facts = [f"You play: {side}"]
        facts += [f"won {results.won} of {counted(results.played, 'game')}"] * bool(results.played)
        ui.canvas.text("  ·  ".join(facts + ["won on hard"] * results.won_on_hard), x, y + 20, 15, GREY, within=w)
