"""The list of the side's ships and craft, with who has each and how much is left of its hull."""

from ....ecs.space.components import Motion
from ....scenes.graveyard.hud import AMBER, RED
from ....scenes.hud.canvas import RIGHT
from ....scenes.hud.colors import STEEL
from ....scenes.live import Live
from ..ui import ROW, Ui
from .conn import Conn
from .layout import PAD, SIDE

SWITCH, TIGHTEST = 72, 20


def roster(ui: Ui, conn: Conn, live: Live, left: float, top: float, bottom: float) -> None:
    ships, squadron, seen = conn.ships, conn.squadron, conn.ship
    if len(ships) < 2 and squadron.commands(seen):
        return
    room = bottom - top - 36 - ROW - PAD
    first = ships.index(seen) // (most := max(int(room // TIGHTEST), 1)) * most
    shown, x, w = ships[first : first + most], left + PAD, SIDE - 2 * PAD
    pitch, busy = min(ROW - 2, room / len(shown)), "Finish with this question first." if conn.question else None
    ui.panel(left, top, SIDE, 36 + pitch * len(shown) + ROW + PAD, "Squadron", alpha=0.7)
    ui.canvas.text("V next, Y switches", x + w, top + 22, 13, STEEL, align=RIGHT)
    for number, unit in enumerate(shown):
        y, name, yours = top + 32 + pitch * number, squadron.name(unit), squadron.commands(unit)
        speed, distance = conn.game.world.get(unit, Motion).speed, conn.game.world.distance(seen, unit)
        tip = [name, f"Speed {speed}" + f", at range {distance}. Click to go to its bridge." * (unit != seen)]
        refusal = None if unit == seen else busy
        if ui.button(name, x, y, w - SWITCH - 4, chosen=unit == seen, refusal=refusal, tip=tip, h=pitch):
            conn.visit(unit)
        if actor := live.timeline.actors.get(unit):
            share = actor.health.at(live.now) / max(actor.full_health, 1)
            ui.canvas.box(x, y + pitch - 3, (w - SWITCH - 4) * share, 2, AMBER if share > 0.4 else RED, 0.8)
        label, tip = "You" if yours else "Veteran", ["Who gives its orders. Click to switch, at any time."]
        if ui.button(label, x + w - SWITCH, y, SWITCH, chosen=yours, tip=tip, h=pitch):
            conn.assign(unit, to_the_captain=not yours)
        ui.buttons[f"{name} switch"] = ui.buttons[label]
    y, half = top + 36 + pitch * len(shown), w / 2 - 2
    if ui.button("Command all", x, y, half, tip="You plan each ship's energy. One call covers them all."):
        for unit in ships:
            conn.assign(unit, to_the_captain=True)
    if ui.button("Only this one", x + half + 4, y, half, tip="Leave all the others to the veteran."):
        for unit in ships:
            conn.assign(unit, to_the_captain=unit == seen)
    if ui.pressed("y"):
        conn.assign(seen, to_the_captain=not squadron.commands(seen))
    if not busy and ui.pressed("v"):
        conn.next_ship()
