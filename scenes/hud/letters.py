"""Letters: in our own typeface where it has them, then in one that has most scripts, and otherwise as a box."""

import unicodedata
from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

FALLBACK = "wqy-microhei.ttc"
BOX = "\N{WHITE SQUARE}"
NO_LETTER = "\uffff"
SAMPLE = 24  # pixels, at which a face is asked whether it has a letter
THICKENING = 1 / 45  # of its size, on each side of a stroke: the fallback has no bold


def font(pixels: int, bold: bool) -> ImageFont.FreeTypeFont:
    return _face(f"LeagueSpartan-{'Bold' if bold else 'Medium'}.otf", pixels)


@lru_cache(maxsize=128)
def _face(name: str, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("matinee.scenes") / "fonts" / name), max(pixels, 1))


def legible(words: str) -> str:
    """One line, with each accent on its letter and nothing that can't be drawn."""
    if words.isascii() and words.isprintable():
        return words
    return "".join(map(_drawn_as, unicodedata.normalize("NFC", " ".join(words.splitlines()))))


@lru_cache(maxsize=1 << 12)
def _drawn_as(letter: str) -> str:
    if unicodedata.category(letter) == "Cf" or "VARIATION" in unicodedata.name(letter, ""):  # never meant to be seen
        return ""
    if letter.isspace() or unicodedata.category(letter) == "Cc":
        return " "
    return letter if letter.isprintable() and (_is_ours(letter) or _has(_face(FALLBACK, SAMPLE), letter)) else BOX


@lru_cache(maxsize=1 << 12)
def _is_ours(letter: str) -> bool:
    return letter.isascii() or _has(font(SAMPLE, False), letter)


def _has(face: ImageFont.FreeTypeFont, letter: str) -> bool:
    """Pillow can't be asked, so see whether it draws what it does for no letter at all."""
    drawn = bytes(face.getmask(letter))
    return any(drawn) and drawn != bytes(face.getmask(NO_LETTER))


def _pen(letter: str, pixels: int, bold: bool) -> tuple[ImageFont.FreeTypeFont, float]:
    """A face, and how much to thicken its strokes."""
    if _is_ours(letter):
        return font(pixels, bold), 0
    return _face(FALLBACK, round(pixels * 0.92)), bold * pixels * THICKENING  # its capitals are taller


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


@lru_cache(maxsize=1 << 15)
def metrics(letter: str, following: str, pixels: int, bold: bool) -> tuple[float, float, float]:
    """Its left and top, and the step to the next. Asking the font each time would make wrapping a paragraph slow."""
    (left, top, _, _), (face, stroke) = _box(letter, pixels, bold), _pen(letter, pixels, bold)
    kerned = following if _is_ours(letter) and _is_ours(following) else ""
    return left, top, face.getlength(letter + kerned) - face.getlength(kerned) + stroke
