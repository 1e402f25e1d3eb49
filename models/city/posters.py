"""These billboards sell invented products. Each is painted square, and hung about twice as wide as high."""

import numpy as np

from .canvas import WHOLE, Canvas

CREAM = "#f0e0b8"
RED = "#c82c20"
NAVY = "#18244c"
GOLD = "#f0b030"
TEAL = "#1c7c80"


def _rays(canvas: Canvas, x: float, y: float, color: str) -> None:
    for angle in np.linspace(0, 2 * np.pi, 12, endpoint=False):
        canvas.shape([(x, y), *((x + 2 * np.cos(a), y + 4 * np.sin(a)) for a in (angle, angle + 0.26))], color)


def _soda(canvas: Canvas) -> None:
    canvas.box(WHOLE, RED)
    _rays(canvas, 0.17, 0.5, "#dc4c28")
    canvas.oval(0.17, 0.5, 0.135, 0.3, CREAM)
    half = np.array([(0.045, 0.12), (0.05, 0.5), (0.018, 0.68), (0.018, 0.88)])
    canvas.shape(np.add(np.vstack([half, half[::-1] * (-1, 1)]), (0.17, 0)), "#3c1c10")
    canvas.box((0.122, 0.28, 0.218, 0.44), GOLD)
    canvas.write("COMET", (0.38, 0.46, 0.92, 0.82), 0.036, CREAM)
    canvas.write("ICE COLD SODA", (0.37, 0.17, 0.93, 0.32), 0.013, GOLD)


def _picture_show(canvas: Canvas) -> None:
    canvas.fade(WHOLE, "#a03058", NAVY)
    canvas.shape([(0.76, 0.62), (0.84, 0.62), (0.96, 0), (0.62, 0)], "#a8d860")
    canvas.oval(0.8, 0.76, 0.06, 0.11, "#80e0d0")
    canvas.oval(0.8, 0.68, 0.16, 0.075, "#d0d4dc")
    for x in np.arange(0, 1, 0.05):
        canvas.box((x, 0, x + 0.045, canvas.rng.uniform(0.08, 0.24)), "#100c20")
    canvas.write("ATOMIC", (0.07, 0.65, 0.57, 0.86), 0.024, CREAM)
    canvas.write("TERROR", (0.07, 0.3, 0.62, 0.56), 0.03, GOLD)


def _coffee(canvas: Canvas) -> None:
    canvas.box(WHOLE, GOLD)
    _rays(canvas, 0.8, 0.35, "#f4cc60")
    canvas.oval(0.8, 0.2, 0.15, 0.06, NAVY)
    canvas.oval(0.91, 0.43, 0.045, 0.1, CREAM)
    canvas.shape([(0.74, 0.2), (0.86, 0.2), (0.9, 0.58), (0.7, 0.58)], CREAM)
    canvas.oval(0.8, 0.58, 0.1, 0.05, "#3c1c10")
    canvas.write("SUNUP", (0.07, 0.5, 0.61, 0.84), 0.036, RED)
    canvas.write("COFFEE", (0.07, 0.17, 0.58, 0.36), 0.02, NAVY)


def _airline(canvas: Canvas) -> None:
    canvas.fade(WHOLE, "#70c0b8", TEAL)
    canvas.oval(0.22, 0.5, 0.16, 0.34, GOLD)
    canvas.line([(0.08, 0.4), (0.38, 0.62)], 0.05, CREAM)
    canvas.shape([(0.28, 0.55), (0.14, 0.88), (0.2, 0.5), (0.25, 0.14)], CREAM)
    canvas.write("FLY", (0.5, 0.5, 0.9, 0.85), 0.04, CREAM)
    canvas.write("TO THE SUN", (0.46, 0.17, 0.94, 0.34), 0.015, NAVY)


POSTERS = (_soda, _picture_show, _coffee, _airline)


def poster(canvas: Canvas) -> None:
    canvas.alpha = 0.22  # It is floodlit.
    POSTERS[canvas.variant](canvas)
    canvas.line([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)], 0.04, CREAM)
