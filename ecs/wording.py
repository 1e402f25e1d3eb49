"""Whatever writes for people shares these helpers for wording."""

from collections.abc import Iterable


def capital(words: str) -> str:
    """The rest keeps its case, which `str.capitalize` would lower."""
    return words[:1].upper() + words[1:]


def counted(count: float, thing: str) -> str:
    return f"{count:g} {thing}" + ("" if count == 1 else "es" if thing.endswith("x") else "s")


def clock_time(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def time_left(seconds_so_far: float, done: int, to_do: int) -> str:
    return f"{clock_time(round(seconds_so_far / done * to_do))} left"


def listed(parts: Iterable[str]) -> str:
    *first, last = list(parts) or [""]
    return f"{', '.join(first)} and {last}" if first else last
