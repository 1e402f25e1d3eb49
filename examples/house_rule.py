"""This example is a house rule that adds a trait. Try it with:
matinee run manhattan --rule house_rule.py:CatchBreath --set cards.mantis.second_wind=10
"""

from dataclasses import dataclass

import matinee
from matinee.city import Activation
from matinee.rules import HouseRule, Wounds, hit_points_left, saved_as, trait


@saved_as("winded")
@dataclass
class Winded:
    """This marks a unit that has already used its second wind."""


@trait("second_wind")
class SecondWind:
    amount: int


class CatchBreath(HouseRule):
    """Once in a battle, a unit with the trait heals by its amount as its turn begins, if it has lost that much."""

    needs, after = SecondWind, "ChooseUnit"

    def process(self) -> None:
        world, unit = self.world, self.world.resource(Activation).unit
        wind, wounds = world.find(unit, SecondWind), world.get(unit, Wounds)
        if wind and wounds.taken >= wind.amount and not world.has(unit, Winded):
            wounds.taken -= wind.amount
            world.add(unit, Winded())
            world.emit("heal", unit=unit, amount=wind.amount, hp=hit_points_left(world, unit))


if __name__ == "__main__":
    replay = matinee.simulate("manhattan", seed=2, rules=[CatchBreath], settings={"cards.mantis.second_wind": 10})
    print(*(event for event in replay.to_dicts() if event["type"] == "heal"))
