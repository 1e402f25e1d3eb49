"""Each temperament has its own plan for the Army and for the monsters."""

from typing import NamedTuple

from matinee.bots.character import Temperament


class Habits(NamedTuple):
    stand_off: int  # Guns come this many steps from the enemy, and then wait for it.
    too_close: int  # Having fired, a gun gives ground before a monster that is this near.
    garden_risk: float  # A unit walks into the garden if its chance of being poisoned is no more than this.
    line_at: float  # The Army makes for a place that is this share of the way to the enemy's corner.
    surveys: bool  # If true, the Army makes for the place there that has the widest view.
    steps_for_hiding: int  # A monster gives up this many steps to stay out of sight.
    swing: tuple[float, float]  # The monsters' way in is between these shares of the map off the straight line.
    pincer: bool  # If true, half of the monsters swing to the other side.


HABITS: dict[Temperament, Habits] = {
    # The Army drives for the middle and stands its ground. The monsters run straight at it.
    "bold": Habits(
        stand_off=11,
        too_close=2,
        garden_risk=0.35,
        line_at=0.45,
        surveys=False,
        steps_for_hiding=2,
        swing=(0.0, 0.15),
        pincer=False,
    ),
    # The Army digs in near home and gives ground. The monsters go round by a side street, behind the buildings.
    "cautious": Habits(
        stand_off=17,
        too_close=6,
        garden_risk=0.05,
        line_at=0.25,
        surveys=False,
        steps_for_hiding=6,
        swing=(0.15, 0.4),
        pincer=False,
    ),
    # The Army takes the widest field of fire. The monsters come from two sides at once.
    "scholarly": Habits(
        stand_off=14,
        too_close=4,
        garden_risk=0.1,
        line_at=0.35,
        surveys=True,
        steps_for_hiding=4,
        swing=(0.1, 0.25),
        pincer=True,
    ),
}
