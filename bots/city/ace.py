"""The ace tries each promising order on clones with dice of its own, and gives the one that does best."""

from itertools import product
from typing import Any

from matinee.bots.character import character_of
from matinee.ecs.decisions import Decision
from matinee.ecs.schedule import Runner
from matinee.ecs.world import World
from matinee.systems.city.components import Place
from matinee.systems.city.rounds.rounds import Activate

from .alternatives import alternatives, delays
from .standing import standing
from .trial_dice import BATCH, Luck, TrialDice
from .veteran import CityVeteran

HORIZON = 16  # A trial lasts this many activations.
ROUNDS = ((7, 1), (3, 1), (2, 3))  # In each, this many of the best orders get this many more batches of trials.
BUSIEST = 24  # With more figures than this on the board, trials are shorter, so that a decision takes no longer.
CLEAR_LEAD = 4.0  # If the veteran's order leads by this many points, no more trials are needed.
MARGIN = 1.5  # An order must gain this many points on the veteran's, since a smaller gain may be luck.
# An order that puts off the fight must gain this many more, since what it costs comes after the trial has ended.
MARGIN_FOR_DELAY = 7.0


class CityAce:
    def __init__(self) -> None:
        self.veteran = CityVeteran()

    def choose(self, decision: Decision[Any], world: World) -> object:
        usual = self.veteran.choose(decision, world)
        orders = list(dict.fromkeys([usual, *alternatives(decision, world)]))
        if len(orders) == 1:
            return usual
        luck = Luck(character_of(world, decision.side).leaning(f"trials {len(world.events)}"))
        horizon = round(HORIZON * min(1, BUSIEST / len(world.query(Place))))
        totals, played = dict.fromkeys(orders, 0.0), 0
        margins = {order: MARGIN + MARGIN_FOR_DELAY * delays(decision, world, order, usual) for order in orders}
        margins[usual] = 0

        def promise(order: object) -> float:
            return totals[order] - margins[order] * played

        for most, batches in ROUNDS:
            totals = {order: totals[order] for order in sorted(totals, key=promise, reverse=True)[:most]}
            for order, trial in product(totals, range(played, played + BATCH * batches)):
                totals[order] += self._trial(world, decision, order, TrialDice(luck, trial), horizon)
            played += BATCH * batches
            first, second = sorted(totals, key=promise, reverse=True)[:2]
            if first == usual and promise(first) - promise(second) > CLEAR_LEAD * played:
                break
        return max(totals, key=promise)

    def _trial(self, world: World, decision: Decision[Any], order: object, dice: TrialDice, horizon: int) -> float:
        """Veterans play on for both sides."""
        twin = dice.world = world.clone(dice)
        runner, activations = Runner(world.schedule, twin), 0
        twin.decisions.pop(0)
        decision.obey(twin, order)
        while True:
            runner.run()
            if twin.over:
                break
            asked = twin.decisions[0]
            answer = self.veteran.choose(asked, twin)
            if (activations := activations + isinstance(answer, Activate)) > horizon:
                break
            twin.decisions.pop(0)
            asked.obey(twin, answer)
        return standing(twin, decision.side)
