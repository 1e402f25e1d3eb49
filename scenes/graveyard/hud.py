"""The bridge's instruments: shields, hull, the monster's health and the data."""

import math
from collections import Counter

from ...systems.space.impulses import IMPULSES
from ..hud.canvas import CENTRE, LEFT, RIGHT, Canvas, Color, Outline
from ..hud.colors import GHOST, ICE, STEEL
from ..hud.titles import Style
from ..timeline.timeline import Timeline
from ..view import View
from .fliers import Flier
from .pacing import OPENING

AMBER, RED = (1.0, 0.74, 0.3), (1.0, 0.36, 0.26)
BONE, PAPER = (0.93, 0.88, 0.74), (0.9, 0.94, 0.97)
STYLE = Style(
    accent=GHOST,
    paper=PAPER,
    spacing=0.16,
    voice="Captain's log",
    rounds="Turn",
    sides={"ship": "A starship", "dracolich": "the undead"},
    victories={"ship": "The ship prevails", "dracolich": "The Dracolich wins"},
)
MARGIN, ROSE, BAR, PANEL, MOST_PANELS = 22, 88, 168, 100, 2
LINE, LINE_HEIGHT = 220, 16
LAST_RESPECTS = 2.5  # seconds for which a lost flagship keeps its panel
SLATE = (0.46, 0.48, 0.55)
PLIGHTS = {"in stasis": ICE, "in the web": AMBER, "routing": RED, "re-forming": GHOST}
PROW: Outline = ((0.5, 0.0), (0.82, 1.0), (0.5, 0.76), (0.18, 1.0))


def _facing(number: int) -> Outline:
    """One side of the hexagon of shields."""
    edges = [math.radians(60 * number + turn) for turn in (-27.5, 27.5)]
    corners = ((edges[0], 0.5), (edges[1], 0.5), (edges[1], 0.23), (edges[0], 0.23))
    return tuple((0.5 + reach * math.sin(angle), 0.5 - reach * math.cos(angle)) for angle, reach in corners)


FACINGS = [_facing(number) for number in range(6)]


def gauges(canvas: Canvas, timeline: Timeline, t: float, view: View) -> None:
    canvas.shade(0, 150, 0.6)
    turn, impulse = timeline.clock.at(t)
    middle, top = canvas.width / 2, 38 if canvas.width > 900 else 150
    canvas.text(f"TURN {max(turn, 1)}", middle, top, 19, PAPER, align=CENTRE, bold=True, spacing=0.2)
    canvas.bar(middle - 56, top + 9, 112, 2, impulse / IMPULSES, STEEL)
    for side, align in zip(timeline.sides, (LEFT, RIGHT), strict=False):
        units = [unit for unit in timeline.units() if unit.side == side and isinstance(unit, Flier)]
        featured = [unit for unit in units if unit.unit == timeline.featured]
        mustered = featured or [unit for unit in units if "carrier" not in unit.spawn]
        _side(canvas, mustered, t, align, featured or units)


def _side(canvas: Canvas, mustered: list[Flier], t: float, align: float, units: list[Flier]) -> None:
    """One or two have a panel each. In a squadron the flagship has the panel, and the rest a line."""
    standing = [unit for unit in mustered if t < unit.died + LAST_RESPECTS] or mustered
    paneled, top = mustered if len(mustered) <= MOST_PANELS else standing[:1], MARGIN - 6.0
    for unit in paneled:
        top += _panel(canvas, unit, t, align, top)
    left = MARGIN if align == LEFT else canvas.width - MARGIN - LINE
    for unit in (unit for unit in mustered if unit not in paneled):
        namesakes = [other for other in mustered if other.name == unit.name]
        _line(canvas, unit, f"{unit.name} {namesakes.index(unit) + 1}" if namesakes[1:] else unit.name, t, left, top)
        top += LINE_HEIGHT
    flying = Counter(unit.name for unit in units if "carrier" in unit.spawn and unit.present(t))
    if flying:
        words = "   ".join(f"{name.upper()} x{count}" for name, count in flying.items())
        canvas.text(words, left + LINE * align, top + 14, 12, ICE, align=align, bold=True, spacing=0.1)


def _line(canvas: Canvas, unit: Flier, name: str, t: float, left: float, top: float) -> None:
    plight, share = unit.plight(t), unit.health.eased(t) / unit.full_health
    ink = SLATE if t >= unit.died else RED if unit.flash(t) else PAPER
    canvas.text(name.upper(), left, top + 12, 11, ink, bold=True, spacing=0.08, within=LINE - 76)
    if plight:
        canvas.text(plight.upper(), left + LINE, top + 12, 11, PLIGHTS.get(plight, SLATE), align=RIGHT, bold=True)
        return
    if unit.shields.last:
        canvas.bar(left + LINE - 70, top + 3, 70, 2, sum(unit.shields.at(t)) / max(sum(unit.spawn["shields"]), 1), ICE)
    canvas.bar(left + LINE - 70, top + 7, 70, 5, share, AMBER if share > 0.4 else RED)


def _panel(canvas: Canvas, unit: Flier, t: float, align: float, top: float) -> float:
    """Returns its height."""
    rose = (ROSE + 12) * bool(unit.shields.last)
    left = MARGIN + rose if align == LEFT else canvas.width - MARGIN - BAR - 60 - rose
    width = BAR if rose else BAR + 60
    if rose:
        _shields(canvas, unit, t, MARGIN if align == LEFT else canvas.width - MARGIN - ROSE, top)
    canvas.text(
        unit.name.upper(),
        left + width * align,
        top + 18,
        15,
        PAPER,
        align=align,
        bold=True,
        spacing=0.1,
        within=width + 30,
    )
    bars: list[tuple[str, float, float, float, Color]] = []
    if armor := unit.spawn.get("armor"):
        bars.append(("ARMOR", unit.armor.at(t), unit.armor.eased(t), armor, STEEL))
    plight = (t > OPENING and unit.plight(t)) or ""
    label = plight.upper() if plight in PLIGHTS else "HULL" if "boxes" in unit.spawn else "HEALTH"
    health = unit.health.eased(t)
    color = BONE if "hp" in unit.spawn else AMBER if health > 0.4 * unit.full_health else RED
    bars.append((label, unit.health.at(t), health, unit.full_health, PLIGHTS.get(plight, color)))
    if (needed := unit.spawn.get("data_required")) is not None:
        label = "DATA COMPLETE" if unit.data.at(t) >= needed else "DATA"
        bars.append((label, unit.data.at(t), unit.data.eased(t, 0.8), needed, GHOST))
    for row, (label, value, needle, full, color) in enumerate(bars):
        y = top + 41 + 29 * row
        canvas.text(label, left, y, 12, color, bold=True, spacing=0.14)
        canvas.text(f"{value:.0f} / {full:.0f}", left + width, y, 15, PAPER, align=RIGHT)
        canvas.bar(left, y + 5, width, 6, needle / full if full else 1, color)
    return max(PANEL, 36 + 29 * len(bars))


def _shields(canvas: Canvas, unit: Flier, t: float, left: float, top: float) -> None:
    for number, (boxes, full) in enumerate(zip(unit.shields.at(t), unit.spawn["shields"], strict=True)):
        share = boxes / max(full, 1)
        color = ICE if share > 0.5 else AMBER if share > 0 else RED
        canvas.shape(FACINGS[number], left, top, ROSE, color, 0.18 + 0.42 * share)
        x, y = (
            0.5 + 0.325 * part for part in (math.sin(math.radians(60 * number)), -math.cos(math.radians(60 * number)))
        )
        canvas.text(
            str(boxes), left + ROSE * x, top + ROSE * y + 4.5, 13, PAPER if boxes else RED, align=CENTRE, bold=True
        )
    canvas.shape(PROW, left + ROSE / 2 - 9, top + ROSE / 2 - 10, 18, PAPER)
