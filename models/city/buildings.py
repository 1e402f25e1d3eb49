"""This module builds one lot's building: its walls, windows, cornices and fire escapes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from random import Random

import numpy as np

from matinee.models.paint import Paint, Pattern

from . import cutout_textures, roofs, shops, signs, window_textures
from .canvas import Box
from .fixtures import Kind
from .grid import runs
from .layout import GROUND_FLOOR, PARAPET, SETBACK, STOREY, Lot, Style
from .parts import IRON, Faces, Parts, ledge, moulding, pier
from .pictures import picture
from .times_of_day import TimeOfDay
from .walls import Span, Wall, divided, inset, walls_round


@dataclass(frozen=True)
class Facade:
    walls: tuple[str, ...]
    pattern: Pattern
    dressings: tuple[str, ...]  # These colour the lintels and sills.
    cornices: tuple[str, ...]
    bay: float
    window: Span  # This is its width and height.


PALE = ("#ac9c84", "#9c9080")
MANNERS = {
    Style.BROWNSTONE: Facade(
        ("#6c4c40", "#785444", "#60443c"), Pattern.STONE, ("#886854",), ("#3c302c", "#2c4038"), 2.4, (1.15, 2.0)
    ),
    Style.TENEMENT: Facade(
        ("#8c4c3c", "#744038", "#946044", "#987c58"),
        Pattern.BRICK,
        PALE,
        ("#3c6c5c", "#a09078", "#40342c"),
        2.2,
        (1.1, 1.8),
    ),
    Style.LOFT: Facade(("#9c947c", "#54786c", "#687888", "#947c54"), Pattern.MOTTLED, PALE, PALE, 2.1, (1.6, 2.2)),
    Style.DECO: Facade(("#9c8c74", "#888080", "#a07c5c"), Pattern.STONE, ("#3c5c58",), PALE, 2.0, (1.2, 1.9)),
    Style.CINEMA: Facade(("#a48c68",), Pattern.STONE, ("#8c2420",), PALE, 2.0, (1.0, 1.9)),
    Style.LANDMARK: Facade(("#c4b89c",), Pattern.STONE, ("#284440",), PALE, 2.0, (1.1, 2.0)),
}
STEPPED = (Style.DECO, Style.CINEMA)
PARTY_WALL = Paint("#6c5048", Pattern.BRICK, tile=3.2)
SASHES = ("#a8a08c", "#a8a08c", "#2c4838", "#38302c")
BLADES = ("HOTEL", "BAR", "JAZZ", "DANCE", "LOANS", "ROOMS", "GRILL", "CLUB", "HOTEL", "BOWL")
WARES = ("PIANOS", "STORAGE", "CORSETS", "COAL ICE", "PAPER", "BISCUITS")
CORNICE = ((0, -1.0), (0.14, -0.9), (0.14, -0.4), (0.55, -0.22), (0.55, 0), (0, 0))  # Each is out, and up from the top.
SILL_HEIGHT = 0.6
TERRACE = 1.0
NARROWEST_SHOP = 4.0


def sides(lot: Lot, others: Sequence[Lot]) -> Iterator[tuple[Wall, bool]]:
    """Yield each stretch of a lot's walls, and whether it faces the street."""
    step = 0.5
    for wall in walls_round((lot.west, lot.south, lot.east, lot.north)):
        outside = [wall.at(along, 0.1, 0) for along in np.arange(step / 2, wall.width, step)]
        hidden = np.array([any(o.west < x < o.east and o.south < y < o.north for o in others) for x, y, _ in outside])
        for on_street, stretches in ((True, runs(~hidden)), (False, runs(hidden))):
            for start, stop in stretches:
                yield wall.part(start * step, stop * step), on_street


class House:
    """A house builds one lot. A plain one, for beyond the board, has pictures of walls in place of separate windows."""

    def __init__(self, parts: Parts, lot: Lot, time_of_day: TimeOfDay, *, plain: bool = False) -> None:
        self.parts, self.lot, self.time_of_day, self.plain = parts, lot, time_of_day, plain
        self.rng, self.manner = Random(lot.seed), MANNERS[lot.style]
        self.masonry = Paint(self.rng.choice(self.manner.walls), self.manner.pattern, tile=3.2)
        self.dressing = Paint(self.rng.choice(self.manner.dressings))
        self.eaves = Paint(self.rng.choice(self.manner.cornices))
        self.sash = Paint(self.rng.choice(SASHES))
        self.roomy = lot.reach >= SETBACK

    def build(self, others: Sequence[Lot]) -> None:
        lot = self.lot
        box: Box = (lot.west, lot.south, lot.east, lot.north)
        felt = Paint(self.rng.choice(roofs.FELTS), Pattern.PLATING, tile=14)
        set_back = lot.style is Style.DECO and min(lot.size) > 6 * TERRACE
        storeys = lot.storeys - set_back
        top = GROUND_FLOOR + storeys * STOREY + PARAPET
        walls = list(sides(lot, others))
        fronts = [wall for wall, on_street in walls if on_street]
        for wall, on_street in walls:
            if on_street:
                self.front(wall, storeys, fronts)
            else:
                self.masonry_wall(wall, (0, GROUND_FLOOR + STOREY, top), PARTY_WALL, pitch=9)
                self.ghost_sign(wall, top)
        roofs.roof(self.parts, box, top, self.eaves, felt, plain=self.plain)
        if set_back:
            box = inset(box, TERRACE)
            for wall in walls_round(box):
                self.masonry_wall(wall, (top - PARAPET, lot.height), self.masonry, pitch=9)
                for bay in divided(0.4, wall.width - 0.4, self.manner.bay * (1 + self.plain)):
                    self.pane(wall, sum(bay) / 2, top - PARAPET + SILL_HEIGHT)
            roofs.roof(self.parts, box, lot.height, self.eaves, felt, plain=self.plain)
        roofs.furnish(self.parts, lot, box, self.masonry, self.rng, plain=self.plain)

    def masonry_wall(self, wall: Wall, levels: Sequence[float], paint: Paint, pitch: float) -> None:
        """The wall is built in panels, because light is worked out at their corners."""
        for along, up in product(divided(0, wall.width, pitch), pairwise(levels)):
            self.parts.solid.quad(wall.upright(along, up), paint)

    def ghost_sign(self, wall: Wall, top: float) -> None:
        """Paint an old advertisement where a side wall rises above next door."""
        if not self.plain and wall.width > 7 and self.rng.random() < 0.5:
            signs.write(self.parts, wall, self.rng.choice(WARES), top - 2.2, 1.3, Paint("#a89c80"))

    def front(self, wall: Wall, storeys: int, fronts: Sequence[Wall]) -> None:
        floors = [GROUND_FLOOR + storey * STOREY for storey in range(storeys + 1)]
        top, style = floors[-1] + PARAPET, self.lot.style
        self.parts.note(Kind.WALL, wall, (0, wall.width), (0, top))
        if wall.width < self.manner.bay:
            self.masonry_wall(wall, (0, top), self.masonry, pitch=9)
            return
        bays = divided(0.3, wall.width - 0.3, self.manner.bay)
        if self.plain:
            self.pictured_wall(wall, floors, len(bays))
        else:
            self.masonry_wall(wall, (0, *floors[:-1], top), self.masonry, pitch=3)
            for bay, floor in product(bays, floors[:-1]):
                self.window(wall, sum(bay) / 2, floor + SILL_HEIGHT)
            self.relief(wall, bays, floors)
        if style not in STEPPED:
            cornice(self.parts, wall, top, self.eaves, fronts, reach=self.lot.reach, plain=self.plain)
        self.ground_floor(wall, bays)
        if not self.roomy or len(bays) < 3:
            return
        if style is Style.CINEMA:
            signs.blade_sign(self.parts, wall, wall.width / 2, "MATINEE", (6.5, top + 1), signs.NEONS[0])
        elif style is Style.TENEMENT and self.rng.random() < (0.3 if self.plain else 0.8):
            along = bays[-3][0] + 0.2, bays[-2][1] - 0.2
            with self.parts.on_wall(Kind.OVERHANG, wall, along, (floors[0], top)):
                fire_escape(self.parts.lace, wall, along, floors[:-1])
        elif style is not Style.BROWNSTONE and self.rng.random() < (0.25 if self.plain else 0.55):
            text, color = self.rng.choice(BLADES), self.rng.choice(signs.NEONS)
            signs.blade_sign(self.parts, wall, bays[0][1], text, (GROUND_FLOOR + 0.7, top - 1.2), color)

    def pictured_wall(self, wall: Wall, floors: Sequence[float], bays: int) -> None:
        along, cell = (0, wall.width), 1 / window_textures.WALL_BAYS
        left, foot = (self.rng.randrange(window_textures.WALL_BAYS) * cell for _ in range(2))
        crop = (left, foot, left + bays * cell, foot + (len(floors) - 1) * cell)
        windows = picture(window_textures.wall, self.lot.style is Style.LOFT)
        self.parts.solid.quad(wall.upright(along, (floors[0], floors[-1])), self.masonry, windows, crop)
        for up in ((0, floors[0]), (floors[-1], floors[-1] + PARAPET)):
            self.parts.solid.quad(wall.upright(along, up), self.masonry)
        for (start, stop), floor in product(divided(*along, wall.width / bays), floors[:-1]):
            self.parts.note(Kind.WINDOW, wall, (start + 0.5, stop - 0.5), (floor + SILL_HEIGHT, floor + 2.3))

    def pane(self, wall: Wall, middle: float, sill: float) -> Span:
        width, height = self.manner.window
        along = (middle - width / 2, middle + width / 2)
        drawing = (
            window_textures.lit_window
            if self.rng.random() < self.time_of_day.lit_share
            else window_textures.dark_window
        )
        corners = wall.upright(along, (sill, sill + height), 0.04)
        self.parts.solid.quad(corners, self.sash, picture(drawing, self.rng.randrange(99)))
        return along

    def window(self, wall: Wall, middle: float, sill: float) -> None:
        left, right = self.pane(wall, middle, sill)
        self.parts.note(Kind.WINDOW, wall, (left, right), (sill, sill + self.manner.window[1]))
        head, along, trim = sill + self.manner.window[1], (left - 0.12, right + 0.12), self.parts.trim
        if self.lot.style in STEPPED:  # A coloured spandrel joins each window to the one below.
            trim.quad(wall.upright((left, right), (sill - SILL_HEIGHT - 0.3, sill), 0.04), self.dressing)
        elif self.lot.style is not Style.LOFT:
            moulding(trim, wall, along, [(0.02, head), (0.2, head + 0.28), (0, head + 0.32)], self.dressing, ends=False)
            trim.quad(wall.slope(along, (0.16, sill - 0.16), (0.04, sill)), self.dressing)

    def relief(self, wall: Wall, bays: Sequence[Span], floors: Sequence[float]) -> None:
        """Build the columns and courses that give a front its grain."""
        trim, style, lighter = self.parts.trim, self.lot.style, self.masonry.shaded(1.1)
        joints = [bays[0][0] - 0.1, *(right for _, right in bays[:-1]), bays[-1][1] + 0.1]
        for floor in floors[:-1] if style is Style.LOFT else floors[:1]:
            paint = lighter if style is Style.LOFT else self.dressing
            ledge(trim, wall, (0, wall.width), (floor - 0.1, floor + 0.2), 0.3, paint, ends=False)
        for joint in joints:
            if style is Style.LOFT:
                pier(trim, wall, (joint - 0.15, joint + 0.15), (floors[0], floors[-1] + 0.1), 0.2, lighter)
            elif style in STEPPED:  # Piers break the skyline, highest in the middle.
                top = floors[-1] + PARAPET + 1.0 - 1.6 * abs(joint / wall.width - 0.5)
                profile = [(0.25, floors[0]), (0.25, top - 0.5), (0, top), (0, top - 1)]
                moulding(trim, wall, (joint - 0.2, joint + 0.2), profile, lighter)

    def ground_floor(self, wall: Wall, bays: Sequence[Span]) -> None:
        if self.lot.style is Style.CINEMA and wall.width > 1.5 * NARROWEST_SHOP:
            shops.foyer(self.parts, wall, self.lot.reach)
        elif wall.width < NARROWEST_SHOP or (self.lot.style is Style.BROWNSTONE and not self.plain):
            if self.roomy:
                shops.stoop(self.parts, wall, sum(bays[0]) / 2, self.dressing)
            for bay in bays[self.roomy :]:
                self.window(wall, sum(bay) / 2, 1.3)
        else:
            shops.shopfront(self.parts, wall, self.rng, roomy=self.roomy and not self.plain)


def cornice(
    parts: Parts, wall: Wall, top: float, paint: Paint, fronts: Sequence[Wall], *, reach: float, plain: bool
) -> None:
    """A cornice is mitred where it turns a street corner, and is carried on brackets."""
    scale = min(1.0, reach / 0.6)
    profile = [(out * scale, top + up) for out, up in (CORNICE[:1] + CORNICE[3:] if plain else CORNICE)]
    turns_left = any(other.at(other.width, 0, 0) == wall.at(0, 0, 0) for other in fronts)
    turns_right = any(other.at(0, 0, 0) == wall.at(wall.width, 0, 0) for other in fronts)
    for foot, head in pairwise(profile):
        left = [wall.at(-out * turns_left, out, up) for out, up in (foot, head)]
        right = [wall.at(wall.width + out * turns_right, out, up) for out, up in (foot, head)]
        parts.solid.quad([left[0], *right, left[1]], paint)
        if head[1] > foot[1] and not turns_left:
            parts.trim.quad([wall.at(0, 0, foot[1]), *left, wall.at(0, 0, head[1])], paint)
        if head[1] > foot[1] and not turns_right:
            parts.trim.quad([wall.at(wall.width, 0, head[1]), *right[::-1], wall.at(wall.width, 0, foot[1])], paint)
    if not plain:
        for along in divided(0, wall.width, 2.2):
            middle, bracket = sum(along) / 2, [(0.16 * scale, top - 1.0), (0.5 * scale, top - 0.24)]
            moulding(parts.trim, wall, (middle - 0.1, middle + 0.1), bracket, paint.shaded(1.2))


def fire_escape(faces: Faces, wall: Wall, along: Span, floors: Sequence[float]) -> None:
    """Build a railed balcony at each floor, with stairs between and a ladder hanging from the lowest."""
    (left, right), depth, rail = along, 1.05, 0.95
    bars, rungs = picture(cutout_textures.railing), picture(cutout_textures.ladder)
    decks = [floor + 0.35 for floor in floors]
    for deck in decks:
        for side in (wall.part(left, right, depth), *wall.flanks(along, (0, depth))):
            faces.quad(
                side.upright((0, side.width), (deck - 0.1, deck + rail)), IRON, bars, (0, 0, round(side.width), 1)
            )
        faces.quad(wall.slope(along, (depth, deck), (0, deck)), IRON, bars, (0, 0, 9, 1))
    for below, above in pairwise(decks):
        foot, head = left + 0.5, right - 0.8
        treads = [
            wall.at(foot, 0.3, below),
            wall.at(foot, 0.9, below),
            wall.at(head, 0.9, above),
            wall.at(head, 0.3, above),
        ]
        faces.quad(treads, IRON, rungs, (0, 0, 1, 4))
        banister = [*treads[1:3], wall.at(head, 0.9, above + rail), wall.at(foot, 0.9, below + rail)]
        faces.quad(banister, IRON, bars, (0, 0, 2, 1))
    faces.quad(
        wall.upright((right - 0.6, right - 0.1), (decks[0] - 1.6, decks[0] + rail), depth + 0.05),
        IRON,
        rungs,
        (0, 0, 1, 3),
    )
