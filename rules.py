"""Public: what a bot or a house rule needs in either game. docs/python.md describes these names."""

from .ecs.components import (
    Aboard,
    Armor,
    Blow,
    Boxes,
    DamageResistance,
    Dormant,
    HitPoints,
    Morale,
    Reconstitution,
    Reforming,
    Regeneration,
    Routing,
    Shields,
    Side,
    Tail,
    Transport,
    Wounds,
)
from .ecs.house_rules import HouseRule
from .ecs.names import saved_as
from .ecs.orders import Decision
from .ecs.traits import Card, trait
from .ecs.world import World
from .systems.reconstitution import data_wanted
from .systems.shield import shield_strength
from .systems.victory import end
from .systems.wounds import hit_points_left

__all__ = [
    "Aboard",
    "Armor",
    "Blow",
    "Boxes",
    "Card",
    "DamageResistance",
    "Decision",
    "Dormant",
    "HitPoints",
    "HouseRule",
    "Morale",
    "Reconstitution",
    "Reforming",
    "Regeneration",
    "Routing",
    "Shields",
    "Side",
    "Tail",
    "Transport",
    "World",
    "Wounds",
    "data_wanted",
    "end",
    "hit_points_left",
    "saved_as",
    "shield_strength",
    "trait",
]
