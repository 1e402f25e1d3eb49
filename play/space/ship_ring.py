"""In flight the arcs, the way ahead and the turning keys are drawn round the ship, and turn with it."""

import numpy as np

from matinee.boards import hexes
from matinee.ecs.wording import counted
from matinee.models.geometry.vectors import vector
from matinee.models.sprites import Shape
from matinee.play.markers import on_screen
from matinee.scenes.effects.store import glow
from matinee.scenes.hud.canvas import CENTRE, Color
from matinee.scenes.hud.colors import GHOST, ICE
from matinee.scenes.space.flight import HEX, ahead, hex_centre
from matinee.scenes.space.hud import PAPER
from matinee.scenes.timeline.actor import Actor
from matinee.systems.space.orders import Steer
from matinee.ui.actions import LEFT, RIGHT
from matinee.ui.widgets import INK, PLATE, Area, Ui

from . import overlays
from .board import Board
from .course import Course, HelmState
from .framing import ABOVE_THE_CUES
from .ready_weapons import Family

LIT = (1.0, 0.42, 0.03)  # Light adds up, so these are deeper than the colours that they show as.
READY = (0.1, 0.42, 1.0)
STROKES = 2 * hexes.BEARINGS
RING = 0.92  # This and the next two are in the ship's own radii.
RING_GAP = 0.13
KEYS_AT = 1.5
KEYS_ASIDE = 68.0  # The keys are this many degrees off the bow.
LINE = 0.45
SHOWN_MOVES = 4
LABEL_HEIGHT = 22


class ShipRing:
    def __init__(self, board: Board, ship: Actor) -> None:
        self.board, self.radius = board, max(ship.radius, 5)
        self.middle, self.yaw = ship.place(board.t) * (1, 1, 0), float(ship.path.at(board.t)[3])

    def arcs(self, families: list[Family]) -> None:
        """Each kind of weapon has a ring. It is brighter where more are ready, and amber where they have a shot."""
        corners = ahead(self.yaw - np.arange(STROKES + 1) * 360 / STROKES)
        for number, family in enumerate(families):
            light = np.zeros((STROKES, 3))
            for weapon in family.weapons:
                color = vector(LIT) * 1.3 if weapon.bears else vector(READY) * (0.45 if weapon.ready else 0.03)
                light[_strokes(weapon.arc)] += color * (not weapon.lost) / len(family.weapons)
            points, shown = self.middle + corners * self.radius * (RING + RING_GAP * number), light.any(axis=1)
            span = np.diff(points, axis=0)[shown]
            self.board.rows.append(glow(self.board.t, points[:-1][shown], LINE, light[shown], Shape.BEAM, span=span))

    def way_ahead(self, here: HelmState, path: list[HelmState], *, steered: bool) -> None:
        """The ship is drawn a little behind its hex, so the line starts at its bow and rounds off the corners."""
        bow = ahead(self.yaw)
        centres = [hex_centre(step.at) for step in (here, *path[:SHOWN_MOVES])]
        while centres and np.linalg.norm(centres[0] - self.middle) < 1.6 * HEX:
            centres.pop(0)
        if not (path and centres):
            return
        points = vector([self.middle + bow * self.radius * RING, self.middle + bow * HEX, *centres])
        for _ in range(2):
            cut = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], axis=1)
            points = np.vstack([points[:1], cut.reshape(-1, 3), points[-1:]])
        along = (points[-1] - points[-2]) / np.linalg.norm(points[-1] - points[-2])
        barbs = [points[-1] - 5 * along + side * vector((-along[1], along[0], 0)) for side in (3, -3)]
        color, strength = (GHOST, 0.6) if steered else (ICE, 0.22)
        for line in (list(points), [barbs[0], points[-1], barbs[1]]):
            self.board.rows.append(overlays.line(self.board.t, line, color, strength, LINE))

    def keys(self, ui: Ui, course: Course, state: HelmState) -> None:
        """Each key is pinned to its own side of the ship, so left and right are plain from any camera."""
        wait = max(state.mode - state.straight, 0)
        for key, steer, name, side in ((LEFT, Steer.LEFT, "left", 1), (RIGHT, Steer.RIGHT, "right", -1)):
            taps = course.queue.count(steer)
            words = name + f" \N{MULTIPLICATION SIGN}{taps}" * (taps > 1)
            if wait:
                words += f" after {counted(wait, 'hex')}"
            point = self.middle + ahead(self.yaw + side * KEYS_ASIDE) * self.radius * KEYS_AT
            if at := on_screen(ui.canvas, self.board.view, point):
                _key_label(ui, ui.key(key), words, at, GHOST if taps or course.held == steer else None, not wait)


def _strokes(arc: str) -> list[int]:
    steps, each = hexes.arc(arc), STROKES // hexes.BEARINGS
    return [each * step + part for step in steps if (step + 1) % hexes.BEARINGS in steps for part in range(each)]


def _key_label(ui: Ui, key: str, words: str, at: tuple[float, float], lit: Color | None, free: bool) -> None:
    canvas = ui.canvas
    cap = canvas.measure(key, 15, bold=True) + 10
    width = cap + canvas.measure(words, 15, bold=True) + 12
    x, y = at[0] - width / 2, min(at[1] - LABEL_HEIGHT / 2, canvas.height - ABOVE_THE_CUES - LABEL_HEIGHT)
    for words_there in ui.written:  # The picture's own words, such as a report of damage, keep their place.
        if words_there.overlap(Area(x, y, width, LABEL_HEIGHT)):
            y = words_there.y - LABEL_HEIGHT - 3
    canvas.box(x, y, width, LABEL_HEIGHT, lit or PLATE, 0.9 if lit else 0.55)
    canvas.box(x, y, cap, LABEL_HEIGHT, lit or PAPER, 0.9 if free or lit else 0.45)
    canvas.text(key, x + cap / 2, y + 16, 15, INK, align=CENTRE, bold=True)
    canvas.text(words, x + cap + 6, y + 16, 15, INK if lit else PAPER, bold=True)
