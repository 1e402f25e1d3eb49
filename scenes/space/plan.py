"""The plan in space follows the fight, with hexes, rings of range, webs, mines and each unit's recent track."""

from collections.abc import Collection

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from matinee.models.geometry.vectors import Array, ease, vector
from matinee.scenes.hud.canvas import Color, Outline
from matinee.scenes.hud.colors import GHOST, ICE
from matinee.scenes.hud.layout import BACKING
from matinee.scenes.hud.plan import Plan, ink
from matinee.scenes.render.view import View
from matinee.scenes.timeline.actor import Actor, is_logged
from matinee.scenes.timeline.timeline import Timeline
from matinee.scenes.timeline.tracks import Curve

from .devices.webs import Panel
from .flight import hex_centre
from .hud import AMBER, BONE, PROW, RED, SKULL

DEEP = (0.025, 0.045, 0.085)
GRID = (0.3, 0.5, 0.7)
DIAMOND: Outline = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))
PITCH = float(np.linalg.norm(hex_centre((0, 1)) - hex_centre((0, 0))))
COLUMN = PITCH * 3**0.5 / 2
SIXTHS = np.radians(np.arange(7) * 60)
CORNERS = np.column_stack([np.cos(SIXTHS), np.sin(SIXTHS)]) * PITCH / 3**0.5
NEIGHBOURS = np.column_stack([np.sin(SIXTHS), np.cos(SIXTHS)]) * PITCH
RINGS = (5, 10, 15, 20)  # The first ship has a ring at each of these ranges.
SMALLEST_HEX = 6  # Hexes that are fewer points across than this are not drawn.
LEAST_HEXES = 9  # A plan is at least this many hexes from top to bottom.
STEP = 0.25
SMOOTHING = np.hanning(15)[1:-1]
TRACK_SECONDS = 6.0
TRACK_PARTS = 6


class SpacePlanner:
    aspect = 1.15

    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self._framing = timeline, _framing(timeline)

    def draw(
        self, size: tuple[int, int], points: float, t: float, view: View, aspect: float, subjects: Collection[int]
    ) -> Plan:
        timeline, framing, scale = self.timeline, self._framing.at(t), (points / 190) ** 0.5
        plan = Plan(Image.new("RGB", size, ink(DEEP)[:3]), framing[:2], framing[2] * self.aspect, points)
        present = [actor for actor in timeline.actors.values() if actor.present(t)]
        living = [actor for actor in present if is_logged(actor.unit) and t < actor.died and actor.seen_as(t) is actor]
        _hexes(plan)
        for ship in [actor for actor in living if actor.role == "ship"][:1]:
            plan.lines(vector([ship.place(t)[:2] + NEIGHBOURS * hexes for hexes in RINGS]), ICE, 0.8, 0.35)
        plan.goals(timeline, t, CORNERS)
        for web in (actor for actor in present if isinstance(actor, Panel)):
            plan.area(web.station[:2] + CORNERS, AMBER, 0.4)
            plan.line(web.station[:2] + CORNERS, AMBER, 0.9)
        plan.camera(view, aspect)
        for actor in living:
            times = np.linspace(
                max(t - TRACK_SECONDS, actor.born, *(at for at in actor.leaps if at <= t)), t, 4 * TRACK_PARTS + 1
            )
            track = actor.path.over(times)
            for part in range(TRACK_PARTS):
                width = 1.5 if actor.is_unit else 0.9
                plan.line(track[4 * part : 4 * part + 5], self._color(actor), width, 0.7 * (part + 1) / TRACK_PARTS)
        for lost in (each for each in timeline.units() if each.died <= t and each.role in ("ship", "monster")):
            plan.cross(lost.place(t), self._color(lost))

        def mark(actor: Actor) -> tuple[Array, float]:
            place, color = plan.inside(actor.place(t), 4), self._color(actor)
            across = scale * {"ship": 14, "monster": 15, "craft": 8, "weasel": 8, "mine": 7}.get(actor.role, 4)
            if actor.role == "monster":
                plan.disc(place, 0.62 * across, BACKING, 0.8)
                plan.shape(SKULL, place, across, color, alpha=1 if actor.health.at(t) else 0.45)
            elif actor.role in ("ship", "craft", "weasel"):
                plan.shape(PROW, place, across + 4, BACKING, actor.path.at(t)[3], 0.8)
                plan.shape(PROW, place, across, color, actor.path.at(t)[3])
            elif actor.role == "mine":
                plan.shape(DIAMOND, place, across, color)
            else:
                plan.disc(place, across, color, 0.25)
                plan.disc(place, across / 2, color)
            return place, across

        plan.units(living, subjects, mark)
        return plan

    def _color(self, actor: Actor) -> Color:
        is_ours = actor.side == self.timeline.sides[0]
        if actor.role == "mine":
            return RED
        return (ICE if is_ours else BONE) if actor.is_unit else (AMBER if is_ours else GHOST)


def _hexes(plan: Plan) -> None:
    """Draw three sides of each hex, since its neighbours draw the rest."""
    if not (alpha := ease(PITCH * plan.metre / plan.point, SMALLEST_HEX, 2 * SMALLEST_HEX)):
        return
    # The grid repeats every two columns and every row.
    period, origin = vector((2 * COLUMN, PITCH)), hex_centre((0, 0))[:2]
    nearest = origin + np.round((plan.middle - origin) / period) * period
    across, down = (np.arange(-count, count + 1) for count in np.ceil(plan.half / period).astype(int) + 1)
    middles = nearest + np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2) * period
    plan.lines(np.vstack([middles, middles + period / 2])[:, None] + CORNERS[:4], GRID, 0.6, 0.36 * alpha)


def _framing(timeline: Timeline) -> Curve:
    """Give the middle and the height of a plan that holds every ship, monster and goal, and changes smoothly."""
    times = np.arange(0, timeline.duration + STEP, STEP)
    low, high = np.full((len(times), 2), np.inf), np.full((len(times), 2), -np.inf)
    for unit in [each for each in timeline.units() if each.role != "craft"] or timeline.units():
        places = unit.path.over(times)[:, :2]
        counts = ((times >= unit.born) & (times < unit.died + 3) | (unit is timeline.survivor()))[:, None]
        low, high = np.where(counts, np.minimum(low, places), low), np.where(counts, np.maximum(high, places), high)
    for cells in (site.cells[:, :2] for goal in timeline.goals for site in goal.sites):
        low, high = np.minimum(low, cells.min(axis=0)), np.maximum(high, cells.max(axis=0))
    low, high = (np.nan_to_num(each, posinf=0, neginf=0) for each in (low, high))

    def windows(values: Array) -> Array:
        reach = len(SMOOTHING) // 2
        return sliding_window_view(np.pad(values, ((reach, reach), (0, 0)), "edge"), len(SMOOTHING), axis=0)

    weights = SMOOTHING / SMOOTHING.sum()
    low, high = windows(windows(low).min(axis=2)) @ weights, windows(windows(high).max(axis=2)) @ weights
    height = np.maximum(1.2 * ((high - low) / (SpacePlanner.aspect, 1)).max(axis=1) + 2 * PITCH, LEAST_HEXES * PITCH)
    return Curve(times, np.column_stack([(low + high) / 2, height]))
