"""`Insets` finds room for the dice and the map, and draws them. Each keeps one place for a whole shot if it can."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from matinee.models.geometry.vectors import vector
from matinee.scenes.timeline.timeline import Timeline

from .canvas import Canvas
from .dice import CARD, STRIP, show_throw
from .inset_layer import InsetLayer
from .layout import Box, Layout
from .options import DICE, MAP
from .overlay import Overlay, ShotPreview
from .plan import FINENESS, Planner
from .style import Style
from .titles import CAPTION_RISE, NARROW, usual_caption_box

GAP = 6
MAP_ROOM = (236, 180)
NARROW_MAP_ROOM = (124, 104)
SQUARISH = 800  # A frame with no more room than this has the smaller insets.
BORDER = 2
FACE_MARGIN = 10
FACE_COST = 20_000  # A place costs its distance in points from the inset's own corner, and this for hiding a face.
FOOT_COST = 1_500  # A phone's controls may hide the foot of a tall frame, so that is the last resort.


class Home(NamedTuple):
    """An inset belongs in this corner."""

    is_right: bool
    is_top: bool
    subject_cost: float  # This is for each share of it that hides a subject.
    crossing_cost: float  # This is for a place at the other edge.


# Each has a home for a wide frame, and one for a narrow frame, where almost any place hides part of a subject.
DICE_HOMES = Home(False, False, 1_200, 380), Home(False, False, 200, 0)
MAP_HOMES = Home(True, False, 700, 380), Home(False, True, 250, 60)


class Crowding(NamedTuple):
    """These are the places of the faces and of the subjects, at several times through a shot."""

    faces: list[Box]
    subjects: list[Box]
    times: int


class Insets:
    def __init__(
        self, canvas: Canvas, timeline: Timeline, style: Style, planner: Callable[[Timeline], Planner]
    ) -> None:
        self._canvas, self._timeline, self._style, self._make_planner = canvas, timeline, style, planner
        self.layer = InsetLayer(canvas, order=-1)
        self._crowding = lru_cache(maxsize=2)(self._find_crowding)
        self.boxes: dict[str | int, Box] = {}  # The last frame had the map and each slot of dice in these places.

    @cached_property
    def _planner(self) -> Planner:
        return self._make_planner(self._timeline)

    def show(self, layout: Layout, t: float, wanted: frozenset[str], *, captions: bool) -> None:
        overlay, self.boxes = layout.overlay, {}
        if wanted and overlay.preview and not (overlay.card or overlay.scorecard):
            self._show(layout, overlay.preview, t, wanted, captions=captions)
        self.layer.finish()

    def _show(self, layout: Layout, preview: ShotPreview, t: float, wanted: frozenset[str], *, captions: bool) -> None:
        is_narrow, overlay = layout.safe.width <= NARROW, layout.overlay
        is_small = layout.safe.width <= SQUARISH
        crowding = self._crowding(preview, self._canvas.width, self._canvas.height)
        # The room for a caption and for dice is kept all through the shot, so that nothing moves as they come and go.
        kept = [
            *layout.reserved,
            *([usual_caption_box(layout, preview.caption)] if captions and preview.caption else []),
        ]
        has_map = MAP in wanted and overlay.gauges
        map_size = self._map_size(NARROW_MAP_ROOM if is_small else MAP_ROOM) if has_map else None
        dice_size = (min(STRIP[0], layout.safe.width - 1), STRIP[1]) if is_small else CARD
        for slot in range(preview.slots if DICE in wanted else 0):
            if box := _place(layout, dice_size, DICE_HOMES[is_narrow], kept, crowding):
                kept.append(box)
                for throw in (throw for throw in overlay.throws if throw.slot == slot):
                    show_throw(layout, self.layer, self._style, self._timeline.sides, throw, box)
                    self.boxes[slot] = box
        if map_size and (box := _place(layout, map_size, MAP_HOMES[is_narrow], kept, crowding)):
            self._show_map(layout, box, t, preview.subjects)
            self.boxes[MAP] = box

    def _map_size(self, room: tuple[int, int]) -> tuple[float, float]:
        width = min(room[0], room[1] * self._planner.aspect)
        return round(width) + 2 * BORDER, round(width / self._planner.aspect) + 2 * BORDER

    def _show_map(self, layout: Layout, box: Box, t: float, subjects: Sequence[int]) -> None:
        canvas, inner = self._canvas, box.grown(-BORDER)
        canvas.opacity = 1
        layout.back(box)
        canvas.box(box.left, box.top, box.width, box.height, self._style.accent, 0.5)
        *_, width, height = self.layer.pixels(inner)
        fineness = FINENESS if canvas.zoom < 2 else 2
        size, aspect = (width * fineness, height * fineness), canvas.width / canvas.height
        plan = self._planner.draw(size, inner.width, t, layout.view, aspect, subjects)
        self.layer.image(plan.image.reduce(fineness), inner, 1 - layout.overlay.dark)

    def _find_crowding(self, preview: ShotPreview, width: float, height: float) -> Crowding:
        faces, subjects = list[Box](), list[Box]()
        for t, view in preview.views:
            actors = [actor for actor in self._timeline.actors.values() if actor.present(t)]
            places = vector([actor.place(t) + actor.middle for actor in actors]).reshape(-1, 3)
            seen = view.sees(places, vector([2 * actor.radius for actor in actors]), width / height).tolist()
            posed = {actor: actor.bones(t) for actor, is_seen in zip(actors, seen, strict=True) if is_seen}
            layout = Layout(self._canvas, view, posed, t, Overlay(), steady=False)
            faces += [face.grown(FACE_MARGIN) for face in layout.faces.values()]
            subjects += filter(None, (layout.body(actor) for actor in posed if actor.unit in preview.subjects))
        return Crowding(faces, subjects, len(preview.views))


def _place(layout: Layout, size: tuple[float, float], home: Home, kept: list[Box], crowding: Crowding) -> Box | None:
    """Choose a place at the left or right edge."""
    (width, height), safe = size, layout.safe
    lowest = safe.bottom - CAPTION_RISE * (safe.width > NARROW) - height
    tops = {lowest, safe.top, *(box.top - GAP - height for box in kept), *(box.bottom + GAP for box in kept)}
    tops |= {lowest - rise for rise in range(0, math.ceil(lowest - safe.top), 40)}

    def cost(box: Box) -> float:
        faces = max((_shared(box, face) for face in crowding.faces), default=0)
        subjects = sum(_shared(box, body) for body in crowding.subjects) / crowding.times
        is_across = (box.left > safe.left + GAP) != home.is_right
        remoteness = (box.top - safe.top if home.is_top else lowest - box.top) + home.crossing_cost * is_across
        if box.top > safe.bottom:
            remoteness = FOOT_COST + home.crossing_cost * is_across
        return FACE_COST * (faces + 0.2 * bool(faces)) + home.subject_cost * subjects + remoteness

    lefts = safe.left, safe.right - width
    boxes = [Box.sized(left, top, width, height) for left in lefts for top in sorted(tops) if safe.top <= top <= lowest]
    if (foot := safe.bottom + GAP) + height < layout.frame.bottom:
        boxes += [Box.sized(left, foot, width, height) for left in lefts]
    others = *kept, *layout.taken, *layout.faces.values()
    return min((box for box in boxes if all(box.gap(other) > 0 for other in others)), key=cost, default=None)


def _shared(one: Box, other: Box) -> float:
    """Give the share of the smaller of two boxes that the other covers."""
    if one.gap(other) >= 0:
        return 0
    both = one.within(other)
    return both.width * both.height / min(one.width * one.height, other.width * other.height)
