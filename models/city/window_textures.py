"""This module paints windows, doors and shop displays, and whole walls for buildings seen from afar."""

from itertools import product

import numpy as np

from .canvas import TRUE_TONE, WHOLE, Box, Canvas, blend

LAMPS = ("#ffb858", "#ffa040", "#ffcc80", "#e88434", "#ffc068", "#b87838", "#f0d098", "#ffac50")
CURTAINS = ("#b8502c", "#d89a50", "#7c8a40", "#e0b070", "#a03830")
BACKDROPS = (
    ("#783818", "#e09848"),
    ("#c87838", "#f0b868"),
    ("#905020", "#f0b060"),
    ("#204838", "#88a870"),
    ("#602030", "#d87060"),
)
GOODS = ("#b03424", "#286870", "#e0c088", "#d08820", "#3c5c2c", "#5c2c20", "#283858")
SILHOUETTE = "#3a1e14"
REVEAL = "#3c3c3c"
WALL_BAYS = 6  # One picture has this many windows across and up.
TOWER_BAYS = 16


def _pane(canvas: Canvas, box: Box, *, lit: bool, steps: int = 16) -> str:
    """Fill in the glass, and return the colour behind it."""
    canvas.alpha = 1
    lamp = canvas.rng.choice(LAMPS)
    foot, head = (blend(lamp, "#803010", 0.45), lamp) if lit else canvas.time_of_day.glass
    canvas.fade(box, foot, head, steps)
    return head


def _sash(canvas: Canvas, *, lit: bool) -> None:
    rng = canvas.rng
    light = _pane(canvas, WHOLE, lit=lit)
    if lit and canvas.variant == 0:  # Someone has come to see what the noise is.
        canvas.oval(0.42, 0.37, 0.085, 0.066, SILHOUETTE)
        canvas.shape([(0.2, 0), (0.66, 0), (0.62, 0.25), (0.42, 0.32), (0.23, 0.25)], SILHOUETTE)
    if not lit:
        canvas.shape([(0, 0.35), (1, 0.8), (1, 0.95), (0, 0.5)], blend(*canvas.time_of_day.glass, 0.95))
    canvas.alpha = float(lit)
    if canvas.variant % 2:
        cloth = rng.choice(CURTAINS) if lit else "#8a8478"
        drape = np.array([(0, 0), (0.2, 0), (0.17, 0.35), (0.36, 0.65), (0.46, 1), (0, 1)])
        canvas.shape(drape, cloth)
        canvas.shape(drape * (-1, 1) + (1, 0), cloth)
    elif canvas.variant % 3:
        canvas.box((0, rng.uniform(0.5, 0.8), 1, 1), blend(light, "#c07830", 0.5) if lit else "#a09884")
    canvas.alpha = 0
    bars = [(0, 0, 0.13, 1), (0.87, 0, 1, 1), (0, 0, 1, 0.05), (0, 0.9, 1, 1), (0, 0.47, 1, 0.51), (0.48, 0.5, 0.52, 1)]
    for bar in bars:
        canvas.box(bar, TRUE_TONE)
    for shadow in ((0, 0, 0.06, 1), (0.94, 0, 1, 1), (0, 0.94, 1, 1)):  # These set the frame back in the wall.
        canvas.box(shadow, REVEAL)


def lit_window(canvas: Canvas) -> None:
    _sash(canvas, lit=True)


def dark_window(canvas: Canvas) -> None:
    _sash(canvas, lit=False)


def door(canvas: Canvas) -> None:
    canvas.box(WHOLE, "#606060")
    for left in (0.1, 0.52):
        canvas.alpha = 0
        canvas.box((left, 0.01, left + 0.38, 0.76), TRUE_TONE)
        canvas.box((left + 0.07, 0.07, left + 0.31, 0.28), "#808080")
        _pane(canvas, (left + 0.07, 0.36, left + 0.31, 0.7), lit=True)
    _pane(canvas, (0.1, 0.81, 0.9, 0.95), lit=True)


def _shelves(canvas: Canvas) -> None:
    rng = canvas.rng
    for shelf in (0.2, 0.39, 0.58):
        canvas.box((0, shelf - 0.02, 1, shelf), SILHOUETTE)
        for left in (0.06, 0.29, 0.52, 0.75):  # Each line of goods has a few boxes, jars or bottles.
            color, tall, neck = rng.choice(GOODS), rng.uniform(0.06, 0.12), rng.choice((0, 0.008, 0.016))
            for x in left + 0.02 + 0.052 * np.arange(rng.randint(2, 4)):
                canvas.box((x - 0.02, shelf, x + 0.02, shelf + tall), color)
                canvas.box((x - neck, shelf + tall, x + neck, shelf + tall + 0.03 * bool(neck)), color)
                canvas.box((x - 0.012, shelf + 0.02, x + 0.012, shelf + 0.04), "#e8d0a0")


def _mannequins(canvas: Canvas) -> None:
    for x in (0.2, 0.5, 0.8):
        canvas.line([(x, 0.15), (x, 0.66)], 0.02, SILHOUETTE)
        canvas.oval(x, 0.69, 0.028, 0.038, "#a86848")
        dress = [(-0.11, 0.27), (0.11, 0.27), (0.025, 0.5), (0.06, 0.63), (-0.06, 0.63), (-0.025, 0.5)]
        canvas.shape(np.add(dress, (x, 0)), canvas.rng.choice(GOODS))
        canvas.oval(x, 0.72, 0.06, 0.012, SILHOUETTE)


def _counter(canvas: Canvas) -> None:
    canvas.box((0, 0, 1, 0.36), "#2c7a70")
    canvas.box((0, 0.36, 1, 0.39), "#fff0d0")
    for x in (0.14, 0.38, 0.62, 0.86):
        canvas.line([(x, 0.1), (x, 0.27)], 0.015, "#d0d0c0")
        canvas.oval(x, 0.28, 0.06, 0.025, "#d03024")
        canvas.line([(x, 0.68), (x, 0.9)], 0.008, SILHOUETTE)
        canvas.oval(x, 0.67, 0.04, 0.04, "#fff8e0")
        canvas.box((x - 0.09, 0.39, x - 0.04, canvas.rng.uniform(0.43, 0.55)), canvas.rng.choice(GOODS))


DISPLAYS = (_shelves, _mannequins, _counter)


def display(canvas: Canvas) -> None:
    """Paint a shop window over a panelled riser. Its variant, by the length of DISPLAYS, says what is sold."""
    canvas.alpha = 1
    canvas.fade(WHOLE, *BACKDROPS[canvas.variant % len(BACKDROPS)])
    canvas.box((0, 0.8, 1, 1), "#a86c30")
    DISPLAYS[canvas.variant % len(DISPLAYS)](canvas)
    canvas.alpha = 0
    bars = [(0, 0, 1, 0.16), (0, 0, 0.03, 1), (0.97, 0, 1, 1), (0, 0.79, 1, 0.82), (0, 0.96, 1, 1)]
    for bar in bars + [(x - 0.006, 0.8, x + 0.006, 1) for x in np.linspace(0, 1, 7)]:
        canvas.box(bar, TRUE_TONE)
    for left in (0.06, 0.53):
        canvas.box((left, 0.03, left + 0.41, 0.12), "#848484")


def arcade(canvas: Canvas) -> None:
    """Paint tall arches, floodlit from below."""
    canvas.fade(WHOLE, "#e0e0e0", "#606060")
    for x in (0.2, 0.5, 0.8):
        canvas.box((x - 0.08, 0.08, x + 0.08, 0.7), "#303030")
        canvas.oval(x, 0.7, 0.08, 0.11, "#303030")


def _bays(canvas: Canvas, count: int) -> list[Box]:
    canvas.box(WHOLE, TRUE_TONE)
    return bay_boxes(count)


def bay_boxes(count: int) -> list[Box]:
    return [(x / count, y / count, (x + 1) / count, (y + 1) / count) for x, y in product(range(count), repeat=2)]


def wall_window(variant: int) -> tuple[float, float]:
    """Give the sides of a window in its bay. Odd variants have the wide ones of a loft."""
    return (0.14, 0.86) if variant % 2 else (0.27, 0.73)


def wall(canvas: Canvas) -> None:
    """Paint storeys of sash windows."""
    left, right = wall_window(canvas.variant)
    for bay in _bays(canvas, WALL_BAYS):
        canvas.frame, canvas.alpha = bay, 0
        canvas.box((0, 0, 1, 0.04), "#a0a0a0")
        canvas.box((left - 0.05, 0.78, right + 0.05, 0.88), "#ececec")
        canvas.box((left - 0.05, 0.14, right + 0.05, 0.2), "#ececec")
        canvas.box((left - 0.03, 0.09, right + 0.03, 0.14), "#787878")
        _pane(canvas, (left, 0.2, right, 0.77), lit=canvas.rng.random() < canvas.time_of_day.lit_share, steps=4)
        canvas.alpha = 0
        canvas.box((left, 0.47, right, 0.49), "#808080")
        canvas.box((0.49, 0.2, 0.51, 0.77), "#808080")


def tower(canvas: Canvas) -> None:
    """Paint strips of windows between unbroken piers, lit a floor at a time as offices are."""
    busy = [canvas.rng.choice((0.15, 0.4, 0.8, 1.9)) * canvas.time_of_day.lit_share for _ in range(TOWER_BAYS)]
    for place, bay in enumerate(_bays(canvas, TOWER_BAYS)):
        shift = 0.1 * (-1) ** (place // TOWER_BAYS) * (canvas.variant % 2)  # This pairs the strips.
        canvas.frame, canvas.alpha = bay, 0
        canvas.box((0.25 + shift, 0, 0.72 + shift, 1), "#808080")
        lit = canvas.rng.random() < busy[place % TOWER_BAYS]
        _pane(canvas, (0.25 + shift, 0.22, 0.72 + shift, 0.75), lit=lit, steps=2)
