"""A flight begins with this card, which gives the goal and the three keys."""

from matinee.ecs.world import World
from matinee.play.goals import briefing
from matinee.scenes.hud.canvas import CENTRE, WHITE
from matinee.scenes.space.hud import PAPER
from matinee.systems.events import start_of
from matinee.systems.reconstitution import data_wanted
from matinee.ui.actions import FIRE, LEFT, PAUSE, RIGHT
from matinee.ui.widgets import INK, ROW, Ui

from .actions import BOARD_GAME
from .layout import MARGIN
from .words import name_of

WIDTH = 340
INSET = 16
CAP = 64
KEY_ROW = 30


def start_card(ui: Ui, world: World, side: str, enemy: int) -> str | None:
    """Return "fly" or "board game" once one is chosen."""
    canvas, name, wanted = ui.canvas, name_of(world, enemy), data_wanted(world, enemy)
    goal = f"Fly close to the {name} to gather {wanted} data, then kill it. Killed sooner, it rises again."
    goal, w = goal if wanted else f"Kill the {name}.", WIDTH - 2 * INSET
    goal = briefing(start_of(world.events), side) or goal
    keys = (
        (f"{ui.key(LEFT)}  {ui.key(RIGHT)}", "Hold to turn"),
        (ui.key(FIRE), "Fire, best when time slows"),
        (ui.key("enter"), "Do what the crew suggests"),
    )
    height = 40 + 1.2 * 18 * len(canvas.wrapped(goal, 18, w)) + KEY_ROW * len(keys) + 2 * ROW + 36
    x, top = MARGIN + INSET, canvas.height - 2 * MARGIN - height
    ui.panel(MARGIN, top, WIDTH, height, alpha=0.86)
    ui.heading("Your orders", x, top + 25, w)
    y = ui.paragraph(goal, x, top + 36, w, 18, WHITE) + 10
    for key, words in keys:
        canvas.box(x, y, CAP, 24, PAPER)
        canvas.text(key, x + CAP / 2, y + 18, 16, INK, align=CENTRE, bold=True, within=CAP - 4)
        canvas.text(words, x + CAP + 12, y + 18, 17, PAPER, within=w - CAP - 12)
        y += KEY_ROW
    if ui.button("Fly", x, y + 4, w, key="enter", chosen=True, h=ROW + 8) or ui.pressed(PAUSE, LEFT, RIGHT, FIRE):
        return "fly"
    tip = "The game stops for every choice, and shows all the panels. You can switch at any time."
    return "board game" if ui.button("Play it as a board game", x, y + ROW + 16, w, key=BOARD_GAME, tip=tip) else None
