"""This module chooses the rolls that a film shows, and when each is thrown."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from matinee.scenes.hud.layout import TALL
from matinee.scenes.hud.overlay import TUMBLE, Throw
from matinee.scenes.timeline.rolls import Roll

from .grammar import UNBROKEN_KINDS
from .takes import Take

BEFORE_THE_BLOW = 0.15  # Dice come to rest this many seconds before their blow lands.
HOLD = 2.2  # They then stay for this long, if nothing else needs their place.
LEAST_HOLD = 0.8
SAME_TIME = 0.4  # A frozen shot shows the rolls that land within this many seconds of its event.
CONTINUES = 0.05  # A shot that begins this near to where the last one ended goes on from it.
CUT_FOR = 10  # This is added to the weight of a roll that its shot was cut for, and to that of a natural 20.


def throws_in(rolls: Sequence[Roll], takes: Sequence[Take], starts: Sequence[float], aspect: float) -> list[Throw]:
    """Give the weightiest rolls their places first. One that finds no place for long enough to be read is left out."""
    is_unbroken = all(take.shot.camera in UNBROKEN_KINDS for take in takes)
    slots: list[list[Throw]] = [[] for _ in range((1 if aspect <= TALL else 2) + is_unbroken)]
    for _, throw in sorted(_candidates(rolls, takes, starts), key=lambda each: (-each[0], each[1].start)):
        shown = (other for slot in slots for other in slot if other.roll is throw.roll)
        if any(_overlap(throw, other) for other in shown):
            continue
        brief = _briefly(throw)
        free = [slot for slot in slots if not any(_overlap(brief, _briefly(other)) for other in slot)]
        # A place that cuts no other roll short is preferred.
        if free:
            min(free, key=lambda slot: any(_overlap(throw, other) for other in slot)).append(throw)
    throws = []
    for number, slot in enumerate(slots):
        slot.sort(key=lambda throw: throw.start)
        limits = [*(after.start for _, after in pairwise(slot)), math.inf]
        throws += [replace(each, end=min(each.end, end), slot=number) for each, end in zip(slot, limits, strict=False)]
    return sorted(throws, key=lambda throw: (throw.settles, throw.roll.dice[0].event))


def _candidates(rolls: Sequence[Roll], takes: Sequence[Take], starts: Sequence[float]) -> Iterator[tuple[float, Throw]]:
    for index, (take, at) in enumerate(zip(takes, starts, strict=True)):
        if take.has_card:
            continue
        first, last = _run(takes, index)
        begins, ends = starts[first], starts[last] + takes[last].seconds
        may_spill = last + 1 < len(takes) and not takes[last + 1].has_card
        for roll in (roll for roll in rolls if _is_in(take, roll)):
            if take.speed:
                settles = max(at + take.time_into(roll.time) - BEFORE_THE_BLOW, begins)
                end = max(min(settles + HOLD, ends), (settles + LEAST_HOLD) * may_spill)
            else:
                settles, end = at, at + take.seconds
            is_cut_for = take.moment is not None and abs(roll.time - take.key) < SAME_TIME
            weight = roll.weight + CUT_FOR * (
                is_cut_for + (roll.weight > 1 and any(d.is_natural_20 for d in roll.dice))
            )
            if end - settles > LEAST_HOLD / 2:
                yield weight, Throw(roll, max(settles - TUMBLE, begins), settles, end)


def _is_in(take: Take, roll: Roll) -> bool:
    """A shot with no subjects, or from far off, is about everyone. A side's roll belongs to any shot."""
    if not (take.start <= roll.time < take.end if take.speed else abs(roll.time - take.key) < SAME_TIME):
        return False
    is_general = not (take.subjects and roll.units) or take.shot.camera in ("overhead", "orbit")
    return is_general or any(unit in take.subjects for unit in roll.units)


def _run(takes: Sequence[Take], index: int) -> tuple[int, int]:
    """Find the first and last of the shots round this one between which the battle's time runs on."""

    def joins(before: Take, after: Take) -> bool:
        is_moving = all(take.speed and not take.has_card for take in (before, after))
        return is_moving and abs(after.start - before.end) < CONTINUES

    first = last = index
    while first and joins(takes[first - 1], takes[first]):
        first -= 1
    while last + 1 < len(takes) and joins(takes[last], takes[last + 1]):
        last += 1
    return first, last


def _briefly(throw: Throw) -> Throw:
    return replace(throw, end=min(throw.end, throw.settles + LEAST_HOLD))


def _overlap(one: Throw, other: Throw) -> bool:
    return one.start < other.end and other.start < one.end
