"""The veteran uses tractor beams to hold enemy drones and to land its own craft."""

from matinee.bots.answers import answers
from matinee.ecs.world import World
from matinee.systems.boxes import working
from matinee.systems.space.components import Held
from matinee.systems.space.devices.tractors import Tractoring, held_by
from matinee.systems.space.monster.breath import Breath
from matinee.systems.space.monster.other_attacks import Attacks
from matinee.systems.space.orders import Engage, Wait
from matinee.systems.space.weapons.drones import Drone
from matinee.systems.space.weapons.mounts import Weapons, slots_of
from matinee.systems.space.weapons.seekers import Seeking

from .allocation import BEFORE_GUNS, Planner
from .point_defense import LAST_MOMENT, range_next_impulse
from .shuttles import coming_home, craft_to_hold

LANDING_ENERGY = 2  # It takes this much tractor energy to land a craft.


@BEFORE_GUNS.add("tractors")
def power_tractors(planner: Planner) -> None:
    world, unit = planner.world, planner.unit
    drones = drones_a_turn(world, planner.enemy)
    energy = (drones and drones + len(held_by(world, unit))) + LANDING_ENERGY * len(coming_home(world, unit))
    if energy := energy and min(energy, LANDING_ENERGY * working(world, unit, "tractor")):
        planner.want_line("tractors", energy)


@answers(Tractoring)
def use_tractor(decision: Tractoring, world: World) -> Engage | Wait:
    wanted = drones_to_hold(world, decision.unit) + craft_to_hold(world, decision.unit)
    return next((order for order in wanted if not decision.refusal(world, order)), Wait())


def drones_a_turn(world: World, enemy: int) -> int:
    """Count the drones that an enemy can launch in a turn."""
    breath, attacks = world.find(enemy, Breath), world.find(enemy, Attacks)
    kinds = [(attack.weapon, attack.count) for attack in attacks.each] if attacks else []
    kinds += [(breath.torpedo, breath.count)] if breath else []
    cards = world.setting.cards
    racks = len(slots_of(world, enemy, "drone-rack")) if world.has(enemy, Weapons) else 0
    return racks + sum(count for kind, count in kinds if kind in cards and cards[kind].trait(Drone) is not None)


def drones_to_hold(world: World, unit: int) -> list[Engage]:
    """A beam is cheapest at one hex, so it waits for that unless the drone would be past it."""
    coming = (drone for drone, (seeking, _) in world.query(Seeking, Drone) if seeking.target == unit)
    near = (drone for drone in coming if world.distance(unit, drone) <= LAST_MOMENT and not world.has(drone, Held))
    return [Engage(drone) for drone in near if range_next_impulse(world, unit, drone) <= 0]
