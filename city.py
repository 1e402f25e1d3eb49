"""Public: the decisions, orders and components of battles in the city. docs/python.md describes these names."""

from matinee.systems.city.abilities.cleave import FollowThrough
from matinee.systems.city.combat.arsenal import Arsenal
from matinee.systems.city.components import Activation, Figure, Monster, Place
from matinee.systems.city.movement.boarding import Board, Dismount
from matinee.systems.city.movement.charge import Charge
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.movement.opportunity import Opportunity
from matinee.systems.city.orders import Attack, Hold
from matinee.systems.city.rounds.activation import Acting
from matinee.systems.city.rounds.rounds import Activate, FirstOrSecond, GoFirst, UnitChoice
from matinee.systems.city.rounds.set_up import Corner, CornerChoice, Placement, SetUp, SetUpAboard
from matinee.systems.city.terrain.smash import Smash, hit_points_of_building, smashes

__all__ = [
    "Acting",
    "Activate",
    "Activation",
    "Arsenal",
    "Attack",
    "Board",
    "Charge",
    "Corner",
    "CornerChoice",
    "Dismount",
    "Figure",
    "FirstOrSecond",
    "FollowThrough",
    "GoFirst",
    "Hold",
    "Monster",
    "Move",
    "Opportunity",
    "Place",
    "Placement",
    "SetUp",
    "SetUpAboard",
    "Smash",
    "UnitChoice",
    "hit_points_of_building",
    "smashes",
]
