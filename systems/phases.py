"""These phases hold the rules that both games share. Each game's schedule says when they run."""

from matinee.ecs.phases import Phase


class SharedPhase(Phase):
    ARRIVALS = "Triggers for this turn fire, and reinforcements come in."
    AWAKEN = "Whatever has re-formed takes up the fight."
    OBSERVE = "Labs note how near they have come."
    TAIL = "Tails swat what flies at their owners."
    RESEARCH = "Labs report what they have learned."
    REFORM = "Bones that have lain long enough are whole again."
    GOALS = "Escorts arrive, and a side that has met a goal wins."
    TIMED_GOALS = "The turn counts toward holding and surviving."
    TURN_LIMIT = "The battle stops if this was its last turn."

    IMMUNITY = "Blows at whatever cannot be hurt are dropped."
    DEFENSES = "Defenses stop some of each blow."
    WOUNDS = "What is left of each blow wounds its target."
    MORALE = "The badly hurt may rout."
    BLOWS_SETTLED = "The blows are cleared away."
    REMOVAL = "The destroyed leave the board, or fall to bones."
    VICTORY = "A side that stands alone has won."
