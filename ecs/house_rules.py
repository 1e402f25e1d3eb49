"""House rules are a user's own systems. Each goes next to a system that it names."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from numbers import Real
from typing import ClassVar

from .blows import Blow
from .copying import copied
from .errors import MatineeError, unknown
from .event_checks import LogSoFar, as_json
from .phases import System
from .user_errors import reporting_as, turn_and_seed
from .world import World


class HouseRule(System):
    """A house rule runs wherever the system named by `before` or `after` does. It keeps no state."""

    before: ClassVar[str | None] = None
    after: ClassVar[str | None] = None


def _normal(name: str | None) -> str:
    """Give one spelling of a key, since turn_limit may also be written TurnLimit."""
    return str(name or "").replace("_", "").lower()


def check_places(rules: Sequence[type[HouseRule]], keys: list[str]) -> None:
    """Each rule needs a name of its own, and a place by one of the game's systems or by an earlier rule.

    It may have the name of one of the game's systems, since a later Matinee may add a system of any name.
    """
    known = [key.title().replace("_", "") for key in keys]
    for rule in rules:
        name, neighbor = rule.__name__, str(rule.before or rule.after)
        if name in known[len(keys) :]:
            raise MatineeError(f"There is already a house rule called {name}. Give it once, or rename one.")
        if (rule.before is None) == (rule.after is None):
            raise MatineeError(f'The house rule {name} needs one of before and after, such as after = "TurnLimit".')
        if _normal(neighbor) not in map(_normal, known):
            raise MatineeError(f"The house rule {name} has no place here. {unknown('system', neighbor, set(known))}")
        known.append(name)


def with_house_rules(systems: list[type[System]], rules: Sequence[type[HouseRule]]) -> list[type[System]]:
    """Add the rules that belong in one phase. Of two rules at one place, the later is the nearer to it."""
    systems = list(systems)
    for number, rule in enumerate(rules):
        wanted = _normal(rule.before or rule.after)
        earlier = [each.__name__ for each in rules[:number] if _normal(each.__name__) == wanted]
        # An earlier house rule is meant before a system of the same name.
        keys = [kind.key if earlier else _normal(kind.key) for kind in systems]
        if (neighbor := earlier[0] if earlier else wanted) in keys:
            systems.insert(keys.index(neighbor) + (rule.before is None), _guarded(rule))
    return systems


def _guarded(rule: type[HouseRule]) -> type[System]:
    class Guarded(System):
        """This runs a house rule, and reports its mistakes under its name."""

        key, needs = rule.__name__, rule.needs

        def process(self) -> None:
            with checked(self.world, f"The house rule {rule.__name__}"):
                rule(self.world).process()

    return Guarded


@contextmanager
def checked(world: World, who: str) -> Iterator[None]:
    """Wrap a user's code that changes the world, so that a bad event or blow is reported now and not in playback."""
    logged, blows, over = len(world.events), copied(world.blows), world.over
    with reporting_as(f"{who} failed {turn_and_seed(world)}"):
        yield
        new_blows = [blow for blow in world.blows if blow not in blows or not isinstance(blow.amount, int)]
        changed = len(world.events) > logged or new_blows
        if changed and (fault := next(_mistakes(world, logged, new_blows), None)):
            del world.events[logged:]  # The battle so far must stay one that can be shown.
            world.blows, world.over = blows, over
            raise MatineeError(f"{fault}.")


def _mistakes(world: World, logged: int, blows: list[Blow]) -> Iterator[str]:
    log = LogSoFar(str(world.events[0].get("game")), world.setting.sides, world.events[:logged])
    for event in world.events[logged:]:
        try:
            json.dumps(event, allow_nan=False)
        except (TypeError, ValueError, RecursionError) as error:
            yield f"its {event['type']!r} event holds a value that is not JSON ({error})"
        if fault := log.add(as_json(event)):
            yield f"its {event['type']!r} event {fault}"
    for blow in blows:
        if not isinstance(blow, Blow):
            yield f"it added {blow!r:.60} to world.blows, and that is not a Blow"
        if isinstance(blow.amount, Real) and blow.amount % 1 == 0:
            blow.amount = int(blow.amount)  # An amount such as 10 / 2 is whole, but the rules count with integers.
        if fault := log.misfit(Blow, as_json(asdict(blow))):
            yield f"its Blow {fault}"
        if not world.exists(blow.target):
            yield f"its Blow is for unit {blow.target}, which has left play"
