"""Public: the decisions, orders and components of battles in the city. docs/python.md describes these names."""

from .ecs.city.components import Figure, Monster
from .ecs.city.orders import Activate, Attack, Board, Charge, Corner, Dismount, GoFirst, Hold, Move, SetUp, SetUpAboard
from .ecs.city.state import Activation, Arsenal, Place
from .systems.city.activation import Acting
from .systems.city.cleave import FollowThrough
from .systems.city.opportunity import Opportunity
from .systems.city.rounds import FirstOrSecond, UnitChoice
from .systems.city.set_up import CornerChoice, Placement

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
    "UnitChoice",
]
