"""How well the director tells whole battles: python benchmarks/director.py [--seeds N] [--worst N] [SCENARIO...]

What is seen is measured on the matte. A unit's height is that of the box round its pixels, as a share of the frame's.
"""

import argparse
from collections import Counter

import numpy as np

import matinee
from matinee.scenarios.loading import built_in_scenarios
from matinee.scenes.director.film import Film
from matinee.scenes.director.report import report_on
from matinee.scenes.picture import Picture
from matinee.scenes.presentations import timeline_of
from matinee.scenes.render.display import sweep_up
from matinee.scenes.render.matte import Matte
from matinee.scenes.render.stage import Stage

SIZE = (256, 144)
STEP = 2.0  # A frame is measured in each so many seconds of film, at a random place in them.
SUBJECT_HEIGHT = 0.1
DEATH_HEIGHT = 0.08
BEFORE_DEATH = 0.05  # A death is looked at this long before it, since a small craft is gone at once.


def measured(stage, matte, scenario, seed):
    timeline = timeline_of(matinee.simulate(scenario, seed=seed).to_dicts())
    film, units = Film(timeline, SIZE[0] / SIZE[1]), {unit.unit for unit in timeline.units()}
    report = report_on(film)
    stage.clear()
    picture = Picture(stage, timeline, hud=False)

    def height(unit, film_time):
        picture.show(*film.frame(film_time))
        sweep_up()
        rows = np.flatnonzero((matte.units() == unit).any(axis=1))
        return (np.ptp(rows) + 1) / SIZE[1] if len(rows) else 0

    frames, steps = [], np.arange(0, film.duration - STEP, STEP)
    for at in steps + np.random.default_rng(seed).uniform(0, STEP, len(steps)):
        index = film.locate(at)[0]
        if subjects := report["shots"][index]["subjects"]:
            about = f"{film.takes[index].about or 'no moment'}, {timeline.actors[subjects[0]].spawn['name']}"
            frames.append((height(subjects[0], at) >= SUBJECT_HEIGHT, about))
    deaths = [moment for moment in timeline.moments if moment.type == "destroyed" and moment.unit in units]
    spoken = [caption for caption in report["captions"] if caption["units"]]
    return {
        "seconds": film.duration,
        "shots": np.array([shot["end"] - shot["start"] for shot in report["shots"]]),
        "frames": frames,
        "captions": [height(each["units"][0], (each["start"] + each["end"]) / 2) > 0 for each in spoken],
        "pace": max(len(each["text"]) / (each["end"] - each["start"]) for each in report["captions"]),
        "repeats": len(report["captions"]) - len({each["text"] for each in report["captions"]}),
        "deaths": [
            any(height(death.unit, at) >= DEATH_HEIGHT for at in film.film_times(death.time - BEFORE_DEATH))
            for death in deaths
        ],
    }


def summarise(scenario, films, worst):
    seconds, shots = [film["seconds"] for film in films], [film["shots"] for film in films]
    frames, captions, deaths = (
        [each for film in films for each in film[key]] for key in ("frames", "captions", "deaths")
    )
    print(f"{scenario}, {len(films)} seeds")
    print(f"  film: {min(seconds):.0f} to {max(seconds):.0f} s, median {np.median(seconds):.0f} s")
    print(f"  shots: {min(map(min, shots)):.1f} to {max(map(max, shots)):.1f} s", end="")
    print(f", lowest median of a film {min(map(np.median, shots)):.1f} s")
    print(f"  main subject seen: {np.mean([seen for seen, _ in frames]):.1%} of {len(frames)} frames (target: 90%)")
    print(f"  caption's unit seen at its middle: {np.mean(captions):.1%} of {len(captions)} (target: 95%)")
    print(f"  fastest caption: {max(film['pace'] for film in films):.1f} characters a second", end="")
    print(f"; repeated: {sum(film['repeats'] for film in films)}")
    print(f"  deaths seen: {np.mean(deaths):.1%} of {len(deaths)} (target: 95%)", flush=True)
    for about, count in Counter(about for seen, about in frames if not seen).most_common(worst):
        print(f"    unseen in {count} frames: {about}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=built_in_scenarios())
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first", type=int, default=100, help="the first seed")
    parser.add_argument("--worst", type=int, default=0, help="list this many kinds of shot that fail most")
    wanted = parser.parse_args()
    with Stage(SIZE, "low") as stage:
        matte, seeds = Matte(stage), range(wanted.first, wanted.first + wanted.seeds)
        for name in wanted.scenarios:
            summarise(name, [measured(stage, matte, name, seed) for seed in seeds], wanted.worst)
