"""These are the phases of a battle in the city. schedule.py puts them in order."""

from matinee.ecs.phases import Phase


class CityPhase(Phase):
    CHOOSE_CORNER = "The high roller chooses a corner."
    STARTING_PLACES = "The figures that the scenario places are set up."
    SET_UP = "One figure is set up."

    NEW_ROUND = "A round begins."
    INITIATIVE = "Each side rolls a d20."
    WHO_GOES_FIRST = "The high roller chooses who goes first."
    END_OF_ROUND = "The round ends."

    CHOOSE_UNIT = "A side chooses the unit to activate."
    START_OF_ACTIVATION = "The unit's turn begins. Blows, attacks and moves begun here are settled before it acts."
    RALLY = "A routing unit tries to rally."
    ACTION = "The unit is given one order."
    END_OF_ACTIVATION = "The unit's turn ends."

    BEFORE_ATTACK = "An attack has been declared, and nothing is rolled for it yet."
    AFTER_TAIL = "A projectile lands, unless it was swatted."
    ATTACK_ROLL = "The attack is rolled, and any hit is noted."
    WOUND_EFFECTS = "Wounds have their other effects. The blows can still be read."
    REPRISALS = "The destroyed may strike back."
    DEATHS = "The destroyed are still on the board."
    AFTER_DAMAGE = "A hit has done its damage. A rule may begin another attack here."
    END_OF_ATTACK = "The hit is forgotten."

    BEFORE_STEP = "A mover is about to leave its squares."
    STEP = "It goes on to the end of its path, or to where something happens."
    AFTER_STEP = "It has entered new squares."
    ESCAPE = "A routing unit leaves by its exit."
    END_OF_MOVE = "A move that has arrived is over."
