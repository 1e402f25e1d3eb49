"""This draws on the street what a unit may do, and what the pointer or the keys propose that it does."""

from matinee.models.geometry.vectors import UP, vector
from matinee.models.sprites import Shape
from matinee.scenes.hud.canvas import CENTRE, WHITE
from matinee.scenes.hud.colors import ALARM
from matinee.systems.city.board import held, place_of
from matinee.ui.area import Area
from matinee.ui.widgets import INK

from .camera_poses import outline_of
from .cards import percent
from .context import LEFT_WIDTH, MARGIN, TOP, Context
from .marks import DANGER, DOUBLE, HIGHLIGHT, SINGLE, middles
from .moves import Path
from .previews import Preview, Row
from .shots import Shot
from .turn import Turn

LABELLED = 5  # This many targets are labelled with their odds.
LABEL = (56, 20)  # Two labels keep this far apart, across or down.
TAG_HEIGHT = 62
TAG_GAP = 14


def show_reach(context: Context, turn: Turn) -> None:
    """A single move is dotted within a solid line, a double one has diamonds and dashes, and danger is striped."""
    marks, moves = context.marks, turn.moves
    if not turn.routing and turn.choice is None and not (turn.aimed and context.camera.close):
        own, danger = place_of(turn.world, turn.unit).area, moves.dangerous if moves.limit else 0
        single = marks.grid.covered(moves.single, moves.span) | marks.grid.area(turn.dismount_squares)
        double = marks.grid.covered(moves.stops, moves.span) & ~single & ~own
        # A line goes round the whole reach, and not round each figure that stands within it.
        within = own | held(turn.world) & marks.grid.around(single | own)
        crowd = held(turn.world) & marks.grid.around(double)
        marks.light(double & ~danger, DOUBLE, pattern=Shape.DIAMOND)
        marks.outline(double and double | single | within | crowd, DOUBLE, dashed=True, but=single | within)
        marks.light(single & ~own & ~danger, SINGLE, pattern=Shape.DOT)
        marks.outline(single and single | within, SINGLE)
        marks.light(danger, DANGER, 0.38, Shape.STRIPES)
    if moves.pinned:
        marks.path(moves.pinned, moves.span, HIGHLIGHT)


def show_targets(context: Context, turn: Turn) -> None:
    """Ring each enemy that it could attack from where it stands or has been driven to, and give the odds."""
    labelled: list[tuple[float, float]] = []
    for shot in turn.shots_after(turn.driven) if turn.driven else turn.targets():
        squares = place_of(turn.world, shot.attack.target).squares
        context.marks.ring(squares, DANGER)
        x, y = context.on_screen(middles(squares).mean(axis=0))
        in_the_open = TOP + 30 < y < context.ui.canvas.height and MARGIN + LEFT_WIDTH < x < context.right
        is_clear = all(abs(x - other[0]) > LABEL[0] or abs(y - other[1]) > LABEL[1] for other in labelled)
        if len(labelled) < LABELLED and in_the_open and is_clear and not (shot.area or turn.aimed):
            labelled.append((x, y))
            context.label(percent(shot.chances.hit), (x, y + 10), ALARM)


def show_drive(context: Context, turn: Turn) -> None:
    path = turn.driven
    show_path(context, turn, path, lit=False)
    rows = turn.hazards_of(path)
    if menace := turn.menace_after(path):
        rows = [*rows, Row(f"{turn.names[menace]} could attack it there next.", color=ALARM)]
    if rows:
        context.show(Preview("Danger" if menace else "On the way", rows))


def show_path(context: Context, turn: Turn, path: Path, *, lit: bool = True) -> None:
    marks, moves = context.marks, turn.moves
    end = marks.grid.area(moves.lie(path))
    marks.path(path, moves.span, HIGHLIGHT)
    marks.light(end * lit, HIGHLIGHT, 0.8)
    marks.outline(end, HIGHLIGHT if lit or moves.is_legal(path) else DANGER)
    for risk in turn.risks_of(path):
        marks.light(marks.grid.area(risk.at), DANGER, 1.4, Shape.STRIPES)
        marks.line(vector((middles(risk.at).mean(axis=0), context.place(risk.enemy) + UP)), DANGER, 0.5)


def show_shot(context: Context, turn: Turn, shot: Shot) -> None:
    target = shot.attack.target
    ends = vector([context.place(turn.unit) + UP, context.place(target) + UP])
    context.watched.append(ends[1])
    context.marks.light(shot.area, DANGER, 0.98, Shape.STRIPES)
    context.marks.outline(shot.area, DANGER)
    if shot.run:
        show_path(context, turn, shot.run)
    else:
        context.marks.line(ends, DANGER)
    context.show(turn.about_shot(shot))


def show_odds(context: Context, shot: Shot) -> None:
    """Put sights round the target, and the chance beside it on the side away from the attacker."""
    canvas, actor = context.ui.canvas, context.live.timeline.actors[shot.attack.target]
    xs, ys = zip(*map(context.on_screen, outline_of(actor, context.live.now, 0.8)), strict=True)
    left, right, top, bottom = min(*xs, xs[0] - 16), max(*xs, xs[0] + 16), min(*ys, ys[0] - 16), max(*ys, ys[0] + 16)
    if not (0 < xs[0] < canvas.width and 0 < ys[0] < canvas.height):
        return
    for x, east in ((left, 0), (right, 1)):
        for y, south in ((top, 0), (bottom, 1)):
            canvas.box(x - 12 * east, y - 2 * south, 12, 2, WHITE)
            canvas.box(x - 2 * east, y - 12 * south, 2, 12, WHITE)
    figure = f"{shot.chances.hit:.0%}" if 0.005 < shot.chances.hit < 0.995 else percent(shot.chances.hit)
    words = "fails its save" if shot.area else "to hit"
    width = max(canvas.measure(figure, 32, bold=True), canvas.measure(words, 15)) + 24
    rightward = xs[0] >= context.on_screen(context.place(shot.attack.unit))[0]
    level, beside = (top + bottom - TAG_HEIGHT) / 2, (right + TAG_GAP, left - TAG_GAP - width)
    places = [(beside[not rightward], level), (xs[0] - width / 2, bottom + TAG_GAP), (beside[rightward], level)]
    clear = (at for at in places if LEFT_WIDTH + MARGIN < at[0] < context.right - width and at[1] > TOP + 34)
    x, y = next(clear, places[1])
    context.ui.cover(Area(x, y, width, TAG_HEIGHT))
    canvas.box(x, y, width, TAG_HEIGHT, INK, 0.8)
    canvas.text(figure, x + width / 2, y + 34, 32, context.ui.style.accent, align=CENTRE, bold=True)
    canvas.text(words, x + width / 2, y + 53, 15, WHITE, align=CENTRE)
