"""The roster lists the side's ships and craft, with who commands each and how much is left of its hull."""

from matinee.ecs.world import World
from matinee.play.glossary import explained
from matinee.scenes.hud.canvas import RIGHT
from matinee.scenes.hud.colors import STEEL
from matinee.scenes.live import Live
from matinee.scenes.space.hud import AMBER, RED
from matinee.systems.space.components import Motion
from matinee.ui.widgets import ROW, Ui

from .actions import COMMAND, NEXT_SHIP
from .impulse_controller import ImpulseController
from .layout import PAD, SIDE
from .words import own_name

SWITCH = 72
MIN_ROW_HEIGHT = 24


def roster(
    ui: Ui, controller: ImpulseController, live: Live, world: World, left: float, top: float, bottom: float
) -> None:
    """`world` is the one that the picture shows, so a craft stays on the list until it is seen to be lost."""
    squadron, seen, present = controller.squadron, controller.ship, controller.ships
    ships = squadron.ships_in(world)
    ships += [seen] * (seen not in ships)
    if len(ships) < 2 and squadron.commands(seen):
        return
    room = bottom - top - 36 - ROW - PAD
    first = ships.index(seen) // (most := max(int(room // MIN_ROW_HEIGHT), 1)) * most
    shown, x, w = ships[first : first + most], left + PAD, SIDE - 2 * PAD
    pitch, busy = min(ROW - 2, room / len(shown)), "Finish with this question first." if controller.question else None
    ui.panel(left, top, SIDE, 36 + pitch * len(shown) + ROW + PAD, "Squadron", alpha=0.7)
    ui.canvas.text(f"{ui.key(NEXT_SHIP)} next, {ui.key(COMMAND)} switches", x + w, top + 22, 14, STEEL, align=RIGHT)
    for number, unit in enumerate(shown):
        y, name, yours = top + 32 + pitch * number, own_name(world, unit), squadron.commands(unit)
        tip = explained([name, f"Speed {world.get(unit, Motion).speed}." + " Click to go to it." * (unit != seen)])
        refusal = None if unit == seen else busy
        if (
            ui.button(name, x, y, w - SWITCH - 4, chosen=unit == seen, refusal=refusal, tip=tip, h=pitch)
            and unit in present
        ):
            controller.visit(unit)
        if actor := live.timeline.actors.get(unit):
            share = actor.health.at(live.now) / max(actor.full_health, 1)
            ui.canvas.box(x, y + pitch - 3, (w - SWITCH - 4) * share, 2, AMBER if share > 0.4 else RED, 0.8)
        label, tip = "You" if yours else "Veteran", ["Who gives its orders. Click to switch, at any time."]
        if ui.button(label, x + w - SWITCH, y, SWITCH, chosen=yours, tip=tip, h=pitch):
            controller.assign(unit, to_the_captain=not yours)
        ui.buttons[f"{name} switch"] = ui.buttons[label]
    y, half = top + 36 + pitch * len(shown), w / 2 - 2
    if ui.button("Command all", x, y, half, tip="You plan each ship's energy. One alert covers them all."):
        for unit in ships:
            controller.assign(unit, to_the_captain=True)
    if ui.button("Only this one", x + half + 4, y, half, tip="Leave all the others to the veteran."):
        for unit in ships:
            controller.assign(unit, to_the_captain=unit == seen)
    if ui.pressed(COMMAND):
        controller.assign(seen, to_the_captain=not squadron.commands(seen))
    if not busy and ui.pressed(NEXT_SHIP):
        controller.next_ship()
