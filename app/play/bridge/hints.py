"""What a first game is told, each thing when it matters."""

from ....bots.space.outlook import Outlook
from ....ecs.components import Dormant, InStasis, Reconstitution, Shields
from ....ecs.space.components import Retreating
from ....systems.reconstitution import data_wanted
from ....systems.shield import shield_strength
from ....systems.space.bearings import facing_shield
from ....systems.space.energy import Allocation
from ....systems.space.impulses import impulse
from ....systems.space.set_up import StartingHeading
from .conn import Conn

WEAK = 12  # points of shield


def hint(conn: Conn, enemy: int) -> str | None:
    world, question, undead = conn.game.world, conn.question, conn.game.world.find(enemy, Reconstitution)
    turn, wanted = world.clock.turn, data_wanted(world, enemy)
    if isinstance(question, StartingHeading) and undead:
        aim = f"Gather {undead.data_required} data on the Dracolich, then kill it. Killed any sooner, it rises again."
        return f"{aim} If in doubt, Enter always does something sensible."
    if isinstance(question, Allocation):
        if turn == 1:
            return "Each turn, you share out the energy. This plan is sound: press Enter."
        if turn == 2:
            return "The hexagon at the top left is your six shields. Meet each attack with a strong one."
        return None
    if conn.call and turn == 1:
        return "The game stops when there is a chance worth taking. Enter takes it."
    if question or conn.call:
        return None
    if conn.paused and turn <= 2:
        return "Give orders at leisure. Enter plays one impulse, and Space lets them flow again."
    if turn == 1 and impulse(world) <= 16:
        return "The helmsman steers until you do: A and D, or click a hex. Space pauses."
    if turn == 2 and impulse(world) <= 8:
        more = " The veteran flies the rest of the squadron until you take one." * (len(conn.ships) > 1)
        return f"G opens the ship's equipment: shuttles, tractors and the rest.{more}"
    if _weak_side_turned(conn, enemy):
        return "The shield that faces it is weak. Turn a stronger one to it, or press H for the helmsman."
    if world.has(enemy, InStasis):
        return "Nothing can hurt or study it in stasis. Use the time to rearm."
    if world.has(enemy, Dormant) and wanted:
        return "It cannot die until the data is in. Fly close while it lies still: the labs learn most at range 0."
    if wanted and not Outlook(world, conn.ship, enemy).needs_heavy_fire:
        return "It is nearly dead, but would rise again unhurt. Spare it until the data is in."
    if world.has(enemy, Retreating) and turn <= 2:
        return "It comes back next turn from where it stops. C shows the view from above."
    return None


def _weak_side_turned(conn: Conn, enemy: int) -> bool:
    world, ship = conn.game.world, conn.ship
    if conn.station.course.helmsman or world.has(enemy, Dormant) or not world.has(ship, Shields):
        return False
    strongest = max(shield_strength(world, ship, facing) for facing in range(6))
    return shield_strength(world, ship, facing_shield(world, ship, enemy)) < WEAK <= strongest
