"""Charge: a monster runs straight at the nearest enemy, for one melee attack at +2."""

from dataclasses import dataclass
from math import dist

from matinee.boards.lines import lane, straight_path
from matinee.boards.squares import Square, distance
from matinee.ecs.orders import Order
from matinee.ecs.phases import System, system
from matinee.ecs.world import World
from matinee.systems.city.board import bones, enemies_in, held, next_to, other_side, place_of, sight_of, terrain
from matinee.systems.city.combat.arsenal import Arsenal, Weapon, weapon_in
from matinee.systems.city.combat.attacks import target_refusal
from matinee.systems.city.combat.modifiers import ATTACK_BONUSES
from matinee.systems.city.components import SPANS, Figure, Monster, Place
from matinee.systems.city.pending import PendingActions, PendingAttack, PendingMove, move_under_way
from matinee.systems.city.phases import CityPhase
from matinee.systems.city.settings import Rules
from matinee.systems.city.terrain.water import passable
from matinee.systems.transport import may_double_move

from .routes import empty_board_costs, others, path_refusal, starts

SHORTEST = 2


@dataclass(frozen=True, slots=True)
class Charge(Order):
    target: int


def nearest_enemies(world: World, unit: int) -> list[int]:
    """List the nearest enemies in a straight line, in sight or not. Bones do not count."""
    grid, area = terrain(world).grid, place_of(world, unit).area
    enemies = held(world, other_side(world.side_of(unit))) & ~bones(world)
    ring = next((ring for ring in grid.widening(area) if ring & enemies), 0)
    return enemies_in(world, unit, ring & enemies)


def charge_path(world: World, unit: int, target: int) -> tuple[Square, ...] | None:
    """Find a clear, straight run to one of the closest spaces next to the target, if there is one."""
    ground, figure, place = terrain(world), world.get(unit, Figure), world.get(unit, Place)
    grid, span, crowd = ground.grid, SPANS[figure.size], others(world, unit)
    room, beside = passable(world, unit), next_to(world, world.get(target, Place).squares)
    ends = grid.inside(room & ~crowd, span) & grid.touching(beside, span)
    runs = [(distance(start, end), start, end) for start in starts(world, unit) for end in grid.squares(ends)]
    closest = min(runs, default=(0,))[0]
    if not SHORTEST <= closest <= 2 * figure.speed:
        return None
    rough = ground.rubble if figure.travels == "ground" else 0
    obstacles = (grid.everywhere & ~room | rough | crowd) & ~place.area
    shortest = [(start, end) for length, start, end in runs if length == closest]
    for start, end in sorted(shortest, key=lambda run: dist(*run)):  # The straightest is tried first.
        if not grid.covered(lane(grid, start, end), span) & obstacles:
            path = straight_path(start, end)
            if not (grid.covered(grid.bit(path[1]), span) & rough or path_refusal(world, unit, path)):
                return path
    return None


def charge_refusal(world: World, unit: int, target: int) -> str | None:
    if not world.has(unit, Monster):
        return "Army units cannot charge."
    if not world.get(unit, Arsenal).melee or not world.has(unit, Place) or not may_double_move(world, unit):
        return "A charge takes a melee attack and the freedom to make a double move."
    if world.get(unit, Figure).travels == "burrow":
        return "A burrower cannot charge."
    if target not in nearest_enemies(world, unit):
        return "A charge must be at the nearest enemy."
    if not sight_of(world, unit) & world.get(target, Place).area:
        return "A charger must see its target."
    if charge_path(world, unit, target) is None:
        return "A charge needs a clear, straight run, from 2 squares to twice its speed, to the closest space."
    return None


def start_charge(world: World, unit: int, target: int) -> None:
    path = charge_path(world, unit, target)
    assert path, "the order has been checked"
    attack = PendingAttack(unit, world.get(unit, Arsenal).melee[0], target, "charge")
    move = PendingMove(unit, path, empty_board_costs(world, unit).costs(path), "charge", attack=attack)
    world.resource(PendingActions).moves.append(move)


@ATTACK_BONUSES.add("charge")
def charge_bonus(world: World, attack: PendingAttack, weapon: Weapon) -> int:
    return world.resource(Rules).charge_bonus if attack.occasion == "charge" else 0


@system("charge_attack", CityPhase.AFTER_STEP, after="spores")
class ChargeAttack(System):
    def process(self) -> None:
        world, move = self.world, move_under_way(self.world)
        if move and move.arrived and (attack := move.attack):
            weapon = weapon_in(world, attack.unit, attack.slot)
            if not target_refusal(world, attack.unit, weapon, attack.target):
                world.resource(PendingActions).attack = attack
