"""An actor for every unit of a space battle, and what each event tells of it before any path can be planned."""

import math

from ...ecs.events import Event
from .dragon import Dragon
from .fliers import Craft, Flier
from .ordnance import Mine, Torpedo
from .roles import is_breath, seeks

ENDS = ("attack", "destroyed", "removed")  # of a seeker


def cast(actors: dict[int, Flier], event: Event, t: float) -> None:
    if event["type"] == "spawn":
        _enter(actors, event, t)
    if (actor := actors.get(event.get("unit", 0))) is None:
        return
    actor.story.append(event)
    actor.shown.append(t)
    match event["type"]:
        case "board":
            actor.aboard.begin(t, actors[event["transport"]])
            actor.towed.end(t + 0.7)
        case "dismount":
            actor.aboard.end(t)
        case "tractor":
            actors[event["target"]].towed.begin(t, actor)
        case "tractor_off":
            actors[event["target"]].towed.end(t)
        case "stasis":
            actors[event["target"]].frozen.begin(t, actor)
        case "stasis_off":
            actors[event["target"]].frozen.end(t)
        case "trapped":
            actor.trapped.begin(t, actor)
        case "freed":
            actor.trapped.end(t)
        case "displaced":
            actor.leaps.append(t)
            actor.trapped.end(t)
        case "routed":
            actor.routing.begin(t, actor)
        case "rallied":
            actor.routing.end(t)
        case "destroyed" | "removed":
            actor.towed.end(t)
            actor.routing.end(t)
    if event["type"] == "removed" or (event["type"] in ENDS and seeks(actor.spawn)):
        actor.gone = min(actor.gone, max(t, actor.born + 0.1))


def _enter(actors: dict[int, Flier], spawn: Event, t: float) -> None:
    actor = actors[spawn["unit"]] = _actor_for(spawn, t)
    if is_breath(spawn):
        actors[spawn["launcher"]].act("breathe", t, 1.8)
    if actor.role == "weasel":  # its false image needs as much room, in a hex and in the frame, as the ship
        actor.middle, actor.half = actors[spawn["carrier"]].middle, actors[spawn["carrier"]].half
    if carrier := spawn.get("carrier") or (not spawn.get("transported") and spawn.get("layer")):
        actor.aboard.begin(-math.inf, actors[carrier])
        actor.aboard.end(t)


def _actor_for(spawn: Event, born: float) -> Flier:
    if spawn["role"] in ("plasma", "mine"):
        return Torpedo(spawn, born) if spawn["role"] == "plasma" else Mine(spawn, born)
    craft = Craft(spawn, born)
    return Dragon(spawn, born) if "spine" in craft.model.groups else craft
