"""What an attack is worth, in points of the enemy's warband."""

from operator import itemgetter

from ...ecs.city.components import Figure
from ...ecs.city.orders import Attack
from ...ecs.city.squares import Area, Square, distance
from ...ecs.city.state import Entangled, Place, Strike, Weapon
from ...ecs.components import Armor, DamageResistance, HitPoints, Routing, Shields, Studied
from ...ecs.world import World
from ...systems.armor import armor_left
from ...systems.city.areas import caught, template
from ...systems.city.arsenal import weapon_in
from ...systems.city.attack_roll import harm_of, odds
from ...systems.city.attacks import range_of, slots_left, target_refusal, zone
from ...systems.city.board import enemies_in, held, next_to, other_side, place_of, sight_of
from ...systems.city.bones import bones
from ...systems.city.projectiles import gets_through
from ...systems.city.threats import threats
from ...systems.damage_resistance import resistible
from ...systems.reconstitution import data_wanted
from ...systems.research import points_per_lab, working_labs
from ...systems.saves import chance, level_of
from ...systems.shield import shield_strength
from ...systems.transport import passengers
from ...systems.wounds import hit_points_left

CONSIDERED = 4  # targets for each attack, so that a big battle takes no more thought than a small one
WOUND, ROUTER, FRIENDLY_FIRE, WEB = 0.75, 0.4, 2.0, 0.25  # weights, against the price of a kill
REPRIEVE, SCIENCE = 0.5, 3.0  # for knocking down what will re-form, and for labs that would put an end to that
TIRING = 0.2  # what a shot is worth that only uses up a swing of a tail
POOR_ROLL = 5
Shot = tuple[float, Attack]  # with its worth
_worth = itemgetter(0)


def mysteries(world: World, unit: int) -> list[int]:
    """The enemies that a unit's side has yet to learn how to kill."""
    side = world.side_of(unit)
    return [each for each, _ in world.query(Studied) if world.side_of(each) != side and data_wanted(world, each)]


def is_a_menace(world: World, unit: int) -> bool:
    return bool(mysteries(world, unit) and working_labs(world, unit))


def nearly_known(world: World, unit: int) -> bool:
    """Whether this round's research should complete the data on it, so that a kill next round would be final."""
    wanted = data_wanted(world, unit)
    looks = world.get(unit, Studied).closest.items() if wanted else ()
    return 0 < wanted <= sum(working_labs(world, lab) * points_per_lab(POOR_ROLL, away) for lab, away in looks)


def screen_of(world: World, unit: int) -> tuple[int, int]:
    """What is left of its shield and armor, and what there was."""
    shields, armor = world.find(unit, Shields), world.find(unit, Armor)
    left = (shield_strength(world, unit, 0) if shields else 0) + (armor_left(world, unit) if armor else 0)
    return left, (shields.boxes[0] if shields else 0) + (armor.boxes if armor else 0)


def price(world: World, unit: int) -> float:
    cost = world.get(unit, Figure).cost
    for passenger in passengers(world, unit):
        cost += world.get(passenger, Figure).cost
    worth = cost * (ROUTER if world.has(unit, Routing) else 1)
    if world.query(Studied):
        worth *= (REPRIEVE if data_wanted(world, unit) else 1) * (SCIENCE if is_a_menace(world, unit) else 1)
    return worth


def hurt(world: World, target: int, damage: int) -> float:
    """Damage counts for more on a target that is already hurt, and most if it kills. That concentrates the fire."""
    screen, full_screen = screen_of(world, target)
    left, full = hit_points_left(world, target) + screen, world.get(target, HitPoints).maximum + full_screen
    if damage >= left and nearly_known(world, target):
        return 0  # it would come back whole
    return price(world, target) * (1 if damage >= left else WOUND * damage / full * (2 - left / full))


def hit_worth(world: World, unit: int, weapon: Weapon, target: int) -> float:
    if weapon.entangles:
        return 0 if world.has(target, Entangled) else WEB * price(world, target)
    harm, resistance = harm_of(world, unit, weapon, target), world.find(target, DamageResistance)
    stopped = resistible(resistance, harm.amount, harm.irresistible) if resistance else 0
    worth = hurt(world, target, harm.amount)
    return (worth + hurt(world, target, harm.amount - stopped)) / 2 if stopped else worth


def area_worth(world: World, unit: int, weapon: Weapon, squares: tuple[Square, ...], target: int) -> float:
    worth = 0.0
    for victim in caught(world, unit, template(world, squares, weapon, target)[0]):
        saved = chance(level_of(world, victim), weapon.dc)
        loss = hit_worth(world, unit, weapon, victim) * (1 - saved / 2)
        worth += -FRIENDLY_FIRE * loss if world.side_of(victim) == world.side_of(unit) else loss
    return worth


def worth_of(world: World, strike: Strike) -> float:
    unit, weapon = strike.unit, weapon_in(world, strike.unit, strike.slot)
    past = max(TIRING, gets_through(world, strike))
    if weapon.shape:
        return past * area_worth(world, unit, weapon, place_of(world, unit).squares, strike.target)
    bonus, defense, _ = odds(world, strike)
    return past * chance(bonus, defense) * hit_worth(world, unit, weapon, strike.target)


def nearest(world: World, unit: int, area: Area, count: int = CONSIDERED) -> list[int]:
    """A few of the enemies in an area, the nearest first."""
    if len(enemies := enemies_in(world, unit, area)) > 1:
        here = place_of(world, unit).squares[0]
        enemies.sort(key=lambda enemy: distance(here, world.get(enemy, Place).squares[0]))
    return enemies[:count]


def best_target(world: World, unit: int, slot: int, enemies: Area) -> Shot | None:
    weapon, squares = weapon_in(world, unit, slot), place_of(world, unit).squares
    beside = next_to(world, squares)
    pinned = weapon.mode == "ranged" and beside & enemies and threats(world, unit)
    if not (area := enemies & (beside if pinned else zone(world, squares, range_of(world, unit, weapon)))):
        return None
    most, best = 0.0, None
    for target in nearest(world, unit, area):
        if pinned and target_refusal(world, unit, weapon, target):
            continue
        if (worth := worth_of(world, Strike(unit, slot, target))) > most:
            most, best = worth, target
    return None if best is None else (most, Attack(slot, best))


def best_attack(world: World, unit: int) -> Shot | None:
    """The heaviest attack of the best volley that a unit can make from where it is, and that whole volley's worth."""
    enemies = held(world, other_side(world.side_of(unit))) & sight_of(world, unit)
    if not enemies or not (slots := slots_left(world, unit)):
        return None
    enemies &= ~bones(world)
    if len(slots) == 1:
        return best_target(world, unit, slots[0], enemies)
    volleys: dict[str, list[Shot]] = {}
    known: dict[tuple[str, int, int], Shot | None] = {}
    for slot in slots:
        weapon = weapon_in(world, unit, slot)
        if (key := (weapon.name, weapon.bonus, weapon.damage)) not in known:
            known[key] = best_target(world, unit, slot, enemies)
        if found := known[key]:
            volleys.setdefault(weapon.mode, []).append(found)
    totals = [(sum(map(_worth, volley)), max(volley, key=_worth)[1]) for volley in volleys.values()]
    return max(totals, key=_worth, default=None)
