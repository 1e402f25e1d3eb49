"""These checks find goals that cannot be met, and reinforcements and triggers that make no sense."""

from collections.abc import Iterator, Sequence

from matinee.ecs.errors import unknown
from matinee.scenarios.limits import LARGEST_AREA
from matinee.scenarios.problems import Problem
from matinee.scenarios.tables import Key

from .plan import Plan
from .tables import ObjectiveTable, ReinforcementsTable, TriggerTable

FORCES: tuple[Key, ...] = (("warbands",), ("points",), ("units",), ("cards",), ("reinforcements",), ("triggers",))
NEEDED = {"hold": ("area", "turns"), "escort": ("area", "units"), "survive": ("turns",), "destroy": ()}
USED = {
    "hold": ("area", "within", "turns", "by"),
    "escort": ("area", "within", "units", "count", "by"),
    "survive": ("turns", "units", "count"),
    "destroy": ("units", "buildings", "count", "by"),
}
EXAMPLES = {"area": "[[11, 2], [12, 2]]", "turns": "3", "units": '["NAME"]'}


def plan_problems(plan: Plan, sides: Sequence[str], turn_limit: int) -> Iterator[Problem]:
    for number, goal in enumerate(plan.objectives):
        key: Key = ("objectives", number)
        yield from _side(key, goal.side, sides) or _keys(key, goal) or _goal(plan, key, goal, turn_limit)
    for number, group in enumerate(plan.reinforcements):
        yield from _arrivals(plan, ("reinforcements", number), group, sides)
        yield from _in_time(("reinforcements", number, "turn"), group.turn, turn_limit)
    for number, trigger in enumerate(plan.triggers):
        yield from _trigger(plan, ("triggers", number), trigger, sides)
        yield from _in_time(("triggers", number, "turn"), trigger.turn, turn_limit)


def _side(key: Key, side: str, sides: Sequence[str]) -> list[Problem]:
    return [] if side in sides else [Problem((*key, "side"), str(unknown("side", side, sides)))]


def _in_time(key: Key, turn: int | None, turn_limit: int) -> Iterator[Problem]:
    if turn and turn > turn_limit:
        text = f"The battle stops after turn {turn_limit}, before turn {turn}. Lower this, or raise turn_limit."
        yield Problem(key, text, (("turn_limit",),))


def _keys(key: Key, goal: ObjectiveTable) -> list[Problem]:
    problems = [
        Problem(key, f"A goal to {goal.kind} needs {name}. Add a line such as {name} = {EXAMPLES[name]}.")
        for name in NEEDED[goal.kind]
        if not (getattr(goal, name) or goal.lasts_to_the_end)
    ]
    if goal.kind == "destroy" and not (goal.units or goal.buildings):
        problems.append(Problem(key, "A goal to destroy needs units or buildings. List some."))
    if goal.kind == "survive" and goal.count and not goal.units:
        problems.append(Problem((*key, "count"), "There are no units to count. List some, or remove this."))
    unused = dict.fromkeys(name for names in USED.values() for name in names if name not in USED[goal.kind])
    text = f"A goal to {goal.kind} has no use for this. Remove it, or change the kind."
    return problems + [Problem((*key, name), text) for name in unused if getattr(goal, name)]


def _absent(plan: Plan, key: Key, name: str) -> Iterator[Problem]:
    if not plan.members(name):
        present = {each for member in (*plan.starting, *plan.latecomers) for each in member[1:] if each}
        is_a_card = plan.name_meant(name) in plan.cards
        text = f"No {name} is in play, or comes into it. Field one." if is_a_card else unknown("unit", name, present)
        yield Problem(key, str(text), FORCES)


def _goal(plan: Plan, key: Key, goal: ObjectiveTable, turn_limit: int) -> Iterator[Problem]:
    yield from _in_time((*key, "turns"), goal.turns, turn_limit)
    if goal.by and goal.turns and goal.by < goal.turns:
        yield Problem((*key, "by"), f"It takes {goal.turns} turns, so it cannot be met by turn {goal.by}. Raise this.")
    yield from _too_large(plan, key, goal)
    named, faults = plan.named_by(goal), list[Problem]()
    for name in dict.fromkeys(goal.units):
        faults += _absent(plan, (*key, "units"), name)
        if (members := plan.members(name)) and not set(members) & set(named):
            whose = "the enemy's" if goal.kind == "destroy" else "its own side's"
            text = f"The {name} is on the {members[0].side} side, and a goal to {goal.kind} names {whose} units."
            faults.append(Problem((*key, "units"), f"{text} Change the side, or the unit.", FORCES))
    yield from faults
    if not faults and (count := plan.count_of(goal)) > (total := len(named) + len(goal.buildings)):
        text = f"This goal needs {count}, and there are only {total}. Ask for fewer, or field more."
        yield Problem((*key, "count" if goal.count else "units"), text, FORCES)
    for other in plan.objectives:
        always_wins = other.kind == "survive" and not (other.optional or other.units) and other.side != goal.side
        if always_wins and goal.turns and other.turns and other.turns < goal.turns:
            text = f"The {other.side} side wins by surviving turn {other.turns}, before this can be met. Lower it."
            yield Problem((*key, "turns"), text)


def _too_large(plan: Plan, key: Key, table: ObjectiveTable | TriggerTable) -> Iterator[Problem]:
    if len(plan.area_of(table)) > LARGEST_AREA:
        yield Problem((*key, "within"), f"An area may have {LARGEST_AREA} squares or hexes at most. Lower this.")


def _arrivals(plan: Plan, key: Key, group: ReinforcementsTable | TriggerTable, sides: Sequence[str]) -> list[Problem]:
    if not group.units:
        return [Problem((*key, "units"), "No units are listed. List some, or remove the table.")]
    if not group.side:
        return [Problem(key, f'These units need a side. Add a line such as side = "{sides[0]}".')]
    strangers = [kind for kind in dict.fromkeys(plan.kinds(group.units)) if kind not in plan.cards]
    unknowns = [Problem((*key, "units"), str(unknown("unit", kind, plan.cards)), (("cards",),)) for kind in strangers]
    return _side(key, group.side, sides) + unknowns


def _trigger(plan: Plan, key: Key, trigger: TriggerTable, sides: Sequence[str]) -> Iterator[Problem]:
    if sum(map(bool, (trigger.turn, trigger.death, trigger.area))) != 1:
        yield Problem(key, "A trigger needs exactly one of turn, death and area. Give each its own trigger.")
    if not (trigger.say or trigger.units):
        yield Problem(key, "This trigger does nothing. Give it a line to say, or units.")
    for name, needs in (("within", "area"), ("entered_by", "area"), ("speaker", "say"), ("at", "units")):
        if getattr(trigger, name) and not getattr(trigger, needs):
            yield Problem((*key, name), f"This has no use without {needs}. Add that, or remove this.")
    if trigger.side and not trigger.units:
        text = "This is the side of the units that it brings, and it has none. To say who must enter, use entered_by."
        yield Problem((*key, "side"), text)
    if trigger.units:
        yield from _arrivals(plan, key, trigger, sides)
    if trigger.death:
        yield from _absent(plan, (*key, "death"), trigger.death)
    if trigger.entered_by not in ("", *sides):
        yield from _absent(plan, (*key, "entered_by"), trigger.entered_by)
    yield from _too_large(plan, key, trigger)
