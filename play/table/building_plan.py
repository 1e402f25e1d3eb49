"""A plan of the city shows which building each face of the garden's or the shrine's die stands for."""

import math

from matinee.boards.terrain import Terrain
from matinee.scenarios.given_dice import Die
from matinee.scenes.hud.canvas import BLACK, CENTRE, WHITE
from matinee.scenes.hud.colors import GREY
from matinee.ui.widgets import FADED, Ui

MARGIN = 24
TOP = 44


def building_plan(ui: Ui, die: Die, foot: float) -> int | None:
    """Draw the plan above a line, with north at the top. Return the number of a building that is clicked."""
    ground: Terrain = die.about["ground"]
    canvas, grid, clicked = ui.canvas, ground.grid, None
    across, down = len(ground.rows[0]), len(ground.rows)
    side = min((canvas.width - 2 * MARGIN) / across, (foot - TOP) / down)
    left, top = (canvas.width - side * across) / 2, foot - side * down
    canvas.text("NORTH", canvas.width / 2, top - 10, 14, GREY, align=CENTRE, spacing=0.2)
    canvas.box(left, top, side * across, side * down, WHITE, 0.12)
    numbers = {building: number for number, building in enumerate(die.about["buildings"], 1)}
    for building in ground.buildings:
        corners = [(left + side * x, top + side * y) for x, y in grid.squares(building)]
        number = numbers.get(building)
        is_lit = bool(number) and any(ui.hovering(x, y, side, side) for x, y in corners)
        for x, y in corners:
            canvas.box(x, y, side + 0.5, side + 0.5, WHITE if is_lit else ui.style.accent if number else FADED)
        if number:
            middle = [sum(along) / len(corners) for along in zip(*corners, strict=True)]
            x, y = min(corners, key=lambda corner: math.dist(corner, middle))
            canvas.text(str(number), x + side / 2, y + side / 2 + 7, 22, BLACK, align=CENTRE, bold=True)
        if is_lit and ui.pressed("mouse1"):
            clicked = number
    return clicked
