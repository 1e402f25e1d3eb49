"""What photons, disruptors and plasma launchers have in common: they are armed in energy allocation."""

from abc import ABC, abstractmethod

from ...ecs.space.components import Tube
from ...ecs.space.orders import Arming
from ...ecs.world import World
from .lines import Energy


class HeavyWeapon(ABC):
    name: str
    turns_to_arm: int
    repair_cost: int
    loads: tuple[Arming, ...] = (Arming(),)  # every way to arm an empty one

    @abstractmethod
    def cost(self, world: World, tube: Tube, arming: Arming) -> Energy:
        """This turn's."""

    @abstractmethod
    def arming_refusal(self, tube: Tube, arming: Arming) -> str | None: ...

    @abstractmethod
    def range_limits(self, tube: Tube) -> tuple[int, int]: ...

    @abstractmethod
    def damage_on(self, world: World, tube: Tube, distance: int, effective: int, roll: int) -> int:
        """The effective range decides whether it hits, and the true one how hard."""

    def armed(self, tube: Tube, arming: Arming) -> Tube:
        """After another turn's energy."""
        return Tube(min(tube.turns + 1, self.turns_to_arm), tube.overload + arming.overload, arming.proximity)

    def turns_at_start(self, weapon_status: int) -> int:
        """At status II it lacks only its last turn of arming, and at III it is held."""
        return {2: self.turns_to_arm - 1, 3: self.turns_to_arm}.get(weapon_status, 0)

    def feedback(self, tube: Tube, distance: int) -> int:
        """What a hit does to the ship that fired it."""
        return 0

    def load_of(self, tube: Tube) -> str:
        return "overload" if tube.overload else "proximity" if tube.proximity else "standard"
