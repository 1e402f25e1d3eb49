"""A heavy weapon, such as a photon or a disruptor, is armed in energy allocation and fired in direct fire."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal, get_args

from matinee.ecs.hooks import Hook
from matinee.ecs.ordering import Follows
from matinee.ecs.world import World
from matinee.systems.space.components import PhaserType
from matinee.systems.space.energy.lines import Energy
from matinee.systems.space.orders import Arming


@dataclass(slots=True)
class Tube:
    turns: int = 0  # It has had this many turns of arming.
    overload: int = 0
    proximity: bool = False


class HeavyWeapon(ABC):
    name: str
    title: str  # It is plural, and heads the weapon's line of energy and its rule in the commentary.
    look: Literal["torpedo", "pulses", "plasma", "beam"]  # The picture draws its shot as one of these.
    rule = "a d6 to hit at the range; low is good"  # The commentary gives this after the title, to explain a roll.
    turns_to_arm: int
    repair_cost: int
    best_range = 1  # The veteran holds its fire until a closing enemy is this near.
    loads: tuple[Arming, ...] = (Arming(),)  # These are all the ways to arm an empty one.
    about = ""  # The energy form explains its loads with this.

    @abstractmethod
    def cost(self, world: World, tube: Tube, arming: Arming) -> Energy:
        """Give the energy that arming or holding the weapon takes this turn."""

    def arming_refusal(self, tube: Tube, arming: Arming) -> str | None:
        return None if arming in self.loads else f"A {self.name} cannot be armed in that way."

    @abstractmethod
    def range_limits(self, tube: Tube) -> tuple[int, int]:
        """Give the nearest and the farthest true range at which it may fire."""

    @abstractmethod
    def damage_on(self, world: World, tube: Tube, distance: int, effective: int, roll: int) -> int:
        """Give the damage for a roll of a d6.

        The effective range decides whether it hits, and the true one how hard.
        """

    def armed(self, tube: Tube, arming: Arming) -> Tube:
        """Give the tube as it is after another turn's energy."""
        return Tube(min(tube.turns + 1, self.turns_to_arm), tube.overload + arming.overload, arming.proximity)

    def turns_at_start(self, weapon_status: int) -> int:
        """At status II it lacks only its last turn of arming, and at III it is held."""
        return {2: self.turns_to_arm - 1, 3: self.turns_to_arm}.get(weapon_status, 0)

    def feedback(self, tube: Tube, distance: int) -> int:
        """Give the damage that a hit does to the ship that fired it."""
        return 0

    def load_of(self, tube: Tube) -> str:
        return "overload" if tube.overload else "proximity" if tube.proximity else "standard"


HEAVY = Hook[HeavyWeapon]()


GUNS = set(get_args(PhaserType))  # These are the types that fire directly. Each heavy weapon adds its own.


def add_heavy_weapon(weapon: HeavyWeapon, after: Follows = ()) -> None:
    """Let cards mount a weapon. A damaged ship gives up its weapons in the order of their `after`."""
    HEAVY.add(weapon.name, after)(weapon)
    GUNS.add(weapon.name)
