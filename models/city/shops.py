"""Ground floors: shopfronts, stoops and the way into the cinema."""

from random import Random

from ..paint import Paint
from . import glazing, lace, signs
from .parts import AS_PAINTED, IRON, Lamp, Parts, Span, Wall, divided, ledge, moulding
from .pictures import picture, stripes
from .posters import poster

# What is sold, by its place in glazing.DISPLAYS.
TRADES = (
    ("DRUGS", "BOOKS", "RADIO", "LIQUOR", "DELI", "CIGARS", "GROCER", "TOYS", "PAWN"),
    ("GOWNS", "HATS", "TAILOR", "FURS", "MODES"),
    ("DINER", "BAR", "CAFE", "EAT", "LUNCH", "SODA", "PIZZA"),
)
JOINERY = ("#1c4434", "#5c1c1c", "#1c2c50", "#242428", "#2c5c60", "#6a4420")
GILT = Paint("#f0cc78", glow=0.5)
SHOP_LIGHT = "#ffa850"
GLASS_TOP, FASCIA_TOP, DOOR_WIDTH, PROUD = 2.9, 3.85, 1.4, 0.06


def shopfront(parts: Parts, wall: Wall, rng: Random, *, roomy: bool) -> None:
    joinery, trade = Paint(rng.choice(JOINERY)), rng.randrange(len(TRADES))
    left, right = 0.35, wall.width - 0.35
    door, glass = (left, left + DOOR_WIDTH), (left + DOOR_WIDTH, right)
    if rng.random() < 0.5:
        door, glass = (right - DOOR_WIDTH, right), (left, right - DOOR_WIDTH)
    parts.solid.quad(wall.upright(door, (0, GLASS_TOP), PROUD), joinery, picture(glazing.door))
    for along in divided(*glass, 3.0):
        goods = picture(glazing.display, trade + len(TRADES) * rng.randrange(2))
        parts.solid.quad(wall.upright(along, (0, GLASS_TOP), PROUD), joinery, goods)
    ledge(parts.solid, wall, (left, right), (GLASS_TOP, FASCIA_TOP), 0.2, joinery)

    color, lit = rng.choice(signs.NEONS), rng.random() < 0.6
    name = rng.choice(TRADES[trade])
    signs.write(parts, wall.part(left, right, 0.2), name, GLASS_TOP + 0.2, 0.56, signs.neon(color) if lit else GILT)
    if roomy and rng.random() < 0.55:
        awning(parts, wall, glass, rng.randrange(99))
    parts.lamps.append(Lamp(wall.at(sum(glass) / 2, 1.7, 2.0), 6.5, SHOP_LIGHT, 1.7))
    if lit:
        parts.lamps.append(Lamp(wall.at(wall.width / 2, 1.6, FASCIA_TOP), 7.5, color, 1.4))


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
    """Steps between railings, up to a hooded door."""
    along, steps, rise, tread = (middle - 0.8, middle + 0.8), 4, 0.27, 0.28
    landing, door_top = steps * rise, 3.5
    profile = [((steps - step) * tread, (step + up) * rise) for step in range(steps) for up in (0, 1)]
    moulding(parts.solid, wall, along, [*profile, (0, landing)], stone)
    parts.solid.quad(wall.upright(along, (landing, door_top), PROUD), Paint("#5a2c18"), picture(glazing.door))
    ledge(parts.trim, wall, (along[0] - 0.2, along[1] + 0.2), (door_top, door_top + 0.3), 0.4, stone)
    for x in along:
        rail = [(0, landing), (steps * tread, rise), (steps * tread, rise + 0.9), (0, landing + 0.9)]
        parts.lace.quad([wall.at(x, *point) for point in rail], IRON, picture(lace.railing))
    parts.lamps.append(Lamp(wall.at(middle, 1.0, 2.8), 4.5, SHOP_LIGHT, 1.2))


def foyer(parts: Parts, wall: Wall, reach: float) -> None:
    """A row of doors between two posters, under the marquee."""
    case = 1.9
    for along in divided(case, wall.width - case, DOOR_WIDTH):
        parts.solid.quad(wall.upright(along, (0, GLASS_TOP), PROUD), Paint("#a87828"), picture(glazing.door))
    for left in (0.2, wall.width - case + 0.1):
        parts.solid.quad(wall.upright((left, left + case - 0.3), (1.2, 2.4), PROUD), AS_PAINTED, picture(poster, 1))
    signs.marquee(parts, wall, reach)
