"""The ways in which a unit can attack a target, each with its chances."""

from dataclasses import dataclass

from ....ecs.city.components import Figure, Monster
from ....ecs.city.orders import Attack, Charge
from ....ecs.city.squares import Area
from ....ecs.city.state import Arsenal, Strike, Weapon
from ....ecs.world import World
from ....systems.city.activation import Acting
from ....systems.city.areas import template
from ....systems.city.arsenal import weapon_in
from ....systems.city.attack_roll import Odds, odds
from ....systems.city.attacks import attack_refusal, attacks_in_sight, slots_left
from ....systems.city.board import footprint, place_of
from ....systems.city.chances import Chances, chances
from ....systems.city.charge import charge_path, charge_refusal, nearest_enemies
from .moves import Path, standing_on

Choice = int | type[Charge] | None  # a weapon's slot, the charge, or whichever suits the target


@dataclass(frozen=True)
class Shot:
    order: Attack | Charge
    strike: Strike
    weapon: Weapon
    odds: Odds | None  # an area attack has no roll
    victims: list[Chances]
    range: int
    area: Area = 0
    run: Path = ()  # of a charge

    @property
    def chances(self) -> Chances:
        return next(each for each in self.victims if each.target == self.strike.target)

    def worth(self, world: World) -> float:
        """The chance to hit or, of an area, the harm to enemies less that to friends."""
        if not self.area:
            return self.chances.hit
        side = world.side_of(self.strike.unit)
        return sum(each.wounds * (-1 if world.side_of(each.target) == side else 1) for each in self.victims)

    @property
    def name(self) -> str:
        return f"charge with {self.weapon.name}" if self.run else self.weapon.name

    @property
    def choice(self) -> Choice:
        return Charge if self.run else self.strike.slot


def shot_of(world: World, strike: Strike, run: Path = ()) -> Shot:
    unit, target, weapon = strike.unit, strike.target, weapon_in(world, strike.unit, strike.slot)
    order = Charge(target) if run else Attack(strike.slot, target)
    area = template(world, place_of(world, unit).squares, weapon, target)[0] if weapon.shape else 0
    roll = None if weapon.shape else odds(world, strike)
    return Shot(order, strike, weapon, roll, chances(world, strike), world.distance(unit, target), area, run)


def like_weapons(world: World, unit: int) -> list[list[int]]:
    """Slots, with a machine gun's three bursts or a crab's two claws together."""
    groups: dict[tuple[object, ...], list[int]] = {}
    for slot, weapon in enumerate(world.get(unit, Arsenal).weapons):
        figures = weapon.name, weapon.mode, weapon.bonus, weapon.damage, weapon.type, weapon.plus, weapon.range
        groups.setdefault(figures, []).append(slot)
    return list(groups.values())


def next_slots(world: World, unit: int) -> list[int]:
    """Of each group of like weapons, the one that it would use next."""
    left = slots_left(world, unit)
    return [next((slot for slot in group if slot in left), group[0]) for group in like_weapons(world, unit)]


def shots(world: World, unit: int) -> dict[int, list[Shot]]:
    """By target, the best first. What can be used up comes last, so that no plain click spends it."""
    slots = next_slots(world, unit)
    attacks = [each for each in attacks_in_sight(world, unit) if each.slot in slots]
    legal = [each for each in attacks if not attack_refusal(world, unit, each.slot, each.target)]
    found = [shot_of(world, Strike(unit, each.slot, each.target)) for each in legal]
    found += [charge for target in nearest_enemies(world, unit) if (charge := _charge(world, unit, target))]
    by_target: dict[int, list[Shot]] = {}
    for shot in sorted(found, key=lambda shot: (bool(shot.weapon.uses), -_volley(world, shot), -shot.weapon.damage)):
        if any(each.target == shot.strike.target for each in shot.victims):
            by_target.setdefault(shot.strike.target, []).append(shot)
    return by_target


def refusal(world: World, unit: int, target: int, choice: Choice) -> str:
    """Why there is no such attack. With no weapon chosen, that is told of the first that is still to hand."""
    acting = Acting(world.side_of(unit), unit)
    if choice is Charge:
        return acting.refusal(world, Charge(target)) or ""
    slot = choice if isinstance(choice, int) else next(iter(slots_left(world, unit)), 0)
    reason = acting.refusal(world, Attack(slot, target)) or "Its template does not reach it."
    charge = choice is None and world.has(unit, Monster) and acting.refusal(world, Charge(target))
    return f"{reason} {charge}" if charge else reason


def _volley(world: World, shot: Shot) -> float:
    like = next(group for group in like_weapons(world, shot.strike.unit) if shot.strike.slot in group)
    times = 1 if shot.run else len(set(like) & set(slots_left(world, shot.strike.unit)))
    return times * sum(each.wounds for each in shot.victims if each.target == shot.strike.target)


def _charge(world: World, unit: int, target: int) -> Shot | None:
    if charge_refusal(world, unit, target) or Acting(world.side_of(unit), unit).refusal(world, Charge(target)):
        return None
    run = charge_path(world, unit, target)
    assert run, "the charge is legal"
    with standing_on(world, unit, footprint(world.get(unit, Figure), run[-1], run[-2])):
        return shot_of(world, Strike(unit, world.get(unit, Arsenal).melee[0], target, "charge"), run)
