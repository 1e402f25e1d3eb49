"""This file reads a warband, checks it against its points, and builds one to fit them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil

from matinee.ecs.errors import MatineeError, unknown
from matinee.ecs.traits import Card
from matinee.scenarios.limits import MOST_FIGURES, MOST_POINTS
from matinee.scenarios.problems import Problem
from matinee.scenarios.tables import Key
from matinee.systems.city.board import other_side
from matinee.systems.city.components import ARMY, MONSTERS, Figure, Monster
from matinee.systems.city.settings import Rules, Variants
from matinee.systems.components import Expendable, HitPoints
from matinee.systems.reconstitution import Reconstitution
from matinee.systems.research import Labs
from matinee.systems.transport import Transport

from .strength import StrengthEstimate
from .trades import Trader

# A side without a list starts from these.
DEFAULT_LISTS = {
    ARMY: "tank halftrack machine-gun jeep bazooka riflemen riflemen",
    MONSTERS: "mantis harbor-crab giant-ant giant-ant spore-walker spore-walker",
}
# Units are added in this order, again and again, for as long as any is affordable.
FILL_ORDER = {
    ARMY: "tank halftrack machine-gun jeep bazooka riflemen flamethrower halftrack flamethrower jeep bazooka "
    "anti-tank-gun riflemen heavy-tank-destroyer mortar",
    MONSTERS: "mantis harbor-crab giant-ant burrower flying-horror mantis burrower alien-brain giant-spider sea-beast "
    "ooze robot spore-walker",
}
# These are shares of a side's points. One dear figure decides a small battle, and too many transports lose one.
DEAREST_SHARE = 0.4
TRANSPORTS_SHARE = 0.25
ALIKE_SHARE = 1 / 3  # A trade leaves no more than this in one kind, unless there are only a few of it.
FEW = 3
SMALL_BATTLE = 50  # A battle of fewer points than this is small.
CHEAP = 6  # A figure of this cost is never too dear.
ALLY = "robot"
LAB = "field-lab"
DATA_A_LAB = 17  # One lab gathers about this much before it is lost.
LABS_SHARE = 1 / 3
# These keys say what a side may buy.
BUDGET: tuple[Key, ...] = (
    ("points",),
    ("warbands", "fit"),
    *(("variants", name) for name in ("garden", "shrine", "allies")),
    *(("rules", name) for name in ("garden_points", "shrine_points", "allies_share")),
)


def with_numbers(kinds: Sequence[str]) -> list[str]:
    """List the kinds as a person would, in the same order."""
    runs = ((kind, len(list(run))) for kind, run in groupby(kinds))
    return [f"{number} {kind}" if number > 1 else kind for kind, number in runs]


@dataclass(frozen=True)
class WarbandBudget:
    """A budget decides what one side may field."""

    side: str
    points: int
    cards: dict[str, Card]
    variants: Variants
    rules: Rules

    @property
    def allowance(self) -> int:
        bonus = self.rules.garden_points * self.variants.garden + self.rules.shrine_points * self.variants.shrine
        return self.points + (bonus if self.side == ARMY else 0)

    def cost(self, kind: str) -> int:
        if kind not in self.cards:
            raise unknown("unit", kind, self.cards)
        figure = self.cards[kind].trait(Figure)
        if figure is None or not self.cards[kind].trait(HitPoints):
            raise MatineeError(f"The card {kind!r} needs hit_points and figure = {{ cost = .., ac = .., speed = .. }}.")
        return figure.cost

    def known(self, kinds: Sequence[str]) -> list[str]:
        """Leave out any kind that `cost` would refuse."""
        return [
            kind for kind in kinds if (card := self.cards.get(kind)) and card.trait(Figure) and card.trait(HitPoints)
        ]

    def points_for(self, kinds: Sequence[str]) -> int:
        """Give the fewest points at which this side may field a warband, and the enemy may field anything at all."""
        costs = {kind: self.cost(kind) for kind in self.known(kinds)}
        needed = sum(costs.get(kind, 0) for kind in kinds)
        if self.side == ARMY and self.variants.allies and self.rules.allies_share:
            allies = sum(costs[kind] for kind in kinds if kind in costs and self.cards[kind].trait(Monster) is not None)
            needed = max(needed, ceil(allies / self.rules.allies_share - 1e-9))
        cheapest = min(map(self.cost, self.known(FILL_ORDER[other_side(self.side)].split())), default=1)
        return min(max(needed - (self.allowance - self.points), cheapest), MOST_POINTS)

    def on_offer(self) -> list[str]:
        """List the fighters that the side may field, whatever they cost."""
        figures = (kind for kind, card in self.cards.items() if card.trait(Figure) and card.trait(HitPoints))
        return [kind for kind in figures if self._may_field(kind) and not self.cards[kind].trait(Expendable)]

    def _may_field(self, kind: str) -> bool:
        if self.cards[kind].trait(Monster):
            return self.side == MONSTERS or self.variants.allies
        return self.side != MONSTERS

    def objection(self, kinds: Sequence[str]) -> str | None:
        """Give the first thing that is wrong with a warband, and how to mend it."""
        return next(self._objections(kinds), None)

    def _objections(self, kinds: Sequence[str]) -> Iterator[str]:
        numbers, rules = Counter(kinds), self.rules
        costs = {kind: self.cost(kind) for kind in numbers}
        monsters = [kind for kind in numbers if self.cards[kind].trait(Monster)]
        barred = [kind for kind in numbers if not self._may_field(kind)]
        if self.side == MONSTERS:
            for soldier in barred:
                yield f"The monsters cannot field a {soldier}. Remove it, or give its card monster = true."
        elif not self.variants.allies:
            yield from (f"The army cannot field a {kind}. Remove it, or set variants.allies=true." for kind in barred)
        else:
            share = int(self.allowance * rules.allies_share + 1e-9)
            if (spent := sum(costs[kind] * numbers[kind] for kind in monsters)) > share:
                yield f"The army's monstrous allies cost {spent} points, and may cost {share}. Field fewer."
        if (total := sum(costs[kind] * number for kind, number in numbers.items())) > self.allowance:
            yield (
                f"The {self.side} warband costs {total} points, {total - self.allowance} over its {self.allowance}. "
                "Remove a unit, or raise points."
            )
        if len(kinds) > (most := min(rules.most_figures or MOST_FIGURES, MOST_FIGURES)):
            limit = "rules.most_figures" if most == rules.most_figures else "the limit"
            yield f"The {self.side} warband has {len(kinds)} figures, and {limit} is {most}. Field fewer."
        for kind, cost in costs.items() if rules.dearest_percent else ():
            if 100 * cost > (rules.dearest_percent or 0) * self.allowance:
                yield f"A {kind} costs over {rules.dearest_percent}% of the points. Remove it, or raise points."

    def problems(self, listed: Sequence[str] | None, built: bool) -> Iterator[Problem]:
        """Find all that is wrong with a side's list. One that is to be built on need only name good cards."""
        key, good = ("warbands", self.side), set()
        for kind in dict.fromkeys(listed or ()):
            try:
                self.cost(kind)
                good.add(kind)
            except MatineeError as error:
                yield Problem(("cards", kind) if kind in self.cards else key, str(error), _price_of(kind))
        kinds = [kind for kind in listed or () if kind in good]
        depends_on = (*BUDGET, *(figure for kind in good for figure in _price_of(kind)))
        if built:
            try:
                self.built(kinds)
            except MatineeError as error:
                yield Problem(("points",), str(error), (*depends_on, key, ("cards",)))
        elif not listed:
            text = f"The {self.side} warband is empty. List some units, or leave it out to have one built."
            yield Problem(key, text)
        else:
            yield from (Problem(key, objection, depends_on) for objection in self._objections(kinds))

    def warnings(self, kinds: Sequence[str]) -> Iterator[Problem]:
        if not any(self.problems(kinds, built=False)) and 2 * (total := sum(map(self.cost, kinds))) < self.allowance:
            text = f"The {self.side} warband spends {total} of its {self.allowance} points. Add units, or lower points."
            yield Problem(("warbands", self.side), text, (*BUDGET, ("cards",)))

    def built(self, wanted: Sequence[str], enemy: Sequence[str] = ()) -> tuple[str, ...]:
        """Take those wanted, cut down if they must be, and then whatever else the points will buy, with no dice.

        Given the enemy, the builder picks what it adds so that the fight is even.
        """
        usual, fill_order = DEFAULT_LISTS[self.side].split(), FILL_ORDER[self.side].split()
        is_usual, wanted = not wanted or list(wanted) == usual, wanted or usual
        if is_usual and (labs := self._labs_for(enemy)):
            wanted = [*labs, *wanted]
        kinds = [] if self.objection(wanted) else list(wanted)
        if not kinds:  # Those who are to be protected are the last to go, since a goal may need them.
            self._add_units(kinds, sorted(wanted, key=lambda kind: not self.cards[kind].trait(Expendable)))
        if not kinds and set(wanted).isdisjoint(fill_order):
            self._keep_a_unique_unit(kinds, wanted)
        if self.side == ARMY and not any(self.cards[kind].trait(Monster) for kind in kinds):
            self._make_room_for_an_ally(kinds)
        kept = [kind for kind in kinds if not is_usual or kind not in fill_order]
        while self._add_units(kinds, fill_order) or self._add_units(kinds, fill_order, balanced=False):
            pass
        if not kinds:
            cheapest = min(fill_order, key=self.cost)
            if self.cost(cheapest) <= self.allowance:
                raise MatineeError(f"No {self.side} warband can be built. {self.objection([cheapest])}")
            needed = self.points + self.cost(cheapest) - self.allowance
            raise MatineeError(
                f"With points={self.points} the {self.side} can buy nothing, since the cheapest unit costs "
                f"{self.cost(cheapest)}. Raise points to {needed} or more."
            )
        if not enemy or (kinds == usual and list(enemy) == DEFAULT_LISTS[other_side(self.side)].split()):
            return tuple(kinds)
        return (*kept, *self._trader(kept, enemy).evened(list((Counter(kinds) - Counter(kept)).elements())))

    def _labs_for(self, enemy: Sequence[str]) -> list[str]:
        """Nothing that re-forms can be beaten without labs."""
        data = max((its.data_required for kind in enemy if (its := self.cards[kind].trait(Reconstitution))), default=0)
        if not data or not self._may_field(LAB) or not (labs := self.cards[LAB].trait(Labs)):
            return []
        affordable = max(int(LABS_SHARE * self.allowance / self.cost(LAB)), 1)
        return [LAB] * min(ceil(data / (DATA_A_LAB * labs.count)), affordable)

    def _trader(self, kept: Sequence[str], enemy: Sequence[str]) -> Trader:
        estimate, fixed, theirs = StrengthEstimate(self.cards), Counter(kept), Counter(enemy)
        costs = {kind: self.cost(kind) for kind in FILL_ORDER[self.side].split()}
        dearest, most_alike = max(map(self.cost, theirs)), ALIKE_SHARE * max(self.allowance, SMALL_BATTLE)

        def lead(bought: Counter[str]) -> float:
            return estimate.lead(fixed + bought, theirs) if self.side == ARMY else estimate.lead(theirs, fixed + bought)

        def allows(bought: Counter[str]) -> bool:
            """A warband stays mixed, but a dear figure may answer one that is as dear."""
            kinds = [*kept, *bought.elements()]
            too_dear = any(self._is_too_dear(kind) and costs[kind] > dearest for kind in bought)
            all_alike = any(number > FEW and number * costs[kind] > most_alike for kind, number in bought.items())
            return not (too_dear or all_alike or self._has_too_many_transports(kinds) or self.objection(kinds))

        return Trader(costs, self.allowance - sum(map(self.cost, kept)), lead, allows)

    def _keep_a_unique_unit(self, kinds: list[str], unique: Sequence[str]) -> None:
        """Keep one unit of a list that has no ordinary ones, since such units are what the scenario is about."""
        if not self._add_units(kinds, unique, balanced=False):
            cheapest = min(unique, key=self.cost)
            if (short := self.cost(cheapest) - self.allowance) <= 0:
                raise MatineeError(f"Nothing in the {self.side} warband can be kept. {self.objection([cheapest])}")
            raise MatineeError(
                f"With points={self.points} the {self.side} warband would lose its {cheapest}, which costs "
                f"{self.cost(cheapest)}. Raise points to {self.points + short} or more, or list other units."
            )

    def _add_units(self, kinds: list[str], candidates: Sequence[str], balanced: bool = True) -> bool:
        before = len(kinds)
        for kind in candidates:
            if self.objection([*kinds, kind]) is None and not (balanced and self._unbalances(kinds, kind)):
                kinds.append(kind)
        return len(kinds) > before

    def _unbalances(self, kinds: Sequence[str], added: str) -> bool:
        if self.cards[added].trait(Transport):
            return self._has_too_many_transports([*kinds, added])
        return self._is_too_dear(added)

    def _has_too_many_transports(self, kinds: Sequence[str]) -> bool:
        spent = sum(self.cost(kind) for kind in kinds if self.cards[kind].trait(Transport))
        return spent > TRANSPORTS_SHARE * self.allowance

    def _is_too_dear(self, kind: str) -> bool:
        return self.points < SMALL_BATTLE and self.cost(kind) > max(CHEAP, DEAREST_SHARE * self.allowance)

    def _make_room_for_an_ally(self, kinds: list[str]) -> None:
        """Under that variant, the dearest monster within the allies' share takes the place of the last units."""
        affordable = [kind for kind in FILL_ORDER[MONSTERS].split() if self.objection([kind]) is None]
        if affordable:
            ally = ALLY if ALLY in affordable else max(affordable, key=self.cost)
            while self.objection([*kinds, ally]):
                kinds.pop()
            kinds.append(ally)


def _price_of(kind: str) -> tuple[Key, ...]:
    """List the keys that say whether a card may be bought, and for how much."""
    return ("cards", kind, "figure", "cost"), ("cards", kind, "hit_points"), ("cards", kind, "monster")
