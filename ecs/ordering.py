"""Puts systems and hooks in an order that never depends on which file was imported first."""

from collections.abc import Collection, Mapping

Follows = str | tuple[str, ...]


def keys_of(after: Follows) -> tuple[str, ...]:
    return (after,) if isinstance(after, str) else after


def in_order(follows: Mapping[str, Collection[str]], where: str) -> list[str]:
    """Each key comes after those that it follows. Where that leaves a choice, the alphabet decides."""
    ordered: list[str] = []
    while waiting := sorted(follows.keys() - ordered):
        ready = next((key for key in waiting if all(other in ordered for other in follows[key])), None)
        if ready is None:
            stuck = "; ".join(f"{key} follows {', '.join(follows[key])}" for key in waiting)
            raise ValueError(f"In {where}, an `after` names a key that is not there, or goes in a circle: {stuck}.")
        ordered.append(ready)
    return ordered
