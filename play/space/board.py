"""This draws the marks and labels on the hex map."""

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.bots.space.threat import incoming_plasma
from matinee.ecs.traits import Card
from matinee.ecs.world import World
from matinee.models.geometry.vectors import Array
from matinee.models.sprites import Shape
from matinee.play.markers import label, marker, on_screen, plated
from matinee.scenes.effects.store import glow
from matinee.scenes.hud.canvas import Canvas, Color
from matinee.scenes.hud.colors import GHOST, ICE
from matinee.scenes.live import Live
from matinee.scenes.render.view import View
from matinee.scenes.space.flight import HEX, ahead, hex_centre
from matinee.scenes.space.hud import AMBER, BONE, PAPER, RED
from matinee.systems.space.components import Position
from matinee.systems.space.devices.webs import Web, strength
from matinee.systems.space.weapons.mines import Fuse, Mine
from matinee.systems.space.weapons.mounts import Weapons
from matinee.systems.space.weapons.plasma import warhead
from matinee.ui.widgets import Area, Ui

from . import overlays
from .words import arc_in_words, own_name

FIRE = (1.0, 0.6, 0.5)
WEB_COLOR = (0.85, 0.6, 1.0)
OBVIOUS = 2  # A label on a threat this near would only hide it.
OVERHEAD = 5 * HEX  # From higher than this, nothing is obvious.
ARC_COLORS = (AMBER, ICE, WEB_COLOR, GHOST)


class Board:
    """A board collects the marks of one frame."""

    def __init__(self, world: World, live: Live, canvas: Canvas, view: View) -> None:
        self.world, self.live, self.canvas, self.view, self.t = world, live, canvas, view, live.now
        self.rows: list[Array] = []
        self.labels: list[Area] = []  # Banners keep off these.
        # Each note's place and width are kept, so that none is covered.
        self._notes: list[tuple[float, float, float]] = []
        self._width = max(0.5, 0.005 * abs(float(view.eye[2])))  # Lines must still show from far above.

    def path(self, start: Hex, places: list[Hex], heading: int, this_turn: int) -> None:
        """What lies beyond this turn's moves is faint, since the speed may change."""
        if places:
            self.rows += overlays.path(self.t, hex_centre(start), places, heading, ICE, self._width)
            self.rows.append(overlays.lit(self.t, places[:this_turn], ICE, 0.09))

    def dim_scenery(self) -> None:
        """Dim the wrecks below the map, which are only scenery."""
        below = self.view.target * (1, 1, 0) - (0, 0, 30)
        self.rows.append(glow(self.t, below, 5 * abs(self.view.eye[2]), (0, 0, 0), Shape.STAIN, opacity=0.62))

    def light(self, at: Hex, color: Color, strength: float = 0.5) -> None:
        self.rows.append(overlays.lit(self.t, [at], color, strength))

    def note(self, at: Hex, words: str, color: Color) -> None:
        """Write a note just under a hex on the screen, clear of what is drawn in it."""
        if spot := on_screen(self.canvas, self.view, hex_centre(at)):
            width = self.canvas.measure(words, 14, bold=True) + 10
            x, y = spot[0], spot[1] + 14
            while any(
                abs(x - across) < (width + wide) / 2 and abs(y - down) < 18 for across, down, wide in self._notes
            ):
                y += 18
            self._notes.append((x, y, width))
            plated(self.canvas, words, x, y + 14, 14, color)

    def reach(self, at: Hex, radius: int, color: Color, strength: float) -> None:
        self.rows.append(overlays.lit(self.t, hexes.within(at, radius), color, strength))

    def hazards(self) -> None:
        """Light each web, and every hex that each mine would hit."""
        for _, (web,) in self.world.query(Web):
            self.rows.append(overlays.lit(self.t, web.hexes, WEB_COLOR, 0.3 if strength(web) else 0.12))
            self.note(web.hexes[0], f"Web, strength {strength(web)}", WEB_COLOR)
        for unit, (mine, fuse, position) in self.world.query(Mine, Fuse, Position):
            color, name = RED if fuse.armed else AMBER, self.world.get(unit, Card).name
            self.reach(position.at, mine.radius, color, 0.2 if fuse.armed else 0.1)
            self.note(position.at, name if fuse.armed else f"{name}, not yet armed", color)

    def light_under_the_pointer(self, ui: Ui) -> None:
        if ui.on_board and (point := ui.ground(self.view)) is not None:
            self.light(overlays.hex_at(point), PAPER, 0.3)

    def from_above(self, unit: int, enemy: int, next_hex: Hex | None) -> None:
        """Draw what the view from above adds: the arcs, the enemy's hex and the one that it enters next."""
        self._arcs(unit)
        self.light(self.world.get(enemy, Position).at, RED, 0.6)
        if next_hex:
            self.light(next_hex, RED, 0.25)

    def _arcs(self, unit: int) -> None:
        """Draw a curve for each arc that is not all round, and the lines between the shields."""
        position, weapons = self.world.get(unit, Position), self.world.find(unit, Weapons)
        arcs = dict.fromkeys(mount.arc for mount in (weapons.mounts if weapons else ()) if mount.arc != "ALL")
        # It must be legible from afar.
        middle, step = hex_centre(position.at), max(HEX, 0.06 * abs(float(self.view.eye[2])))
        for number, arc in enumerate(arcs):
            color = ARC_COLORS[number % len(ARC_COLORS)]
            name = arc_in_words(arc)[0]
            strokes = overlays.bow(position.at, position.heading, arc, step * (2.2 + 0.45 * number))
            self.rows += [overlays.line(self.t, stroke, color, 0.3, self._width) for stroke in strokes]
            label(self.canvas, self.view, strokes[len(strokes) * (number + 2) // (len(arcs) + 3)][0], name, color)
        for side in range(6):
            yaw = -60.0 * (position.heading + side)
            edge = [middle + ahead(yaw + 30) * step * reach for reach in (1.1, 5)]
            self.rows.append(overlays.line(self.t, edge, PAPER, 0.06, self._width))

    def field_of_fire(self, unit: int, arc: str) -> None:
        position = self.world.get(unit, Position)
        self.rows.append(overlays.lit(self.t, overlays.covered(position.at, position.heading, arc), AMBER, 0.15))

    def friends(self, unit: int, names: dict[int, str]) -> None:
        """Label the squadron, with one label for all that share a hex."""
        by_hex: dict[Hex, list[str]] = {}
        for other, name in names.items():
            if self.world.distance(unit, other) > 1:
                by_hex.setdefault(self.world.get(other, Position).at, []).append(name)
        for at, (first, *others) in by_hex.items():
            self.light(at, ICE, 0.2)
            self.note(at, first + f" +{len(others)}" * bool(others), ICE)

    def threats(self, unit: int, enemy: int, side: float) -> None:
        world = self.world
        named = {enemy: f"{own_name(world, enemy)}, range {world.distance(unit, enemy)}"}
        for torpedo in incoming_plasma(world, unit):
            if world.distance(enemy, torpedo) <= 1:  # They fly together, and two labels would overlap.
                named[enemy] += f", behind a {warhead(world, torpedo)}-damage torpedo"
            else:
                named[torpedo] = f"Torpedo, {warhead(world, torpedo)} damage, range {world.distance(unit, torpedo)}"
        for row, (other, words) in enumerate(named.items()):
            if world.distance(unit, other) <= OBVIOUS and self.view.eye[2] < OVERHEAD:
                continue
            actor, color = self.live.timeline.actors.get(other), FIRE if row else BONE
            if actor and actor.present(self.t):
                place, radius = actor.place(self.t), actor.radius * 0.6
                self.labels.append(marker(self.canvas, self.view, place, radius, words, color, row, side))
