"""This builds a font with a letter that none of ours has."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

HA = "\N{ETHIOPIC SYLLABLE HA}"
HU = "\N{ETHIOPIC SYLLABLE HU}"


def block_font(path):
    """HA and A are solid blocks, 0.8 of the size wide and 0.6 high. HU is listed, but has no outline."""
    pen, builder = TTGlyphPen(None), FontBuilder(1000)
    pen.moveTo((0, 0))
    for corner in ((0, 600), (800, 600), (800, 0)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "block": pen.glyph(), "blank": TTGlyphPen(None).glyph()}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(HA): "block", ord("A"): "block", ord(HU): "blank"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.save(path)
    return path
