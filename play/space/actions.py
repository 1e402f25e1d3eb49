"""These are the keys that only the game in space has."""

from matinee.ui.actions import SPACE, action

HELMSMAN = action("helmsman", "h", "Give the helm to the helmsman, or take it", SPACE)
SLIP_LEFT = action("slip_left", "q", "Sideslip to the left", SPACE)
SLIP_RIGHT = action("slip_right", "e", "Sideslip to the right", SPACE)
HIGH_ENERGY_TURN = action("high_energy_turn", "t", "A high energy turn", SPACE)
BRAKE = action("brake", "b", "Emergency deceleration", SPACE)
DRONE = action("drone", "r", "Launch a drone", SPACE)
PROBE = action("probe", "p", "Launch a probe", SPACE)
LOW_POWER = action("low_power", "k", "Phasers at low power", SPACE)
EQUIPMENT = action("equipment", "i", "Equipment: shuttles, tractors, mines and devices", SPACE)
ENERGY_FORM = action("energy_form", "n", "The energy form, with every line", SPACE)
DECLINE = action("decline", "x", "Say no to what is offered", SPACE)
TAKE_BACK = action("take_back", "z", "Take back an order for the equipment", SPACE)
SHIP_DISPLAY = action("ship_display", "s", "The ship display", SPACE)
NEXT_SHIP = action("next_ship", "v", "The next ship or craft", SPACE)
COMMAND = action("command", "y", "Command this ship, or leave it to the veteran", SPACE)
ALERTS = action("alerts", "o", "Alerts off or on", SPACE)
BOARD_GAME = action("board_game", "j", "Play with stops and full panels, or fly", SPACE)
