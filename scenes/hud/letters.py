"""Letters that never change their shape, such as Latin and Chinese ones, are drawn one at a time, with hinting."""

from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from .clusters import attaches, runs_right_to_left
from .typefaces import FALLBACK, LATIN, OTHERS_SCALE, THICKENING, bundled


def font(pixels: int, bold: bool) -> ImageFont.FreeTypeFont:
    return _face(f"LeagueSpartan-{'Bold' if bold else 'Medium'}.otf", pixels)


@lru_cache(maxsize=128)
def _face(name: str, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("matinee.scenes") / "fonts" / name), max(pixels, 1))


@lru_cache(maxsize=1 << 12)
def is_ours(letter: str) -> bool:
    """Tell whether it is one letter that stands by itself in our Latin face."""
    if len(letter) > 1 or attaches(letter) or runs_right_to_left(letter) or not letter.isprintable():
        return False
    return letter.isascii() or (bundled(LATIN).lists(letter) and bundled(LATIN).has(letter))


def _pen(letter: str, pixels: int, bold: bool) -> tuple[ImageFont.FreeTypeFont, float]:
    """Return a face, and how much to thicken its strokes."""
    if is_ours(letter):
        return font(pixels, bold), 0
    return _face(FALLBACK, round(pixels * OTHERS_SCALE)), bold * pixels * THICKENING


def _box(letter: str, pixels: int, bold: bool) -> tuple[int, ...]:
    face, stroke = _pen(letter, pixels, bold)
    left, top, right, bottom = map(int, face.getbbox(letter, anchor="ls"))
    margin = int(stroke) + bool(stroke)
    return left - margin, top - margin, right + margin, bottom + margin


def letter_image(letter: str, pixels: int, bold: bool) -> Image.Image:
    (left, top, right, bottom), (face, stroke) = _box(letter, pixels, bold), _pen(letter, pixels, bold)
    image = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(image).text((-left, -top), letter, 255, face, anchor="ls", stroke_width=stroke)
    return image


def metrics(letter: str, following: str, pixels: int, bold: bool) -> tuple[float, float, float]:
    """Return a letter's left and top, and the step to the next."""
    (left, top, _, _), (face, stroke) = _box(letter, pixels, bold), _pen(letter, pixels, bold)
    kerned = following if is_ours(letter) and is_ours(following) else ""
    return left, top, face.getlength(letter + kerned) - face.getlength(kerned) + stroke
