"""The gauge shows the movement that a unit has left, and where it gives up its attack."""

from matinee.scenes.hud.canvas import RIGHT, WHITE
from matinee.scenes.hud.colors import ALARM, GREY
from matinee.systems.city.combat.arsenal import Arsenal
from matinee.ui.widgets import Area, Ui

from .turn import Turn

WIDTH = 340
HEIGHT = 50
INSET = 10
ABOVE_THE_FOOTER = 28
BLUE = (0.35, 0.66, 1.0)
AMBER = (1.0, 0.74, 0.25)


def gauge_words(turn: Turn) -> tuple[str, str]:
    """Say how much movement is left, and what stopping here would mean."""
    moves, path = turn.moves, turn.driven
    cost = moves.cost(path) if path else 0
    left = f"{max(moves.limit - cost, 0)} of {moves.limit} left"
    if path and not moves.is_legal(path):
        return left, "It cannot stop here"
    if not turn.world.get(turn.unit, Arsenal).weapons:
        return left, "A double move" if cost > moves.figure.speed else "A single move"
    if turn.state.used:
        return left, "It has attacked"
    if cost > moves.figure.speed:
        return left, "Too far to attack"
    spare = moves.figure.speed - cost
    return left, f"{spare} more and still attack" if spare and path else "It can still attack"


def draw_gauge(ui: Ui, turn: Turn) -> None:
    """There is a cell for each square. Those that leave an attack are tall, and those of a double move are low."""
    canvas, moves, path = ui.canvas, turn.moves, turn.driven
    cost, speed, (left, meaning) = moves.cost(path) if path else 0, moves.figure.speed, gauge_words(turn)
    x, y = (canvas.width - WIDTH) / 2, canvas.height - ABOVE_THE_FOOTER - HEIGHT
    for caption in sorted(ui.written, key=lambda area: -area.y):
        if caption.overlap(Area(x, y, WIDTH, HEIGHT)):
            y = caption.y - HEIGHT - 4
    ui.panel(x, y, WIDTH, HEIGHT, alpha=0.66)
    color = ALARM if path and not moves.is_legal(path) else AMBER if cost > speed else BLUE
    canvas.text(left, x + INSET, y + 21, 16, WHITE, bold=True)
    canvas.text(meaning, x + WIDTH - INSET, y + 21, 15, color, align=RIGHT, bold=True)
    cell = (WIDTH - 2 * INSET) / moves.limit
    for number in range(moves.limit):
        height, tint = (14, BLUE) if number < speed else (7, AMBER)
        tint, alpha = (GREY, 0.25) if number < cost else (tint, 1)
        canvas.box(x + INSET + number * cell, y + 43 - height, cell - min(2, cell / 3), height, tint, alpha)
    if speed < moves.limit:
        canvas.box(x + INSET + speed * cell - 2, y + 26, 2, 20, WHITE)
