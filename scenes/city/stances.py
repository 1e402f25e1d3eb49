"""Once every path is known, each figure is fitted to its surroundings: the ground, the walls and its neighbours."""

import numpy as np

from matinee.models.city.layout import WATER_LEVEL
from matinee.models.geometry.mesh import BONE
from matinee.models.geometry.vectors import Array, carried, lerp, smoothstep, vector
from matinee.scenes.timeline.tracks import smoothed

from .figure import DYING, Figure
from .footfalls import RATE
from .ground import Ground
from .grounded import AT_EASE, ELEVATION, LENGTH, NOD, PITCH, RISE, ROLL, WIDTH
from .outlines import Outlines, flat, turned
from .traffic import Surroundings

NARROWEST = 0.62
NARROWEST_BY_WALLS = 0.5  # The rules let a figure squeeze through a gap of half its width.
NARROWEST_VEHICLE = 0.84
SURFACING = 1.8  # A swimmer that arrives in water takes this many seconds to come up.
VEHICLE_GAP = 0.35
BEARINGS = 24
LEVELS = vector((2.6, 5.2, 8.0, np.inf))  # A monster's spread is known below each of these heights.
GUN_CLEARS = 2.7  # A gun passes over what is lower than this.
RAISED_GUN = 48
NOD_DEGREES = 0.09  # A hull pitches this far for each metre a second squared.
MOST_NOD = 3.5
SPRING = np.exp(-np.arange(RATE) / 4.5) * np.sin(np.arange(RATE) * 0.62)  # This is a hull's answer to one jolt.
CORNERS = np.array((1 + 1j, -1 + 1j, 1 - 1j, -1 - 1j))

_SPREADS: dict[tuple[str, float], Array] = {}


def fit(figure: Figure, times: Array, rows: Array, around: Surroundings, ground: Ground) -> None:
    """Lay down a figure's stance for the times at which its path has these rows."""
    stance = np.tile(vector(AT_EASE), (len(times), 1))
    places, turns = flat(rows), turned(rows[:, 3])
    across, along, rim = figure.plan
    corners = CORNERS.real * (across + rim / 2) + 1j * CORNERS.imag * (along + rim / 2)
    heights = ground.height(places[:, None] + np.outer(turns, corners), np.minimum(times, figure.died)[:, None])
    heights = smoothed(heights, 1) * (not figure.flies)
    stance[:, RISE] = heights.mean(axis=1)
    if ground.has_water:
        draught = smoothed(ground.draught(figure, places), 2)
        if figure.died < np.inf and ground.is_wet(places[-1]):
            figure.sinks = figure.wades = True
        if draught.any() and not figure.flies:
            if figure.is_latecomer:  # It comes up from under the water.
                draught += (
                    figure.top * (draught > -WATER_LEVEL) * smoothstep(times, figure.born + SURFACING, figure.born)
                )
            stance[:, RISE] -= draught
            figure.wades, figure.lowest = True, WATER_LEVEL
    if figure.is_vehicle:
        stance[:, PITCH] = np.degrees(heights @ CORNERS.imag / (4 * corners[0].imag))
        stance[:, ROLL] = np.degrees(heights @ -CORNERS.real / (4 * corners[0].real))
        surges = np.diff(rows[:, 6], 2, prepend=rows[0, 6], append=rows[-1, 6]) * RATE**2
        nods = np.convolve(surges, SPRING / SPRING.sum())[: len(times)] * NOD_DEGREES
        stance[:, NOD] = MOST_NOD * np.tanh(nods / MOST_NOD)
        stance[:, WIDTH] = _wedged(figure, rows, around)
        if "cannon" in figure.model.sockets and "hull" in figure.model.groups:
            stance[:, ELEVATION] = _elevation(figure, times, rows, around)
    elif figure.is_monster:
        stance[:, [WIDTH, LENGTH]] = _girth(figure, times, rows, around)
    if times[0] > 0:  # In play, it goes on from the stance that has been shown.
        stance = lerp(figure.stance.at(times[0]), stance, smoothstep(times - times[0], 0, 0.3)[:, None])
    stance = stance.round(3)
    changes = np.diff(stance, axis=0).any(axis=1)
    kept = np.append(True, changes) | np.append(changes, True)
    figure.stance.extend(times[kept], stance[kept])


def _neighbours(figure: Figure, places: Array, reach: float, around: Surroundings) -> tuple[Array, Array, Outlines]:
    """Return the row and column of each thing that may be within reach of a figure, and its outline then."""
    everywhere, turns, across, along, rim = around.outlines
    close = (np.abs(everywhere - places[:, None]) < reach + np.hypot(across, along) + rim) & (around.tops > 0)
    if figure in around.figures:
        close[:, around.figures.index(figure)] = False
    when, which = close.nonzero()
    return when, which, Outlines(everywhere[when, which], turns[when, which], across[which], along[which], rim[which])


def _held(values: Array, samples: int) -> Array:
    """Widen each peak and then round it, so that room is made before it is needed."""
    padded = np.pad(values, [(samples, samples)] + [(0, 0)] * (values.ndim - 1), mode="edge")
    peaks = np.maximum.reduce([padded[lag : lag + len(values)] for lag in range(2 * samples + 1)])
    return smoothed(peaks, samples / 2)


def _wedged(vehicle: Figure, rows: Array, around: Surroundings) -> Array:
    """A vehicle that is left no room between walls and other vehicles is drawn a little narrower."""
    places, (across, along, rim) = flat(rows), vehicle.plan
    when, _, others = _neighbours(vehicle, places, along + across, around)
    depth = Outlines(places[when], turned(rows[when, 3]), *vector(vehicle.plan)).depth(others)
    squeezes = np.zeros(len(rows))
    np.maximum.at(squeezes, when, (depth + VEHICLE_GAP) * (others.across > 0) / (2 * (across + rim)))
    return 1 - _held(np.minimum(squeezes, 1 - NARROWEST_VEHICLE), 6)


def _elevation(figure: Figure, times: Array, rows: Array, around: Surroundings) -> Array:
    """A gun is raised when it would go into a wall or a neighbour, and comes down to fire."""
    model, places = figure.model, flat(rows)
    ring = model.pivots[model.groups["turret"][0], 1] * figure.scale
    length = model.sockets["cannon"][0, 2] * figure.scale - ring
    ahead = 1j * turned(rows[:, 3])
    barrels = length * ahead * turned(figure.turret.over(times)[:, 0])
    muzzles = places + ring * ahead + barrels
    when, which, others = _neighbours(figure, muzzles, length / 2, around)
    blocked = np.zeros(len(times))
    gaps = np.abs(others.toward(muzzles[when] - np.outer((0, 0.35), barrels[when])))
    touching = gaps.min(axis=0) < others.rim + 0.3
    blocked[when[touching & (around.tops[when, which] > GUN_CLEARS)]] = RAISED_GUN
    elevation = _held(blocked, 5)
    for start, seconds, action in figure.acts:
        if action == "cannon" and start + seconds > times[0]:
            elevation *= smoothstep(np.abs(times - start - 0.6 * seconds), 0.2 * seconds, 0.55 * seconds)
    return elevation


def _spread(figure: Figure) -> Array:
    """Say how far a monster reaches out, alive and dead, below each level and on each bearing."""
    if (key := (figure.model_name, figure.scale)) not in _SPREADS:
        model, bearings = figure.model, turned(np.arange(BEARINGS) * 360 / BEARINGS)
        vertices = np.concatenate([model.mesh.vertices[::5], model.veil.vertices[::3]])
        alive = [model.pose("idle", phase) for phase in np.arange(11) / 11]
        spreads = []
        for poses in (alive, [model.pose("die", 1)]):
            points = carried(np.array(poses)[:, vertices[:, BONE].astype(int)], vertices[:, :3]).reshape(-1, 3)
            reaches = figure.scale * points[:, :2] @ vector([bearings.real, bearings.imag])
            heights = figure.scale * points[:, 2] + figure.hover
            spreads.append([reaches[(heights > 0) & (heights < level)].max(axis=0, initial=0.1) for level in LEVELS])
        _SPREADS[key] = vector(spreads)
    return _SPREADS[key]


def _girth(figure: Figure, times: Array, rows: Array, around: Surroundings) -> Array:
    """A monster draws in its legs, wings and tail as far as it must. Two monsters share the gap by their sizes."""
    spread, places = _spread(figure), flat(rows)
    when, which, others = _neighbours(figure, places, float(spread.max()), around)
    lines = others.toward(places[when])
    floors = np.zeros(around.tops.shape[1])
    floors[: len(around.figures)] = [other.floor * other.is_monster for other in around.figures]
    apart = np.abs(lines) + 1e-6
    room = np.where(floors[which] > 0, apart * figure.floor / (figure.floor + floors[which]), apart - others.rim)
    ways = lines / apart * turned(-rows[when, 3])
    bearing = np.rint(np.angle(ways) / (2 * np.pi) * BEARINGS).astype(int) % BEARINGS
    level = LEVELS.searchsorted(around.tops[when, which] - rows[when, 2])
    reach = spread[(times[when] > figure.died + 0.3 * DYING).astype(int), level, bearing]
    excess = np.clip(1 - room / reach, 0, 1 - np.where(which < len(around.figures), NARROWEST, NARROWEST_BY_WALLS))
    squeezes = np.zeros((len(times), 2))
    for column, part in enumerate((ways.real, ways.imag)):
        np.maximum.at(squeezes[:, column], when, excess * np.minimum(2 * np.abs(part), 1))
    dead = times > figure.died
    squeezes[dead] = np.maximum.accumulate(squeezes[dead] * (times[dead, None] < figure.died + DYING))
    return 1 - _held(squeezes, 6)
