"""A storyboard is one picture with a numbered frame for each shot of a film."""

import math
from pathlib import Path

from PIL import Image, ImageDraw

from matinee.app.display_options import SMALLEST, DisplayOptions
from matinee.ecs.progress import report
from matinee.saves.files import replacing
from matinee.scenes.director.film import Film
from matinee.scenes.director.takes import Take
from matinee.scenes.hud.direction import directed, is_right_to_left
from matinee.scenes.hud.letters import font
from matinee.scenes.hud.typefaces import Typeface
from matinee.scenes.hud.typesetting import set_line
from matinee.scenes.hud.wrapping import shortened, wrapped
from matinee.scenes.picture import Picture
from matinee.scenes.render.display import sweep_up
from matinee.scenes.render.stage import Stage

LONG_SIDE = 480  # A frame has this many pixels on its longer side.
NARROWEST_LABEL = 270
ROW_WIDTH = 2000
GAP = 12
LABEL_HEIGHT = 92
LABEL_ROWS = 3
PAPER = "#16161a"


def draw_storyboard(film: Film, wanted: DisplayOptions, path: Path) -> None:
    wanted.warn_of_letters(film)
    options = wanted.hud_options()
    width, height = (max(round(side * LONG_SIDE / max(wanted.size)), SMALLEST) for side in wanted.size)
    across, down, count = max(width, NARROWEST_LABEL) + GAP, height + LABEL_HEIGHT, len(film.takes)
    columns = min(ROW_WIDTH // across, count)
    board = Image.new("RGB", (GAP + columns * across, GAP + math.ceil(count / columns) * down), PAPER)
    with replacing(path) as draft, Stage((width, height), wanted.quality) as stage:
        stage.set_newsreel(wanted.newsreel)
        picture = Picture(stage, film.timeline, hud=wanted.hud, options=options)
        for index, (start, take) in enumerate(zip(film.starts, film.takes, strict=True)):
            report("Drawing", "shots", index, count)
            picture.show(*film.frame(start + _telling_time(take)))
            sweep_up()
            left, top = GAP + index % columns * across, GAP + index // columns * down
            board.paste(Image.fromarray(stage.photograph()), (left, top))
            board.paste(_label(film, index, across - GAP, options.font), (left, top + height))
        board.save(draft, "PNG", compress_level=3)


def _telling_time(take: Take) -> float:
    """Choose a time just after the shot's event, and clear of the fades at its ends."""
    wanted = take.lead + 0.3 if take.moment else take.seconds / 2
    return min(max(wanted, take.seconds * 0.35), take.seconds * 0.8)


def _label(film: Film, index: int, width: int, own: Typeface | None) -> Image.Image:
    label, take = Image.new("RGB", (width, LABEL_HEIGHT), PAPER), film.takes[index]
    pen, shot = ImageDraw.Draw(label), take.shot
    pace = "" if take.speed == 1 else f", {take.speed:.2g}x" if take.speed else ", frozen"
    pen.text((0, 24), str(index + 1), "#ffc878", font(24, True), anchor="ls")
    pen.text((48, 24), f"{take.seconds:.1f} s{pace}, {film.track(index).kind}", "#b8b8c0", font(15, False), anchor="ls")
    words = shot.caption or shot.title or shot.subtitle

    def fits(line: str) -> bool:
        return set_line(line, 15, False, own=own).width <= width

    lines = wrapped(words, fits)
    for row, line in enumerate([*lines[: LABEL_ROWS - 1], " ".join(lines[LABEL_ROWS - 1 :])]):
        line = directed(line if fits(line) else shortened(line, fits), is_right_to_left(words))
        for left, top, piece in set_line(line, 15, False, own=own).pieces:
            label.paste("white", (left, 44 + 18 * row + top), piece.image())
    return label
