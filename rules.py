"""Public: what a bot or a house rule needs in either game. docs/python.md describes these names."""

from matinee.ecs.blows import Blow
from matinee.ecs.decisions import Decision
from matinee.ecs.house_rules import HouseRule
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Card, trait
from matinee.ecs.world import Side, World
from matinee.systems.armor import Armor
from matinee.systems.boxes import Boxes
from matinee.systems.components import Aboard, Dormant, HitPoints, Reforming, Routing, Wounds
from matinee.systems.damage_resistance import DamageResistance
from matinee.systems.goals.reinforcements import bring_in
from matinee.systems.reconstitution import Reconstitution, data_wanted
from matinee.systems.regeneration import Regeneration
from matinee.systems.rout_rally import Morale
from matinee.systems.shield import Shields, shield_strength
from matinee.systems.tail_defense import Tail
from matinee.systems.transport import Transport
from matinee.systems.victory import end
from matinee.systems.wounds import hit_points_left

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
    "bring_in",
    "data_wanted",
    "end",
    "hit_points_left",
    "saved_as",
    "shield_strength",
    "trait",
]
