"""A shot is one way in which a unit can attack a target, with its chances."""

from dataclasses import dataclass

from matinee.boards.squares import Area
from matinee.ecs.world import World
from matinee.systems.city.board import footprint, place_of
from matinee.systems.city.combat.areas import template
from matinee.systems.city.combat.arsenal import Arsenal, Weapon, weapon_in
from matinee.systems.city.combat.attack_odds import Chances, chances
from matinee.systems.city.combat.attack_roll import Odds, odds
from matinee.systems.city.combat.attacks import attack_refusal, attacks_in_sight, slots_left
from matinee.systems.city.components import Figure, Monster
from matinee.systems.city.movement.charge import Charge, charge_path, charge_refusal, nearest_enemies
from matinee.systems.city.orders import Attack
from matinee.systems.city.pending import PendingAttack
from matinee.systems.city.rounds.activation import Acting

from .moves import Path, standing_on

KILL_WEIGHT = 2

Choice = int | type[Charge] | None  # This is a weapon's slot, the charge, or None for whichever suits the target.


@dataclass(frozen=True)
class Shot:
    order: Attack | Charge
    attack: PendingAttack
    weapon: Weapon
    odds: Odds | None  # An area attack has no roll.
    victims: list[Chances]
    range: int
    area: Area = 0
    run: Path = ()  # A charge takes this path.

    @property
    def chances(self) -> Chances:
        return next(each for each in self.victims if each.target == self.attack.target)

    def worth(self, world: World) -> float:
        """Rate the shot by its chances to hit and kill or, for an area, by the harm to enemies less that to friends."""
        if not self.area:
            return self.chances.hit + KILL_WEIGHT * self.chances.kill
        side = world.side_of(self.attack.unit)
        return sum(each.wounds * (-1 if world.side_of(each.target) == side else 1) for each in self.victims)

    @property
    def name(self) -> str:
        return f"charge with {self.weapon.name}" if self.run else self.weapon.name

    @property
    def choice(self) -> Choice:
        return Charge if self.run else self.attack.slot


def shot_of(world: World, attack: PendingAttack, run: Path = ()) -> Shot:
    unit, target, weapon = attack.unit, attack.target, weapon_in(world, attack.unit, attack.slot)
    order = Charge(target) if run else Attack(attack.slot, target)
    area = template(world, place_of(world, unit).squares, weapon, target)[0] if weapon.shape else 0
    roll = None if weapon.shape else odds(world, attack)
    return Shot(order, attack, weapon, roll, chances(world, attack), world.distance(unit, target), area, run)


def like_weapons(world: World, unit: int) -> list[list[int]]:
    """Group the slots of identical weapons, such as a machine gun's three bursts or a crab's two claws."""
    groups: dict[tuple[object, ...], list[int]] = {}
    for slot, weapon in enumerate(world.get(unit, Arsenal).weapons):
        figures = weapon.name, weapon.mode, weapon.bonus, weapon.damage, weapon.type, weapon.plus, weapon.range
        groups.setdefault(figures, []).append(slot)
    return list(groups.values())


def next_slots(world: World, unit: int) -> list[int]:
    """From each group of identical weapons, pick the one that the unit would use next."""
    left = slots_left(world, unit)
    return [next((slot for slot in group if slot in left), group[0]) for group in like_weapons(world, unit)]


def shots(world: World, unit: int) -> dict[int, list[Shot]]:
    """List each target's shots, best first. Those that run out or hurt the firer come last, so no click picks one."""
    slots = next_slots(world, unit)
    attacks = [each for each in attacks_in_sight(world, unit) if each.slot in slots]
    legal = [each for each in attacks if not attack_refusal(world, unit, each.slot, each.target)]
    found = [shot_of(world, PendingAttack(unit, each.slot, each.target)) for each in legal]
    found += [charge for target in nearest_enemies(world, unit) if (charge := _charge(world, unit, target))]
    by_target: dict[int, list[Shot]] = {}
    own = place_of(world, unit).area

    def rank(shot: Shot) -> tuple[bool, bool, float, int]:
        return bool(shot.area & own), bool(shot.weapon.uses), -_volley(world, shot), -shot.weapon.damage

    for shot in sorted(found, key=rank):
        if any(each.target == shot.attack.target for each in shot.victims):
            by_target.setdefault(shot.attack.target, []).append(shot)
    return by_target


def refusal(world: World, unit: int, target: int, choice: Choice) -> str:
    """Say why there is no such attack. With no weapon chosen, answer for the first that is still unused."""
    acting = Acting(world.side_of(unit), unit)
    if choice is Charge:
        return acting.refusal(world, Charge(target)) or ""
    slot = choice if isinstance(choice, int) else next(iter(slots_left(world, unit)), 0)
    reason = acting.refusal(world, Attack(slot, target)) or "Its template does not reach it."
    charge = choice is None and world.has(unit, Monster) and acting.refusal(world, Charge(target))
    return f"{reason} {charge}" if charge else reason


def _volley(world: World, shot: Shot) -> float:
    like = next(group for group in like_weapons(world, shot.attack.unit) if shot.attack.slot in group)
    times = 1 if shot.run else len(set(like) & set(slots_left(world, shot.attack.unit)))
    return times * sum(each.wounds for each in shot.victims if each.target == shot.attack.target)


def _charge(world: World, unit: int, target: int) -> Shot | None:
    if charge_refusal(world, unit, target) or Acting(world.side_of(unit), unit).refusal(world, Charge(target)):
        return None
    run = charge_path(world, unit, target)
    assert run, "the charge is legal"
    with standing_on(world, unit, footprint(world.get(unit, Figure), run[-1], run[-2])):
        return shot_of(world, PendingAttack(unit, world.get(unit, Arsenal).melee[0], target, "charge"), run)
