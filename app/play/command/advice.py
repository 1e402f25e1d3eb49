"""The veteran's advice in words."""

from ....ecs.city.orders import Attack, Board, Charge, Corner, Dismount, GoFirst, Move, SetUp, SetUpAboard
from ....ecs.city.squares import gap
from ....ecs.city.state import Place
from ....ecs.components import Aboard
from ....ecs.world import World
from ....systems.city.arsenal import weapon_in
from ....systems.city.board import enemies_in, place_of, terrain
from ...wording import counted
from .cards import percent
from .moves import Path, standing_on
from .previews import Names
from .research import prospects
from .shots import shots
from .turn import Turn


def plain_advice(world: World, order: object, unit: int, names: Names) -> str:
    match order:
        case Corner(name):
            return f"Take the {name} corner."
        case SetUp(kind):
            return f"Put the {world.setting.cards[kind].name} on the white squares."
        case SetUpAboard(kind, transport):
            return f"Start the {world.setting.cards[kind].name} aboard {names[transport]}."
        case GoFirst(first):
            return (
                "Go first: the enemy is close."
                if first
                else "Go second: the enemy is far off, so let it show its hand."
            )
        case Attack(slot, target):
            return f"Attack {names[target]} with the {weapon_in(world, unit, slot).name}."
    return "Let it go."


def turn_advice(turn: Turn, order: object) -> str:
    world, names, name = turn.world, turn.names, turn.names[turn.unit]
    if turn.routing:
        return f"{name} should try to rally."
    match order:
        case Attack(target=target) | Charge(target):
            shot = next((shot for shot in turn.shots.get(target, ()) if shot.order == order), None)
            odds = f": {percent(shot.chances.hit)} to hit, {percent(shot.chances.kill)} to kill" if shot else ""
            if isinstance(order, Charge):
                return f"{name} should charge {names[target]}{odds}."
            return (
                f"{name} should attack {names[target]} with its {weapon_in(world, turn.unit, order.slot).name}{odds}."
            )
        case Move(path):
            gait = "make a double move" if turn.moves.is_double(path) else "move"
            return f"{name} should {gait} along the white path, {_purpose(turn, path)}."
        case Board(transport):
            return f"{name} is slow and the enemy far off, so it should board {names[transport]}."
        case Dismount():
            return f"{name} should get off, onto the white square."
    if world.has(turn.unit, Aboard):
        return f"{name} should stay aboard."
    return f"{name} should {'end its turn' if turn.state.moved or turn.state.used else 'stay where it is'}."


def _purpose(turn: Turn, path: Path) -> str:
    world, unit, lie = turn.world, turn.unit, turn.moves.lie(path)
    if victims := turn.moves.trampled(path):
        return f"trampling {turn.names[victims[0]]}"
    so_far = {each.subject: each.range for each in prospects(world, unit)}
    with standing_on(world, unit, lie):
        for each in prospects(world, unit):
            if each.range < so_far.get(each.subject, each.range + 1):
                return f"to study {turn.names[each.subject]} from range {each.range}"
    if not turn.moves.is_double(path):
        with standing_on(world, unit, lie):
            if target := next(iter(shots(world, unit)), None):
                return f"to attack {turn.names[target]} from there"
    enemies = [world.get(enemy, Place).squares for enemy in enemies_in(world, unit, terrain(world).open)]
    before, after = (min(gap(squares, enemy) for enemy in enemies) for squares in (place_of(world, unit).squares, lie))
    hidden = not enemies_in(world, unit, terrain(world).sight(lie))
    words = "closing to" if after < before else "keeping"
    return f"{words} {counted(after, 'square')} from the enemy" + ", out of its sight" * hidden
