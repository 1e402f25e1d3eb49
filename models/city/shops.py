"""This module builds ground floors: shopfronts, stoops and the way into the cinema."""

from random import Random

from matinee.models.paint import Paint

from . import cutout_textures, signs, window_textures
from .fixtures import Kind, Lamp
from .parts import AS_PAINTED, IRON, Parts, ledge, moulding
from .pictures import picture, stripes
from .posters import poster
from .walls import Span, Wall, divided

# Each shop's goods are given by their place in window_textures.DISPLAYS.
TRADES = (
    ("DRUGS", "BOOKS", "RADIO", "LIQUOR", "DELI", "CIGARS", "GROCER", "TOYS", "PAWN"),
    ("GOWNS", "HATS", "TAILOR", "FURS", "MODES"),
    ("DINER", "BAR", "CAFE", "EAT", "LUNCH", "SODA", "PIZZA"),
)
JOINERY = ("#1c4434", "#5c1c1c", "#1c2c50", "#242428", "#2c5c60", "#6a4420")
GILT = Paint("#f0cc78", glow=0.5)
SHOP_LIGHT = "#ffa850"
GLASS_TOP = 2.9
FASCIA_TOP = 3.85
DOOR_WIDTH = 1.4
PROUD = 0.06


def shopfront(parts: Parts, wall: Wall, rng: Random, *, roomy: bool) -> None:
    joinery, trade = Paint(rng.choice(JOINERY)), rng.randrange(len(TRADES))
    left, right = 0.35, wall.width - 0.35
    door, glass = (left, left + DOOR_WIDTH), (left + DOOR_WIDTH, right)
    if rng.random() < 0.5:
        door, glass = (right - DOOR_WIDTH, right), (left, right - DOOR_WIDTH)
    parts.solid.quad(wall.upright(door, (0, GLASS_TOP), PROUD), joinery, picture(window_textures.door))
    parts.note(Kind.SHOP_WINDOW, wall, door, (0, GLASS_TOP))
    for along in divided(*glass, 3.0):
        goods = picture(window_textures.display, trade + len(TRADES) * rng.randrange(2))
        parts.solid.quad(wall.upright(along, (0, GLASS_TOP), PROUD), joinery, goods)
        parts.note(Kind.SHOP_WINDOW, wall, along, (0, GLASS_TOP))
    ledge(parts.solid, wall, (left, right), (GLASS_TOP, FASCIA_TOP), 0.2, joinery)

    color, lit = rng.choice(signs.NEONS), rng.random() < 0.6
    name = rng.choice(TRADES[trade])
    with parts.on_wall(Kind.FLAT_SIGN, wall, (left, right), (GLASS_TOP, FASCIA_TOP)):
        signs.write(parts, wall.part(left, right, 0.2), name, GLASS_TOP + 0.2, 0.56, signs.neon(color) if lit else GILT)
        if lit:
            parts.lamps.append(Lamp(wall.at(wall.width / 2, 1.6, FASCIA_TOP), 7.5, color, 1.4))
    if roomy and rng.random() < 0.55:
        with parts.on_wall(Kind.OVERHANG, wall, glass, (2, GLASS_TOP)):
            awning(parts, wall, glass, rng.randrange(99))
    parts.lamps.append(Lamp(wall.at(sum(glass) / 2, 1.7, 2.0), 6.5, SHOP_LIGHT, 1.7))


def awning(parts: Parts, wall: Wall, along: Span, variant: int) -> None:
    hem, brow, head = (1.35, 2.05), (1.35, 2.3), (PROUD, GLASS_TOP)
    cloth, crop = picture(stripes, variant), (0, 0, round((along[1] - along[0]) / 0.6), 1)
    parts.solid.quad(wall.slope(along, hem, brow), AS_PAINTED, cloth, crop)
    parts.solid.quad(wall.slope(along, brow, head), AS_PAINTED, cloth, crop)
    parts.trim.quad(wall.slope(along, head, brow), AS_PAINTED, cloth, crop)
    cheek = [(PROUD, hem[1]), hem, brow, head]
    parts.trim.quad([wall.at(along[0], *point) for point in cheek], AS_PAINTED, cloth, (0, 0, 2, 1))
    parts.trim.quad([wall.at(along[1], *point) for point in cheek[::-1]], AS_PAINTED, cloth, (0, 0, 2, 1))


def stoop(parts: Parts, wall: Wall, middle: float, stone: Paint) -> None:
    """Build steps between railings, up to a hooded door."""
    along, steps, rise, tread = (middle - 0.8, middle + 0.8), 4, 0.27, 0.28
    landing, door_top = steps * rise, 3.5
    profile = [((steps - step) * tread, (step + up) * rise) for step in range(steps) for up in (0, 1)]
    moulding(parts.solid, wall, along, [*profile, (0, landing)], stone)
    parts.solid.quad(wall.upright(along, (landing, door_top), PROUD), Paint("#5a2c18"), picture(window_textures.door))
    ledge(parts.trim, wall, (along[0] - 0.2, along[1] + 0.2), (door_top, door_top + 0.3), 0.4, stone)
    parts.note(Kind.SHOP_WINDOW, wall, along, (landing, door_top))
    rail = [(0, landing), (steps * tread, rise), (steps * tread, rise + 0.9), (0, landing + 0.9)]
    with parts.on_wall(Kind.OVERHANG, wall, along, (0, landing)):
        for x in along:
            parts.lace.quad([wall.at(x, *point) for point in rail], IRON, picture(cutout_textures.railing))
    parts.lamps.append(Lamp(wall.at(middle, 1.0, 2.8), 4.5, SHOP_LIGHT, 1.2))


def doors(parts: Parts, wall: Wall, span: Span) -> None:
    for along in divided(*span, DOOR_WIDTH):
        parts.solid.quad(wall.upright(along, (0, GLASS_TOP), PROUD), Paint("#a87828"), picture(window_textures.door))
        parts.note(Kind.SHOP_WINDOW, wall, along, (0, GLASS_TOP))


def foyer(parts: Parts, wall: Wall, reach: float) -> None:
    """Build a row of doors between two posters, under the marquee."""
    case = 1.9
    doors(parts, wall, (case, wall.width - case))
    for left in (0.2, wall.width - case + 0.1):
        parts.solid.quad(wall.upright((left, left + case - 0.3), (1.2, 2.4), PROUD), AS_PAINTED, picture(poster, 1))
    with parts.on_wall(Kind.HANGING_SIGN, wall, (0, wall.width), (GLASS_TOP, 2 * GLASS_TOP)):
        signs.marquee(parts, wall, reach)
