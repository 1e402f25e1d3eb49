"""Warbands: reading one, checking it against its points, and building one to fit them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..ecs.city.components import Figure, Monster
from ..ecs.city.state import ARMY, MONSTERS, Rules, Variants
from ..ecs.components import HitPoints
from ..ecs.errors import MatineeError, unknown
from ..ecs.traits import Card
from .tables import slug

# The order in which units are called up, again and again, for as long as any is affordable.
CALL_UP = {
    ARMY: "tank halftrack machine-gun jeep bazooka riflemen riflemen anti-tank-gun flamethrower mortar riflemen "
    "heavy-tank-destroyer riflemen",
    MONSTERS: "mantis harbor-crab giant-ant giant-ant spore-walker spore-walker giant-spider flying-horror burrower "
    "alien-brain ooze sea-beast robot",
}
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
        """Those wanted, as far as the points go, and then whatever else they will buy. No dice are involved."""
        kinds: list[str] = []
        self._recruit(kinds, wanted)
        call_up = CALL_UP[self.side].split()
        if self.side == ARMY and not any(self.cards[kind].trait(Monster) for kind in kinds):
            self._make_room_for_an_ally(kinds)
        while self._recruit(kinds, call_up):
            pass
        if not kinds:
            cheapest = min(map(self.cost, call_up))
            raise MatineeError(
                f"{self.allowance} points buy the {self.side} nothing. Its cheapest unit costs {cheapest}."
            )
        return tuple(kinds)

    def _recruit(self, kinds: list[str], candidates: Sequence[str]) -> bool:
        before = len(kinds)
        for kind in candidates:
            if self.objection([*kinds, kind]) is None:
                kinds.append(kind)
        return len(kinds) > before

    def _make_room_for_an_ally(self, kinds: list[str]) -> None:
        """Under that variant, the dearest monster within the allies' share takes the place of the last units."""
        affordable = [kind for kind in CALL_UP[MONSTERS].split() if self.objection([kind]) is None]
        if affordable:
            ally = ALLY if ALLY in affordable else max(affordable, key=self.cost)
            while self.objection([*kinds, ally]):
                kinds.pop()
            kinds.append(ally)
