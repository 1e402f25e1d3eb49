"""This puts the veteran's advice into words, with its reasons. Each reason is checked against the position."""

from matinee.boards.squares import gap
from matinee.bots.city.rounds import GO_FIRST_WITHIN
from matinee.bots.city.transport import SLOW
from matinee.bots.city.veteran import CityVeteran
from matinee.ecs.wording import counted
from matinee.ecs.world import World
from matinee.systems.city.board import enemies_in, place_of, terrain
from matinee.systems.city.combat.arsenal import Arsenal
from matinee.systems.city.combat.attack_odds import morale_chance
from matinee.systems.city.combat.free_attacks import FreeAttack
from matinee.systems.city.combat.threats import threats
from matinee.systems.city.components import Figure, Place
from matinee.systems.city.movement.boarding import Board, Dismount
from matinee.systems.city.movement.charge import Charge
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Attack
from matinee.systems.city.pending import PendingAttack
from matinee.systems.city.rounds.rounds import GoFirst
from matinee.systems.city.rounds.set_up import Corner, SetUp, SetUpAboard
from matinee.systems.city.terrain.smash import Smash
from matinee.systems.components import Aboard
from matinee.systems.reconstitution import data_wanted
from matinee.systems.transport import carrier
from matinee.systems.wounds import hit_points_left

from .cards import percent
from .moves import Path, standing_on
from .previews import Names
from .reach import menaces, targets_of
from .research import prospects
from .shots import Shot, shot_of
from .smashing import smash_odds
from .turn import Turn

NAMED = 2  # This many units are named, and the rest are counted.


def plain_advice(world: World, decision: object, order: object, names: Names) -> str:
    match order:
        case Corner(name):
            return f"Take the {name} corner. The enemy starts opposite, whichever you take."
        case SetUp(kind):
            return f"Put the {world.setting.cards[kind].name} on the white squares, a free place near the exit."
        case SetUpAboard(kind, transport):
            return f"Start the {world.setting.cards[kind].name} aboard {names[transport]}: it is slow on foot."
        case GoFirst(True):
            return f"Go first: the enemy is within {GO_FIRST_WITHIN} squares, so act before it does."
        case GoFirst():
            return f"Go second: the enemy is over {GO_FIRST_WITHIN} squares off, so see where it goes."
        case Attack(target=target) if isinstance(decision, FreeAttack):
            shot = shot_of(world, decision.pending(order))
            return f"Attack {names[target]} with the {shot.weapon.name}, since it is free. {_odds(world, shot, names)}"
    return "Let it go: there is nothing to gain."


def turn_advice(turn: Turn, order: object) -> str:
    world, names, name = turn.world, turn.names, turn.names[turn.unit]
    if turn.routing:
        return f"{name} can only try to rally, which works {percent(morale_chance(world, turn.unit))} of the time."
    match order:
        case Attack(slot, target):
            shot = shot_of(world, PendingAttack(turn.unit, slot, target))
            return f"{name} should attack {names[target]} with its {shot.weapon.name}. {_odds(world, shot, names)}"
        case Charge(target):
            shot = next(shot for shot in turn.shots[target] if shot.run)
            words = [f"{name} should charge {names[target]}.", _odds(world, shot, names), *_risks(turn, shot.run)]
            return " ".join(words)
        case Move(path):
            gait = "make a double move" if turn.moves.is_double(path) else "move"
            words = [f"{name} should {gait} along the white path, {_purpose(turn, path)}."]
            return " ".join([*words, *_safety(turn, path), *_cost(turn, path), *_risks(turn, path)])
        case Smash():
            return f"{name} should smash the building beside it. {smash_odds(turn, order)}"
        case Board(transport):
            own, its = (world.get(unit, Figure).speed for unit in (turn.unit, transport))
            if own > SLOW or _distance(turn, place_of(world, turn.unit).squares) <= GO_FIRST_WITHIN:
                return f"{name} should board {names[transport]}: it has no shot now, and nothing can attack a rider."
            return f"{name} should board {names[transport]}, for the enemy is far off: it walks {own}, and rides {its}."
        case Dismount():
            return f"{name} should get off, onto the white square. The enemy is near, and a rider dies with its ride."
    return _why_wait(turn)


def _listed(units: list[int], names: Names) -> str:
    if len(units) > NAMED:
        return f"{names[units[0]]} and {len(units) - 1} others"
    return " and ".join(names[unit] for unit in units)


def _odds(world: World, shot: Shot, names: Names) -> str:
    target, side = shot.attack.target, world.side_of(shot.attack.unit)
    if shot.area:
        caught = [each.target for each in shot.victims]
        friends = [unit for unit in caught if world.side_of(unit) == side]
        words = f"It catches {_listed([unit for unit in caught if unit not in friends], names)}"
        return words + (f", at the price of catching your {_listed(friends, names)} too." if friends else ".")
    ours = shot.chances
    if shot.weapon.entangles:
        return f"It is {percent(ours.hit)} to hit, and a hit holds it where it is."
    left = hit_points_left(world, target)
    words = f"It is {percent(ours.hit)} to hit, for {ours.harm.amount} damage against {left} hit points."
    ends = [f"{percent(chance)} to {end}" for end, chance in (("kill", ours.kill), ("rout", ours.rout)) if chance]
    words += f" That is {' and '.join(ends)}." * bool(ends)
    if ours.kill and (wanted := data_wanted(world, target)):
        words += f" With {wanted} data still wanted it would rise again, but until then its bones cannot fight."
    return words


def _purpose(turn: Turn, path: Path) -> str:
    world, unit, lie = turn.world, turn.unit, turn.moves.lie(path)
    if victims := turn.moves.trampled(path):
        return f"trampling {_listed(victims, turn.names)}"
    so_far = {each.subject: each.range for each in prospects(world, unit)}
    with standing_on(world, unit, lie):
        # The veteran is asked what it would do next, so that the next advice agrees with this.
        then = None if turn.moves.is_double(path) else CityVeteran().choose(turn.acting, world)
        if isinstance(then, Attack):
            shot = shot_of(world, PendingAttack(unit, then.slot, then.target))
            odds = "" if shot.area else f" at {percent(shot.chances.hit)}"
            return f"to attack {turn.names[then.target]} from there{odds}"
        for each in prospects(world, unit):
            if each.range < so_far.get(each.subject, each.range + 1):
                return f"to gather {each.least} to {each.most} data on {turn.names[each.subject]}"
    before, after = _distance(turn, place_of(world, unit).squares), _distance(turn, lie)
    if after == 1 < before and world.get(unit, Arsenal).melee:
        return "to be within striking distance for its next turn"
    way = "closing to" if after < before else "drawing back to" if after > before else "keeping"
    return f"{way} {counted(after, 'square')} from the enemy"


def _distance(turn: Turn, squares: Path) -> int:
    enemies = enemies_in(turn.world, turn.unit, terrain(turn.world).open)
    return min((gap(squares, turn.world.get(enemy, Place).squares) for enemy in enemies), default=0)


def _safety(turn: Turn, path: Path) -> list[str]:
    world, unit, lie = turn.world, turn.unit, turn.moves.lie(path)
    before = menaces(world, unit)
    with standing_on(world, unit, lie):
        after = menaces(world, unit)
    if escaped := [enemy for enemy in before if enemy not in after]:
        others = f", though not of {_listed(after, turn.names)}" * bool(after)
        return [f"That gets it clear of {_listed(escaped, turn.names)}{others}."]
    if after:
        return [f"It accepts that {_listed(after, turn.names)} could attack it there."]
    return ["No enemy could attack it there next turn."]


def _cost(turn: Turn, path: Path) -> list[str]:
    targets = targets_of(turn.world, turn.unit) if turn.moves.is_double(path) else []
    return [f"For that it gives up an attack on {turn.names[target]}." for target in targets[:1]]


def _risks(turn: Turn, path: Path) -> list[str]:
    risks = turn.moves.risks(path)[:NAMED]
    return [f"{turn.names[each.enemy]} strikes as it goes, at {percent(each.hit)}." for each in risks]


def _why_wait(turn: Turn) -> str:
    world, unit, name = turn.world, turn.unit, turn.names[turn.unit]
    spare = " No attack that it has now is worth making." * bool(turn.shots)
    if world.has(unit, Aboard):
        why = "it cannot get off this round"
        if turn.dismount_squares:
            why = f"{turn.names[carrier(world, unit)]} can carry it nearer"
        return f"{name} should stay aboard: {why}.{spare}"
    begun = turn.state.moved or turn.state.used
    near = [enemy for enemy in threats(world, unit) if turn.moves.stops]
    if near:
        why = f"{_listed(near, turn.names)} would strike it as it left"
    elif turn.moves.stops:
        why = f"the enemy is {counted(_distance(turn, place_of(world, unit).squares), 'square')} off, so let it come"
    else:
        why = "it has no move left"
    return f"{name} should {'end its turn' if begun else 'stay where it is'}: {why}.{spare}"
