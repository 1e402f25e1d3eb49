"""These functions arm and fire heavy weapons of every type."""

from matinee.ecs.blows import Blow
from matinee.ecs.world import World
from matinee.systems.space.bearings import bearing_of, facing_shield, strike
from matinee.systems.space.orders import Arming

from .heavy_weapon import HEAVY, HeavyWeapon, Tube
from .mounts import WeaponState, is_working, type_of


def heavy_in(world: World, unit: int, slot: int) -> HeavyWeapon:
    return HEAVY[type_of(world, unit, slot)]


def tube_of(world: World, unit: int, slot: int) -> Tube:
    return world.get(unit, WeaponState).tubes.get(slot) or Tube()


def arming_refusal(world: World, unit: int, slot: int, arming: Arming) -> str | None:
    if not is_working(world, unit, slot, HEAVY):
        return f"Slot {slot} is not a working heavy weapon."
    return heavy_in(world, unit, slot).arming_refusal(tube_of(world, unit, slot), arming)


def arm_tubes(world: World, unit: int, orders: dict[int, Arming]) -> None:
    """A tube that gets no energy loses what it had."""
    if state := world.find(unit, WeaponState):
        state.tubes = {
            slot: heavy_in(world, unit, slot).armed(tube_of(world, unit, slot), arming)
            for slot, arming in sorted(orders.items())
        }


def tube_refusal(weapon: HeavyWeapon, tube: Tube, distance: int) -> str | None:
    if tube.turns < weapon.turns_to_arm:
        return f"That {weapon.name} is not armed."
    nearest, farthest = weapon.range_limits(tube)
    return None if nearest <= distance <= farthest else f"That {weapon.name} fires at {nearest} to {farthest} hexes."


def _faces_needed(damage: list[int]) -> str:
    """Say which faces hit, given the damage of each."""
    hits = [face for face, points in enumerate(damage, 1) if points]
    if not hits:
        return "no roll hits"
    if len(hits) == len(damage):
        return "any roll hits"
    return f"needs {hits[-1]} or less" if hits[-1] == len(hits) else f"needs {' or '.join(map(str, hits))}"


def fire_tube(world: World, unit: int, slot: int, target: int, weapon: HeavyWeapon, tube: Tube, effective: int) -> None:
    distance, purpose = world.distance(unit, target), "{unit} fires at {target} ({weapon}, range {range}): {needs}"

    def needs() -> str:
        return _faces_needed([weapon.damage_on(world, tube, distance, effective, face) for face in range(1, 7)])

    roll = world.dice.d6(purpose, unit=unit, target=target, weapon=weapon.name, range=distance, needs=needs)
    damage = weapon.damage_on(world, tube, distance, effective, roll)
    how = {"range": distance, "effective_range": effective, "slot": slot, "load": weapon.load_of(tube)}
    world.emit("attack", unit=unit, target=target, weapon=weapon.name, **how, roll=roll, hit=damage > 0, damage=damage)
    strike(world, unit, target, weapon.name, damage)
    if damage and (backlash := weapon.feedback(tube, distance)):
        facing, bearing = facing_shield(world, unit, target), bearing_of(world, target, seen_by=unit)
        world.blows.append(Blow(unit, unit, "feedback", backlash, facing, bearing))
