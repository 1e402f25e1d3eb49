"""A unit makes for a place by the streets."""

from matinee.boards.squares import Area
from matinee.bots.city.surroundings import Surroundings, prefer
from matinee.systems.city.movement.moves import Move


def steps_to(view: Surroundings, area: Area) -> int | None:
    return len(layers) - 1 if (layers := view.way_to(view.anchors(area))) else None


def move_toward(view: Surroundings, area: Area, *wishes: Area, slack: int = 0) -> Move | None:
    """Go as near as possible, or give up a few steps to meet a wish. A single move that arrives leaves an attack."""
    layers, stops = view.way_to(view.anchors(area))[:-1], view.ways.stops()
    nearest = next((steps for steps, layer in enumerate(layers) if layer & stops), None)
    if nearest is None:
        return None
    best = stops & layers[nearest]
    if nearest == 0:
        places = prefer(best, view.ways.stops(view.figure.speed), *wishes)
    else:
        places = prefer(stops & sum(layers[nearest : nearest + slack + 1]), *wishes, best)
    move = view.go(places)
    return move if isinstance(move, Move) else None
