"""The HUD in space shows shields, hulls, the monster's health and the data."""

import math
from collections import Counter
from typing import NamedTuple

from matinee.scenes.hud.canvas import CENTRE, LEFT, RIGHT, Canvas, Color, Outline
from matinee.scenes.hud.colors import GHOST, ICE, STEEL
from matinee.scenes.hud.layout import Box, Layout
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.timeline import Timeline
from matinee.systems.space.impulses import IMPULSES

from .fliers import Flier
from .harm import Reinforcement, report_at
from .pacing import OPENING

AMBER = (1.0, 0.74, 0.3)
RED = (1.0, 0.36, 0.26)
BONE = (0.93, 0.88, 0.74)
PAPER = (0.9, 0.94, 0.97)
SHIELD_GAUGE = 96
PANEL = 236
PADDING = 10
GAP = 6
BAR_ROW = 30
MOST_PANELS = 2
LINE_HEIGHT = 22
TURN_WIDTH = 108
TURN_HEIGHT = 38
TEXT = 17
LOST_PANEL_SECONDS = 2.5  # A lost flagship keeps its panel for this long.
HIT_SECONDS = 2.5  # In play, a shield that is hit shows the damage for this long, in place of its strength.
REINFORCEMENT_ROW = 18
SLATE = (0.6, 0.62, 0.68)
STATUS_COLORS: dict[str, Color] = {"routing": RED, "re-forming": GHOST}  # A rule's file adds its own status.
PROW: Outline = ((0.5, 0.0), (0.82, 1.0), (0.5, 0.76), (0.18, 1.0))
SKULL: Outline = ((0.05, 0), (0.35, 0.25), (0.65, 0.25), (0.95, 0), (0.85, 0.55), (0.5, 1), (0.15, 0.55))


class Bar(NamedTuple):
    label: str
    value: float
    needle: float  # The bar's length follows the value after a short delay.
    full: float
    color: Color


def _facing(number: int, outer: float, inner: float) -> Outline:
    """Return the outline of one side of the hexagon of shields."""
    edges = [math.radians(60 * number + turn) for turn in (-27.5, 27.5)]
    corners = ((edges[0], outer), (edges[1], outer), (edges[1], inner), (edges[0], inner))
    return tuple((0.5 + reach * math.sin(angle), 0.5 - reach * math.cos(angle)) for angle, reach in corners)


FACINGS = [_facing(number, 0.5, 0.23) for number in range(6)]
RIMS = [_facing(number, 0.5, 0.455) for number in range(6)]  # A shield that is reinforced has a rim.
CORES = [_facing(number, 0.21, 0.175) for number in range(6)]  # Reinforcement all round is a ring about the ship.


def gauges(layout: Layout, timeline: Timeline, t: float) -> None:
    canvas, safe, bottoms = layout.canvas, layout.safe, []
    for side, align in zip(timeline.sides, (LEFT, RIGHT), strict=False):
        units = [unit for unit in timeline.units() if unit.side == side and isinstance(unit, Flier)]
        units = [unit for unit in units if unit.born <= t or not unit.is_latecomer]
        featured = [unit for unit in units if unit.unit == timeline.featured]
        listed = featured or [unit for unit in units if "carrier" not in unit.spawn]
        if timeline.featured and listed[1:]:
            listed = featured = [_nearest(listed, timeline.actors[timeline.featured], t)]
        bottoms.append(_side(layout, listed, t, align, featured or units, timeline.clock.at(t)[1]))
    between = safe.width >= 2 * (PANEL + SHIELD_GAUGE + GAP) + TURN_WIDTH
    left, top = (safe.middle[0] - TURN_WIDTH / 2, safe.top) if between else (safe.left, bottoms[0])
    if layout.panel(box := Box.sized(left, top, TURN_WIDTH, TURN_HEIGHT)):
        turn, impulse = timeline.clock.at(t)
        canvas.text(f"TURN {max(turn, 1)}", box.middle[0], top + 22, 18, PAPER, align=CENTRE, bold=True, spacing=0.12)
        canvas.bar(left + PADDING, top + 29, TURN_WIDTH - 2 * PADDING, 2, impulse / IMPULSES, STEEL)


def _nearest(enemies: list[Flier], ship: Actor, t: float) -> Flier:
    """A player's panels leave room for the gauges of only one enemy."""
    here = ship.place(t)
    return min(enemies, key=lambda enemy: (t >= enemy.died, bool(enemy.frozen.at(t)), math.dist(enemy.place(t), here)))


def _side(layout: Layout, listed: list[Flier], t: float, align: float, units: list[Flier], impulse: int) -> float:
    """One or two units have a panel each. In a squadron the flagship has the panel, and the rest have a line each."""
    standing = [unit for unit in listed if t < unit.died + LOST_PANEL_SECONDS] or listed
    paneled, safe = listed if len(listed) <= MOST_PANELS else standing[:1], layout.safe
    width, top = min(PANEL, (safe.width - GAP) / 2), safe.top
    for unit in paneled:
        # A film leaves reinforcement out. Before impulse 1, it is still last turn's.
        extra = unit.reinforcement.at(t) if layout.steady and impulse else Reinforcement()
        top = _panel(layout, unit, t, align, top, width, extra) + GAP
    lined = [unit for unit in listed if unit not in paneled]
    flying = Counter(unit.spawn["name"] for unit in units if "carrier" in unit.spawn and unit.present(t))
    if not (rows := len(lined) + len(flying)) or width < PANEL:
        return top
    box = Box.sized(safe.left + align * (safe.width - width), top, width, LINE_HEIGHT * rows + 6)
    if layout.panel(box):
        left, width = box.left + PADDING, width - 2 * PADDING
        for row, unit in enumerate(lined, 1):
            _line(layout.canvas, unit, t, left, top + LINE_HEIGHT * row - 2, width)
        for row, (name, count) in enumerate(flying.items(), len(lined) + 1):
            baseline = top + LINE_HEIGHT * row - 2
            layout.canvas.text(name, left, baseline, TEXT, ICE, bold=True, within=width - 30)
            layout.canvas.text(f"x{count}", left + width, baseline, TEXT, ICE, align=RIGHT, bold=True)
    return box.bottom + GAP


def _line(canvas: Canvas, unit: Flier, t: float, left: float, baseline: float, width: float) -> None:
    status, share, right = unit.status(t), unit.health.eased(t) / unit.full_health, left + width
    ink = SLATE if t >= unit.died else RED if unit.flash(t) else PAPER
    gauge = canvas.measure(status, TEXT) if status else width / 4
    canvas.text(unit.name, left, baseline, TEXT, ink, within=width - gauge - 6)
    if status:
        canvas.text(status, right, baseline, TEXT, STATUS_COLORS.get(status, SLATE), align=RIGHT)
        return
    if unit.shields.last:
        canvas.bar(right - gauge, baseline - 11, gauge, 2, _shielded(unit, t), ICE)
    canvas.bar(right - gauge, baseline - 6, gauge, 5, share, AMBER if share > 0.4 else RED)


def _shielded(unit: Flier, t: float) -> float:
    return sum(unit.shields.at(t)) / max(sum(unit.spawn["shields"]), 1)


def _panel(
    layout: Layout, unit: Flier, t: float, align: float, top: float, width: float, extra: Reinforcement
) -> float:
    """Draw a unit's panel, and return its bottom. In a narrow frame, a bar stands in for the ring of shields."""
    canvas, safe, bars = layout.canvas, layout.safe, _bars(unit, t)
    ring = SHIELD_GAUGE * bool(unit.shields.last) * (safe.width >= 2 * (PANEL + SHIELD_GAUGE) + GAP)
    if unit.shields.last and not ring:
        boxes = sum(unit.shields.at(t))
        bars.insert(0, Bar("SHIELDS", boxes, boxes, sum(unit.spawn["shields"]), ICE))
    if width < PANEL:  # A tall frame has its subject just under the gauges, so they show only what decides the fight.
        bars = [bar for bar in bars if bar.label not in ("SHIELDS", "ARMOR")]
    reinforced = extra.in_words()
    height = max(38 + BAR_ROW * len(bars), ring + 8) + REINFORCEMENT_ROW * bool(reinforced)
    box = Box.sized(safe.left + align * (safe.width - width - ring), top, width + ring, height)
    if not layout.panel(box):
        return box.bottom
    if ring:
        _shields(layout, unit, t, box.left + 4 if align == LEFT else box.right - ring - 4, top + 4, extra)
    if reinforced:
        words, room = f"Reinforced: {reinforced}", box.width - 2 * PADDING
        canvas.text(words, box.left + PADDING, box.bottom - 6, TEXT, GHOST, within=room)
    left, roomy, width = box.left + PADDING + ring * (align == LEFT), width == PANEL, width - 2 * PADDING
    name = unit.name.upper() if roomy else canvas.last_words(unit.name, TEXT, width)
    canvas.text(name, left + width * align, top + 24, TEXT, PAPER, align=align, bold=True, within=width)
    for row, bar in enumerate(bars):
        y, count = top + 50 + BAR_ROW * row, f"{bar.value:.0f}" + f" / {bar.full:.0f}" * roomy
        count *= canvas.measure(bar.label, TEXT, True) + canvas.measure(count, TEXT) < width - 4
        canvas.text(bar.label, left, y, TEXT, bar.color, bold=True, within=width)
        canvas.text(count, left + width, y, TEXT, PAPER, align=RIGHT)
        canvas.bar(left, y + 4, width, 5, bar.needle / bar.full if bar.full else 1, bar.color)
    return box.bottom


def _bars(unit: Flier, t: float) -> list[Bar]:
    bars = []
    if armor := unit.spawn.get("armor"):
        bars.append(Bar("ARMOR", unit.armor.at(t), unit.armor.eased(t), armor, STEEL))
    status = (t > OPENING and unit.status(t)) or ""
    label = status.upper() if status in STATUS_COLORS else "HULL" if "boxes" in unit.spawn else "HEALTH"
    health = unit.health.eased(t)
    color = BONE if "hp" in unit.spawn else AMBER if health > 0.4 * unit.full_health else RED
    bars.append(Bar(label, unit.health.at(t), health, unit.full_health, STATUS_COLORS.get(status, color)))
    if (needed := unit.spawn.get("data_required")) is not None:
        label = "DATA COMPLETE" if unit.data.at(t) >= needed else "DATA ON IT"
        bars.append(Bar(label, unit.data.at(t), unit.data.eased(t, 0.8), needed, GHOST))
    return bars


def _shields(layout: Layout, unit: Flier, t: float, left: float, top: float, extra: Reinforcement) -> None:
    canvas, report = layout.canvas, report_at(unit.harms, t) if layout.steady else None
    hits = report.by_shield if report and t < report.time + HIT_SECONDS else Counter[int]()
    for number, (boxes, full) in enumerate(zip(unit.shields.at(t), unit.spawn["shields"], strict=True)):
        share, hit, angle = boxes / max(full, 1), hits[number], math.radians(60 * number)
        color = RED if hit or not share else ICE if share > 0.5 else AMBER
        canvas.shape(FACINGS[number], left, top, SHIELD_GAUGE, color, 0.9 if hit else 0.18 + 0.42 * share)
        if extra.specific[number]:
            canvas.shape(RIMS[number], left, top, SHIELD_GAUGE, GHOST)
        if extra.general:
            canvas.shape(CORES[number], left, top, SHIELD_GAUGE, GHOST)
        x = left + SHIELD_GAUGE * (0.5 + 0.325 * math.sin(angle))
        y = top + SHIELD_GAUGE * (0.5 - 0.325 * math.cos(angle)) + 5.5
        words = f"\N{MINUS SIGN}{hit}" if hit else str(boxes)
        canvas.text(words, x, y, TEXT, PAPER if boxes or hit else RED, align=CENTRE, bold=True)
    canvas.shape(PROW, left + SHIELD_GAUGE / 2 - 9, top + SHIELD_GAUGE / 2 - 10, 18, PAPER)
