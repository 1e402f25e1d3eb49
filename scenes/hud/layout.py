"""A `Layout` shares out one frame, so that no part of the HUD lies over another part or over a face."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.vectors import Array, ease, vector
from matinee.scenes.render.view import View
from matinee.scenes.timeline.actor import Actor, socket_points

from .canvas import Canvas
from .overlay import Overlay

BACKING = (0.02, 0.02, 0.04)
BACKING_OPACITY = 0.86
MARGIN = 12
PHONE_CONTROLS = (0.12, 0.12, 0.22)  # In a tall frame, phone apps cover these shares of the top, right and bottom.
TALL = 0.8  # A frame is tall if its width is no more than this share of its height.
HEAD_SHARE = 0.17  # A monster's head has about this share of its radius.
SMALLEST_FACE = 9  # A face that is fewer points across than this has no features to hide.
MOSTLY_IN_FRAME = 0.55
PLAYERS_PANELS = 290  # In play, this much of each side of the frame is kept for the panels.
GIVING_WAY = 5  # A panel fades as a face comes within this many points.


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def sized(left: float, top: float, width: float, height: float) -> "Box":
        return Box(left, top, left + width, top + height)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def gap(self, other: "Box") -> float:
        """Return the distance between two boxes, which is negative if they overlap."""
        return max(other.left - self.right, self.left - other.right, other.top - self.bottom, self.top - other.bottom)

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def within(self, other: "Box") -> "Box":
        """Return the part of it that is inside another box."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, min(self.right, other.right), min(self.bottom, other.bottom))


def safe_area(width: float, height: float) -> Box:
    top, right, bottom = PHONE_CONTROLS if width <= TALL * height else (0, 0, 0)
    return Box(
        MARGIN, max(MARGIN, top * height), width - max(MARGIN, right * width), height - max(MARGIN, bottom * height)
    )


class Layout:
    def __init__(
        self, canvas: Canvas, view: View, posed: Mapping[Actor, Array], t: float, overlay: Overlay, *, steady: bool
    ) -> None:
        """With `steady`, a panel stays even if a face is behind it, because a player needs it."""
        self.canvas, self.view, self.posed, self.steady = canvas, view, posed, steady
        self.overlay = overlay
        self.safe, self.frame = safe_area(canvas.width, canvas.height), Box(0, 0, canvas.width, canvas.height)
        side = canvas.width - self.safe.right  # What is centred keeps as far from the left as from the right.
        self.centred = self.safe._replace(left=side)
        self.faces = self._faces(t)
        self.taken: list[Box] = []
        self.reserved: list[Box] = []  # Gauges have these places, even while they give way to a face.

    def is_free(self, box: Box) -> bool:
        return box == box.within(self.safe) and all(box.gap(other) > 0 for other in (*self.taken, *self.faces.values()))

    def first_free(self, boxes: Iterable[Box]) -> Box | None:
        return next(filter(self.is_free, boxes), None)

    def back(self, box: Box) -> None:
        """Take a box, and darken it so that text shows over anything."""
        self.taken.append(box)
        self.canvas.box(box.left, box.top, box.width, box.height, BACKING, BACKING_OPACITY)

    def panel(self, box: Box) -> bool:
        """Begin a gauge that has a fixed place, and tell whether it is to be drawn. It fades out before a face."""
        self.reserved.append(box)
        nearest = min((box.gap(face) for face in self.faces.values()), default=math.inf)
        self.canvas.opacity = 1 if self.steady else ease(nearest, 0, GIVING_WAY)
        if not self.canvas.opacity or any(box.gap(other) < 0 for other in self.taken):
            return False
        self.back(box)
        return True

    def body(self, actor: Actor) -> Box | None:
        """Return the part of the frame that an actor fills, as it is posed, unless it is mostly out of the frame."""
        across, down, depth = self._on_canvas(actor.outline(self.posed[actor])).T
        inside = (
            (depth > 1) & (abs(across / self.frame.width - 0.5) < 0.5) & (abs(down / self.frame.height - 0.5) < 0.5)
        )
        if inside.mean() < MOSTLY_IN_FRAME:
            return None
        across, down = across[inside], down[inside]
        box = Box(across.min(), down.min(), across.max(), down.max()).within(self.frame)
        return box if box.width > 0 and box.height > 0 else None

    def _on_canvas(self, points: Array) -> Array:
        width, height = self.canvas.width, self.canvas.height
        seen = self.view.project(points, width / height)
        return np.asarray(seen * (width / 2, -height / 2, 1) + (width / 2, height / 2, 0))

    def _faces(self, t: float) -> dict[Actor, Box]:
        heads = {actor: head for actor, bones in self.posed.items() if (head := head_of(actor, bones, t))}
        if not heads:
            return {}
        places = self._on_canvas(vector(list(heads.values()))[:, :3]).tolist()
        scale = self.canvas.height / 2 / float(self.view.spread(self.canvas.width / self.canvas.height)[1])
        faces = {}
        for (actor, (*_, wide, high)), (x, y, depth) in zip(heads.items(), places, strict=True):
            if depth > 1 and 2 * high * scale / depth >= SMALLEST_FACE:
                across, down = wide * scale / depth, high * scale / depth
                faces[actor] = Box(x - across, y - down, x + across, y + down)
        return faces


def head_of(actor: Actor, bones: Array, t: float) -> tuple[float, ...] | None:
    """Return the middle, half-width and half-height of a living monster's head, or of a team's row of heads."""
    if t >= actor.died or not actor.health.at(t):
        return None
    for name in ("eye", "mouth"):
        if name in actor.model.sockets:
            size = HEAD_SHARE * actor.radius
            return *socket_points(actor.model, name, bones).mean(axis=0).tolist(), size, size
    if "ride" in actor.model.actions:
        x, y, z = actor.place(t).tolist()
        return x, y, z + 1.55 * actor.half.item(2), 0.8 * actor.half.item(0), 0.45 * actor.half.item(2)
    if actor.role or "exhaust" in actor.model.sockets:
        return None
    size, top = HEAD_SHARE * actor.radius, max(actor.outline(bones).tolist(), key=lambda point: point[2])
    return top[0], top[1], top[2] - size, size, size
