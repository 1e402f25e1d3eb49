"""This file says which of two warbands is the stronger, with no dice and no trial battles.

A side's strength is how long it lasts, times how much of its firepower lasts that long.
"""

from collections import Counter
from functools import cache
from math import log

from matinee.ecs.traits import Card
from matinee.systems.reconstitution import Reconstitution
from matinee.systems.regeneration import Regeneration
from matinee.systems.transport import Passenger, Transport

from .firepower import figure_on, toughness, wear

USUAL_POINTS = 50
USUAL_FIGURES = 6
CROWD_POWER = 0.57  # An attack on an area gains by this power of the enemy's numbers.
LEAST_WEAR = 1e-4  # Even a side that cannot hurt a unit is given this much, so that the sums stay finite.
REGENERATION = 8.03  # Regeneration undoes this many times its amount, on the scale of `wear`.
NEVER_HEALED = 0.2  # It leaves at least this share of the wear.
LIVES = 3.5  # A unit that re-forms must be knocked down about this often.
LONE = 0.59  # A figure fights at full strength until it falls, which favours a few big ones.
SLOW = 4
# These are added to the Army's lead. Guns gain in a big battle, since more of them can fire at once.
HEAD_START = -0.18
BIG_BATTLE = 0.56
NUMBERS = -0.2  # But many figures get in each other's way.
RIDES = -0.68  # This is for the share of its figures that ride to the front.
# The lead is then multiplied by this, and by the battle's size to this power, since luck evens out in a big one.
SURENESS = 2.51
SURENESS_POWER = 0.41


class StrengthEstimate:
    """This compares warbands of one scenario's cards."""

    def __init__(self, cards: dict[str, Card]) -> None:
        self.cards = cards
        self._wear = cache(lambda kind, target: wear(cards[kind], cards[target]))
        self._cost = cache(lambda kind: figure_on(cards[kind]).cost)
        self._recovery = cache(self._recovery_of)
        self._roles = cache(self._roles_of)

    def lead(self, army: Counter[str], monsters: Counter[str]) -> float:
        """Give the logarithm of the odds on the Army. It is 0 for an even fight, and about 0.4 at three to two."""
        ours, theirs = self._rounds_to_kill(army, monsters), self._rounds_to_kill(monsters, army)
        ratio = self._strength(army, ours, monsters, theirs) / self._strength(monsters, theirs, army, ours)
        size = sum(self._cost(kind) * number for kind, number in (army + monsters).items()) / (2 * USUAL_POINTS)
        seats, slow = (sum(self._roles(kind)[role] * number for kind, number in army.items()) for role in (0, 1))
        lead = log(ratio) / 2 + HEAD_START + BIG_BATTLE * log(size) + RIDES * min(seats, slow) / army.total()
        lead += NUMBERS * log(army.total() / USUAL_FIGURES)
        return float(SURENESS * size**SURENESS_POWER * lead)

    def _rounds_to_kill(self, targets: Counter[str], attackers: Counter[str]) -> dict[str, float]:
        rounds, crowd = {}, _crowd(targets)
        for target in targets:
            worn = sum(self._worn(kind, target, crowd) * number for kind, number in attackers.items())
            healed, lives = self._recovery(target)
            rounds[target] = lives / max(worn - healed, NEVER_HEALED * worn)
        return rounds

    def _strength(
        self, side: Counter[str], lasts: dict[str, float], enemy: Counter[str], theirs: dict[str, float]
    ) -> float:
        """The enemy is taken to kill first whatever gives it most points for its time, as the veteran does."""
        elapsed = fired = firepower = 0.0
        crowd = _crowd(enemy)
        for kind in sorted(side, key=lambda kind: (lasts[kind] / self._cost(kind), kind)):
            fire = side[kind] * sum(
                self._worn(kind, target, crowd) * theirs[target] * enemy[target] for target in enemy
            )
            fired += fire * (elapsed + lasts[kind] * (side[kind] + LONE) / 2)
            firepower += fire
            elapsed += lasts[kind] * side[kind]
        return elapsed * fired / firepower

    def _worn(self, kind: str, target: str, crowd: float) -> float:
        aimed, spread = self._wear(kind, target)
        return max(aimed + crowd * spread, LEAST_WEAR)

    def _recovery_of(self, kind: str) -> tuple[float, float]:
        card = self.cards[kind]
        regeneration = card.trait(Regeneration)
        healed = REGENERATION * regeneration.amount / toughness(card) if regeneration else 0
        return healed, LIVES if card.trait(Reconstitution) else 1

    def _roles_of(self, kind: str) -> tuple[bool, bool]:
        card = self.cards[kind]
        return bool(card.trait(Transport)), bool(card.trait(Passenger)) and figure_on(card).speed <= SLOW


def _crowd(side: Counter[str]) -> float:
    return float((side.total() / USUAL_FIGURES) ** CROWD_POWER)
