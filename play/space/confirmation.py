"""With the panels shown, orders hold the game as an alert does, until the player says whether to give them."""

from matinee.ui.widgets import Ui

from .actions import DECLINE
from .alerts import orders_in_words
from .equipment_panel import EquipmentPanel
from .impulse_controller import ImpulseController
from .questions import Card
from .weapons_panel import WeaponsPanel

MOST_TOLD = 3  # The orders of this many ships are put into words.


def confirm_orders(
    ui: Ui, controller: ImpulseController, weapons: WeaponsPanel, equipment: EquipmentPanel, *, seen: bool, step: bool
) -> None:
    """`seen` says that the picture has caught up, and `step` that one impulse has been asked for."""
    loaded = controller.loaded
    if controller.alert and controller.alert.target:
        weapons.aim_at(controller.alert.target)
        controller.alert = controller.alert._replace(target=None)
    if not (controller.alert or loaded):
        if equipment.open and ui.pressed("enter", DECLINE):
            equipment.close()
        elif (ui.pressed("enter") and controller.paused) or step:
            controller.paused = True
            controller.go_on()
        return
    if not seen:
        return
    firing = any(controller.pending_for(unit).volley for unit in loaded)
    title, text = controller.alert[:2] if controller.alert else ("Ready to fire" if firing else "Orders", "")
    card = Card(ui, title, " ".join([text, *_orders_in_words(controller, loaded)]).strip())
    agreed = card.yes("Fire" if firing else "Do it" if loaded else "Go on")
    if (loaded and card.no("Hold fire" if firing else "Not now")) or ui.pressed(DECLINE):
        controller.cancel()
        equipment.close()
    elif agreed or step:
        controller.paused |= step
        equipment.close()
        controller.go_on()


def _orders_in_words(controller: ImpulseController, loaded: list[int]) -> list[str]:
    told = []
    for unit in sorted(loaded, key=lambda unit: unit != controller.ship)[:MOST_TOLD]:
        name = f"{controller.squadron.name(unit)}: " * (loaded != [controller.ship])
        told.append(name + orders_in_words(controller.game.world, unit, controller.pending_for(unit)))
    return told + [f"And {len(loaded) - MOST_TOLD} more."] * (len(loaded) > MOST_TOLD)
