"""These are the phases of a battle in space. schedule.py puts them in order."""

from matinee.ecs.phases import Phase


class SpacePhase(Phase):
    SET_UP = "Ships take their headings, and their bays and weapons are readied."

    NEW_TURN = "A turn begins."
    START_OF_TURN = "Whatever happens once a turn, before energy is spent, happens now."
    ENERGY = "Ships allocate energy, craft set their speeds, and sensors lock on."
    END_OF_TURN = "Repairs are made, and whatever decays does so."

    NEW_IMPULSE = "An impulse begins."
    SHIPS_MOVE = "Ships and craft move."
    SEEKERS_MOVE = "The monster and seeking weapons move."
    AFTER_MOVEMENT = "Ships turn on the spot or stop, and whatever has entered a web is caught."
    CLAWS = "The monster claws."
    IMPACT = "Seeking weapons strike, and mines go off."
    BEAMS = "Fire control and tractor beams may be switched."
    LAUNCH = "Seeking weapons and probes are launched."
    DEVICES = "Devices are used."
    TRANSPORTERS = "Shields are raised and dropped, and mines are laid."
    SHUTTLE_BAY = "Craft land and are launched."
    DECELERATION = "Ships may announce an emergency deceleration."
    DIRECT_FIRE = "All direct fire is declared, and then it is all rolled."
    AFTER_FIRE = "Devices that act after the impulse's damage are used."
    END_OF_IMPULSE = "The impulse ends."

    REINFORCEMENT = "Batteries may back a shield that is being hit."
    WOUND_EFFECTS = "Wounds have their other effects. The blows can still be read."
    LOSSES = "What the wrecked boxes held is lost."
    DEATHS = "The destroyed are still on the board."
