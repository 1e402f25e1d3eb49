"""These cameras run unbroken through a whole battle: they follow a unit, circle the action, or look down on it."""

import numpy as np

from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.render.view import View, spread
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.timeline import Timeline
from matinee.scenes.timeline.tracks import Curve, smoothed

from .framing import Track
from .subjects import in_the_way

RATE = 10
ELEVATIONS = np.arange(0, 76, 6)  # These are added in turn to a camera's elevation, until it sees over a building.
ATTENTION_SECONDS = 1.5  # A moment draws the camera for about this long on either side of it.


def following(actor: Actor, timeline: Timeline, aspect: float) -> Track:
    """Follow a unit from behind. The camera rides along if the unit boards. Its track is in the battle's time."""
    times = _times(timeline)
    middles, yaws = actor.boxes(times)
    distance = (actor.radius * 1.35 + 2) / spread(50, aspect)[1] * max(1 / aspect, 1) ** 0.5
    return _rising_shot(
        "follow", timeline, smoothed(middles, 0.25 * RATE), smoothed(yaws, 1.1 * RATE) + 18, 17, distance, 50
    )


def orbiting(timeline: Timeline, aspect: float) -> Track:
    middles, reach = _action(timeline)
    return _rising_shot("orbit", timeline, middles, 7 * _times(timeline), 24, reach / spread(45, aspect).min(), 45)


def overhead(timeline: Timeline, aspect: float) -> Track:
    """Look straight down, with north at the top. A board with edges is shown whole."""
    middles, reach = _action(timeline)
    extent = np.column_stack([reach, reach]) * 1.2
    if timeline.map:
        middle, half = timeline.board
        middles, extent = middle + 0 * middles, half[:2] * (1.1, 1.3) + 0 * extent
    heights = (extent / spread(24, aspect)).max(axis=1)
    eyes = middles + np.outer(heights, (0, -0.02, 1))
    return _one_shot("overhead", timeline, eyes, middles, 24)


def clear_elevation(timeline: Timeline, t: float, target: Array, yaw: float, lowest: float, distance: float) -> float:
    """Find the least elevation from which a point is in sight and the camera is inside nothing."""
    elevations = np.minimum(lowest + ELEVATIONS, 88)
    eyes = target + _offsets(yaw + 0 * elevations, elevations) * distance
    way = in_the_way(timeline, t, target, distance + 5)
    hidden = way.solid.contain(eyes) | way.scenery.cross(eyes, target + 0 * eyes)
    hidden |= eyes[:, 2] < timeline.obstacles.floor
    return float(elevations[-1] if hidden.all() else elevations[hidden.argmin()])


def orbit_view(target: Array, yaw: float, elevation: float, distance: float, fov: float) -> View:
    return View(target + _offsets(vector(yaw), vector(elevation)) * distance, target, fov)


def _offsets(yaws: Array, elevations: Array) -> Array:
    yaw, rise = np.radians(yaws), np.radians(elevations)
    return np.stack([np.sin(yaw) * np.cos(rise), -np.cos(yaw) * np.cos(rise), np.sin(rise)], axis=-1)


def _rising_shot(
    kind: str, timeline: Timeline, targets: Array, yaws: Array, lowest: float, distances: Array | float, fov: float
) -> Track:
    """Make one long shot, which rises early enough to look over whatever is in its way."""
    times = _times(timeline)
    distances = distances + 0 * times
    needed = [
        clear_elevation(timeline, *step[:3], lowest, step[3])
        for step in zip(times, targets, yaws, distances, strict=True)
    ]
    early = np.lib.stride_tricks.sliding_window_view(np.pad(needed, RATE, mode="edge"), 2 * RATE + 1).max(axis=1)
    eyes = targets + _offsets(yaws, smoothed(early, RATE / 3)) * distances[:, None]
    return _one_shot(kind, timeline, eyes, targets, fov)


def _one_shot(kind: str, timeline: Timeline, eyes: Array, targets: Array, fov: float) -> Track:
    return Track(kind, Curve(_times(timeline), np.hstack([eyes, targets, np.full((len(eyes), 1), fov)])))


def _times(timeline: Timeline) -> Array:
    return np.arange(0, timeline.duration + 1, 1 / RATE)


def _action(timeline: Timeline) -> tuple[Array, Array]:
    """Return the middle of the action at each time, and how far the action reaches."""
    times, units = _times(timeline), timeline.units()
    places = vector([unit.boxes(times)[0] for unit in units])
    # Each unit has a claim to be seen while it stands, a larger one while it moves, and the largest at its moments.
    standing = vector([(unit.born <= times) & (times < min(unit.died, unit.gone)) for unit in units])
    speeds = np.linalg.norm(np.gradient(places, axis=1), axis=-1) * RATE
    claims = 1e-3 + standing * (0.05 + np.minimum(speeds, 10) / 10) * vector([[unit.role != "craft"] for unit in units])
    rows = {unit.unit: row for row, unit in enumerate(units)}
    for moment in timeline.moments:
        for unit in rows.keys() & {moment.unit, moment.source}:
            claims[rows[unit]] += moment.score * np.exp(-(((times - moment.time) / ATTENTION_SECONDS) ** 2))
    held = (claims >= 0.3 * claims.max(axis=0))[..., None]
    middles = (np.where(held, places, -np.inf).max(axis=0) + np.where(held, places, np.inf).min(axis=0)) / 2
    reach = np.linalg.norm(places - middles, axis=-1) + vector([[unit.radius] for unit in units])
    return smoothed(middles, 0.8 * RATE), smoothed((reach * held[..., 0]).max(axis=0) + 8, 1.2 * RATE)
