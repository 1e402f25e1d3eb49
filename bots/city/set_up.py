"""The veteran sets up its big figures and transports first, and then puts its slowest troops aboard."""

from itertools import islice
from typing import Any

from matinee.bots.answers import answers_in_character
from matinee.bots.character import Character
from matinee.ecs.world import World
from matinee.systems.city.board import terrain
from matinee.systems.city.rounds.set_up import (
    Corner,
    CornerChoice,
    Placement,
    SetUpAboard,
    figure_of,
    order_for,
    zone_of,
)
from matinee.systems.transport import Passenger, Transport

from .transport import SLOW

PLACES_WEIGHED = 4  # A figure goes on one of this many places that are nearest to the exit.


@answers_in_character(CornerChoice)
def choose_corner(decision: CornerChoice, world: World, character: Character) -> Corner:
    corners = terrain(world).corners()
    return Corner(corners[int(character.leaning("corner") * len(corners))])


@answers_in_character(Placement)
def set_up_figure(decision: Placement, world: World, character: Character) -> object:
    cards, kinds = world.setting.cards, decision.kinds(world)
    riders = [kind for kind in kinds if cards[kind].trait(Passenger)]
    orders: list[Any] = []
    if len(riders) == len(kinds):
        slowest = min(riders, key=lambda kind: figure_of(world, kind).speed)
        if figure_of(world, slowest).speed <= SLOW:
            orders += [SetUpAboard(slowest, transport) for transport, _ in world.query(Transport)]
    kind = next((kind for kind in kinds if kind not in riders), kinds[0])
    if places := list(islice(zone_of(world, decision.side).places(figure_of(world, kind).size), PLACES_WEIGHED)):
        liked = places[int(character.leaning(f"place for {kind}") * len(places))]
        orders += [order_for(kind, liked), order_for(kind, places[0])]
    return next((order for order in orders if not decision.refusal(world, order)), None) or decision.default(world)
