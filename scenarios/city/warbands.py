"""Warbands: reading one, checking it against its points, and building one to fit them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from ...ecs.city.components import Figure, Monster
from ...ecs.city.state import ARMY, MONSTERS, Rules, Variants
from ...ecs.components import HitPoints, Transport
from ...ecs.errors import MatineeError, unknown
from ...ecs.slug import slug
from ...ecs.traits import Card
from ..limits import MOST_FIGURES
from ..problems import Problem
from ..tables import Key

# What a side without a list starts from.
FIRST_CALL = {
    ARMY: "tank halftrack machine-gun jeep bazooka riflemen riflemen",
    MONSTERS: "mantis harbor-crab giant-ant giant-ant spore-walker spore-walker",
}
# The order in which reinforcements are called up, again and again, for as long as any is affordable.
CALL_UP = {
    ARMY: "tank halftrack machine-gun jeep bazooka riflemen flamethrower halftrack flamethrower jeep bazooka "
    "anti-tank-gun riflemen heavy-tank-destroyer mortar",
    MONSTERS: "mantis harbor-crab giant-ant burrower flying-horror mantis burrower alien-brain giant-spider sea-beast "
    "ooze robot spore-walker",
}
# Shares of a side's points. One dear figure decides a small battle, and a side that is mostly transports loses it.
DEAREST_SHARE, TRANSPORTS_SHARE = 0.4, 0.25
SMALL_BATTLE = 50  # fewer points than this
CHEAP = 6  # a figure of this cost is never too dear
ALLY = "robot"
# The keys that say what a side may buy.
BUDGET: tuple[Key, ...] = (
    ("points",),
    ("warbands", "fit"),
    *(("variants", name) for name in ("garden", "shrine", "allies")),
    *(("rules", name) for name in ("garden_points", "shrine_points", "allies_share")),
)


def kinds_listed(written: Any) -> Any:
    """A list of names, or one text with commas. A number may come first: "2 riflemen", "3 x giant ant"."""
    entries = [entry for entry in written.split(",") if entry.strip()] if isinstance(written, str) else written
    if not isinstance(entries, list | tuple) or not all(isinstance(entry, str) for entry in entries):
        return written  # for the schema to refuse
    kinds: list[str] = []
    for entry in entries:
        several = re.fullmatch(r"(\d{1,9})\s*+(?:[xX\N{MULTIPLICATION SIGN}]\s++|(?<=\s))(\S.*)", entry.strip())
        number, kind = (int(several[1]), several[2]) if several else (1, entry)
        if len(kinds) + number > MOST_FIGURES:
            raise ValueError(f"a warband may have {MOST_FIGURES} figures at most, so list fewer")
        kinds += [slug(kind)] * number
    return tuple(kinds)


def counted(kinds: Sequence[str]) -> list[str]:
    """As a person would list them, in the same order."""
    runs = ((kind, len(list(run))) for kind, run in groupby(kinds))
    return [f"{number} {kind}" if number > 1 else kind for kind, number in runs]


@dataclass(frozen=True)
class Quartermaster:
    """Knows what one side may field."""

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

    def on_offer(self) -> list[str]:
        """The kinds that the side may field, whatever they cost."""
        figures = (kind for kind, card in self.cards.items() if card.trait(Figure) and card.trait(HitPoints))
        return [kind for kind in figures if self._will_serve(kind)]

    def _will_serve(self, kind: str) -> bool:
        if self.cards[kind].trait(Monster):
            return self.side == MONSTERS or self.variants.allies
        return self.side != MONSTERS

    def objection(self, kinds: Sequence[str]) -> str | None:
        """The first thing that is wrong with a warband, and how to mend it."""
        return next(self._objections(kinds), None)

    def _objections(self, kinds: Sequence[str]) -> Iterator[str]:
        numbers, rules = Counter(kinds), self.rules
        costs = {kind: self.cost(kind) for kind in numbers}
        monsters = [kind for kind in numbers if self.cards[kind].trait(Monster)]
        barred = [kind for kind in numbers if not self._will_serve(kind)]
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
        """All that is wrong with a side's list. One that is to be built on need only name good cards."""
        key, good = ("warbands", self.side), set()
        for kind in dict.fromkeys(listed or ()):
            try:
                self.cost(kind)
                good.add(kind)
            except MatineeError as error:
                yield Problem(("cards", kind) if kind in self.cards else key, str(error), _price_of(kind))
        kinds = [kind for kind in listed or () if kind in good]
        rests_on = (*BUDGET, *(figure for kind in good for figure in _price_of(kind)))
        if built:
            try:
                self.built(kinds)
            except MatineeError as error:
                yield Problem(("points",), str(error), (*rests_on, key, ("cards",)))
        elif not listed:
            text = f"The {self.side} warband is empty. List some units, or leave it out to have one built."
            yield Problem(key, text)
        else:
            yield from (Problem(key, objection, rests_on) for objection in self._objections(kinds))

    def oddities(self, kinds: Sequence[str]) -> Iterator[Problem]:
        if not any(self.problems(kinds, built=False)) and 2 * (total := sum(map(self.cost, kinds))) < self.allowance:
            text = f"The {self.side} warband spends {total} of its {self.allowance} points. Add units, or lower points."
            yield Problem(("warbands", self.side), text, (*BUDGET, ("cards",)))

    def built(self, wanted: Sequence[str]) -> tuple[str, ...]:
        """Those wanted, cut down if they must be, and then whatever else the points will buy. No dice are involved."""
        wanted, call_up = wanted or FIRST_CALL[self.side].split(), CALL_UP[self.side].split()
        kinds = [] if self.objection(wanted) else list(wanted)
        if not kinds:
            self._recruit(kinds, wanted)
        if not kinds and set(wanted).isdisjoint(call_up):
            self._keep_a_star(kinds, wanted)
        if self.side == ARMY and not any(self.cards[kind].trait(Monster) for kind in kinds):
            self._make_room_for_an_ally(kinds)
        while self._recruit(kinds, call_up) or self._recruit(kinds, call_up, choosy=False):
            pass
        if not kinds:
            cheapest = min(call_up, key=self.cost)
            if self.cost(cheapest) <= self.allowance:
                raise MatineeError(f"No {self.side} warband can be built. {self.objection([cheapest])}")
            needed = self.points + self.cost(cheapest) - self.allowance
            raise MatineeError(
                f"With points={self.points} the {self.side} can buy nothing, since the cheapest unit costs "
                f"{self.cost(cheapest)}. Raise points to {needed} or more."
            )
        return tuple(kinds)

    def _keep_a_star(self, kinds: list[str], stars: Sequence[str]) -> None:
        """A list with no ordinary unit is what its scenario is about, so reinforcements cannot stand in for it."""
        if not self._recruit(kinds, stars, choosy=False):
            cheapest = min(stars, key=self.cost)
            if (short := self.cost(cheapest) - self.allowance) <= 0:
                raise MatineeError(f"Nothing in the {self.side} warband can be kept. {self.objection([cheapest])}")
            raise MatineeError(
                f"With points={self.points} the {self.side} warband would lose its {cheapest}, which costs "
                f"{self.cost(cheapest)}. Raise points to {self.points + short} or more, or list other units."
            )

    def _recruit(self, kinds: list[str], candidates: Sequence[str], choosy: bool = True) -> bool:
        before = len(kinds)
        for kind in candidates:
            if self.objection([*kinds, kind]) is None and not (choosy and self._unbalances(kinds, kind)):
                kinds.append(kind)
        return len(kinds) > before

    def _unbalances(self, kinds: Sequence[str], recruit: str) -> bool:
        if self.cards[recruit].trait(Transport):
            transports = [kind for kind in (*kinds, recruit) if self.cards[kind].trait(Transport)]
            return sum(map(self.cost, transports)) > TRANSPORTS_SHARE * self.allowance
        return self.points < SMALL_BATTLE and self.cost(recruit) > max(CHEAP, DEAREST_SHARE * self.allowance)

    def _make_room_for_an_ally(self, kinds: list[str]) -> None:
        """Under that variant, the dearest monster within the allies' share takes the place of the last units."""
        affordable = [kind for kind in CALL_UP[MONSTERS].split() if self.objection([kind]) is None]
        if affordable:
            ally = ALLY if ALLY in affordable else max(affordable, key=self.cost)
            while self.objection([*kinds, ally]):
                kinds.pop()
            kinds.append(ally)


def _price_of(kind: str) -> tuple[Key, ...]:
    """The keys that say whether a card may be bought, and for how much."""
    return ("cards", kind, "figure", "cost"), ("cards", kind, "hit_points"), ("cards", kind, "monster")
