"""The marks and labels on the board, from the state of the bridge."""

from ....bots.space.threat import incoming_plasma
from ....ecs.space import hexes
from ....ecs.space.components import Position, Weapons
from ....ecs.space.equipment import Fuse, Mine, Web
from ....ecs.space.hexes import Hex
from ....ecs.traits import Card
from ....ecs.world import World
from ....models.sprites import Shape
from ....models.vectors import Array
from ....scenes.effects.store import glow
from ....scenes.graveyard.flight import HEX, ahead, hex_centre
from ....scenes.graveyard.hud import AMBER, BONE, PAPER, RED
from ....scenes.hud.canvas import Canvas, Color
from ....scenes.hud.colors import GHOST, ICE
from ....scenes.live import Live
from ....scenes.view import View
from ....systems.space.plasma import warhead
from ....systems.space.web import strength
from . import chart
from .markers import label, marker, on_screen, plated
from .words import name_of

FIRE, SILK = (1.0, 0.6, 0.5), (0.85, 0.6, 1.0)
ARC_COLORS = (AMBER, ICE, SILK, GHOST)


class Board:
    """One frame's worth."""

    def __init__(self, world: World, live: Live, canvas: Canvas, view: View) -> None:
        self.world, self.live, self.canvas, self.view, self.t = world, live, canvas, view, live.now
        self.rows: list[Array] = []
        self._notes: list[tuple[float, float, float]] = []  # where each is and how wide, so that none is covered
        self._width = max(0.5, 0.005 * abs(float(view.eye[2])))  # so that lines show from far above

    def path(self, start: Hex, places: list[Hex], heading: int, this_turn: int) -> None:
        """What lies beyond this turn's moves is faint, since the speed may change."""
        if places:
            self.rows += chart.path(self.t, hex_centre(start), places, heading, ICE, self._width)
            self.rows.append(chart.lit(self.t, places[:this_turn], ICE, 0.09))

    def veil(self) -> None:
        """Dims the wrecks below the map, which are only scenery."""
        below = self.view.target * (1, 1, 0) - (0, 0, 30)
        self.rows.append(glow(self.t, below, 5 * abs(self.view.eye[2]), (0, 0, 0), Shape.STAIN, opacity=0.62))

    def light(self, at: Hex, color: Color, strength: float = 0.5) -> None:
        self.rows.append(chart.lit(self.t, [at], color, strength))

    def note(self, at: Hex, words: str, color: Color) -> None:
        """Just under a hex on the screen, clear of what is drawn in it."""
        if spot := on_screen(self.canvas, self.view, hex_centre(at)):
            width = self.canvas.measure(words, 13, bold=True) + 10
            x, y = spot[0], spot[1] + 14
            while any(
                abs(x - across) < (width + wide) / 2 and abs(y - down) < 18 for across, down, wide in self._notes
            ):
                y += 18
            self._notes.append((x, y, width))
            plated(self.canvas, words, x, y + 13, 13, color)

    def reach(self, at: Hex, radius: int, color: Color, strength: float) -> None:
        self.rows.append(chart.lit(self.t, hexes.within(at, radius), color, strength))

    def hazards(self) -> None:
        """Each web, and all that each mine would hit."""
        for _, (web,) in self.world.query(Web):
            self.rows.append(chart.lit(self.t, web.hexes, SILK, 0.3 if strength(web) else 0.12))
            self.note(web.hexes[0], f"Web, strength {strength(web)}", SILK)
        for unit, (mine, fuse, position) in self.world.query(Mine, Fuse, Position):
            color, name = RED if fuse.armed else AMBER, self.world.get(unit, Card).name
            self.reach(position.at, mine.radius, color, 0.2 if fuse.armed else 0.1)
            self.note(position.at, name if fuse.armed else f"{name}, not yet armed", color)

    def compass(self, at: Hex, chosen: int) -> None:
        for heading, letter in enumerate(hexes.DIRECTIONS):
            point = hex_centre(at) + ahead(-60.0 * heading + 14 * (heading == chosen)) * (
                2 * HEX + 0.035 * abs(self.view.eye[2])
            )
            label(self.canvas, self.view, point, letter, GHOST if heading == chosen else PAPER, 20)

    def arcs(self, unit: int) -> None:
        """A curve for each arc that is not all round, and the number of the shield on each side."""
        position, weapons = self.world.get(unit, Position), self.world.find(unit, Weapons)
        arcs = dict.fromkeys(mount.arc for mount in (weapons.mounts if weapons else ()) if mount.arc != "ALL")
        middle, step = hex_centre(position.at), max(HEX, 0.06 * abs(float(self.view.eye[2])))  # legible from afar
        for number, arc in enumerate(arcs):
            color = ARC_COLORS[number % len(ARC_COLORS)]
            strokes = chart.bow(position.at, position.heading, arc, step * (2.2 + 0.45 * number))
            self.rows += [chart.line(self.t, stroke, color, 0.3, self._width) for stroke in strokes]
            label(self.canvas, self.view, strokes[len(strokes) * (number + 2) // (len(arcs) + 3)][0], arc, color)
        for side in range(6):
            yaw = -60.0 * (position.heading + side)
            edge = [middle + ahead(yaw + 30) * step * reach for reach in (1.1, 5)]
            self.rows.append(chart.line(self.t, edge, PAPER, 0.06, self._width))
            label(self.canvas, self.view, middle + ahead(yaw) * 1.5 * step, f"#{side + 1}", PAPER, 13)

    def field_of_fire(self, unit: int, arc: str) -> None:
        position = self.world.get(unit, Position)
        self.rows.append(chart.lit(self.t, chart.covered(position.at, position.heading, arc), AMBER, 0.15))

    def friends(self, unit: int, names: dict[int, str]) -> None:
        """One label for all that share a hex."""
        by_hex: dict[Hex, list[str]] = {}
        for other, name in names.items():
            if self.world.distance(unit, other) > 1:
                by_hex.setdefault(self.world.get(other, Position).at, []).append(name)
        for at, (first, *others) in by_hex.items():
            self.light(at, ICE, 0.2)
            self.note(at, first + f" +{len(others)}" * bool(others), ICE)

    def threats(self, unit: int, enemy: int) -> None:
        world = self.world
        named = {enemy: f"{name_of(world, enemy)}, range {world.distance(unit, enemy)}"}
        for torpedo in incoming_plasma(world, unit):
            if world.distance(enemy, torpedo) <= 1:  # they fly together, and two labels would cross
                named[enemy] += f", with plasma of {warhead(world, torpedo)}"
            else:
                named[torpedo] = f"Plasma of {warhead(world, torpedo)}, range {world.distance(unit, torpedo)}"
        for row, (other, words) in enumerate(named.items()):
            actor, color = self.live.timeline.actors.get(other), FIRE if row else BONE
            if actor and actor.present(self.t):
                marker(self.canvas, self.view, actor.place(self.t), actor.radius * 0.6, words, color, row)
