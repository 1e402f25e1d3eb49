"""This referee scores the goals of either game for itself, and checks when triggers fire and reinforcements come."""

from dataclasses import dataclass, field

from support import city_referee, space_referee
from support.log_reader import LogReader

GOAL_KINDS = ("hold", "escort", "survive", "destroy")


@dataclass
class Goal:
    terms: dict  # These are as the log's first event announces them.
    by: int | None
    turns_held: int = 0
    arrived: set = field(default_factory=set)
    done: int = 0  # This and the state are what the log has said.
    state: str = "open"


@dataclass
class Due:
    side: str
    turn: int
    kinds: list


class GoalReferee(LogReader):
    """Every trigger must have a line of its own to say, since nothing else in the log shows that it has fired."""

    def __init__(self, events, table):
        start = events[0]
        self.in_city, self.turn_limit, self.cards = start["game"] == "city", table["turn_limit"], table["cards"]
        tables = zip(start.get("objectives", ()), table["objectives"], strict=True)
        self.goals = [Goal(terms, written.get("by")) for terms, written in tables]
        self.due = [Due(group["side"], group["turn"], list(group["units"])) for group in table["reinforcements"]]
        self.triggers = {trigger["say"]: trigger for trigger in table["triggers"]}
        self.units, self.at, self.riding, self.gone, self.safe, self.rubble = {}, {}, {}, set(), set(), set()
        self.entered, self.late = set(), set()  # These are the lines of area triggers, and units that are unannounced.
        self.read(events)

    @property
    def awaited(self):
        """These sides have units that are sure to come, and so have not lost."""
        timed = {trigger["side"] for trigger in self.triggers.values() if trigger.get("turn") and trigger["units"]}
        return timed | {group.side for group in self.due if group.kinds and group.turn <= self.turn_limit}

    # Where everyone is

    def on_spawn(self, unit, at, **spawn):
        if spawn.get("role") in (None, "ship", "monster", "craft") and "carrier" not in spawn:
            self.units[unit] = spawn
            self.late |= {unit} if self.turn else set()
            self.on_move(unit, at, **spawn)

    def on_move(self, unit, at=None, squares=None, path=(), **_):
        if unit not in self.units:
            return
        self.riding.pop(unit, None)
        self.at[unit] = {tuple(place) for place in squares or [at]}
        party = [unit, *(rider for rider, transport in self.riding.items() if transport == unit)]
        for line, trigger in self.triggers.items():
            if trigger["area"] and any(self._may_enter(each, trigger["entered_by"]) for each in party):
                # A big figure's path is that of its north-west square, and it may be three squares wide.
                self.entered |= (
                    {line} if self._is_near(trigger, [*self.at[unit], *path], slack=3 * bool(path)) else set()
                )

    on_dismount = on_displaced = on_move

    def on_board(self, unit, transport, **_):
        if unit in self.units:
            self.riding[unit] = transport
        if self.in_city:
            self.on_move(transport, squares=self.at[transport])

    def on_destroyed(self, unit, **_):
        self.gone.add(unit)

    on_fled = on_destroyed

    def on_reforming(self, unit, **_):
        self.gone.remove(unit)

    def on_evacuated(self, unit, **_):
        is_escorted = any(unit in goal.arrived for goal in self._noting_arrivals())
        self.check("only an escorted civilian is evacuated", is_escorted and "civilian" in self._card(unit))
        self.safe.add(unit)

    def on_collapse(self, squares, **_):
        self.rubble |= set(map(tuple, squares))

    def _card(self, unit):
        return self.cards[self.units[unit]["kind"]]

    def _places(self, unit):
        if unit in self.gone or unit in self.safe or (unit in self.riding and not self.in_city):
            return set()
        return self.at[self.riding.get(unit, unit)]

    def _is_in(self, unit, goal):
        return not self._places(unit).isdisjoint(map(tuple, goal.terms["area"]))

    def _is_near(self, trigger, places, slack=0):
        reach = trigger["within"] + slack
        if self.in_city:
            return bool(places) and city_referee.apart(places, trigger["area"]) <= reach
        return any(space_referee.apart(place, at) <= reach for place in places for at in trigger["area"])

    def _answers_to(self, unit, *names):
        return self.units[unit]["kind"] in names or self.units[unit].get("key") in names

    def _may_enter(self, unit, who):
        return who in ("", self.units[unit]["side"]) or self._answers_to(unit, who)

    # Goals

    def _named(self, goal):
        side, is_ours = goal.terms["side"], goal.terms["kind"] != "destroy"
        named = {unit for unit in self.units if self._answers_to(unit, *goal.terms["units"])}
        return {unit for unit in named if (self.units[unit]["side"] == side) == is_ours}

    def _noting_arrivals(self):
        for goal in self.goals:
            if goal.terms["kind"] == "escort":
                goal.arrived |= {unit for unit in self._named(goal) if self._is_in(unit, goal)}
        return self.goals

    def _is_held(self, goal):
        inside = (unit for unit in self.units if self._is_in(unit, goal) and "expendable" not in self._card(unit))
        return {self.units[unit]["side"] for unit in inside} == {goal.terms["side"]}

    def _destroyed(self, goal):
        return len(self._named(goal) & self.gone) + len(self.rubble & set(map(tuple, goal.terms["buildings"])))

    def on_goal(self, goal, done, state, **_):
        goal = self._noting_arrivals()[goal]
        kind, needed = goal.terms["kind"], goal.terms["needed"]
        self.check("a goal that is settled stays so", goal.state == "open")
        if state == "failed":
            is_late = goal.by is not None and self.turn >= goal.by
            self.check(
                "a goal fails by time or by losses", is_late or (kind != "destroy" and self._named(goal) & self.gone)
            )
        else:
            self.check("a goal is met when enough is done", (state == "met") == (done >= needed))
            self.check(f"the score of a goal to {kind}", done in [min(each, needed) for each in self._scores(goal)])
        goal.done, goal.state = done, state

    def _scores(self, goal):
        """List what the log may say of a goal now."""
        match goal.terms["kind"]:
            case "hold":
                return [goal.turns_held + 1 if self._is_held(goal) else 0]
            case "escort":
                return range(goal.done + 1, len(goal.arrived) + 1)
            case "destroy":
                return [self._destroyed(goal)]
        return [self.turn, goal.terms["needed"]] if goal.terms["optional"] else [self.turn]  # A win meets that.

    def on_turn(self, turn, **_):
        """Check that nothing was missed in the turn before."""
        if turn > 1:
            for goal in self.goals:
                self._settle(goal, turn - 1)
            for trigger in self.triggers.values():
                self.check("a trigger that is still waiting has had no cause", not self._had_cause(trigger, turn - 1))
            if not self.in_city:  # In the city they wait for room.
                self.check("no reinforcements are overdue", not any(its.kinds and its.turn < turn for its in self.due))

    def _settle(self, goal, turn):
        self.check("no battle goes on after a goal has won it", goal.state != "met" or goal.terms["optional"])
        if goal.state != "open":
            return
        kind = goal.terms["kind"]
        if kind == "hold":
            goal.turns_held = goal.turns_held + 1 if self._is_held(goal) else 0
        least = {
            "hold": goal.turns_held,
            "escort": sum(self._is_in(unit, goal) for unit in self._named(goal)),
            "destroy": self._destroyed(goal),
            "survive": turn if goal.terms["needed"] > 1 else 0,
        }
        is_counted = goal.done == least[kind] or (kind == "escort" and goal.done > least[kind])
        self.check("an open goal is up to date", is_counted and (goal.by is None or turn < goal.by))

    def on_end(self, winner, reason, goal=None, **_):
        winning = [each for each in self.goals if each.state == "met" and not each.terms["optional"]]
        if reason in GOAL_KINDS:
            terms = self.goals[goal].terms
            self.check(
                "a win by a goal", self.goals[goal] in winning and (terms["side"], terms["kind"]) == (winner, reason)
            )
        elif winning:
            self.check("a draw by goals", reason == "draw" and len({each.terms["side"] for each in winning}) == 2)
        self.is_won_by_goals = bool(winning)

    # Triggers and reinforcements

    def _has_died(self, name):
        return any(unit in self.gone and self._answers_to(unit, name) for unit in self.units)

    def _had_cause(self, trigger, turn):
        if trigger["area"]:
            meant = (unit for unit in self.units if self._may_enter(unit, trigger["entered_by"]))
            movers = (unit for unit in meant if "expendable" not in self._card(unit) and unit not in self.riding)
            return any(self._is_near(trigger, self._places(unit)) for unit in movers)
        return self._has_died(trigger["death"]) if trigger["death"] else trigger["turn"] <= turn

    def on_dialogue(self, text, **_):
        self.check("a trigger fires once", text in self.triggers)
        trigger = self.triggers.pop(text)
        if trigger["area"]:
            self.check("a trigger fires on its area", text in self.entered)
        elif trigger["death"]:
            self.check("a trigger fires on its death", self._has_died(trigger["death"]))
        else:
            self.check("a trigger fires on its turn", trigger["turn"] == self.turn)
        self.due.append(Due(trigger["side"], trigger.get("turn") or self.turn + 1, list(trigger["units"])))

    def on_reinforcements(self, side, units, **_):
        kinds = [self.units[unit]["kind"] for unit in units]
        groups = [
            its for its in self.due if its.side == side and its.turn <= self.turn and its.kinds[: len(kinds)] == kinds
        ]
        self.check("reinforcements were due", groups and set(units) == self.late)
        del min(groups, key=lambda group: len(group.kinds)).kinds[: len(kinds)]
        self.late = set()
