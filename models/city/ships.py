"""This module builds the harbor's ships. Each points along Y, with its waterline at a height of 0."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import lathe, loft, polygon, tube
from matinee.models.paint import Paint, Pattern

from .parts import IRON, Faces
from .walls import around, divided, walls_round

WHITE = Paint("#d0c8b8", glow=0.15)
BUFF = Paint("#b08848")
DECK = Paint("#6c5440")
RED_LEAD = Paint("#8c2c20")
PORTHOLE = Paint("#ffd080", glow=2.2)
RIDING_LIGHT = Paint("#fff0d0", glow=6)
FREIGHTER_LENGTH = 52.0
FREIGHTER_BEAM = 9.0
FREIGHTER_HEIGHT = 21.0
TUG_LENGTH = 15.0
TUG_BEAM = 4.8
TUG_HEIGHT = 8.5
# Each station has its place from stern to bow, its share of the beam, and its share of the freeboard.
STATIONS = ((-1, 0.35, 1.15), (-0.85, 0.85, 1.08), (-0.4, 1, 1), (0.4, 1, 1), (0.75, 0.65, 1.2), (1, 0.02, 1.5))


def freighter(color: str, funnel: str) -> Mesh:
    faces, deck = Faces(), 4.2
    faces.add(_hull(FREIGHTER_LENGTH, FREIGHTER_BEAM, deck, Paint(color, Pattern.PLATING, tile=9)))
    for across, along, y, foot in ((4, 7, -2, deck), (3.3, 5.2, -1, deck + 2.4), (3.9, 1.6, 2.4, deck + 4.8)):
        _cabin(faces, across, along, y, foot)
    faces.add(_funnel(1.5, 6.5, funnel).moved((0, -3, deck + 4.8)))
    for y in (-17, 13.5):
        faces.block(around(0, y, 2.4, 5), (deck, deck + 1), Paint("#485444"))
        faces.add(_mast(FREIGHTER_HEIGHT - deck - 1).moved((0, y, deck)))
        for reach in (-7, 7):
            faces.add(tube([(0, y, deck + 2), (0.2 * reach, y + reach, deck + 10)], 0.17, BUFF, sides=3))
    return faces.mesh()


def tug() -> Mesh:
    faces, deck = Faces(), 1.2
    faces.add(_hull(TUG_LENGTH, TUG_BEAM, deck, Paint("#282828")))
    _cabin(faces, 1.4, 3.4, 0, deck, RED_LEAD)
    _cabin(faces, 1.2, 1.1, 2.2, deck + 2.4)
    faces.add(_funnel(0.75, 3.6, "#c89830").moved((0, -0.8, deck + 2.4)))
    faces.add(_mast(TUG_HEIGHT - deck - 1).moved((0, -3.6, deck)))
    return faces.mesh()


def _hull(length: float, beam: float, freeboard: float, paint: Paint) -> Mesh:
    """Build flared sides over a red waterline, and a deck."""
    along, across, up = np.array(STATIONS).T

    def outline(flare: float, rake: float, heights: float | np.ndarray) -> np.ndarray:
        side = np.column_stack([across * flare * beam / 2, along * rake * length / 2, heights + 0 * up])
        return np.vstack([side, side[::-1] * (-1, 1, 1)])

    keel, boot, rail = outline(0.8, 0.9, -0.2), outline(0.86, 0.92, 0.2 * freeboard), outline(1, 1, up * freeboard)
    sides = loft([keel, boot], RED_LEAD, capped=False) + loft([boot, rail], paint, capped=False)
    return sides + join(polygon(rail[[n, n + 1, -n - 2, -n - 1]], DECK) for n in range(len(STATIONS) - 1))


def _cabin(faces: Faces, across: float, along: float, y: float, foot: float, paint: Paint = WHITE) -> None:
    plan = around(0, y, across, along)
    faces.block(plan, (foot, foot + 2.4), paint, DECK)
    for wall in walls_round(plan):
        for left, right in divided(0, wall.width, 1.6):
            middle = (left + right) / 2
            faces.quad(wall.upright((middle - 0.3, middle + 0.3), (foot + 1.2, foot + 1.8), 0.05), PORTHOLE)


def _funnel(radius: float, height: float, color: str) -> Mesh:
    stack = lathe([(radius, 0), (radius, 0.78 * height)], Paint(color, glow=0.2), sides=8)
    return (stack + lathe([(radius, 0.78 * height), (radius, height)], IRON, sides=8)).turned(pitch=5)


def _mast(height: float) -> Mesh:
    light = lathe([(0, height), (0.28, height + 0.3), (0, height + 0.6)], RIDING_LIGHT, sides=3)
    return lathe([(0.02 * height, 0), (0.1, height)], BUFF, sides=3) + light
