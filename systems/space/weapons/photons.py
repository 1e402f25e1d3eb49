"""A photon torpedo takes two turns to arm, and is standard, proximity or overloaded."""

from bisect import bisect_left

from matinee.ecs.world import World
from matinee.systems.space.components import Rules
from matinee.systems.space.energy.lines import Energy
from matinee.systems.space.orders import Arming

from .heavy_weapon import HeavyWeapon, Tube, add_heavy_weapon

ENERGY_A_TURN = 2
MOST_OVERLOAD = 4
RANGES = (1, 2, 4, 8, 12, 30)  # Each is the far end of a column.
HITS_ON = (6, 5, 4, 3, 2, 1)
PROXIMITY_BONUS = 2


class Photon(HeavyWeapon):
    name = "photon"
    title = "Photons"
    look = "torpedo"
    turns_to_arm = 2
    repair_cost = 8
    best_range = 2  # Any nearer, an overload feeds back into the ship.
    loads = (Arming(), Arming(proximity=True), *(Arming(overload=energy + 1) for energy in range(MOST_OVERLOAD)))
    about = (
        "Standard does 8 at 2 to 30 hexes. Proximity does 4 from 9 hexes, and hits more often. "
        "Each point of overload adds 2, within 8 hexes."
    )

    def cost(self, world: World, tube: Tube, arming: Arming) -> Energy:
        if tube.turns < self.turns_to_arm:
            return Energy(ENERGY_A_TURN + arming.overload, ENERGY_A_TURN + arming.overload)
        return Energy(arming.overload, arming.overload + (world.resource(Rules).overload_hold if tube.overload else 1))

    def arming_refusal(self, tube: Tube, arming: Arming) -> str | None:
        overload = tube.overload + arming.overload
        if overload > MOST_OVERLOAD:
            return f"A photon takes from 0 to {MOST_OVERLOAD} points of overload in all."
        return "An overloaded photon cannot have a proximity fuse." if overload and arming.proximity else None

    def range_limits(self, tube: Tube) -> tuple[int, int]:
        return (0, 8) if tube.overload else (9, 30) if tube.proximity else (2, 30)

    def damage_on(self, world: World, tube: Tube, distance: int, effective: int, roll: int) -> int:
        column = bisect_left(RANGES, effective)
        if column == len(RANGES) or roll > HITS_ON[column] + PROXIMITY_BONUS * tube.proximity:
            return 0
        return 4 if tube.proximity else 2 * (self.turns_to_arm * ENERGY_A_TURN + tube.overload)

    def feedback(self, tube: Tube, distance: int) -> int:
        return tube.overload if distance <= 1 else 0


add_heavy_weapon(Photon())
