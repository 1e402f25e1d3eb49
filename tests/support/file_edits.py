"""These helpers change one field of a battle file at random, as a careless hand might, and try the result."""

import gzip
import json
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from support.soak_trial import time_limit

from matinee import Battle, MatineeError, load
from matinee.app.commentary import commentary
from matinee.app.outputs import Outputs
from matinee.app.recording import Recording
from matinee.app.replay import playback

DELETED = object()
VALUES = [DELETED, None, True, "text", "", [], {}, [[1]], 0.5, 0, -1, -(10**9), 33, 999, 10**9, 10**30]
CLOSE = {"year": 180, "ship.options.t_bombs": 1, "dracolich.at": (27, 13), "turn_limit": 2}
VARIANTS = {"variants.garden": True, "variants.collapse": True}
BATTLES = {
    "city": [
        ("manhattan", {"points": 30, "turn_limit": 4}, {}),
        ("manhattan", {"points": 70, "turn_limit": 4, **VARIANTS}, {"army": "random"}),
        ("double-feature", {"turn_limit": 4}, {}),
    ],
    "space": [
        ("dracolich", CLOSE, {}),
        *[
            ("dracolich", CLOSE | {"ship.class": kind}, {"ship": "random"})
            for kind in ("drone-carrier", "web-spinner", "stasis-cruiser", "plasma-cruiser")
        ],
    ],
}
SECONDS = 30  # An edit that takes more processor time than this has made the game hang.


@cache
def sound_files(game, number):
    """Return the JSON of a few saves of one battle, and last that of the finished battle."""
    scenario, settings, bots = BATTLES[game][number]
    battle, states = Battle(scenario, seed=number, settings=settings, bots=bots), []
    while battle.decision:
        states.append(battle.clone())
        battle.step()
    with TemporaryDirectory() as folder:
        path, texts = Path(folder, "sound.battle"), []
        for state in [*states[len(states) // 8 :: len(states) // 4], battle]:
            state.save(path, force=True)
            texts.append(gzip.decompress(path.read_bytes()))
    return texts


def edit(thing, rng):
    """Change one value somewhere inside a list or a table, and say what was done."""
    trail = []
    while True:
        key = rng.choice(list(thing) if isinstance(thing, dict) else range(len(thing)))
        trail.append(key)
        if not (isinstance(thing[key], dict | list) and thing[key] and rng.random() < 0.8):
            break
        thing = thing[key]
    old = thing[key]
    near = [old + 1, old - 1, rng.randint(1, 9)] * 2 if type(old) is int else []  # Such a number may be another unit.
    new = rng.choice([value for value in VALUES + near if value != old])
    if new is DELETED:
        del thing[key]
    else:
        thing[key] = new
    return f"{trail}: {old!r:.60} -> {'deleted' if new is DELETED else repr(new)}"


def trial(game, part, seed, path):
    """Return the edit, and whether the file "works", is "refused" by a check, or is "caught" by the last net."""
    rng = Random(f"{game} {part} {seed}")
    *saves, finished = sound_files(game, rng.randrange(len(BATTLES[game])))
    contents = json.loads(finished if part == "events" else rng.choice(saves))
    if part == "events":
        kind = rng.choice(sorted({event["type"] for event in contents["events"]}))
        done = f"{kind} {edit(rng.choice([event for event in contents['events'] if event['type'] == kind]), rng)}"
    else:
        world = contents["unfinished"]["world"]
        units = [unit for unit in world["units"] if unit]
        states = [state for unit in units for state in unit.values() if state] or [world]
        things = [contents["unfinished"], contents["scenario"], world, world["resources"], rng.choice(units or [world])]
        done = edit(rng.choice([*things, rng.choice(states), rng.choice(states)]), rng)
    path.write_bytes(gzip.compress(json.dumps(contents).encode(), 1))
    try:
        with time_limit(SECONDS):
            _show(path) if part == "events" else Battle.resume(path).finish()
    except MatineeError as error:
        return done, "caught" if "seems to be damaged" in str(error) else "refused", error
    except Exception as error:
        error.add_note(f"The edit with seed {seed} was {done}")
        raise
    return done, "works", None


def _show(path):
    with playback(load(path)) as events:
        assert list(commentary(events))
        Recording(camera="overhead").make(events, Outputs(report=path.with_suffix(".json")))
