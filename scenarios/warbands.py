"""Warbands: reading one, checking it against its points, and building one to fit them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..ecs.city.components import Figure, Monster
from ..ecs.city.state import ARMY, MONSTERS, Rules, Variants
from ..ecs.components import HitPoints, Transport
from ..ecs.errors import MatineeError, unknown
from ..ecs.traits import Card
from .tables import slug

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


def kinds_listed(written: Any) -> Any:
    """A list of names, or one text with commas. A number may come first: "2 riflemen", "3 x giant ant"."""
    entries = [entry for entry in written.split(",") if entry.strip()] if isinstance(written, str) else written
    if not isinstance(entries, list | tuple) or not all(isinstance(entry, str) for entry in entries):
        return written  # for the schema to refuse
    kinds = []
    for entry in entries:
        counted = re.fullmatch(r"\s*(\d{1,3})\s*(?:[xX]\s+|\s)\s*(\S.*)", entry)
        kinds += [slug(counted[2])] * int(counted[1]) if counted else [slug(entry)]
    return tuple(kinds)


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

    def objection(self, kinds: Sequence[str]) -> str | None:
        """What is wrong with a warband, and how to mend it."""
        total, rules = sum(map(self.cost, kinds)), self.rules
        monsters = [kind for kind in kinds if self.cards[kind].trait(Monster)]
        if self.side == MONSTERS and (soldier := next((kind for kind in kinds if kind not in monsters), None)):
            return f"The monsters cannot field a {soldier}. Remove it, or give its card monster = true."
        if self.side == ARMY and monsters:
            if not self.variants.allies:
                return f"The army cannot field a {monsters[0]}. Remove it, or set variants.allies=true."
            spent, share = sum(map(self.cost, monsters)), int(self.allowance * rules.allies_share + 1e-9)
            if spent > share:
                return f"The army's monstrous allies cost {spent} points, and may cost {share}. Field fewer."
        if total > self.allowance:
            return (
                f"The {self.side} warband costs {total} points, {total - self.allowance} over its {self.allowance}. "
                "Remove a unit, or raise points."
            )
        if rules.most_figures and len(kinds) > rules.most_figures:
            return f"The {self.side} warband has {len(kinds)} figures, and rules.most_figures is {rules.most_figures}."
        dearest = max(kinds, key=self.cost, default=None)
        if dearest and rules.dearest_percent and 100 * self.cost(dearest) > rules.dearest_percent * self.allowance:
            return f"A {dearest} costs over {rules.dearest_percent}% of the points. Remove it, or raise points."
        return None

    def checked(self, kinds: Sequence[str]) -> tuple[str, ...]:
        if not kinds:
            raise MatineeError(f"The {self.side} warband is empty. List some units, or leave it out to have one built.")
        if objection := self.objection(kinds):
            raise MatineeError(objection)
        return tuple(kinds)

    def built(self, wanted: Sequence[str]) -> tuple[str, ...]:
        """Those wanted, cut down if they must be, and then whatever else the points will buy. No dice are involved."""
        wanted, call_up = wanted or FIRST_CALL[self.side].split(), CALL_UP[self.side].split()
        kinds = [] if self.objection(wanted) else list(wanted)
        if not kinds:
            self._recruit(kinds, wanted)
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
