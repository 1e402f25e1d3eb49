"""The equipment menu. It lists whatever the rules may offer the ship, and makes errands of what is picked."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ....ecs.space import hexes
from ....ecs.space.components import Position
from ....ecs.space.hexes import Hex
from ....ecs.space.orders import DropShield, Lay, Scramble
from ....ecs.traits import Card
from ....ecs.world import World
from ....scenes.graveyard.hud import AMBER
from ....systems.space.displacement import Displacing
from ....systems.space.mines import MineLaying, bombs_left
from ....systems.space.plasma_launchers import PlasmaLaunch
from ....systems.space.shuttles import CraftLaunch, Recovery, top_speed
from ....systems.space.transporters import DOWN_FOR, ShieldDrop, facings_toward
from ....systems.space.wild_weasel import WeaselLaunch
from ....systems.transport import passengers
from ...wording import capital
from ..ui import ROW, Ui
from .conn import Conn
from .errands import Errand, rehearsed, topic_of, world_for
from .gear import GEAR, Gear
from .layout import MARGIN, PAD, SIDE, TOP, UNDER_THE_MONSTER
from .weapons_panel import KEYS, WeaponsPanel
from .words import kind_name, line_name, name_of

FUSES = {"ships": (1, 2, 3, 4, 5), "size 3 only": (3,), "anything": (1, 2, 3, 4, 5, 6, 7)}
DIALS: dict[type, int] = {MineLaying: 1, CraftLaunch: 2, WeaselLaunch: 2}  # rows for the fuse, or for a course
TEXT, WHY, TIGHTEST = 14, 54, 20  # the second is room for a refusal


class Row(NamedTuple):
    label: str
    do: Callable[[], object]
    refusal: str | None = None
    chosen: bool = False
    tip: str | None = None


class GearPanel:
    """It takes the place of the weapons, and holds the game while it is open."""

    def __init__(self, ui: Ui, conn: Conn, weapons: WeaponsPanel) -> None:
        self.ui, self.conn, self.weapons = ui, conn, weapons
        self.open, self._fuse = False, "ships"
        self.page: Gear | None = None
        self.aiming: Lay | None = None  # a bomb that waits for its hex
        self._swing = self._slower = 0  # a craft's course, from the ship's heading and its own top speed
        self._moment: tuple[object, ...] = ()
        self._rows: list[Row] = []

    @property
    def world(self) -> World:
        return self.conn.game.world

    def close(self) -> None:
        self.open, self.page, self.aiming, self._swing, self._slower = False, None, None, 0, 0

    def draw(self) -> None:
        ui, page, rows, w = self.ui, self.page, self._listed(), SIDE - 2 * PAD
        about, dials, canvas = self._about(), DIALS.get(page.offer, 0) if page else 0, ui.canvas
        fixed = 46 + 1.2 * TEXT * len(canvas.wrapped(about, TEXT, w)) + ROW * (2 + dials) + WHY * bool(page) + PAD
        # Its top stays put, so that a second click meets the same row.
        top = UNDER_THE_MONSTER if fixed + TIGHTEST * len(rows) < canvas.height - MARGIN - UNDER_THE_MONSTER else TOP
        left, bottom = canvas.width - MARGIN - SIDE, canvas.height - MARGIN
        x, pitch = left + PAD, min(ROW, (bottom - top - fixed) / max(len(rows), 1))
        ui.panel(left, top, SIDE, bottom - top, page.name if page else "Equipment", alpha=0.94)
        self.weapons.arc = None
        self.weapons.target_button(x, top + 30, w)
        y = ui.paragraph(about, x, top + 34 + ROW, w, TEXT) + 6
        self._dials(dials, x, y, w)
        y += ROW * dials
        for number, row in enumerate(rows):
            key = KEYS[number : number + 1] or None
            if ui.button(row.label, x, y, w, key=key, chosen=row.chosen, refusal=row.refusal, tip=row.tip, h=pitch):
                row.do()
                self._moment = ()
            y += pitch
        if page and not self.aiming:  # the first refusal is spelled out, and the others are a hover away
            ui.paragraph(next((row.refusal for row in rows if row.refusal), ""), x, y + 4, w, TEXT, AMBER)
        self._footer(x, bottom - PAD - ROW, w)

    def _footer(self, x: float, y: float, w: float) -> None:
        ui, page, station = self.ui, self.page, self.conn.station
        if ui.button("Back", x, y, 84, key="escape"):
            self.open, self.page, self.aiming = bool(page), page if self.aiming else None, None
        if station.errands and ui.button("Take one back", x + 88, y, w - 88, key="z"):
            station.take_back(self.world, self.conn.ship, station.errands[-1])
        if ui.pressed("g"):
            self.close()

    def transport_to(self, at: Hex) -> None:
        """With the shield that is in the way, if one is."""
        world, ship, station = self.world, self.conn.ship, self.conn.station
        if self.aiming is None:
            return
        bomb = Errand.of(world, ship, MineLaying, replace(self.aiming, at=at, sizes=FUSES[self._fuse]))
        shield = Errand.of(world, ship, ShieldDrop, DropShield(facings_toward(world, ship, at)[0]))
        if (refusal := station.add(world, ship, bomb)) and (even_so := station.add(world, ship, shield, bomb)):
            self.ui.say(refusal if shield in rehearsed(world, ship, [*station.errands, shield])[1] else even_so)
        else:
            self.aiming = None

    def _about(self) -> str:
        if self.aiming:
            return f"Click a lit hex. The shield that faces it will be dropped for {DOWN_FOR} impulses."
        if not self.page:
            return "The game waits while this is open." if self._rows else "It has nothing more to use."
        return self.page.about + f' Its line on the energy form is "{line_name(self.page.line)}".' * bool(
            self.page.line
        )

    def _dials(self, dials: int, x: float, y: float, w: float) -> None:
        ui, world, ship = self.ui, self.world, self.conn.ship
        if dials == 1:
            tip = "The size classes that set it off. The Dracolich and a cruiser are 3, a shuttle 6 and a drone 7."
            step, fuses = ui.stepper("Set for", self._fuse, x, y, w, tip=tip), list(FUSES)
            self._fuse = fuses[(fuses.index(self._fuse) + step) % len(fuses)]
        elif dials:
            heading = hexes.DIRECTIONS[(world.get(ship, Position).heading + self._swing) % 6]
            tip = f"The ship's own is {hexes.DIRECTIONS[world.get(ship, Position).heading]}. Plus swings to the right."
            self._swing += ui.stepper("Heading", heading, x, y, w, tip=tip)
            fastest = max((top_speed(world, craft) for craft in passengers(world, ship)), default=0)
            step = ui.stepper("Speed, at most", str(max(fastest - self._slower, 0)), x, y + ROW, w)
            self._slower = min(max(self._slower - step, 0), fastest)

    def _listed(self) -> list[Row]:
        """Only when something has changed, since it may mean copying the world."""
        world, ship, target, errands = self.world, self.conn.ship, self.weapons.target, self.conn.station.errands
        dials = self._fuse, self._swing, self._slower, self.aiming
        moment = world, world.clock.tick, len(world.events), ship, target, self.page, dials, tuple(errands)
        if moment != self._moment:
            self._moment, self._rows = moment, self._orders(self.page) if self.page else self._contents()
        return self._rows

    def _contents(self) -> list[Row]:
        rows = []
        for gear in GEAR:
            if gear.orders(self.world, self.conn.ship, self.weapons.target):
                label = gear.name + "  ·  ready" * any(not row.refusal for row in self._orders(gear))
                waiting = self.conn.station.waiting_for(gear.offer)
                rows.append(Row(label, partial(setattr, self, "page", gear), chosen=bool(waiting), tip=gear.about))
        return rows

    def _orders(self, gear: Gear) -> list[Row]:
        world, ship, station = self.world, self.conn.ship, self.conn.station
        stage, rows = world_for(world, ship, station.errands, gear.offer), []
        for order in map(self._dialled, gear.orders(stage, ship, self.weapons.target)):
            errand = Errand.of(stage, ship, gear.offer, order)
            rows.append(Row(capital(errand.words), partial(self._add, errand), gear.refusal(stage, ship, order)))
            rows += self._more(stage, gear, order)
        if gear.offer is Recovery and (flying := {order.craft for order in gear.orders(stage, ship, 0)}):
            called, tip = (
                flying <= station.recalled,
                "They fly back, and each lands as soon as it can. Go slowly, so that they catch up.",
            )
            recall = partial(setattr, station, "recalled", set() if called else flying)
            rows.insert(0, Row("Recall all", recall, chosen=called, tip=tip))
        if gear.offer is CraftLaunch and any(order.craft in passengers(world, ship) for order in station.launching):
            rows.append(Row("Stop launching", station.launching.clear, chosen=True))
        return rows

    def _more(self, stage: World, gear: Gear, order: Any) -> list[Row]:
        """Other ways to use the thing that an order is for."""
        ship = self.conn.ship
        if isinstance(order, Lay):
            here = replace(order, at=stage.get(ship, Position).at)
            shield = Errand.of(stage, ship, ShieldDrop, DropShield(0))
            refusal = gear.refusal(rehearsed(stage, ship, [shield])[0], ship, here)
            label = f"Transport a {kind_name(stage, order.kind)} ({bombs_left(stage, ship)[order.kind]} left)"
            tip = 'To a hex that you click. Its line on the energy form is "Transporters".'
            return [Row(label, partial(setattr, self, "aiming", order), refusal, self.aiming == order, tip)]
        if gear.offer is CraftLaunch:
            kind = stage.get(order.craft, Card).kind
            flight = [craft for craft in passengers(stage, ship) if stage.get(craft, Card).kind == kind]
            orders = [self._dialled(Scramble(craft, order.heading, top_speed(stage, craft))) for craft in flight]
            label, tip = f"Launch every {name_of(stage, order.craft)} ({len(flight)})", "As fast as the doors allow."
            return [Row(label, partial(self._launch_all, orders), tip=tip)] * (len(flight) > 1)
        return []

    def _dialled(self, order: Any) -> Any:
        world, ship = self.world, self.conn.ship
        if isinstance(order, Scramble):
            limit = max(top_speed(world, craft) for craft in passengers(world, ship)) - self._slower
            heading = (world.get(ship, Position).heading + self._swing) % 6
            return Scramble(order.craft, heading, max(min(order.speed, limit), 0))
        return replace(order, sizes=FUSES[self._fuse]) if isinstance(order, Lay) else order

    def _add(self, errand: Errand) -> None:
        station = self.conn.station
        if errand.asked is Displacing and errand in station.errands:
            return
        if refusal := station.add(self.world, self.conn.ship, errand):
            self.ui.say(refusal)
        elif errand.asked is PlasmaLaunch:
            station.volley.pop(errand.order.slot, None)

    def _launch_all(self, orders: list[Scramble]) -> None:
        self.conn.station.launching += orders
        self.conn.station.called[topic_of(CraftLaunch, orders[0]), 0] = 1  # the lookout need not suggest it
        self.ui.say(f"The deck crew will launch {len(orders)}, as fast as the doors allow.")
        self.close()
