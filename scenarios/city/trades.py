"""A built warband trades its ordinary units for others, until the fight looks even."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

EVEN_ENOUGH = 0.1  # A lead this small is about 52 wins in 100.
MOST_TRADES = 12
POINTS_A_UNIT = 200  # A trade brings in one unit for each this many points that the side has, so big sides settle too.


class Trader:
    """`costs` has the price of each kind that may be bought or sold, in the order in which change is spent."""

    def __init__(
        self,
        costs: dict[str, int],
        points: int,
        lead: Callable[[Counter[str]], float],
        allows: Callable[[Counter[str]], bool],
    ) -> None:
        self.costs, self.points, self.lead, self.allows = costs, points, lead, allows

    def evened(self, kinds: Sequence[str]) -> list[str]:
        """Make the best trade again and again. The units that stay keep their order, and new ones follow."""
        held = Counter(kinds)
        off = abs(self.lead(held))
        for _ in range(MOST_TRADES):
            if off <= EVEN_ENOUGH:
                break
            offers = {frozenset(offer.items()): offer for offer in self._offers(held)}.values()
            rated = sorted(((abs(self.lead(offer)), offer) for offer in offers), key=lambda each: each[0])
            if not (best := next((each for each in rated if each[0] < off and self.allows(each[1])), None)):
                break
            off, held = best
        return _in_order(held, kinds)

    def _offers(self, held: Counter[str]) -> Iterator[Counter[str]]:
        """For each kind to buy and each to sell first, offer each way to spend the change on one more kind."""
        for number in sorted({1, 2, max(self.points // POINTS_A_UNIT, 1)}):
            for bought, price in self.costs.items():
                for sold in held if number * price <= self.points else ():
                    if sold != bought:
                        yield from self._with_change_spent(self._traded(held, sold, bought, number))

    def _traded(self, held: Counter[str], sold: str, bought: str, number: int) -> Counter[str]:
        offer = held + Counter({bought: number})
        short = -self._change(offer)
        for kind in (sold, *(kind for kind in reversed(held) if kind not in (sold, bought)), bought):
            while short > 0 and offer[kind]:
                offer[kind] -= 1
                short -= self.costs[kind]
        return +offer

    def _with_change_spent(self, offer: Counter[str]) -> Iterator[Counter[str]]:
        change = self._change(offer)
        affordable = [kind for kind, price in self.costs.items() if price <= change]
        if not affordable:
            yield offer
        for first in affordable:
            filled, left = offer.copy(), change
            for kind in (first, *affordable):
                more, left = divmod(left, self.costs[kind])
                filled[kind] += more
            yield +filled

    def _change(self, offer: Counter[str]) -> int:
        return self.points - sum(self.costs[kind] * number for kind, number in offer.items())


def _in_order(held: Counter[str], before: Sequence[str]) -> list[str]:
    left, kinds = held.copy(), []
    for kind in before:
        if left[kind]:
            left[kind] -= 1
            kinds.append(kind)
    return [*kinds, *left.elements()]
