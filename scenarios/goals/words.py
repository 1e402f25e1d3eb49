"""A goal that has no `text` of its own is put into words here."""

from collections.abc import Sequence

from matinee.ecs.wording import counted

from .tables import ObjectiveTable

MOST_NAMES = 3


def goal_in_words(goal: ObjectiveTable, names: Sequence[str], count: int, turn_name: str) -> str:
    """`names` has the printed name of each unit that the goal is about."""
    turns, which = counted(goal.turns or 0, turn_name), _which(names, len(goal.buildings), count)
    in_time = f" by {turn_name} {goal.by}" * bool(goal.by)
    match goal.kind:
        case "hold":
            return f"Hold the marked area for {turns}{in_time}"
        case "escort":
            return f"Bring {which} to the marked area{in_time}"
        case "survive" if goal.lasts_to_the_end:
            return f"Keep {which} alive"
        case "survive":
            return f"Keep {which} alive for {turns}" if names else f"Survive for {turns}"
        case "destroy":
            return f"Destroy {which}{in_time}"


def _which(names: Sequence[str], buildings: int, count: int) -> str:
    kinds, total = list(dict.fromkeys(names)), len(names) + buildings
    things = kinds if len(kinds) <= MOST_NAMES else ["marked units"]
    things += [f"marked building{'s' * (buildings > 1)}"] * bool(buildings)
    if count < total:
        return f"{count} of {total} ({', '.join(things)})" if len(things) > 1 else f"{count} of the {total} {things[0]}"
    return f"{'every one of the' if total > len(things) else 'the'} {' and the '.join(things)}"
