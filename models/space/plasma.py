"""The burning heart of a plasma torpedo. A scene wraps it in flames."""

from ..model import Model, Rig
from ..paint import Paint, Pattern
from ..shapes import circle, hull

CORE = Paint("#40ffb8", Pattern.MOTTLED, tile=2, glow=2.4, livery=True)
TEARDROP = ((-3.4, 0, 0, 0), (-1.6, 0.5, 0.5, 0), (0, 1.05, 1.05, 0), (0.7, 0.85, 0.85, 0), (1.15, 0, 0, 0))


def plasma() -> Model:
    return Rig().finish(hull(circle(10), TEARDROP, CORE, sharp=False))
