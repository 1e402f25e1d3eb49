"""This module builds the landmark that a goal names: a floodlit deco block in setbacks, under a lattice radio mast."""

import math
from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np

from matinee.models.geometry.mesh import GLOW, Mesh, join
from matinee.models.geometry.shapes import ball, lathe, tube
from matinee.models.geometry.vectors import Array, vector
from matinee.models.paint import Paint, Pattern

from . import roofs, shops, signs
from .buildings import SILL_HEIGHT, House, sides
from .fixtures import Kind, Lamp
from .layout import GROUND_FLOOR, MAST_HEIGHT, MAST_REACH, PARAPET, STOREY, Lot, Tier
from .parts import ledge, moulding
from .rubble import HEAP_HEIGHT
from .walls import Span, Wall, divided, walls_round

TERRACE = Paint("#5c6864", Pattern.PAVING, tile=6)
GILT = Paint("#e0b050", gloss=0.8, glow=0.35)
LANTERN = Paint("#ffc070", glow=1.8)
BEACON = Paint("#ff3020", glow=9)
MAST_BANDS = (Paint("#e04828", glow=0.45), Paint("#f0e8d8", glow=0.45))
FLOODLIGHT = "#ffd8a0"
FLOODLIGHT_PITCH = 5.0
PLINTH = 0.8
PIER_WIDTH = 0.5
PIER_DEPTH = 0.35
MAST_PANELS = 6
MAST_TIP = 0.22  # The lattice narrows to this half-width.
SPIRE = 2.2  # The aerial and its beacon take this much of the mast's height.
NAME = "RADIO"
CRUSHED = 0.3  # The fallen mast keeps this share of its thickness, since figures walk over it.


class RadioTower(House):
    """Only a crowned lot has the setbacks and the mast. The rest of an irregular block are its wings."""

    def build(self, others: Sequence[Lot]) -> None:
        lot = self.lot
        for wall, on_street in sides(lot, others):
            if on_street:
                self.parts.note(Kind.WALL, wall, (0, wall.width), (0, lot.height))
                self.masonry_wall(wall, (0, PLINTH), self.dressing, pitch=3)
                self.masonry_wall(wall, (PLINTH, GROUND_FLOOR), self.masonry, pitch=2)
                ledge(self.parts.trim, wall, (0, wall.width), (GROUND_FLOOR - 0.25, GROUND_FLOOR), 0.15, GILT)
                self.storeys(wall, (GROUND_FLOOR, lot.height))
                self.entrance(wall)
            else:
                self.masonry_wall(wall, (0, lot.height), self.masonry, pitch=9)
        roofs.roof(self.parts, (lot.west, lot.south, lot.east, lot.north), lot.height, GILT, TERRACE, plain=False)
        for tier in lot.tiers:
            self.setback(tier, is_lantern=tier == lot.tiers[-1])
        if lot.tiers:
            self.parts.solid.add(mast(lot).moved((*lot.middle, lot.tiers[-1].top - PARAPET)))

    def setback(self, tier: Tier, *, is_lantern: bool) -> None:
        for wall in walls_round(tier.box):
            if is_lantern:
                self.lantern(wall, (tier.foot, tier.top))
            else:
                self.parts.note(Kind.WALL, wall, (0, wall.width), (tier.foot, tier.top))
                self.storeys(wall, (tier.foot, tier.top))
        roofs.roof(self.parts, tier.box, tier.top, GILT, TERRACE, plain=is_lantern)

    def storeys(self, wall: Wall, up: Span) -> None:
        """Build ribbons of windows and dark spandrels between piers, lit from their foot."""
        foot, top = up
        floors = np.arange(foot, top - PARAPET - 0.1, STOREY).tolist()
        self.masonry_wall(wall, (*floors, top), self.masonry, pitch=3)
        if wall.width < self.manner.bay + PIER_WIDTH:
            return
        bays = divided(PIER_WIDTH / 2, wall.width - PIER_WIDTH / 2, self.manner.bay)
        for bay, floor in product(bays, floors):
            along = self.pane(wall, sum(bay) / 2, floor + SILL_HEIGHT)
            head = floor + SILL_HEIGHT + self.manner.window[1]
            self.parts.note(Kind.WINDOW, wall, along, (floor + SILL_HEIGHT, head))
            spandrel = wall.upright(along, (head, floor + STOREY + SILL_HEIGHT), 0.04)
            self.parts.solid.quad(spandrel, GILT if floor == floors[-1] else self.dressing)
        for joint in (bays[0][0], *(right for _, right in bays)):
            tip = top + 1.4 - 2.2 * abs(joint / wall.width - 0.5)  # The piers step up toward the middle.
            profile = [*((PIER_DEPTH, floor) for floor in floors), (PIER_DEPTH, tip - 0.6), (0, tip), (0, top)]
            along = (joint - PIER_WIDTH / 2, joint + PIER_WIDTH / 2)
            moulding(self.parts.solid, wall, along, profile, self.masonry.shaded(1.1))
        self.floodlights(wall, foot)

    def floodlights(self, wall: Wall, foot: float) -> None:
        for along in divided(0, wall.width, FLOODLIGHT_PITCH):
            self.parts.lamps.append(Lamp(wall.at(sum(along) / 2, 3.0, foot + 1.5), 12, FLOODLIGHT, 1.5))

    def lantern(self, wall: Wall, up: Span) -> None:
        """The top storey is a fan of lit slots, under the station's sign."""
        foot, top = up
        self.masonry_wall(wall, up, self.masonry, pitch=3)
        board = (top - 1.9, top - 0.1)
        for left, right in divided(0.1 * wall.width, 0.9 * wall.width, 0.8):
            head = board[0] - 0.2 - 2.0 * abs((left + right) / 2 / wall.width - 0.5)
            self.parts.solid.quad(
                wall.upright((0.75 * left + 0.25 * right, 0.25 * left + 0.75 * right), (foot, head), 0.04), LANTERN
            )
        ledge(self.parts.solid, wall, (0, wall.width), board, 0.15, signs.BOARD)
        signs.write(self.parts, wall.part(0, wall.width, 0.15), NAME, board[0] + 0.3, 1.2, signs.neon(signs.NEONS[0]))
        self.floodlights(wall, foot)

    def sconce(self, wall: Wall, along: float) -> None:
        moulding(self.parts.trim, wall, (along - 0.1, along + 0.1), [(0, 2.2), (0.2, 2.9), (0, 2.9)], LANTERN)
        self.parts.lamps.append(Lamp(wall.at(along, 1.4, 2.6), 5, FLOODLIGHT, 0.6))

    def entrance(self, wall: Wall) -> None:
        """Build brass doors under a lit canopy, between tall windows."""
        middle, half = wall.width / 2, 1.5 * shops.DOOR_WIDTH
        if not self.roomy or wall.width < 2 * half + 1:
            return
        for bay in divided(PIER_WIDTH / 2, wall.width - PIER_WIDTH / 2, self.manner.bay):
            if abs(sum(bay) / 2 - middle) > half + 1:
                along = self.pane(wall, sum(bay) / 2, 1.1)
                self.sconce(wall, min(bay, key=lambda joint: abs(joint - middle)))
                self.parts.note(Kind.SHOP_WINDOW, wall, along, (1.1, 1.1 + self.manner.window[1]))
        shops.doors(self.parts, wall, (middle - half, middle + half))
        canopy, up = (middle - half - 0.4, middle + half + 0.4), (shops.GLASS_TOP + 0.1, GROUND_FLOOR)
        with self.parts.on_wall(Kind.HANGING_SIGN, wall, canopy, up):
            ledge(self.parts.solid, wall, canopy, up, 1.2, signs.BOARD)
            front = wall.part(*canopy, 1.2)
            signs.write(self.parts, front, NAME, up[0] + 0.35, 0.5, signs.neon(signs.NEONS[4]))
            signs.bulb_row(self.parts, front, up[0])
            self.parts.lamps.append(Lamp(wall.at(middle, 2.0, up[0] - 0.4), 9, shops.SHOP_LIGHT, 1.8))


def _bar(start: Array, end: Array, radius: float, paint: Paint) -> Mesh:
    return tube([start, end], radius, paint, sides=3)


def mast(lot: Lot) -> Mesh:
    """Build four legs that curve in to a tip, cross-braced in red and white bands, under an aerial and a beacon."""
    west, south, east, north = lot.tiers[-1].box
    reach = min(MAST_REACH - 0.2, 0.4 * (east - west), 0.4 * (north - south))
    shares = 1 - np.linspace(1, 0, MAST_PANELS + 1) ** 1.25
    height = MAST_HEIGHT + PARAPET - SPIRE
    halves = MAST_TIP + (reach - MAST_TIP) * (1 - shares) ** 1.6
    levels = [
        (vector((-half, half, up)), vector((half, half, up))) for half, up in zip(halves, shares * height, strict=True)
    ]
    bars = []
    for panel, ((left, right), (upper_left, upper_right)) in enumerate(pairwise(levels)):
        paint = MAST_BANDS[panel % 2]
        bars += [_bar(left, upper_left, 0.15, paint), _bar(upper_left, upper_right, 0.09, paint)]
        bars += [_bar(left, upper_right, 0.07, paint), _bar(right, upper_left, 0.07, paint)]
    bars.append(ball(0.18, BEACON, sides=4).moved(levels[2][0]))
    bars += [_bar(vector((0, 0, up)), vector((0, 0.8, up)), 0.05, MAST_BANDS[1]) for up in (height + 0.3, height + 0.8)]
    side, beacon = join(bars), 0.48
    gallery = lathe(
        [(0.2, height - 0.4), (0.65, height - 0.1), (0.65, height), (0.1, height)], GILT, sides=8, sharp=True
    )
    aerial = lathe([(0.12, height), (0.08, height + SPIRE - beacon)], MAST_BANDS[1], sides=4)
    light = ball(beacon, BEACON, sides=8).moved((0, 0, height + SPIRE - beacon))
    return join([*(side.turned(yaw) for yaw in (0, 90, 180, 270)), gallery, aerial, light])


def fallen_mast(lot: Lot) -> Mesh:
    """Lay the mast across its lot's rubble, dark and crushed."""
    across, along = lot.size
    fit = min(1, 0.8 * math.hypot(across, along) / MAST_HEIGHT)
    lying = mast(lot).changed(GLOW, 0).moved((0, 0, -MAST_HEIGHT / 2)).turned(pitch=-90).scaled((fit, fit, CRUSHED))
    return lying.turned(-math.degrees(math.atan2(across, along))).moved((*lot.middle, HEAP_HEIGHT))
