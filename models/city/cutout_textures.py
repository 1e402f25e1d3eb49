"""These pictures have holes in them, for ironwork, road paint, letters and glows. They save many triangles."""

import numpy as np

from matinee.models.geometry.shapes import circle

from .canvas import Canvas, blend
from .lettering import STROKES, strokes

COVER = "#000000"
SHINE = "#ffffff"
LETTER_BOX = (0.44, 0.62)  # A letter fills this share of its picture. The rest is room for its halo.


def letter(canvas: Canvas) -> None:
    lines = [(line - 0.5) * LETTER_BOX + 0.5 for line in strokes(list(STROKES)[canvas.variant])]
    for line in lines:
        canvas.line(line, 0.2, "#606060")
    canvas.blur(0.07)
    canvas.alpha = 1
    for line in lines:
        canvas.line(line, 0.095, SHINE)


def halo(canvas: Canvas) -> None:
    for share in np.linspace(0, 0.98, 40):
        canvas.oval(0.5, 0.5, (1 - share) / 2, (1 - share) / 2, blend(COVER, SHINE, share**1.6))


def bulbs(canvas: Canvas) -> None:
    canvas.oval(0.5, 0.5, 0.5, 0.5, "#505050")
    canvas.oval(0.5, 0.5, 0.27, 0.27, SHINE)


def railing(canvas: Canvas) -> None:
    canvas.alpha = 1
    for bar in [(0, 0.9, 1, 0.98), (0, 0.02, 1, 0.16), *((x, 0.1, x + 0.04, 0.9) for x in np.arange(0.08, 1, 0.2))]:
        canvas.box(bar, COVER)


def ladder(canvas: Canvas) -> None:
    canvas.alpha = 1
    for bar in [(0.02, 0, 0.14, 1), (0.86, 0, 0.98, 1), *((0.1, y, 0.9, y + 0.15) for y in (0.05, 0.38, 0.71))]:
        canvas.box(bar, COVER)


def truss(canvas: Canvas) -> None:
    canvas.alpha = 1
    canvas.line([(0, 0), (1, 1), (0, 1), (1, 0)], 0.045, COVER)
    for x in (0, 0.92):
        canvas.box((x, 0, x + 0.08, 1), COVER)


def _wear(canvas: Canvas) -> None:
    canvas.alpha = 0
    for _ in range(260):
        size = canvas.rng.uniform(0.003, 0.014)
        canvas.oval(canvas.rng.random(), canvas.rng.random(), 2 * size, size, COVER)


def stripe(canvas: Canvas) -> None:
    canvas.alpha = 0.8
    canvas.box((0.25, 0.02, 0.75, 0.98), COVER)
    _wear(canvas)


def arrow(canvas: Canvas) -> None:
    canvas.alpha = 0.6
    canvas.shape([(0.5, 0.95), (0.2, 0.62), (0.4, 0.62), (0.4, 0.33), (0.6, 0.33), (0.6, 0.62), (0.8, 0.62)], COVER)
    canvas.write("EXIT", (0.2, 0.06, 0.8, 0.25), 0.035, COVER)
    _wear(canvas)


def manhole(canvas: Canvas) -> None:
    for ring, radius in enumerate(np.linspace(0.48, 0.06, 7)):
        canvas.alpha = 0.45 if ring % 2 else 0.95
        canvas.oval(0.5, 0.5, radius, radius, COVER)


def stain(canvas: Canvas) -> None:
    """Paint oil, soot, or the shade beneath a car."""
    canvas.alpha = 0.7
    canvas.oval(0.5, 0.5, 0.37, 0.37, COVER)
    canvas.blur(0.11)


def glyph(canvas: Canvas) -> None:
    """Paint a column of unearthly writing."""
    rng = canvas.rng
    for foot in np.arange(0.04, 0.95, 0.24):
        points = [(rng.choice((0.25, 0.5, 0.75)), foot + rng.choice((0, 0.08, 0.16))) for _ in range(5)]
        canvas.line(points, 0.03, SHINE)
        canvas.oval(*points[0], 0.08, 0.025, SHINE)


def sigil(canvas: Canvas) -> None:
    """Paint rings round a star of seven points."""
    canvas.oval(0.5, 0.5, 0.46, 0.46, "#404040")
    canvas.blur(0.03)
    for radius, width in ((0.46, 0.016), (0.37, 0.008), (0.11, 0.012)):
        canvas.line(0.5 + radius * circle(40)[np.arange(41) % 40], width, SHINE)
    canvas.line(0.5 + 0.37 * circle(7)[np.arange(8) * 3 % 7], 0.008, SHINE)
    for spoke in circle(28):
        canvas.line(0.5 + np.outer((0.395, canvas.rng.choice((0.4, 0.435))), spoke), 0.016, SHINE)


def veins(canvas: Canvas) -> None:
    """Paint glowing roots that fork outward from the middle."""
    tips = [(np.full(2, 0.5), angle) for angle in np.linspace(0, 2 * np.pi, 6, endpoint=False)]
    for step in range(7):
        grown = []
        for start, angle in tips:
            for _ in range(1 + (canvas.rng.random() < 0.4)):
                turn = angle + canvas.rng.uniform(-0.8, 0.8)
                grown.append((start + 0.068 * np.array([np.cos(turn), np.sin(turn)]), turn))
                canvas.line([start, grown[-1][0]], 0.02 - 0.002 * step, blend(SHINE, COVER, step / 9))
        tips = grown
