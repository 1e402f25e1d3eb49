"""How well the director covers whole battles: python benchmarks/director.py [SEEDS] [SCENARIO...]"""

import sys

import numpy as np

import matinee
from matinee.scenarios.loading import built_in_scenarios
from matinee.scenes.director.film import Film
from matinee.scenes.director.subjects import in_the_way
from matinee.scenes.genres import timeline_of

LEAST_HEIGHT = 0.08
FRAME = 1 / 10
BRISK = 5  # metres a second; a ship that only drifts is not going anywhere


def measured(scenario, seed):
    timeline = timeline_of(matinee.simulate(scenario, seed=seed).to_dicts())
    film, units = Film(timeline, 16 / 9), {unit.unit for unit in timeline.units()}
    report = film.report()

    def seen(moment):
        return moment["visible"] and moment["height"] >= LEAST_HEIGHT

    def inside(t):
        eye = film.camera.view(t).eye
        way = in_the_way(timeline, t, eye, 5)
        return way.scenery.contain(eye) or way.bodies.contain(eye)

    return {
        "seconds": film.duration,
        "shots": [shot["end"] - shot["start"] for shot in report["shots"]],
        "deaths": [seen(m) for m in report["moments"] if m["type"] == "destroyed" and m["unit"] in units],
        "deciding": [seen(m) for m in report["moments"] if m["deciding"]],
        "inside": sum(map(inside, np.arange(0, timeline.duration, FRAME))),
        "idle": longest_lull(timeline),
    }


def longest_lull(timeline):
    """The longest time between the titles in which nothing is struck and no unit goes anywhere."""
    times = np.arange(timeline.opening, timeline.ending, FRAME)
    busy = np.zeros(len(times), bool)
    for moment in timeline.moments:
        busy |= (moment.time - min(moment.lead, 1) < times) & (times < moment.time + min(moment.hold, 2.5))
    for actor in timeline.actors.values():
        busy |= np.linalg.norm((actor.path.over(times + FRAME) - actor.path.over(times))[:, :3], axis=1) > BRISK * FRAME
    return FRAME * (np.diff(np.flatnonzero([True, *busy, True])).max() - 1)


def main(seeds=20, *scenarios):
    for scenario in scenarios or built_in_scenarios():
        films = [measured(scenario, seed) for seed in range(int(seeds))]
        shots, deaths, deciding = (np.concatenate([f[key] for f in films]) for key in ("shots", "deaths", "deciding"))
        seconds = [film["seconds"] for film in films]
        print(f"{scenario}, {seeds} seeds")
        print(f"  film: {min(seconds):.0f} to {max(seconds):.0f} s, median {np.median(seconds):.0f} s")
        print(f"  shots: {shots.min():.2f} to {shots.max():.2f} s, mean {shots.mean():.1f} s")
        print(f"  deaths seen at {LEAST_HEIGHT} of the frame or more: {deaths.sum():.0f} of {len(deaths)}")
        print(f"  deciding blows seen: {deciding.sum():.0f} of {len(deciding)}")
        print(f"  longest lull: {max(film['idle'] for film in films):.1f} s")
        print(f"  samples with the camera inside something: {sum(film['inside'] for film in films)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
