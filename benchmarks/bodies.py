"""Foot slide and overlap: python benchmarks/bodies.py [--seeds N] [--worst N] [SCENARIO...]

Both are measured on each mesh as its bones pose it for drawing. Nothing here asks how feet are placed or how bodies are
kept apart. `slides` and `overlaps` say what is counted.
"""

import argparse
from collections import Counter
from functools import cache
from itertools import combinations

import numpy as np

import matinee
from matinee.models.city import layout, streets
from matinee.models.geometry.mesh import BONE, SECOND_BONE, SECOND_WEIGHT, join
from matinee.models.geometry.vectors import carried
from matinee.scenes.presentations import timeline_of
from matinee.scenes.render.bodies import load_body

SCENARIOS = ("manhattan", "manhattan-rampage", "double-feature", "dracolich")
FIRST_SEED = 100
INSTANTS = 60  # Overlap is looked for at this many random times in a battle.
CELL = 0.25
SPACING = 0.17  # Points on a surface are about this many metres apart.
VISIBLE_CELLS = 8
WALL_DEPTH = 0.25
ANKLE = 0.5
BLOW_SECONDS = (-0.1, 0.3)
CLIMB_SECONDS = 0.5
WINDOWS = 24  # Feet are followed through this many stretches of a battle.
WINDOW_SECONDS = 3.0
FRAME = 1 / 60
TOUCHING = 0.04
SLIDE_LIMIT = 0.05


def skinned(vertices, bones):
    """Pose vertices as the vertex shader does."""
    first, second = (bones[vertices[:, column].astype(int)] for column in (BONE, SECOND_BONE))
    return carried(first + (second - first) * vertices[:, SECOND_WEIGHT, None, None], vertices[:, :3])


@cache
def surface(name, scale):
    """Return a model's vertices and triangles, and the triangle and weights of points spread evenly over it."""
    model, rng = load_body(name), np.random.default_rng(0)
    mesh = join([model.mesh, model.veil])
    a, b, c = (mesh.points[mesh.triangles[:, corner]] * scale for corner in range(3))
    areas = np.linalg.norm(np.cross(b - a, c - a), axis=1).astype(float) / 2
    count = min(int(areas.sum() / SPACING**2) + 1, 60_000)
    chosen = mesh.triangles[rng.choice(len(areas), count, p=areas / areas.sum())]
    return mesh.vertices, chosen, rng.dirichlet((1, 1, 1), count).astype(np.float32)


def posed_surface(actor, t):
    """Return points all over an actor as it is drawn, with its wings and other see-through parts."""
    vertices, triangles, weights = surface(actor.model_name, actor.scale)
    corners = skinned(vertices, actor.bones(t).astype(np.float32)).astype(np.float32)
    return (weights[:, None] @ corners[triangles])[:, 0]


def cells(points):
    return np.unique((np.floor(points / CELL).astype(np.int64) + 2**19) @ (1, 2**20, 2**40))


def shared_cells(first, second):
    """Count the cubes, `CELL` wide, that both of two surfaces pass through."""
    low, high = np.maximum(first.min(0), second.min(0)) - CELL, np.minimum(first.max(0), second.max(0)) + CELL
    if (low > high).any():
        return 0
    near = (points[((low < points) & (points < high)).all(axis=1)] for points in (first, second))
    return len(np.intersect1d(*map(cells, near), assume_unique=True))


@cache
def walls(rows):
    """List the corners and the squares of every building on a map or next to it."""
    return [
        (np.array((lot.west, lot.south, 0)), np.array((lot.east, lot.north, lot.height)), building.squares)
        for building in (*layout.buildings(rows), *layout.neighbours(rows))
        for lot in building.lots
    ]


def in_a_building(timeline, points, t):
    least, most = points.min(axis=0), points.max(axis=0)
    fallen = {square for square, when in timeline.obstacles.fallen.items() if when <= t}
    return any(
        len(cells(points[((low + WALL_DEPTH < points) & (points < high - WALL_DEPTH)).all(axis=1)])) >= VISIBLE_CELLS
        for low, high, squares in walls(tuple(timeline.map))
        if (least < high).all() and (low < most).all() and not squares & fallen
    )


def excused(timeline, t):
    """Return the pairs that may touch: a rider and its transport, and the two ends of a blow as it lands."""
    pairs = {
        frozenset((event["unit"], event["target"]))
        for event, when in zip(timeline.events, timeline.times, strict=True)
        if BLOW_SECONDS[0] < t - when < BLOW_SECONDS[1] and event.get("hit") and "target" in event
        if event.get("look", "blow") in ("blow", "trample")
    }
    for actor in timeline.units() if timeline.map else ():
        for transport in filter(None, (actor.carrier.at(t + lag) for lag in (-2 * CLIMB_SECONDS, 0, CLIMB_SECONDS))):
            party = [transport, *(other for other in timeline.units() if other.carrier.at(t) is transport)]
            pairs |= {frozenset((actor.unit, other.unit)) for other in party}
    return pairs


def overlaps(timeline, t):
    """Return the units that are drawn at a time, and each pair that overlaps visibly. None stands for a building.

    Two bodies, living or dead, overlap visibly if both surfaces pass through 8 of the same 25 cm cubes, which is a seam
    about 2 m long. A body overlaps a building if it passes through 8 cubes more than 25 cm inside the walls. In the
    streets, what is under half a metre high is left out, since a flattened wreck is there to be stood on.
    """
    bodies = {actor: posed_surface(actor, t) for actor in timeline.units() if actor.present(t)}
    if timeline.map:
        bodies = {actor: points[points[:, 2] > ANKLE] for actor, points in bodies.items()}
    bodies = {actor: points for actor, points in bodies.items() if len(points)}
    bounds = {actor: (points.min(axis=0), points.max(axis=0)) for actor, points in bodies.items()}
    allowed = excused(timeline, t)
    found = [
        (one, other)
        for one, other in combinations(bodies, 2)
        if (bounds[one][0] < bounds[other][1]).all() and (bounds[other][0] < bounds[one][1]).all()
        if frozenset((one.unit, other.unit)) not in allowed
        if shared_cells(bodies[one], bodies[other]) >= VISIBLE_CELLS
    ]
    found += [(actor, None) for actor, points in bodies.items() if timeline.map and in_a_building(timeline, points, t)]
    return list(bodies), found


@cache
def soles(name):
    """Return the lowest vertex of each part that a model stands on and lifts as it goes."""
    model = load_body(name)
    if "exhaust" in model.sockets or "dive" in model.actions or "move" not in model.actions:
        return model.mesh.vertices[:0]
    vertices = model.mesh.vertices
    heights = np.array([skinned(vertices, pose)[:, 2] for pose in model.actions["move"][:-1:2]])
    lowest = []
    for bone in np.unique(vertices[:, BONE]):
        own = np.flatnonzero(vertices[:, BONE] == bone)
        bottom = heights[:, own].min(axis=1)
        if abs(bottom.min()) < TOUCHING and bottom.max() > 0.15:
            lowest.append(own[np.median(heights[bottom < TOUCHING][:, own], axis=0).argmin()])
    return vertices[lowest]


def slides(actor, start):
    """Follow a figure's soles for three seconds. Return each planted foot's slide, and the gap under the lowest sole.

    A foot is planted for as long as its sole is within 4 cm of the road or of the pavement's height, or between them,
    for three frames or more at 60 a second. Its slide is the length of all that it travels over the ground meanwhile,
    as a share of the stride that its model was built with. The gap shows if feet escape the measure by floating.
    """
    times = np.arange(start, start + WINDOW_SECONDS, FRAME)
    times = [t for t in times if t < min(actor.died, actor.gone - 0.4) and not actor.carrier.at(t)]
    if len(times) < 3:
        return [], []
    tracks = np.array([skinned(soles(actor.model_name), actor.bones(t)) for t in times])
    planted = (tracks[..., 2] < streets.KERB_HEIGHT + TOUCHING) & (tracks[..., 2] > -0.3)
    travel = np.linalg.norm(np.diff(tracks[..., :2], axis=0), axis=-1) / (actor.model.stride * actor.scale)
    found = []
    for down, moved in zip(planted.T, travel.T, strict=True):
        edges = np.flatnonzero(np.diff(down, prepend=False, append=False)).reshape(-1, 2)
        found += [moved[first : last - 1].sum() for first, last in edges if last - first >= 3]
    return found, tracks[..., 2].min(axis=1) > streets.KERB_HEIGHT + TOUCHING


def windows(timeline, rng):
    """Choose stretches that begin about when a figure with feet moves, attacks or is hit."""
    chances = [
        (timeline.actors[event["unit"]], t)
        for event, t in zip(timeline.events, timeline.times, strict=True)
        if event["type"] in ("move", "attack", "damage") and len(soles(timeline.actors[event["unit"]].model_name))
    ]
    return [(chances[n][0], chances[n][1] + rng.uniform(-1.5, 0.5)) for n in rng.permutation(len(chances))[:WINDOWS]]


def described(actor, t):
    if actor is None:
        return "building"
    moving = np.abs(actor.place(t + 0.05) - actor.place(t)).max() > 0.01
    return actor.model_name + (" (dead)" if t > actor.died else " (moving)" if moving else "")


def report(scenario, seeds, worst):
    slid, aloft, instants, bodies, culprits = [], [], [], [], Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + seeds):
        timeline, rng = timeline_of(matinee.simulate(scenario, seed=seed).to_dicts()), np.random.default_rng(seed)
        for t in rng.uniform(timeline.opening, timeline.ending, INSTANTS):
            drawn, pairs = overlaps(timeline, t)
            instants.append(bool(pairs))
            bodies += [any(actor in pair for pair in pairs) for actor in drawn]
            culprits.update(" and ".join(sorted(described(actor, t) for actor in pair)) for pair in pairs)
        for actor, start in windows(timeline, rng) if timeline.map else ():
            found, gaps = slides(actor, start)
            slid += found
            aloft += list(gaps)
    print(f"{scenario}, {seeds} seeds")
    print(f"  a body overlaps another or a building for {np.mean(bodies):.1%} of its time")
    print(f"  somewhere on the board, seen or not, there is an overlap for {np.mean(instants):.1%} of the time")
    if slid:
        print(
            f"  a planted foot slides {np.mean(slid):.1%} of its stride on average, and {SLIDE_LIMIT:.0%} or more "
            f"in {np.mean(np.array(slid) >= SLIDE_LIMIT):.1%} of {len(slid)} footfalls; "
            f"no foot is down for {np.mean(aloft):.1%} of the time"
        )
    for pair, count in culprits.most_common(worst):
        print(f"    {count:4} {pair}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure foot slide and overlap.")
    parser.add_argument("scenarios", nargs="*", default=SCENARIOS)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--worst", type=int, default=0, help="list this many of the pairs that overlap most often")
    arguments = parser.parse_args()
    for name in arguments.scenarios:
        report(name, arguments.seeds, arguments.worst)
