"""A disruptor is armed and fired in one turn, and is never held."""

from bisect import bisect_left

from matinee.ecs.world import World
from matinee.systems.space.components import Rules
from matinee.systems.space.energy.lines import Energy
from matinee.systems.space.orders import Arming

from .heavy_weapon import HeavyWeapon, Tube, add_heavy_weapon

ENERGY = 2
OVERLOAD = 2
FEEDBACK = 2
RANGES = (0, 1, 2, 4, 8, 15, 22, 30, 40)  # Each is the far end of a column.
HITS_ON = (6, 5, 5, 4, 4, 4, 3, 2, 2)
STANDARD = (0, 5, 4, 4, 3, 3, 2, 2, 1)
OVERLOADED = (10, 10, 8, 8, 6)


class Disruptor(HeavyWeapon):
    name = "disruptor"
    title = "Disruptors"
    look = "pulses"
    turns_to_arm = 1
    repair_cost = 8
    loads = (Arming(), Arming(overload=OVERLOAD))
    about = "Standard does up to 5, from 1 hex. An overload does twice as much, within 8. Neither can be held."

    def cost(self, world: World, tube: Tube, arming: Arming) -> Energy:
        energy = ENERGY + arming.overload
        return Energy(energy * world.resource(Rules).disruptors_need_warp, energy)

    def arming_refusal(self, tube: Tube, arming: Arming) -> str | None:
        return None if arming in self.loads else f"A disruptor is standard, or overloaded with {OVERLOAD} more energy."

    def armed(self, tube: Tube, arming: Arming) -> Tube:
        return Tube(1, arming.overload)

    def turns_at_start(self, weapon_status: int) -> int:
        return 0

    def range_limits(self, tube: Tube) -> tuple[int, int]:
        return (0, 8) if tube.overload else (1, RANGES[-1])

    def damage_on(self, world: World, tube: Tube, distance: int, effective: int, roll: int) -> int:
        if effective > RANGES[-1] or roll > HITS_ON[bisect_left(RANGES, effective)]:
            return 0
        return (OVERLOADED if tube.overload else STANDARD)[bisect_left(RANGES, distance)]

    def feedback(self, tube: Tube, distance: int) -> int:
        return FEEDBACK if tube.overload and distance == 0 else 0


add_heavy_weapon(Disruptor(), after="photon")
