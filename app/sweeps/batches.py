"""A batch is a few battles of a sweep, packed to be played in any process.

Pickles go only from a user's process to that user's own workers. None is ever read from a file.
"""

import copyreg
import pickle
import threading
from collections.abc import Mapping, Sequence
from dataclasses import MISSING
from functools import lru_cache
from typing import NamedTuple

import cloudpickle

from matinee.app.battle import play_to_the_end
from matinee.app.players import BotChoice, Players
from matinee.app.resume import scenario_from
from matinee.app.user_code import RuleChoice, from_anywhere, house_rules, is_from_a_named_file, names_a_file
from matinee.ecs.errors import MatineeError
from matinee.ecs.house_rules import HouseRule
from matinee.ecs.saved_names import KINDS, NAMES
from matinee.ecs.traits import STATE_OF, TRAITS
from matinee.ecs.user_errors import cause, is_built_in
from matinee.scenarios.battle import Battle
from matinee.scenarios.scenario import Scenario

from .tally import Outcome, outcome_of

_one_at_a_time = threading.Lock()  # A Dask worker has threads, and esper has one current world for them all.
# A dataclass from a script or a notebook travels by value, and a copy of this marker would pass for a default.
copyreg.pickle(type(MISSING), lambda marker: "MISSING")


class Batch(NamedTuple):
    point: int  # This is its place in the grid.
    scenario: bytes  # The scenario is packed with its name and its house rules.
    bots: bytes
    seeds: range


def packed_scenario(scenario: Scenario, name: str, rules: Sequence[RuleChoice]) -> bytes:
    """A class that travels by value does not run its decorator again, so a user's declarations go along."""
    theirs = {
        key: (kind, STATE_OF.get(kind))
        for key, kind in KINDS.items()
        if not (is_built_in(kind) or is_from_a_named_file(kind))
    }
    return _packed((scenario.table(), name, [_portable(rule) for rule in rules], theirs), "house rules")


def packed_bots(bots: Mapping[str, BotChoice]) -> bytes:
    return _packed({side: _portable(bot) for side, bot in bots.items()}, "bots")


def play(batch: Batch) -> tuple[int, list[Outcome]]:
    with _one_at_a_time:
        scenario, name, rules = _unpacked_scenario(batch.scenario)
        return batch.point, [_played(scenario, name, rules, batch.bots, seed) for seed in batch.seeds]


def _played(scenario: Scenario, name: str, rules: Sequence[type[HouseRule]], bots: bytes, seed: int) -> Outcome:
    fresh_bots = pickle.loads(bots)  # A reused bot's memory would depend on which battles this worker was given.
    try:
        battle = Battle(scenario, name, seed, rules)
        play_to_the_end(battle, Players(scenario, seed, fresh_bots))
    except MatineeError as error:
        return Outcome(seed, error=str(error))
    return outcome_of(battle.world.events, scenario.sides)


def _portable(choice: object) -> object:
    return from_anywhere(choice) if isinstance(choice, str) and names_a_file(choice) else choice


def _packed(things: object, what: str) -> bytes:
    try:
        return bytes(cloudpickle.dumps(things))
    except (pickle.PicklingError, TypeError) as error:
        raise MatineeError(
            f"The {what} cannot be sent to the workers: {cause(error)}. Name them as FILE.py:Class instead."
        ) from error


@lru_cache(maxsize=64)
def _unpacked_scenario(packed: bytes) -> tuple[Scenario, str, Sequence[type[HouseRule]]]:
    table, name, choices, theirs = pickle.loads(packed)
    for key, (kind, state) in theirs.items():
        KINDS[key], NAMES[kind] = kind, key
        if state is not None:
            TRAITS[key], STATE_OF[kind] = kind, state
    rules = house_rules(choices)
    return scenario_from(table), name, rules
