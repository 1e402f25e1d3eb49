"""A scenario in the city chooses these variants and numbers."""

from dataclasses import dataclass
from typing import Annotated

from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Count, Few, between


@saved_as("variants")
@dataclass(frozen=True, slots=True)
class Variants:
    """These are the scenario's variants."""

    collapse: bool = False  # Large and Huge monsters bring buildings down.
    smash: bool = False  # A Large or Huge monster may attack a building.
    garden: bool = False  # An alien garden, which poisons the Army, replaces a building.
    shrine: bool = False  # A shrine, whose circles help monsters, replaces a building.
    allies: bool = False  # The Army may field monsters.


@saved_as("rules")
@dataclass(frozen=True, slots=True)
class Rules:
    """These are the numbers in the rules. A scenario may change any."""

    activations: Annotated[int, *between(1, 100)] = 2  # A side activates this many units at a time.
    charge_bonus: Few = 2  # A charge adds this to the attack roll.
    flanking_bonus: Few = 2  # Flanking adds this to the attack roll.
    cover_bonus: Few = 4  # Cover adds this to armor class.
    into_melee_bonus: Few = 4  # A figure in melee with the shooter's ally adds this to its armor class.
    morale_dc: Few = 20  # Morale saves and rallies must reach this.
    commander: Few = 3  # Everyone has this commander rating.
    poison_damage: Count = 5  # Poison does this on each activation.
    quiet_rounds: Annotated[int, *between(1, 1000)] = 10  # The tie-breaker comes after this many quiet rounds.
    misses_are_quiet: bool = False  # If true, a miss does not count as fighting.
    collapse_on: Annotated[int, *between(1, 21)] = 18  # A building falls on this or more, on a d20.
    building_ac: Few = 15  # A smash must reach this armor class.
    building_hit_points: Annotated[int, *between(1, 1000)] = 3  # A building has this many for each of its squares.
    garden_dc: Few = 12  # A save against the spores must reach this.
    garden_points: Few = 10  # The Army gets this many more points with the garden.
    circle_bonus: Few = 2  # A sacred circle adds this to the attack roll.
    shrine_points: Few = 15  # The Army gets this many more points with the shrine.
    allies_share: Annotated[float, *between(0, 1)] = 1 / 3  # Allies may take this share of the Army's points.
    most_figures: Annotated[int, *between(1, 1000)] | None = None  # This limits a warband. The base game's is 12.
    dearest_percent: Annotated[int, *between(1, 100)] | None = None  # This limits one figure. The base game's is 70.
