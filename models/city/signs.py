"""This module builds lettering, neon and the cinema's marquee."""

from matinee.models.paint import Paint

from . import cutout_textures
from .fixtures import Kind, Lamp
from .lettering import STROKES
from .parts import AS_PAINTED, IRON, Parts, ledge
from .pictures import picture
from .posters import poster
from .walls import Span, Wall

NEONS = ("#ff3828", "#28e8ff", "#ff48a8", "#50ff78", "#ffa828", "#ff3828")
CLEARANCE = 0.05  # This is the gap between a sign and its board.
BULBS = Paint("#ffc878", glow=4.5)
BOARD = Paint("#1c1822")


def neon(color: str) -> Paint:
    return Paint(color, glow=4.0)


def write(parts: Parts, wall: Wall, text: str, foot: float, height: float, paint: Paint) -> None:
    """Write a line of letters in the middle of a wall, narrowed if it would not fit."""
    pitch = min(0.92 * height, 0.9 * wall.width / len(text))
    reach_across, reach_up = 0.31 * pitch / cutout_textures.LETTER_BOX[0], 0.5 * height / cutout_textures.LETTER_BOX[1]
    for place, letter in enumerate(text):
        if letter in STROKES:
            x, z = wall.width / 2 + (place - (len(text) - 1) / 2) * pitch, foot + height / 2
            corners = wall.upright((x - reach_across, x + reach_across), (z - reach_up, z + reach_up), CLEARANCE)
            parts.lace.quad(corners, paint, picture(cutout_textures.letter, list(STROKES).index(letter)))


def bulb_row(parts: Parts, wall: Wall, foot: float, size: float = 0.24) -> None:
    corners = wall.upright((0, wall.width), (foot, foot + size), CLEARANCE)
    parts.lace.quad(corners, BULBS, picture(cutout_textures.bulbs), (0, 0, round(wall.width / size), 1))


def blade_sign(parts: Parts, wall: Wall, along: float, text: str, up: Span, color: str) -> None:
    """A blade sign stands out from the wall with its letters in a column, to be read from along the street."""
    with parts.on_wall(Kind.HANGING_SIGN, wall, (along, along), up):
        _blade(parts, wall, along, text, up, color)


def _blade(parts: Parts, wall: Wall, along: float, text: str, up: Span, color: str) -> None:
    thickness, depth, margin = (along - 0.14, along + 0.14), 1.35, 0.3
    pitch = min(1.15, (up[1] - up[0] - 2 * margin) / len(text))
    top = up[0] + len(text) * pitch + 2 * margin
    ledge(parts.solid, wall.part(0, wall.width, 0.2), thickness, (up[0], top), depth - 0.2, BOARD)
    parts.trim.quad(wall.upright((along - 0.04, along + 0.04), (up[0], top), depth + CLEARANCE), neon(color))
    for side in wall.flanks(thickness, (0.2, depth)):
        for place, letter in enumerate(text):
            write(parts, side, letter, top - margin - (place + 0.86) * pitch, 0.72 * pitch, neon(color))
        bulb_row(parts, side, up[0] + 0.03, 0.19)
        bulb_row(parts, side, top - 0.22, 0.19)
    parts.lamps.append(Lamp(wall.at(along, 2.0, (up[0] + top) / 2 - 0.5), 9.5, color, 2.0))


def marquee(parts: Parts, wall: Wall, depth: float) -> None:
    """Build a canopy edged with bulbs, with the bill on its lit faces and the house's name in neon above."""
    along, foot, head, red = (0.5, wall.width - 0.5), 3.2, 5.0, Paint("#a01c1c")
    depth -= 2 * CLEARANCE
    ledge(parts.solid, wall, along, (foot, head), depth, red)
    front = wall.part(*along, depth)
    left, right = wall.flanks(along, (0, depth))
    for face, bill in ((front, ("ATOMIC TERROR", "FROM SPACE")), (left, ("NOW", "ON")), (right, ("NOW", "ON"))):
        parts.solid.quad(
            face.upright((0.1, face.width - 0.1), (foot + 0.3, head - 0.3), 0.02), Paint("#d8b878", glow=0.5)
        )
        write(parts, face, bill[0], foot + 0.95, 0.42, Paint("#301010"))
        write(parts, face, bill[1], foot + 0.42, 0.36, Paint("#801010"))
        bulb_row(parts, face, foot + 0.03)
        bulb_row(parts, face, head - 0.27)
    crest = wall.part(along[0] + 0.4, along[1] - 0.4, depth - 0.4)
    ledge(parts.solid, crest, (0, crest.width), (head, head + 1.3), 0.2, BOARD)
    write(parts, crest.part(0, crest.width, 0.2), "MATINEE", head + 0.22, 0.85, neon(NEONS[1]))
    parts.lamps.append(Lamp(wall.at(wall.width / 2, depth + 0.8, foot - 0.4), 10, BULBS.color, 1.8))


def billboard(parts: Parts, wall: Wall, roof: float, top: float, variant: int) -> None:
    """A billboard stands on a trestle, with a poster to either side."""
    foot, along, half = top - wall.width / 2, (0, wall.width), 0.1
    ledge(parts.solid, wall.part(*along, -half), along, (foot, top), 2 * half, IRON)
    for side, face in enumerate((wall, wall.back)):
        parts.solid.quad(
            face.upright(along, (foot, top), half + CLEARANCE), AS_PAINTED, picture(poster, variant + side)
        )
    parts.lace.quad(wall.upright(along, (roof, foot)), IRON, picture(cutout_textures.truss), (0, 0, 3, 1))
