"""These are the camera's places close to a figure.

A pose is a row of x, y, z, yaw, elevation, distance, fov and focus, which is a multiple of the distance.
"""

import math

import numpy as np

from matinee.models.geometry.vectors import UP, Array, normalized, rotation, vector
from matinee.scenes.director.cameras import orbit_view
from matinee.scenes.render.view import View
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.obstacles import Boxes
from matinee.scenes.timeline.tracks import yaw_of

YAW = 3
ELEVATION = 4
DISTANCE = 5
FOV = 6
FOCUS = 7
CHASE_FOCUS = 1.45  # The figure is still sharp, and so is more of the street ahead.
FARTHEST_FOCUS = 2.0
CHASE_FOV = 50.0
CHASE_ELEVATION = 10.5  # This is well under half the fov, so the horizon and the sky are in the frame.
CLIMB = 12.0  # The camera rises by this many degrees each time that the wheel doubles its distance.
STEEPEST = 88.0
AIM_ELEVATION = 8.0
AIM_FOVS = (30.0, 70.0)
AIM_FILL = (0.48, 0.62)  # Two figures take up this share of the frame's width and height, which clears the panels.
AIM_LOWERED = 0.2  # They sit this share of half the frame low, since the banners are at the top.
SWINGS = np.arange(8, 90, 3)
CLEAR_DEGREES = 1.5
# To clear what cannot fade, the camera tries these rises in degrees and shares of its distance, in this order.
WAYS_OUT = ((0, 1), (0, 0.85), (6, 0.85), (4, 0.7), (12, 1), (12, 0.7), (20, 1), (20, 0.7), (30, 1), (30, 0.7), (45, 1))
ROOM = 1.0  # The lens keeps this many metres from a wall.


def view_of(pose: Array) -> View:
    view = orbit_view(pose[:3], *pose[YAW:FOCUS].tolist())
    return View(view.eye, view.eye + (view.target - view.eye) * pose[FOCUS], view.fov)


def height_of(actor: Actor) -> float:
    return float(actor.middle[2] + actor.half[2])


def stand_off(actor: Actor) -> float:
    """From this far behind a figure, it is large in the frame and the street ahead of it still shows."""
    return 3.6 + 1.45 * height_of(actor) + 1.1 * float(actor.half[:2].max())


def behind(actor: Actor, t: float, yaw: float, zoom: float, rise: float) -> Array:
    """Look past a figure's right side. As the wheel draws the camera back, it rises and looks farther ahead."""
    back, (right, ahead, _) = stand_off(actor), rotation(yaw).T
    out = max(zoom - 1, 0)
    elevation = min(max(CHASE_ELEVATION + CLIMB * math.log2(1 + out) + rise, 2), STEEPEST)
    lift = 0.33 * height_of(actor) + 0.165 * back * min(zoom, 1)
    look = actor.place(t) + UP * lift + right * 0.11 * back * min(zoom, 1) + ahead * 0.25 * back * out
    return vector((*look, yaw, elevation, back * zoom, CHASE_FOV, CHASE_FOCUS))


def over_the_shoulder(actor: Actor, target: Actor, t: float, side: int, aspect: float) -> Array:
    """Swing out to one side until the target stands clear of the figure, and then frame them both."""
    near, far = (each.place(t) + UP * each.middle[2] for each in (actor, target))
    apart, back = math.dist(near[:2], far[:2]), max(1.05 * stand_off(actor), 0.8 * stand_off(target))
    back += min(0.08 * apart, 6)  # A longer lens makes a far target larger.
    swings = np.radians(SWINGS)
    across, along = apart * np.sin(swings), back + apart * np.cos(swings)
    widths = [0.45 * float(each.half[:2].sum()) for each in (actor, target)]
    needed = math.atan(widths[0] / back) + np.arctan(widths[1] / np.hypot(across, along)) + math.radians(CLEAR_DEGREES)
    spare = np.arctan2(across, along) - needed
    swing = float(np.interp(min(spare.max(), 0), np.maximum.accumulate(spare), SWINGS))
    eye = orbit_view(near, float(yaw_of(far - near)) + side * swing, AIM_ELEVATION, back, CHASE_FOV).eye
    corners = np.vstack([outline_of(actor, t, 1), outline_of(target, t, 1)])
    view = View(eye, eye + normalized(near - eye) + normalized(far - eye), 90)
    seen = view.project(corners, 1)[:, :2]
    (x, y), (wide, high) = (seen.max(axis=0) + seen.min(axis=0)) / 2, np.ptp(seen, axis=0) / 2
    fov = float(np.clip(2 * np.degrees(np.arctan(max(wide / aspect / AIM_FILL[0], high / AIM_FILL[1]))), *AIM_FOVS))
    line = normalized(view.axes @ (x, 1, y + AIM_LOWERED * math.tan(math.radians(fov / 2))))
    elevation = -math.degrees(math.asin(line[2]))
    focus = min(max(0.8 * math.dist(eye, far) / back, 1), FARTHEST_FOCUS)
    return vector((*(eye + line * back), float(yaw_of(line)), elevation, back, fov, focus))


_CORNERS = vector([(x, y, z) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)])


def outline_of(actor: Actor, t: float, share: float) -> Array:
    """Give the middle of a figure's box, and its corners drawn in to a share of their distance."""
    row = actor.path.at(t)
    return vector(
        row[:3] + (actor.middle + np.vstack([np.zeros(3), _CORNERS * actor.half * share])) @ rotation(row[3]).T
    )


def clear_of(solid: Boxes, pose: Array, points: Array) -> Array:
    """Come in or rise until nothing solid holds the lens or hides the points. A wider lens makes up for coming in."""
    roomy = solid.grown(ROOM)
    for rise, share in (*WAYS_OUT, (STEEPEST, 1)):
        tried = pose.copy()
        tried[ELEVATION], tried[DISTANCE] = min(pose[ELEVATION] + rise, STEEPEST), pose[DISTANCE] * share
        tried[FOV] = pose[FOV] / math.sqrt(share)
        eye = view_of(tried).eye
        if not (roomy.contain(eye[None]).any() or solid.cross(eye, points).any()):
            break
    return tried
