"""These are the actions that only the city has."""

from matinee.ui.actions import CITY, action

CHARGE = action("charge", "x", "Choose the charge", CITY)
SMASH = action("smash", "k", "Smash a building", CITY)
TURN = action("turn", "r", "Turn a Long unit", CITY)
BOARD = action("board", "b", "Board a transport", CITY)
END_TURN = action("end_turn", "e", "End the unit's turn", CITY)
REACH = action("reach", "v", "Show an enemy's reach; again for the next", CITY)
ADVANCE = action("advance", "h", "Send everyone toward the enemy", CITY)
SEND = action("send", "j", "Send several units toward a place", CITY)
END_ROUND = action("end_round", "n", "End the rest of the round", CITY)
