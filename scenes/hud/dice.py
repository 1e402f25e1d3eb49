"""A roll has a card, on which its dice tumble to rest beside who rolls, what is needed and what comes of it."""

import math

from matinee.models.dice import thrown
from matinee.models.geometry.vectors import ease
from matinee.scenes.timeline.rolls import Die, Roll

from .canvas import RIGHT, WHITE, Canvas, Color
from .colors import GREY
from .inset_layer import Finish, InsetLayer
from .layout import Box, Layout
from .overlay import TUMBLE, Throw
from .style import Style

CARD = (292, 108)
STRIP = (344, 60)  # A narrow frame has this in place of a card, so that less of the action is hidden.
IN_A_ROW = 4  # A strip has this many dice in each of its rows.
STRIP_DICE_WIDTH = 136
ROOMY = 240  # Lines that are wider than this have larger letters.
PADDING = 10
TEXT = 16
NAME = 18
NEEDS = 19
OUTCOME = 25
FADING = 0.12
RISE = 0.16  # A die at the top of its bounce looks larger by this share.
STAGGER = 0.14  # The dice of one roll come to rest within this many seconds of each other.
DIMMED = 0.62
TRAVEL = 0.7  # A die comes in from this many times the height of its room to the left.
SUCCESS = (0.55, 1.0, 0.6)
FAILURE = (1.0, 0.56, 0.46)
GOLDEN = (1.0, 0.82, 0.25)
FINISHES = (Finish((0.93, 0.9, 0.82), (0.07, 0.06, 0.08)), Finish((0.62, 0.07, 0.14), (1.0, 0.97, 0.9)))
GOLD_FINISH = Finish((1.0, 0.74, 0.12), (0.16, 0.06, 0.0), 1)


def show_throw(layout: Layout, layer: InsetLayer, style: Style, sides: tuple[str, str], throw: Throw, box: Box) -> None:
    canvas, roll, now = layout.canvas, throw.roll, layout.overlay.film_time
    age, is_gold = now - throw.settles, any(die.is_natural_20 for die in roll.dice)
    fades_in = ease(now - throw.start, -FADING / 3, FADING) if throw.start < throw.settles else 1
    canvas.opacity = fades_in * ease(throw.end - now, 0, FADING) * (1 - layout.overlay.dark)
    layout.back(box)
    color = GOLDEN if is_gold else SUCCESS if roll.passed else FAILURE
    canvas.box(box.left, box.top, 3, box.height, color if age >= 0 else GREY)
    if is_gold and age >= 0:
        for top in (box.top, box.bottom - 2):
            canvas.box(box.left, top, box.width, 2, GOLDEN)
        canvas.box(box.right - 2, box.top, 2, box.height, GOLDEN)
    write = _write_strip if box.height < CARD[1] - 1 else _write_round_a_row if roll.dice[1:] else _write_beside_one
    area = write(canvas, style, roll, box, color, age >= 0)
    rows = math.ceil(len(roll.dice) / IN_A_ROW) if write is _write_strip else 1
    columns, height = math.ceil(len(roll.dice) / rows), area.height / rows
    pitch = min(area.width / columns, 1.15 * height)
    for number, die in enumerate(roll.dice):
        early = STAGGER * (1 - (number + 1) / len(roll.dice))
        pose = thrown(die.sides, die.value, 1 + (age + early) / TUMBLE, f"{die.event} {number}")
        radius, (row, column) = min(pitch, height) * (0.49 if die.sides == 20 else 0.48), divmod(number, columns)
        x = area.middle[0] + pitch * (column - (columns - 1) / 2) - TRAVEL * area.height * pose.behind
        y = area.top + height * (row + 0.5) - 0.2 * radius * pose.height
        is_dimmed = len(roll.dice) > 1 and not die.passed
        finish = _finish(die, FINISHES[die.side != sides[0]], ease(age, -0.02, 0.1), is_dimmed=is_dimmed)
        at = x, y, radius * (1 + RISE * pose.height)
        layer.die(die.sides, die.value, pose, finish, at, age + early, box._replace(left=box.left + 3))


def _finish(die: Die, plain: Finish, share: float, *, is_dimmed: bool) -> Finish:
    """As a die comes to rest, a natural 20 turns to gold, and a failed die among several grows dim."""

    def blend(start: Color, end: Color) -> Color:
        red, green, blue = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        return red, green, blue

    if die.is_natural_20:
        return Finish(blend(plain.body, GOLD_FINISH.body), blend(plain.ink, GOLD_FINISH.ink), share)
    red, green, blue = (DIMMED * part for part in plain.body)
    return plain._replace(body=blend(plain.body, (red, green, blue))) if is_dimmed else plain


def _write_beside_one(canvas: Canvas, style: Style, roll: Roll, box: Box, color: Color, settled: bool) -> Box:
    """Write a card's words, and return the room that is left for its die."""
    side = min(box.height - 8, 0.36 * box.width)
    area = Box.sized(box.left + 7, box.middle[1] - side / 2, side, side)
    left, rows = area.right + 6, [box.top + box.height * share for share in (0.22, 0.4, 0.64, 0.9)]
    room = box.right - 6 - left
    canvas.text(canvas.last_words(roll.who, TEXT, room), left, rows[0], NAME, style.paper, bold=True, within=room)
    canvas.text(roll.purpose, left, rows[1], TEXT, GREY, within=room)
    canvas.text(roll.needs_text, left, rows[2], NEEDS, WHITE, bold=True, within=room)
    if settled:
        canvas.text(roll.outcome.upper(), left, rows[3], OUTCOME, color, bold=True, within=room)
    return area


def _write_round_a_row(canvas: Canvas, style: Style, roll: Roll, box: Box, color: Color, settled: bool) -> Box:
    words = Box(box.left + PADDING + 2, box.top + 19, box.right - PADDING, box.bottom - 8)
    _write_two_lines(canvas, style, roll, words, color, settled)
    return Box(words.left - 4, words.top + 4, words.right + 4, words.bottom - 15)


def _write_strip(canvas: Canvas, style: Style, roll: Roll, box: Box, color: Color, settled: bool) -> Box:
    height = box.height - 2
    area = Box.sized(box.left + 6, box.top + 1, min(height * len(roll.dice), STRIP_DICE_WIDTH), height)
    words = Box(area.right + 5, box.top + 23, box.right - 7, box.bottom - 11)
    _write_two_lines(canvas, style, roll, words, color, settled)
    return area


def _write_two_lines(canvas: Canvas, style: Style, roll: Roll, words: Box, color: Color, settled: bool) -> None:
    """The top and the bottom of `words` are the two baselines."""
    (left, top, right, foot), purpose = words, roll.purpose
    if canvas.measure(roll.who, NAME, True) + canvas.measure(purpose, TEXT) + PADDING > words.width:
        purpose = purpose.partition(", range")[0]
    least = min(canvas.measure(roll.who, TEXT, True) + 2, 0.42 * words.width)
    room = max(words.width - canvas.measure(purpose, TEXT) - PADDING, least)
    canvas.text(canvas.last_words(roll.who, TEXT, room), left, top, NAME, style.paper, bold=True, within=room)
    canvas.text(purpose, right, top, TEXT, GREY, align=RIGHT, within=words.width - room - PADDING + 1)
    size, needs = NEEDS, roll.needs_text
    if words.width <= ROOMY or roll.is_usual:
        size, needs = TEXT, needs.replace(" needs", "") if words.width <= ROOMY else needs
    canvas.text(needs, left, foot, size, WHITE, bold=True)
    if settled:
        room, outcome = words.width - canvas.measure(needs, size, True) - 8, roll.outcome.upper()
        outcome = outcome if roll.units else outcome.removeprefix("THE ")
        canvas.text(outcome, right, foot, size + 3, color, align=RIGHT, bold=True, within=room)
