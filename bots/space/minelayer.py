"""Mines in the monster's path: dropped astern, or transported through a shield that will not be hit."""

from ...ecs.components import ShieldState
from ...ecs.space import hexes
from ...ecs.space.components import Attacks, Helm, Hunt, Motion, Position
from ...ecs.space.craft import Craft
from ...ecs.space.equipment import Fuse, Mine, Trapped
from ...ecs.space.hexes import Hex
from ...ecs.space.orders import DropShield, Lay, Wait
from ...ecs.world import World
from ...systems.boxes import working
from ...systems.shield import shield_boxes
from ...systems.space.energy import Budget
from ...systems.space.mines import ARMS_AFTER, MineLaying, bombs_left, size_class
from ...systems.space.transporters import DOWN_FOR, REACH, charges, facings_toward
from .gunnery import nearest_enemy
from .navigator import Navigator, Track
from .outlook import NEARLY_DEAD, Outlook
from .reckoning import Plot, plot_chase, quarry_of
from .threat import incoming_plasma, is_hunting, next_threat
from .weasel_officer import is_decoying

SURE_ENOUGH = 16  # impulses before the monster strikes: any sooner, and its path is a guess
EYES = 2  # impulses before it strikes


def minefield(world: World) -> set[Hex]:
    mines = world.query(Mine, Position)
    return {at for _, (mine, position) in mines for at in hexes.within(position.at, mine.radius)}


def power_transporters(budget: Budget) -> None:
    if bombs := len(_bombs(budget.world, budget.unit, transported=True)):
        budget.want_line("transporters", min(bombs, working(budget.world, budget.unit, "transporter")))


def drop_shield(world: World, ship: int) -> DropShield | Wait:
    if _bombs(world, ship, transported=True) and (plot := _attack(world, ship)) and (at := _spot(world, ship, plot)):
        facings = facings_toward(world, ship, at)
        if all(shield_boxes(world, ship, facing) for facing in facings):
            return next((DropShield(facing) for facing in facings if _is_safe(world, ship, plot, facing)), Wait())
    return Wait()


def lay(decision: MineLaying, world: World) -> Lay | Wait:
    ship = decision.unit
    if not (plot := _attack(world, ship)):
        return Wait()
    sizes, orders = (size_class(world, nearest_enemy(world, ship)),), []
    if charges(world, ship) and (bombs := _bombs(world, ship, transported=True)) and (at := _spot(world, ship, plot)):
        orders.append(Lay(bombs[0], at, sizes))
    here = world.get(ship, Position).at
    if _catches(world, plot, here, arms_in=1):
        orders += [Lay(kind, None, sizes) for kind in _bombs(world, ship, transported=False)]
    return next((order for order in orders if not decision.refusal(world, order)), Wait())


def _bombs(world: World, ship: int, *, transported: bool) -> list[str]:
    """The biggest first. Any can be dropped."""
    mines = [(kind, world.setting.cards[kind].trait(Mine)) for kind in bombs_left(world, ship).elements()]
    usable = [(mine.damage, kind) for kind, mine in mines if mine and (mine.transportable or not transported)]
    return [kind for _, kind in sorted(usable, reverse=True)]


def _attack(world: World, ship: int) -> Plot | None:
    """How the monster is coming, if this is a time to mine its path."""
    enemy = nearest_enemy(world, ship)
    if not (world.has(enemy, Hunt) and world.has(ship, Helm) and is_hunting(world, enemy)) or world.has(enemy, Trapped):
        return None
    if quarry_of(world, enemy) != ship or world.distance(ship, enemy) > SURE_ENOUGH or is_decoying(world, ship):
        return None
    laid = sum(mine.damage for _, (mine, _) in world.query(Mine, Fuse))
    reading = Outlook(world, ship, enemy)
    # There are few, so they are kept for the life that is to be its last.
    if reading.turns_of_study and (reading.may_kill or reading.enemy_hit_points <= laid + NEARLY_DEAD):
        return None
    navigator = Navigator(world, ship, next_threat(world, ship, enemy))
    track = Track.of(world, ship, world.get(ship, Motion).speed)
    return plot_chase(world, enemy, max(range(6), key=lambda course: navigator.forecast(track, course).merit))


def _catches(world: World, plot: Plot, at: Hex, arms_in: int) -> bool:
    """Whether a mine here would be armed when the monster passes, with the ship and its craft clear of it."""
    passes = next((when for when, fix in enumerate(plot) if hexes.distance(fix.monster, at) <= 1), 0)
    if passes <= arms_in or min(hexes.distance(fix.monster, at) for fix in plot) > 0:
        return False
    if any(hexes.distance(fix.ship, at) <= 1 for fix in plot[passes - 1 : passes + 2]):
        return False
    # One hex that it moves sets off one mine, so a third in one place would be left behind.
    crowded = sum(hexes.distance(position.at, at) <= 1 for _, (_, position) in world.query(Mine, Position)) >= 2
    return not crowded and all(hexes.distance(position.at, at) > 1 for _, (_, position) in world.query(Craft, Position))


def _spot(world: World, ship: int, plot: Plot) -> Hex | None:
    """As far along its path as a transporter reaches."""
    here = world.get(ship, Position).at
    near = (fix.monster for fix in plot if 1 < hexes.distance(here, fix.monster) <= REACH)
    return next((at for at in near if _catches(world, plot, at, ARMS_AFTER)), None)


def _is_safe(world: World, ship: int, plot: Plot, facing: int) -> bool:
    """It is up again before the attack, or is well away from the side that takes it."""
    if world.get(ship, ShieldState).dropped:
        return False
    enemy = nearest_enemy(world, ship)
    sooner = any(world.distance(ship, each) < world.distance(ship, enemy) - 1 for each in incoming_plasma(world, ship))
    if len(plot) - 1 > DOWN_FOR + 1 and not sooner and not world.has(enemy, Attacks):
        return True
    attack = plot[-1 - EYES :][:-1]
    struck = {side for fix in attack for side in hexes.sides_at(hexes.bearing(fix.ship, fix.monster, fix.heading))}
    return all((facing - side) % 6 in (2, 3, 4) for side in struck)
