"""In its turn, a unit is asked for orders until it holds or has nothing left to do."""

from collections.abc import Iterator
from random import Random

from matinee.ecs.decisions import UnitDecision
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import World
from matinee.systems.city.board import is_ready, terrain
from matinee.systems.city.combat.attacks import attack_refusal, attacks_in_sight, declare_attack, slots_left
from matinee.systems.city.components import Activation, Figure
from matinee.systems.city.movement.boarding import (
    Board,
    Dismount,
    board,
    board_refusal,
    dismount,
    dismount_refusal,
    transfers,
)
from matinee.systems.city.movement.charge import Charge, charge_refusal, nearest_enemies, start_charge
from matinee.systems.city.movement.moves import Move, allowance, move_refusal, start_move
from matinee.systems.city.movement.routes import routes
from matinee.systems.city.orders import Attack, Hold
from matinee.systems.city.phases import CityPhase
from matinee.systems.city.terrain.smash import Smash, smash, smash_refusal, smashes
from matinee.systems.components import Routing

Action = Hold | Attack | Charge | Move | Board | Dismount | Smash


@saved_as("acting")
class Acting(UnitDecision[Action]):
    title = "What does this unit do?"
    answered_by = (Hold, Attack, Charge, Move, Board, Dismount, Smash)

    def candidates(self, world: World) -> Iterator[Action]:
        """The moves are the cheapest path to each place. Any other legal path is accepted too."""
        yield from self._all_but_moves(world)
        if limit := allowance(world, self.unit):
            ways = routes(world, self.unit, limit)
            yield from (Move(ways.path_to(end)) for end in terrain(world).grid.squares(ways.stops()))

    def _all_but_moves(self, world: World) -> Iterator[Action]:
        yield Hold()
        yield from attacks_in_sight(world, self.unit)
        yield from map(Charge, nearest_enemies(world, self.unit))
        yield from transfers(world, self.unit)
        yield from smashes(world, self.unit)

    def random(self, world: World, rng: Random) -> Action:
        """Pick a kind of action first, since moves would otherwise outnumber everything else a hundred to one."""
        kinds: dict[type, list[Action]] = {}
        for order in self._all_but_moves(world):
            if self.refusal(world, order) is None:
                kinds.setdefault(type(order), []).append(order)
        if limit := allowance(world, self.unit):
            ways = routes(world, self.unit, rng.choice((limit, world.get(self.unit, Figure).speed)))
            if ends := list(terrain(world).grid.squares(ways.stops())):
                kinds[Move] = [Move(ways.path_to(rng.choice(ends)))]
        return rng.choice(rng.choice(list(kinds.values())))

    def refusal(self, world: World, order: Action) -> str | None:
        match order:
            case Attack(slot, target):
                return attack_refusal(world, self.unit, slot, target)
            case Move(path):
                return move_refusal(world, self.unit, path)
            case Charge(target):
                return _whole_turn_refusal(world, "A charge") or charge_refusal(world, self.unit, target)
            case Board(transport):
                return _whole_turn_refusal(world, "Boarding") or board_refusal(world, self.unit, transport)
            case Dismount(at):
                return _whole_turn_refusal(world, "Dismounting") or dismount_refusal(world, self.unit, at)
            case Smash(at):
                return smash_refusal(world, self.unit, at)
        return None

    def obey(self, world: World, order: Action) -> None:
        world.resource(Activation).done = not isinstance(order, (Attack, Move, Smash))
        match order:
            case Attack(slot, target):
                declare_attack(world, self.unit, slot, target)
            case Move(path):
                start_move(world, self.unit, path)
            case Charge(target):
                start_charge(world, self.unit, target)
            case Board(transport):
                board(world, self.unit, transport)
            case Dismount(at):
                dismount(world, self.unit, at)
            case Smash(at):
                smash(world, self.unit, at)


def _whole_turn_refusal(world: World, action: str) -> str | None:
    turn = world.resource(Activation)
    return f"{action} takes the whole turn." if turn.has_begun else None


def may_act(world: World) -> bool:
    turn = world.resource(Activation)
    if turn.done or not is_ready(world, turn.unit) or world.has(turn.unit, Routing):
        return False
    return not turn.has_begun or bool(allowance(world, turn.unit) or slots_left(world, turn.unit))


@system("take_action", CityPhase.ACTION, asks=Acting)
class TakeAction(System):
    def process(self) -> None:
        unit = self.world.resource(Activation).unit
        self.world.ask(Acting(self.world.side_of(unit), unit))
