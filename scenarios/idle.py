"""An idle key is one that cannot affect the battle, such as a figure of a card that is not in play."""

from typing import NamedTuple

from .tables import Key, overlap

CANNOT_AFFECT = "It cannot affect the battle"
ONLY_SHOWN = "it changes only how the battle is shown"
# What is in play follows from these keys.
IN_PLAY: tuple[Key, ...] = (("warbands",), ("points",), ("units",), ("squadron",), ("cards",), ("map",), ("variants",))


class Idle(NamedTuple):
    key: Key  # All that is under this key is idle too.
    text: str
    has_a_use: bool = False  # If it changes the picture or limits what may be bought, only a sweep objects to it.
    exceptions: tuple[Key, ...] = ()  # These keys under it do matter.
    depends_on: tuple[Key, ...] = IN_PLAY  # It gets no warning while one of these is at fault.

    def covers(self, key: Key) -> bool:
        return key[: len(self.key)] == self.key and not any(overlap(key, exception) for exception in self.exceptions)


def idle_because(key: Key, reason: str, has_a_use: bool = False) -> Idle:
    return Idle(key, f"{CANNOT_AFFECT}: {reason}.", has_a_use)
