"""The veteran lays mines in the monster's path, by transporter or by dropping them astern."""

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.bots.answers import answers_in_character
from matinee.bots.character import Character
from matinee.ecs.world import World
from matinee.systems.space.components import Craft, Helm, Position, Trapped
from matinee.systems.space.devices.transporters import REACH, charges
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.orders import Wait
from matinee.systems.space.weapons.mines import ARMS_AFTER, Fuse, Lay, Mine, MineLaying, bombs_left, size_class

from .assessment import NEARLY_DEAD, Assessment
from .chase_forecast import Chase, likely_chase, quarry_of
from .goals import plays_for_time
from .open_shots import nearest_enemy
from .style import Style, style_of
from .threat import is_hunting
from .wild_weasel import is_decoying

MOST_DISTANCE = 16  # With the monster more hexes away than this, its path is a guess.


def minefield(world: World) -> set[Hex]:
    mines = world.query(Mine, Position)
    return {at for _, (mine, position) in mines for at in hexes.within(position.at, mine.radius)}


@answers_in_character(MineLaying)
def lay_mine(decision: MineLaying, world: World, character: Character) -> Lay | Wait:
    ship = decision.unit
    if not (chase := chase_to_mine(world, ship, style_of(character))):
        return Wait()
    sizes, orders = (size_class(world, nearest_enemy(world, ship)),), []
    if (
        charges(world, ship)
        and (bombs := usable_bombs(world, ship, transported=True))
        and (at := spot_for_bomb(world, ship, chase))
    ):
        orders.append(Lay(bombs[0], at, sizes))
    here = world.get(ship, Position).at
    if _catches(world, chase, here, arms_in=1):
        orders += [Lay(kind, None, sizes) for kind in usable_bombs(world, ship, transported=False)]
    return next((order for order in orders if not decision.refusal(world, order)), Wait())


def usable_bombs(world: World, ship: int, *, transported: bool) -> list[str]:
    """List a ship's bombs, the biggest first. Any can be dropped, but only some can be transported."""
    mines = [(kind, world.setting.cards[kind].trait(Mine)) for kind in bombs_left(world, ship).elements()]
    usable = [(mine.damage, kind) for kind, mine in mines if mine and (mine.transportable or not transported)]
    return [kind for _, kind in sorted(usable, reverse=True)]


def chase_to_mine(world: World, ship: int, style: Style) -> Chase | None:
    """Forecast how the monster is coming, if this is a time to mine its path."""
    enemy = nearest_enemy(world, ship)
    if not (world.has(enemy, Hunt) and world.has(ship, Helm) and is_hunting(world, enemy)) or world.has(enemy, Trapped):
        return None
    if quarry_of(world, enemy) != ship or world.distance(ship, enemy) > MOST_DISTANCE or is_decoying(world, ship):
        return None
    laid = sum(mine.damage for _, (mine, _) in world.query(Mine, Fuse))
    assessment = Assessment(world, ship, enemy, style)
    # A ship has few bombs, so it keeps them until the monster's death would be final.
    too_soon = assessment.may_kill or assessment.enemy_hit_points <= laid + NEARLY_DEAD
    if assessment.turns_of_study and too_soon and not plays_for_time(world, world.side_of(ship)):
        return None
    return likely_chase(world, enemy, style)


def _catches(world: World, chase: Chase, at: Hex, arms_in: int) -> bool:
    """Tell whether a mine here would be armed when the monster passes, with the ship and its craft clear of it."""
    passes = next((when for when, positions in enumerate(chase) if hexes.distance(positions.monster, at) <= 1), 0)
    if passes <= arms_in or min(hexes.distance(positions.monster, at) for positions in chase) > 0:
        return False
    if any(hexes.distance(positions.ship, at) <= 1 for positions in chase[passes - 1 : passes + 2]):
        return False
    # Each hex that the monster moves sets off one mine, so a third in one place would be left behind.
    crowded = sum(hexes.distance(position.at, at) <= 1 for _, (_, position) in world.query(Mine, Position)) >= 2
    return not crowded and all(hexes.distance(position.at, at) > 1 for _, (_, position) in world.query(Craft, Position))


def spot_for_bomb(world: World, ship: int, chase: Chase) -> Hex | None:
    """Find the first hex of the monster's path that a transporter reaches and where a bomb would catch it."""
    here = world.get(ship, Position).at
    near = (positions.monster for positions in chase if 1 < hexes.distance(here, positions.monster) <= REACH)
    return next((at for at in near if _catches(world, chase, at, ARMS_AFTER)), None)
