"""Random goals, reinforcements and triggers for a case of the soak."""

from dataclasses import dataclass


@dataclass
class Choices:
    """This is what a case's goals may name."""

    units: dict[str, list[str]]  # Each side sets up units of these names.
    reserves: dict[str, list[str]]  # Each side may be sent these cards.
    places: list[tuple[int, int]]  # There are none on a random map.
    buildings: list[tuple[int, int]]  # These are squares of buildings that the monsters can bring down.
    turns: int


def add_goals(case, rng, choices):
    goals = [_goal(rng, choices) for _ in range(rng.randint(0, 3))]
    groups = [_arrival(rng, choices) | {"turn": _turn(rng, choices)} for _ in range(rng.choice((0, 0, 1, 2)))]
    triggers = [_trigger(rng, choices, f"Report {number}.") for number in range(rng.randint(0, 3))]
    case.settings |= {"objectives": goals, "reinforcements": groups, "triggers": triggers}
    case.note("goal", *(goal["kind"] + ", optional" * goal["optional"] for goal in goals))
    case.note("trigger", *(cause for each in triggers for cause in ("turn", "death", "area") if cause in each))


def _turn(rng, choices):
    return rng.randint(1, min(choices.turns, 5))


def _area(rng, choices):
    return {"area": [rng.choice(choices.places)], "within": rng.randint(0, 5)}


def _goal(rng, choices):
    side, enemy = rng.sample(list(choices.units), 2)
    kind = rng.choice(("survive", "destroy", "destroy", *(("hold", "escort", "escort") if choices.places else ())))
    goal = {"side": side, "kind": kind, "optional": rng.random() < 0.25}
    if kind in ("hold", "escort"):
        goal |= _area(rng, choices)
    if kind == "hold":
        goal["turns"] = rng.randint(1, min(choices.turns, 3))
    elif kind == "survive":
        goal["turns"] = rng.randint((choices.turns + 1) // 2, choices.turns)
    elif kind == "destroy" and side == "monsters" and choices.buildings and rng.random() < 0.6:
        goal["buildings"] = [rng.choice(choices.buildings)]
    if kind != "hold" and "buildings" not in goal and (kind != "survive" or rng.random() < 0.5):
        names = choices.units[enemy if kind == "destroy" else side]
        goal["units"] = ["civilians" if "civilians" in names else rng.choice(names)]
        goal |= {"count": 1} if rng.random() < 0.3 else {}
    if kind != "survive" and rng.random() < 0.2:
        goal["by"] = rng.randint(goal.get("turns", 1), choices.turns)
    return goal


def _arrival(rng, choices):
    side = rng.choice(list(choices.units))
    where = {"at": rng.choice(choices.places)} if choices.places and rng.random() < 0.5 else {}
    return {"side": side, "units": rng.choices(choices.reserves[side], k=rng.choice((1, 1, 2)))} | where


def _trigger(rng, choices, line):
    names = [name for names in choices.units.values() for name in names]
    causes = [{"turn": _turn(rng, choices)}, {"death": rng.choice(names)}]
    if choices.places:
        causes.append(_area(rng, choices) | {"entered_by": rng.choice(("", *choices.units, rng.choice(names)))})
    return rng.choice(causes) | {"say": line} | (_arrival(rng, choices) if rng.random() < 0.4 else {})
