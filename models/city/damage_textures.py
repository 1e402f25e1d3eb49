"""These pictures show damage: broken and burning windows, gutted walls, and the marks of shot and fire."""

from itertools import pairwise, product

import numpy as np

from matinee.models.geometry.shapes import circle
from matinee.models.geometry.vectors import Array

from . import window_textures
from .canvas import TRUE_TONE, WHOLE, Box, Canvas, blend

VOID = "#100e12"
SOOT = "#24201f"
SHARDS = ("#485c78", "#344058", "#60748c")
GLINT = "#a8bcd0"
FLAMES = ("#a02808", "#f06010", "#ffa030", "#ffe090")
WET = "#1c2028"
POOL = "#485c74"
SPALL = "#b8a494"
WALL_STYLES = 2


def _jagged(canvas: Canvas, x: float, y: float, radius: float, points: int, roughness: float) -> Array:
    lengths = [[1 - roughness * canvas.rng.random() * (0.4 + 0.6 * (place % 2))] for place in range(points)]
    return np.asarray(circle(points) * lengths * radius + (x, y))


def _shards(canvas: Canvas, box: Box, count: int, colors: tuple[str, ...] = SHARDS) -> None:
    """Paint the teeth of glass that are left round a frame."""
    left, bottom, right, top = box
    corners, rng = np.array([(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]), canvas.rng
    for start, end in pairwise(corners):
        cuts = [0, *sorted(rng.random() for _ in range(count)), 1]
        for near, far in pairwise(cuts):
            first, second = start + (end - start) * near, start + (end - start) * far
            root = first + (second - first) * rng.random()
            inward = corners[:4].mean(axis=0) - root
            tip, notch = root + inward * rng.uniform(0.1, 0.8) ** 2, (root + second) / 2 + inward * rng.uniform(0, 0.15)
            canvas.shape([first, second, notch, tip], rng.choice(colors))
            if colors is SHARDS and rng.random() < 0.6:
                canvas.line([first, tip], 0.009, GLINT)


def _flames(canvas: Canvas, box: Box) -> None:
    left, bottom, right, top = box
    canvas.alpha = 1
    canvas.fade(box, FLAMES[1], "#501004", 6)
    for height, color in zip((1.0, 0.8, 0.55, 0.3), FLAMES, strict=True):
        tongues = [
            (x, bottom + (top - bottom) * height * (canvas.rng.uniform(0.6, 1) if place % 2 else 0.4))
            for place, x in enumerate(np.linspace(left, right, 9))
        ]
        canvas.shape([(right, bottom), (left, bottom), *tongues], color)


def _frame(canvas: Canvas, color: str) -> None:
    """Paint a sash whose middle rail has snapped."""
    canvas.alpha = 0
    for bar in ((0, 0, 0.12, 1), (0.88, 0, 1, 1), (0, 0, 1, 0.05), (0, 0.92, 1, 1)):
        canvas.box(bar, color)
    side = canvas.variant % 2
    canvas.line([(side, 0.5), (canvas.rng.uniform(0.35, 0.65), canvas.rng.uniform(0.25, 0.45))], 0.04, color)


def broken_window(canvas: Canvas) -> None:
    canvas.box(WHOLE, VOID)
    canvas.alpha = 0.75
    _shards(canvas, (0.12, 0.05, 0.88, 0.92), 2)
    _frame(canvas, "#808080")


def burning_window(canvas: Canvas) -> None:
    _flames(canvas, WHOLE)
    canvas.blur(0.03)
    canvas.alpha = 0
    _shards(canvas, (0.12, 0.05, 0.88, 0.92), 1, (VOID,))
    _frame(canvas, SOOT)


def broken_door(canvas: Canvas) -> None:
    """Paint a pair of doors with their glass gone, and one blown in."""
    window_textures.door(canvas)
    for pane in ((0.17, 0.36, 0.41, 0.7), (0.1, 0.81, 0.9, 0.95)):
        canvas.alpha = 0
        canvas.box(pane, VOID)
        canvas.alpha = 0.75
        _shards(canvas, pane, 1)
    canvas.alpha = 0
    canvas.box((0.52, 0.01, 0.9, 0.76), VOID)
    canvas.shape([(0.9, 0.01), (0.9, 0.7), (0.74, 0.62), (0.68, 0.03)], "#707070")


def broken_display(canvas: Canvas) -> None:
    """Paint a dark shop with its shelves thrown down."""
    canvas.fade(WHOLE, "#302824", VOID)
    canvas.alpha = 0.5
    for _ in range(4):
        x, y = canvas.rng.uniform(0.1, 0.6), canvas.rng.uniform(0.2, 0.55)
        canvas.line([(x, y), (x + 0.35, y + canvas.rng.uniform(-0.25, 0.2))], 0.025, "#583820")
    canvas.alpha = 0.75
    _shards(canvas, (0.03, 0.16, 0.97, 0.79), 4)
    canvas.alpha = 0
    for bar in ((0, 0, 1, 0.16), (0, 0, 0.03, 1), (0.97, 0, 1, 1), (0, 0.79, 1, 0.82), (0, 0.96, 1, 1)):
        canvas.box(bar, TRUE_TONE)


def damaged_wall(canvas: Canvas) -> None:
    """Paint over a wall of windows. The later variants are gutted, and keep the holes that the earlier ones have."""
    gutted, canvas.variant = divmod(canvas.variant, WALL_STYLES)
    canvas.rng.seed(canvas.variant)
    window_textures.wall(canvas)
    left, right = window_textures.wall_window(canvas.variant)
    bays = window_textures.bay_boxes(window_textures.WALL_BAYS)
    for bay, luck in zip(bays, [canvas.rng.random() for _ in bays], strict=True):
        if luck < (0.92 if gutted else 0.5):
            canvas.frame, canvas.alpha = bay, 0
            if luck < (0.55 if gutted else 0.2):
                for spread, color in ((0.2, "#8c8c8c"), (0.12, "#686868"), (0.04, "#484848")):
                    soot = [
                        (left, 0.1),
                        (right, 0.1),
                        (right + spread, 0.8),
                        (right, 1),
                        (left, 1),
                        (left - spread, 0.8),
                    ]
                    canvas.shape(soot, color)
            canvas.box((left, 0.2, right, 0.77), VOID)
            canvas.alpha = 0.6
            _shards(canvas, (left, 0.2, right, 0.77), 0)
            if gutted and luck < 0.12:
                _flames(canvas, (left, 0.2, right, 0.77))


# The rest are laid over a wall or the road. Their alpha is cover, and their colour is lit like paint.


def soot(canvas: Canvas) -> None:
    """Paint the tongue that fire leaves above an opening."""
    canvas.box(WHOLE, SOOT)
    for share in np.linspace(0, 1, 7):
        canvas.alpha = 0.25 + 0.72 * share
        half = 0.4 - 0.2 * share
        tips = [
            (0.5 + half * x, canvas.rng.uniform(0.6, 1) * (0.95 - 0.5 * share - 0.3 * x * x))
            for x in (1, 0.5, 0, -0.5, -1)
        ]
        canvas.shape([(0.27, 0.06), (0.73, 0.06), *tips], SOOT)
    canvas.blur(0.05)


def scorch(canvas: Canvas) -> None:
    canvas.box(WHOLE, SOOT)
    for share in np.linspace(0, 1, 6):
        canvas.alpha = 0.2 + 0.68 * share
        canvas.shape(_jagged(canvas, 0.5, 0.5, 0.48 - 0.26 * share, 26, 0.5), SOOT)
    canvas.blur(0.02)


def bullet_holes(canvas: Canvas) -> None:
    """Paint a run of holes from left to right, on a picture that is drawn twice as wide as it is high."""
    canvas.box(WHOLE, SPALL)
    rng = canvas.rng
    for x in np.linspace(0.07, 0.93, 17):
        place, size = (x + rng.uniform(-0.03, 0.03), 0.3 + 0.4 * x + rng.uniform(-0.2, 0.2)), rng.uniform(0.045, 0.1)
        for share, rise, alpha, color in (
            (1.15, -0.2, 0.55, SPALL),
            (0.7, 0.1, 0.85, "#483c38"),
            (0.42, 0.15, 1, VOID),
        ):
            canvas.alpha = alpha
            canvas.shape(_jagged(canvas, 0, rise * size, size * share, 9, 0.75) * (0.5, 1) + place, color)


def shell_hole(canvas: Canvas) -> None:
    """Paint a breach with cracks round it, bared brick at its lip, and a shadow under its top edge."""
    scorch(canvas)
    canvas.alpha = 1
    for spoke in circle(9):
        bends = [0.5 + spoke * reach + canvas.rng.uniform(-0.03, 0.03) for reach in (0.2, 0.29, 0.36, 0.44)]
        canvas.line(bends, 0.011, VOID)
    canvas.alpha = 0.8
    canvas.shape(_jagged(canvas, 0.5, 0.49, 0.34, 22, 0.45), "#847468")
    canvas.alpha, brick = 1, np.array((0.062, 0.03))
    lip = np.array([0.19 + 0.07 * canvas.rng.random() for _ in range(11)])
    for course, place in product(range(34), range(16)):
        corner = brick * (place + course % 2 / 2, course)
        across, up = corner + brick / 2 - 0.5
        gap = np.hypot(across, up) - lip[int(np.arctan2(up, across) * len(lip) / (2 * np.pi) % len(lip))]
        if gap < 0:
            canvas.box((*corner, *(corner + brick)), blend(VOID, "#382824", max(-4 * up, 0) * canvas.rng.random()))
        elif gap < 0.07 * canvas.rng.random() + 0.02:
            canvas.box((*corner, *(corner + brick - 0.005)), blend("#48302c", "#906048", canvas.rng.random()))


def crater(canvas: Canvas) -> None:
    """Paint a pit in the road, with a lip of broken slabs."""
    scorch(canvas)
    canvas.alpha = 1
    for spoke in circle(13):
        x, y = 0.5 + spoke * canvas.rng.uniform(0.2, 0.25)
        canvas.shape(_jagged(canvas, x, y, 0.075, 5, 0.5), blend("#484440", "#8c8478", canvas.rng.random()))
    for radius, color in ((0.23, "#3c322c"), (0.17, "#28221e"), (0.1, VOID)):
        canvas.shape(_jagged(canvas, 0.5, 0.5, radius, 14, 0.3), color)


def puddle(canvas: Canvas) -> None:
    """Paint ground that is dark with wet, and pools in it that have the sky's colour."""
    canvas.box(WHOLE, WET)
    for color, alpha, pools, size in ((WET, 0.62, 46, 0.085), (POOL, 0.6, 16, 0.045)):
        canvas.alpha = alpha
        for _ in range(pools):
            x, y = 0.5 + circle(24)[canvas.rng.randrange(24)] * canvas.rng.uniform(0, 0.3 + size) * (1, 0.8)
            canvas.oval(x, y, size * canvas.rng.uniform(0.5, 1.3), size * canvas.rng.uniform(0.4, 0.9), color)
    canvas.blur(0.012)
