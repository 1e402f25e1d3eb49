"""The Library page lists saved games, finished battles and cuts, to resume, watch, record or delete."""

from pathlib import Path

from matinee.app.cuts.cut import Cut
from matinee.app.replay import load
from matinee.ecs.errors import MatineeError
from matinee.play.background_recording import FilmOrder
from matinee.play.library.deleting import Deleted, delete, restore
from matinee.play.library.entries import Entry, all_entries, cuts_needing
from matinee.play.library.pictures import Pictures
from matinee.play.saves import shortened
from matinee.scenes.hud.canvas import BLACK, CENTRE, RIGHT, WHITE
from matinee.scenes.hud.colors import ALARM, GREY
from matinee.ui.actions import UNDO
from matinee.ui.widgets import Area, Ui

from .choices import Choice, Resume, WatchFile
from .page import Page
from .parts import TALL, right_hand_panel
from .recorder import Recorder

WIDTH = 680
PITCH = 80
PICTURE = (128, 72)
HEAD = 38
FOOT = 2 * TALL + 58
EMPTY = "Nothing is here yet. Every game that you play is kept, and so is each battle or cut that a command writes."


class LibraryPage(Page):
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.recorder, self._pictures, self._chosen = Recorder(), Pictures(), 0
        self._deleted: list[Deleted] = []

    @property
    def busy(self) -> str | None:
        return self.recorder.busy

    def open(self, chosen: Path | None = None) -> None:
        chosen = chosen or (self.entries[self._chosen].path if self.entries else None)
        self.entries, self.recorder.film_menu.is_open = all_entries(), False
        nearest = max(min(self._chosen, len(self.entries) - 1), 0)
        self._chosen = next((number for number, each in enumerate(self.entries) if each.path == chosen), nearest)

    def close(self) -> None:
        self._pictures.stop()
        self.recorder.close()

    def update(self, ui: Ui, room: Area) -> Choice | None:
        rows = max(int((room.height - HEAD - FOOT) // PITCH), 1)
        height = HEAD + PITCH * min(rows, max(len(self.entries), 1)) + FOOT
        x, top, w = right_hand_panel(ui, room, height, WIDTH)
        ui.heading("Library", x, top + 26, w)
        if self.entries:
            self._list(ui, x, top, w, rows)
        else:
            ui.paragraph(EMPTY, x, top + HEAD + 8, w, 17, ui.style.paper)
        foot = top + height - FOOT + 6
        self._show_status(ui, x, foot + 2 * TALL + 12, w)
        try:
            return self._buttons(ui, x, foot, w)
        except MatineeError as error:
            ui.say(str(error))
            return None

    def _list(self, ui: Ui, x: float, top: float, w: float, rows: int) -> None:
        step = ui.row_step() + rows * (ui.pressed("page_down", "arrow_right") - ui.pressed("page_up", "arrow_left"))
        step -= ui.wheel_over(x, top, w, HEAD + rows * PITCH)
        self._chosen = min(max(self._chosen + step, 0), len(self.entries) - 1)
        first = self._chosen // rows * rows
        shown = self.entries[first : first + rows]
        place = f"{first + 1} to {first + len(shown)} of {len(self.entries)}  ·  Up, Down"
        ui.canvas.text(place, x + w, top + 26, 14, GREY, align=RIGHT)
        for number, entry in enumerate(shown):
            y = top + HEAD + number * PITCH
            if ui.row(entry.path.name, x, y, w, PITCH, chosen=first + number == self._chosen):
                self._chosen = first + number
            self._row(ui, entry, x + 8, y + 4, w - 16)
        self._pictures.ask_for(shown)

    def _row(self, ui: Ui, entry: Entry, x: float, y: float, w: float) -> None:
        canvas, (kind, title, result, _), left = ui.canvas, entry.facts, x + PICTURE[0] + 12
        canvas.box(x, y, *PICTURE, BLACK, 0.6)
        if picture := self._pictures.of(entry):
            ui.photos.show(picture, Area(x, y, *PICTURE))
        elif self._pictures.is_drawing and kind != "Unreadable":
            canvas.text("Drawing...", x + PICTURE[0] / 2, y + 41, 14, GREY, align=CENTRE)
        room, color = x + w - left, ALARM if kind == "Unreadable" else ui.style.accent
        canvas.text(title, left, y + 21, 19, WHITE, bold=True, within=room - 130)
        canvas.text(kind, x + w, y + 20, 14, color, align=RIGHT, bold=True)
        canvas.text(canvas.wrapped(result, 16, room)[0], left, y + 43, 16, ui.style.paper, within=room)
        canvas.text(f"{entry.date}  ·  {entry.path.name}", left, y + 64, 14, GREY, within=room)

    def _buttons(self, ui: Ui, x: float, y: float, w: float) -> Choice | None:
        entry, third, half = self.entries[self._chosen] if self.entries else None, (w - 8) / 3, (w - 4) / 2
        if entry and self.recorder.film_menu.is_open:
            if order := self.recorder.film_menu.update(ui, x, y, w):
                self._record(entry, order)
            return None
        kind, nothing = entry and entry.facts.kind, self.busy or (None if entry else "The library is empty.")
        unreadable = nothing or (entry.facts.result if entry and kind == "Unreadable" else None)
        is_over = None if kind == "Saved game" else "Only a saved game can be resumed. Watch it, and take command."
        key = None if is_over else "enter"
        resumes = ui.button("Resume", x, y, third, key=key, chosen=True, refusal=unreadable or is_over, h=TALL)
        key = "enter" if is_over else "v"
        watches = ui.button(
            "Watch it", x + third + 4, y, third, key=key, chosen=bool(is_over), refusal=unreadable, h=TALL
        )
        label, refusal = self.recorder.button_label, None if self.recorder.recording else unreadable
        if ui.button(label, x + 2 * third + 8, y, third, key="r", refusal=refusal, h=TALL) and entry:
            self._toggle_recording(entry)
        if ui.button("Delete", x, y + TALL + 4, half, key="delete", refusal=nothing, h=TALL) and entry:
            self._delete(entry)
        refusal = None if self._deleted else "Nothing has been deleted."
        if ui.button("Undo delete", x + half + 4, y + TALL + 4, half, key=UNDO, refusal=refusal, h=TALL):
            self._undo()
        if entry and (resumes or watches):
            return Resume(entry.path) if resumes else WatchFile(entry.path)
        return None

    def _delete(self, entry: Entry) -> None:
        if cuts := cuts_needing(entry, self.entries):
            raise MatineeError(f"The cut {cuts[0].path.name} needs this battle. Delete that first.")
        self._deleted.append(deleted := delete(entry.path))
        self.recorder.status = f"Deleted {entry.path.name}. It is kept in {shortened(deleted.now.parent.parent)}"
        self.open()

    def _undo(self) -> None:
        path = restore(self._deleted[-1])
        self._deleted.pop()
        self.recorder.status = f"{path.name} is back."
        self.open(path)

    def _toggle_recording(self, entry: Entry) -> None:
        if entry.facts.kind == "Cut" and not self.recorder.recording:  # A cut has its own size and length.
            self._record(entry, FilmOrder(narrate=False))
        else:
            self.recorder.toggle()

    def _record(self, entry: Entry, order: FilmOrder) -> None:
        source = Cut.load(entry.path).path if entry.facts.kind == "Cut" else load(entry.path)
        assert source
        self.recorder.start(source, entry.path, None, order)

    def _show_status(self, ui: Ui, x: float, y: float, w: float) -> None:
        self.recorder.update(ui, Area(x, y - 4, w, 4))
        where = f"In {shortened(self.entries[self._chosen].path.parent)}" if self.entries else ""
        for number, line in enumerate(ui.canvas.wrapped(self.recorder.status or where, 14, w)[:2]):
            ui.canvas.text(line, x, y + 15 + 16 * number, 14, GREY, within=w)
