"""The veteran values each attack in points of the enemy's warband."""

from operator import itemgetter

from matinee.boards.squares import Area, Square, distance
from matinee.ecs.world import World
from matinee.systems.armor import Armor, armor_left
from matinee.systems.city.abilities.webs import Entangled
from matinee.systems.city.board import bones, enemies_in, held, next_to, other_side, place_of, sight_of, terrain
from matinee.systems.city.combat.areas import caught, template
from matinee.systems.city.combat.arsenal import Weapon, weapon_in
from matinee.systems.city.combat.attack_roll import harm_of, odds
from matinee.systems.city.combat.attacks import range_of, slots_left, target_refusal, zone
from matinee.systems.city.combat.projectiles import gets_through
from matinee.systems.city.combat.threats import threats
from matinee.systems.city.components import Figure, Place
from matinee.systems.city.orders import Attack, Hold
from matinee.systems.city.pending import PendingAttack
from matinee.systems.components import HitPoints, Routing
from matinee.systems.damage_resistance import DamageResistance, resistible
from matinee.systems.goals.objectives import Objective
from matinee.systems.reconstitution import Studied, data_wanted
from matinee.systems.research import points_per_lab, working_labs
from matinee.systems.saving_throws import chance, level_of
from matinee.systems.shield import Shields, shield_strength
from matinee.systems.transport import carrier, passengers
from matinee.systems.wounds import hit_points_left

from .goals.worth import worth_to_the_goals

MOST_TARGETS = 4  # An attack weighs only this many, so that a big battle takes no longer to play than a small one.
WOUND_WEIGHT = 0.75  # Each weight multiplies the price of a kill.
ROUTING_WEIGHT = 0.4
FRIENDLY_FIRE_WEIGHT = 2.0
WEB_WEIGHT = 0.25
REFORMING_WEIGHT = 0.5  # A unit that will re-form is worth less.
LABS_WEIGHT = 3.0  # Labs that would put an end to that are worth more.
SWATTED_WEIGHT = 0.2  # A shot that only uses up a swing of a tail is still worth this share.
POOR_ROLL = 5
Shot = tuple[float, Attack]  # The number is the attack's worth.
_worth = itemgetter(0)


def enemies_to_study(world: World, unit: int) -> list[int]:
    """List the enemies that a unit's side has yet to learn how to kill."""
    side = world.side_of(unit)
    return [each for each, _ in world.query(Studied) if world.side_of(each) != side and data_wanted(world, each)]


def has_useful_labs(world: World, unit: int) -> bool:
    return bool(enemies_to_study(world, unit) and working_labs(world, unit))


def nearly_known(world: World, unit: int) -> bool:
    """Tell whether this round's research should complete the data on a unit, so that a kill next round is final."""
    wanted = data_wanted(world, unit)
    looks = world.get(unit, Studied).closest.items() if wanted else ()
    return 0 < wanted <= sum(working_labs(world, lab) * points_per_lab(POOR_ROLL, away) for lab, away in looks)


def protection_of(world: World, unit: int) -> tuple[int, int]:
    """Give what is left of a unit's shield and armor, and what there was at first."""
    shields, armor = world.find(unit, Shields), world.find(unit, Armor)
    left = (shield_strength(world, unit, 0) if shields else 0) + (armor_left(world, unit) if armor else 0)
    return left, (shields.boxes[0] if shields else 0) + (armor.boxes if armor else 0)


def price(world: World, unit: int) -> float:
    cost = world.get(unit, Figure).cost
    for passenger in passengers(world, unit):
        cost += world.get(passenger, Figure).cost
    worth = cost * (ROUTING_WEIGHT if world.has(unit, Routing) else 1)
    if world.query(Objective):
        worth += worth_to_the_goals(world, unit)
    if world.query(Studied):
        worth *= (REFORMING_WEIGHT if data_wanted(world, unit) else 1) * (
            LABS_WEIGHT if has_useful_labs(world, unit) else 1
        )
    return worth


def damage_worth(world: World, target: int, damage: int) -> float:
    """Damage counts for more on a target that is already hurt, and most if it kills. That concentrates the fire."""
    protection, full_protection = protection_of(world, target)
    left, full = hit_points_left(world, target) + protection, world.get(target, HitPoints).maximum + full_protection
    if damage >= left and nearly_known(world, target):
        return 0  # It would come back whole.
    return price(world, target) * (1 if damage >= left else WOUND_WEIGHT * damage / full * (2 - left / full))


def hit_worth(world: World, unit: int, weapon: Weapon, target: int) -> float:
    if weapon.entangles:
        return 0 if world.has(target, Entangled) else WEB_WEIGHT * price(world, target)
    harm, resistance = harm_of(world, unit, weapon, target), world.find(target, DamageResistance)
    stopped = resistible(resistance, harm.amount, harm.irresistible) if resistance else 0
    worth = damage_worth(world, target, harm.amount)
    return (worth + damage_worth(world, target, harm.amount - stopped)) / 2 if stopped else worth


def area_worth(world: World, unit: int, weapon: Weapon, squares: tuple[Square, ...], target: int) -> float:
    """Value an area attack made from these squares, where the unit's own blast may catch it."""
    area, own, worth = template(world, squares, weapon, target)[0], carrier(world, unit), 0.0
    victims = [victim for victim in caught(world, area) if victim != own]
    if area & terrain(world).grid.area(squares):
        victims.append(own)
    for victim in victims:
        saved = chance(level_of(world, victim), weapon.dc)
        loss = hit_worth(world, unit, weapon, victim) * (1 - saved / 2)
        worth += -FRIENDLY_FIRE_WEIGHT * loss if world.side_of(victim) == world.side_of(unit) else loss
    return worth


def worth_of(world: World, attack: PendingAttack, to_beat: float = 0) -> float:
    unit, weapon = attack.unit, weapon_in(world, attack.unit, attack.slot)
    past = max(SWATTED_WEIGHT, gets_through(world, attack))
    if weapon.shape:
        return past * area_worth(world, unit, weapon, place_of(world, unit).squares, attack.target)
    if (worth := hit_worth(world, unit, weapon, attack.target)) <= to_beat:
        return 0  # Even a sure hit would not do, and the odds are slow to work out.
    bonus, defense, _ = odds(world, attack)
    return past * chance(bonus, defense) * worth


def nearest(world: World, unit: int, area: Area, count: int = MOST_TARGETS) -> list[int]:
    """List a few of the enemies in an area, the nearest first."""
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
        if (worth := worth_of(world, PendingAttack(unit, slot, target), most)) > most:
            most, best = worth, target
    return None if best is None else (most, Attack(slot, best))


def best_attack(world: World, unit: int) -> Shot | None:
    """Give the worth of the best volley that a unit can make from where it is, and that volley's heaviest attack."""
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


def attack_or_hold(world: World, unit: int) -> Attack | Hold:
    shot = best_attack(world, unit)
    return shot[1] if shot else Hold()
