"""A `Typeface` is a font file, in which HarfBuzz shapes words and draws them."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb
from PIL import Image

from matinee.ecs.errors import MatineeError

LATIN = "LeagueSpartan-Medium.otf"
FALLBACK = "wqy-microhei.ttc"
NOTO = {
    "Arab": "Arabic",
    "Hebr": "Hebrew",
    "Deva": "Devanagari",
    "Beng": "Bengali",
    "Guru": "Gurmukhi",
    "Gujr": "Gujarati",
    "Orya": "Oriya",
    "Taml": "Tamil",
    "Telu": "Telugu",
    "Knda": "Kannada",
    "Mlym": "Malayalam",
    "Sinh": "Sinhala",
    "Thai": "Thai",
}
OTHERS_SCALE = 0.92  # Other faces have taller letters than our Latin one.
THICKENING = 1 / 45  # A face with no bold has each side of a stroke thickened by this share of the size.
FINE = 64  # HarfBuzz counts in whole numbers, so it is given this many to a pixel.
SAMPLE = 24  # A face is asked whether it has a letter at this size in pixels.
KINDS = "Give a .ttf, .otf or .ttc file."


class Word(NamedTuple):
    """A word is shaped glyphs. Its lengths are in pixels from the start of its baseline, and go right and up."""

    font: Any
    glyphs: tuple[tuple[int, float, float], ...]
    advance: float
    ink: tuple[int, int, int, int]  # These are its left, bottom, right and top.

    def image(self, left: int, right: int) -> Image.Image:
        """Draw an upright strip of it. The glyphs are filled together, so that joined letters show no seam."""
        pen, (_, bottom, _, top) = hb.RasterDraw(), self.ink
        pen.extents = hb.RasterExtents(left, bottom, right - left, top - bottom, 0)
        for glyph, x, y in self.glyphs:
            pen.transform = (1 / FINE, 0, 0, 1 / FINE, x, y)
            pen.draw_glyph(self.font, glyph)
        drawn = pen.render()
        return Image.frombytes("L", (right - left, top - bottom), drawn.buffer, "raw", "L", drawn.extents.stride, -1)


class Typeface:
    def __init__(self, regular: bytes, bold: bytes | None = None, scale: float = OTHERS_SCALE) -> None:
        self._regular, self._bold = hb.Face(hb.Blob(regular)), hb.Face(hb.Blob(bold)) if bold else None
        self._scale = scale
        self._font = lru_cache(maxsize=64)(self._sized)
        self.shape = lru_cache(maxsize=1 << 12)(self._shape)
        self.has = lru_cache(maxsize=1 << 12)(self._has)

    def lists(self, letter: str) -> bool:
        """Tell whether the letter has a glyph of its own, and need not be built from several."""
        return bool(self._font(SAMPLE, False).get_nominal_glyph(ord(letter)))

    def letters(self) -> Iterator[str]:
        return map(chr, self._regular.unicodes)

    def _has(self, cluster: str) -> bool:
        """A font of bitmaps lists its letters too, so this looks for ink."""
        word = self._shape(cluster, SAMPLE, False, False)
        left, _, right, _ = word.ink
        return all(glyph for glyph, _, _ in word.glyphs) and left < right and bool(word.image(left, right).getbbox())

    def _sized(self, pixels: int, bold: bool) -> Any:
        font = hb.Font(self._bold if bold and self._bold else self._regular)
        font.scale = (round(max(pixels, 1) * self._scale * FINE),) * 2
        if bold and not self._bold:
            font.synthetic_bold = THICKENING
        return font

    def _shape(self, text: str, pixels: int, bold: bool, right_to_left: bool) -> Word:
        font, buffer = self._font(pixels, bold), _buffer(text)
        buffer.direction = "rtl" if right_to_left else "ltr"
        hb.shape(font, buffer)
        glyphs, across, up, advance = [], list[float](), list[float](), 0.0
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            x, y = advance + place.x_offset / FINE, place.y_offset / FINE
            glyphs.append((glyph.codepoint, x, y))
            if (box := font.get_glyph_extents(glyph.codepoint)) and box.width:
                across += x + box.x_bearing / FINE, x + (box.x_bearing + box.width) / FINE
                up += y + box.y_bearing / FINE, y + (box.y_bearing + box.height) / FINE
            advance += place.x_advance / FINE
        if not across or min(up) == max(up):
            return Word(font, tuple(glyphs), advance, (0, 0, 0, 0))
        ink = math.floor(min(across)), math.floor(min(up)), math.ceil(max(across)), math.ceil(max(up))
        return Word(font, tuple(glyphs), advance, ink)


def _buffer(text: str) -> Any:
    buffer = hb.Buffer()
    buffer.add_codepoints([*map(ord, text)])
    buffer.language = "und"  # Otherwise the machine's locale would choose between forms of a letter.
    buffer.guess_segment_properties()
    return buffer


@lru_cache(maxsize=1 << 12)
def script_of(cluster: str) -> str | None:
    """Give the four-letter code of a script, or None for a sign that many share."""
    script: str | None = _buffer(cluster).script
    return script


@cache
def bundled(name: str) -> Typeface:
    folder = files("matinee.scenes") / "fonts"
    heavier = name.replace("Regular", "Bold").replace("Medium", "Bold")
    bold = (folder / heavier).read_bytes() if heavier != name and (folder / heavier).is_file() else None
    return Typeface((folder / name).read_bytes(), bold, 1 if name == LATIN else OTHERS_SCALE)


def typefaces_for(script: str | None, own: Typeface | None) -> Iterator[Typeface]:
    """Yield the faces to try, best first. Each is read only when it is reached."""
    yield bundled(LATIN)
    if own:
        yield own
    if script in NOTO:
        yield bundled(f"NotoSans{NOTO[script]}-Regular.ttf")
    yield bundled(FALLBACK)
    yield from (bundled(f"NotoSans{name}-Regular.ttf") for name in NOTO.values())


def open_font(path: Path) -> Typeface:
    try:
        if not path.expanduser().is_file():
            raise MatineeError(f"There is no font file at {path}. {KINDS}")
        data = path.expanduser().read_bytes()
    except (OSError, RuntimeError) as error:
        raise MatineeError(f"Cannot read the font {path}: {getattr(error, 'strerror', error)}.") from None
    if data.startswith((b"wOFF", b"wOF2")):
        raise MatineeError(f"{path} is a web font, which cannot be read. {KINDS}")
    typeface = Typeface(data)
    if not any(typeface.letters()):
        raise MatineeError(f"{path} is not a font, or is damaged. {KINDS}")
    if not any(map(typeface.has, typeface.letters())):
        raise MatineeError(f"The font {path} has no outlines to draw. It is damaged, or holds only colour pictures.")
    return typeface
