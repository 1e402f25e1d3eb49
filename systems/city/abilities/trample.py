"""Trample: a monster walks over smaller enemies."""

from matinee.boards.squares import Area
from matinee.ecs.phases import System, system
from matinee.ecs.traits import Count, Few, trait
from matinee.ecs.world import World
from matinee.systems.city.board import bones, enemies_in, terrain
from matinee.systems.city.combat.areas import AreaEffect, hit_area
from matinee.systems.city.components import Activation, Place
from matinee.systems.city.movement.reactions import MOVE_REACTIONS, MoveReaction
from matinee.systems.city.pending import PendingMove, move_under_way
from matinee.systems.city.phases import CityPhase


@trait("trample", game="city")
class Trample:
    """It walks through smaller enemies, and hurts them."""

    damage: Count
    dc: Few = 15  # A save at this DC avoids the damage.
    card_text = "Trample: {damage} to smaller enemies in its path, DC {dc}"


def trampling(trample: Trample) -> AreaEffect:
    return AreaEffect("trample", "trample", trample.damage, "plain", trample.dc, save_halves=False)


@MOVE_REACTIONS.add("trample")
class PauseToTrample(MoveReaction):
    @staticmethod
    def on_entering(world: World, move: PendingMove, enemies_underfoot: Area) -> bool:
        return bool(enemies_underfoot) and world.has(move.unit, Trample)


@system("trampling", CityPhase.AFTER_STEP, needs=Trample)
class Trampling(System):
    """Each enemy in the trampler's path saves or takes the damage, once a turn. A routing unit tramples nobody."""

    def process(self) -> None:
        world, move = self.world, move_under_way(self.world)
        if not move or move.mode == "rout" or not (trample := world.find(move.unit, Trample)):
            return
        trampled, underfoot = world.resource(Activation).tally("trample"), move.trodden & ~bones(world)
        if victims := [unit for unit in enemies_in(world, move.unit, underfoot) if unit not in trampled]:
            trampled += victims
            squares = [square for victim in victims for square in world.get(victim, Place).squares]
            hit_area(world, move.unit, trampling(trample), terrain(world).grid.area(squares), squares[0], victims)
