"""These house rules ask decisions of their own, which play has no panel for."""

from dataclasses import dataclass

from matinee.ecs.orders import Order
from matinee.rules import Decision, HouseRule, Side, saved_as
from matinee.systems.space.components import Starship
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import Wait

LUCKY = 12


@saved_as("test_wager")
class Wager(Decision):
    """It has no unit, and its orders are bare numbers. One of them is 0, which is false."""

    title = "How much will you wager?"
    answered_by = (int,)

    def candidates(self, world):
        return range(30)

    def refusal(self, world, order):
        return "That is unlucky." if order == 13 else None

    def worth(self, world, order):
        return order == LUCKY

    def obey(self, world, order):
        world.emit("wager", stake=order, unit="nobody", target=[order], roll=None)  # Readers must pass over these.


class AskWager(HouseRule):
    after = "TurnLimit"

    def process(self):
        if not self.world.over:
            self.world.ask(Wager(self.world.setting.sides[0]))


@dataclass
class Greet:
    """It is not frozen, so it cannot be hashed."""

    target: int


@saved_as("test_greeting")
@dataclass(frozen=True)
class Greeting(Decision):
    unit: int
    answered_by = (Greet,)

    def candidates(self, world):
        return [Greet(unit) for unit, _ in world.query(Side) if unit != self.unit]

    def refusal(self, world, order):
        return None

    def obey(self, world, order):
        world.emit("greeting", unit=self.unit, target=order.target)


class AskGreetings(HouseRule):
    after = "TurnLimit"

    def process(self):
        for ship, _ in self.world.query(Starship):
            self.world.ask(Greeting(self.world.side_of(ship), ship))


@dataclass(frozen=True)
class Flare(Order):
    height: int


@saved_as("test_flaring")
class Flaring(Offer):
    title = "Fire a flare?"
    answered_by = (Flare, Wait)

    def choices(self, world):
        return map(Flare, range(20))

    def objection(self, world, order):
        fired = any(event["type"] == "flare" and event["turn"] == world.clock.turn for event in world.events)
        return "A ship fires one flare a turn." if fired else None

    def carry_out(self, world, order):
        world.emit("flare", unit=self.unit, height=order.height)


class OfferFlares(HouseRule):
    after = "DeclareFire"

    def process(self):
        for ship, _ in self.world.query(Starship):
            Flaring.make(self.world, ship)


class OfferFlaresBeforeTheMoves(OfferFlares):
    after, before = None, "ShipMovement"


class OfferFlaresNowAndThen(OfferFlares):
    def process(self):
        if self.world.clock.impulse in (2, 5):
            super().process()


class Crash(HouseRule):
    before = "EnergyAllocation"

    def process(self):
        self.world.emit("half_done")
        raise KeyError("ouch")


@saved_as("test_wordless_wager")
class WordlessWager(Wager):
    def describe(self, world, order, names):
        raise KeyError("ouch")


@saved_as("test_unpaid_wager")
class UnpaidWager(Wager):
    def obey(self, world, order):
        world.emit("half_done")
        raise KeyError("ouch")


class AskWordlessWager(Crash):
    def process(self):
        self.world.ask(WordlessWager(self.world.setting.sides[0]))


class AskUnpaidWager(Crash):
    def process(self):
        self.world.ask(UnpaidWager(self.world.setting.sides[0]))
