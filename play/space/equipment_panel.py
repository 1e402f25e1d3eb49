"""The equipment menu lists whatever the rules may offer the ship, and queues the orders that are picked."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.traits import Card
from matinee.ecs.wording import capital
from matinee.ecs.world import World
from matinee.scenes.space.hud import AMBER
from matinee.systems.space.components import Position
from matinee.systems.space.craft.shuttles import CraftLaunch, Recovery, top_speed
from matinee.systems.space.craft.wild_weasel import WeaselLaunch
from matinee.systems.space.devices.transporters import DOWN_FOR, DropShield, ShieldDrop, facings_toward
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import Scramble
from matinee.systems.space.weapons.mines import Lay, MineLaying, bombs_left
from matinee.systems.space.weapons.plasma_launchers import PlasmaLaunch
from matinee.systems.transport import passengers
from matinee.systems.unit_names import kind_name
from matinee.ui.widgets import ROW, Ui

from .actions import EQUIPMENT, TAKE_BACK
from .impulse_controller import ImpulseController
from .layout import MARGIN, PAD, SIDE, TOP, UNDER_THE_MONSTER
from .queued_orders import QueuedOrder, refusal_of, topic_of, tried_out, world_for
from .weapons_panel import KEYS, WeaponsPanel
from .words import line_name, name_of

FUSES = {"ships": (1, 2, 3, 4, 5), "size 3 only": (3,), "anything": (1, 2, 3, 4, 5, 6, 7)}
# These pages have rows of settings: one for a mine's fuse, or two for a craft's course.
DIALS: dict[type, int] = {MineLaying: 1, CraftLaunch: 2, WeaselLaunch: 2}
TEXT_SIZE = 14
REFUSAL_HEIGHT = 54
MIN_ROW_HEIGHT = 20


class Row(NamedTuple):
    label: str
    do: Callable[[], object]
    refusal: str | None = None
    chosen: bool = False
    tip: str | None = None


class EquipmentPanel:
    """The menu takes the place of the weapons panel, and holds the game while it is open."""

    def __init__(self, ui: Ui, controller: ImpulseController, weapons: WeaponsPanel) -> None:
        self.ui, self.controller, self.weapons = ui, controller, weapons
        self.open, self._fuse = False, "ships"
        self.page: Offer[Any] | None = None
        self._first_row = 0  # A long page is shown a part at a time.
        self.aiming: Lay | None = None  # This bomb waits for the player to click its hex.
        # A craft's course differs by these from the ship's heading and its own top speed.
        self._swing = self._slower = 0
        self._moment: tuple[object, ...] = ()
        self._rows: list[Row] = []

    @property
    def world(self) -> World:
        return self.controller.game.world

    def close(self) -> None:
        self.open, self.page, self.aiming, self._swing, self._slower = False, None, None, 0, 0

    def draw(self) -> None:
        ui, page, rows, w = self.ui, self.page, self._rows_in_view(), SIDE - 2 * PAD
        about, dials, canvas = self._about(), DIALS.get(type(page), 0) if page else 0, ui.canvas
        about_height = 1.2 * TEXT_SIZE * len(canvas.wrapped(about, TEXT_SIZE, w))
        fixed = 46 + about_height + ROW * (2 + dials) + REFUSAL_HEIGHT * bool(page) + PAD
        left, bottom = canvas.width - MARGIN - SIDE, canvas.height - MARGIN
        # The top stays put, so that a second click meets the same row.
        top = UNDER_THE_MONSTER if fixed + MIN_ROW_HEIGHT * len(rows) < bottom - UNDER_THE_MONSTER else TOP
        x, pitch = left + PAD, min(ROW, (bottom - top - fixed) / max(len(rows), 1))
        ui.panel(left, top, SIDE, bottom - top, self._name(page) if page else "Equipment", alpha=0.94)
        self.weapons.arc = None
        self.weapons.target_button(x, top + 30, w)
        y = ui.paragraph(about, x, top + 34 + ROW, w, TEXT_SIZE) + 6
        self._dials(dials, x, y, w)
        y += ROW * dials
        for number, row in enumerate(rows):
            key = KEYS[number : number + 1] or None
            if ui.button(row.label, x, y, w, key=key, chosen=row.chosen, refusal=row.refusal, tip=row.tip, h=pitch):
                row.do()
                self._moment = ()
            y += pitch
        if page and not self.aiming:  # The first refusal is written out, and hovering shows the others.
            ui.paragraph(next((row.refusal for row in rows if row.refusal), ""), x, y + 4, w, TEXT_SIZE, AMBER)
        self._footer(x, bottom - PAD - ROW, w)

    def _footer(self, x: float, y: float, w: float) -> None:
        ui, page, pending = self.ui, self.page, self.controller.pending
        if ui.button("Back", x, y, 84, key="escape"):
            self.open, self.page, self.aiming = bool(page), page if self.aiming else None, None
        if pending.queued_orders and ui.button("Take one back", x + 88, y, w - 88, key=TAKE_BACK):
            pending.take_back(self.world, self.controller.ship, pending.queued_orders[-1])
        if ui.pressed(EQUIPMENT):
            self.close()

    def transport_to(self, at: Hex) -> None:
        """Queue the bomb that is being aimed. If a shield is in the way, queue dropping that too."""
        world, pending = self.world, self.controller.pending
        if self.aiming is None or self.page is None:
            return
        bomb = QueuedOrder.of(world, self.page, replace(self.aiming, at=at, sizes=FUSES[self._fuse]))
        shield = self._dropping(facings_toward(world, self.controller.ship, at)[0])
        if (refusal := pending.add(world, bomb)) and (even_so := pending.add(world, shield, bomb)):
            self.ui.say(refusal if shield in tried_out(world, [*pending.queued_orders, shield]).refused else even_so)
        else:
            self.aiming = None

    def _dropping(self, facing: int) -> QueuedOrder:
        ship = self.controller.ship
        return QueuedOrder.of(self.world, ShieldDrop(self.world.side_of(ship), ship), DropShield(facing))

    def _name(self, offer: Offer[Any]) -> str:
        return offer.equipment or offer.question(self.world)

    def _about(self) -> str:
        if self.aiming:
            return f"Click a lit hex. The shield that faces it will be dropped for {DOWN_FOR} impulses."
        if not self.page:
            return "The game waits while this is open." if self._rows else "It has nothing more to use."
        line = self.page.line
        return self.page.about + (f' Its line on the energy form is "{line_name(line.name)}".' if line else "")

    def _dials(self, dials: int, x: float, y: float, w: float) -> None:
        ui, world, ship = self.ui, self.world, self.controller.ship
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

    def _rows_in_view(self) -> list[Row]:
        """The rows are listed again only when something has changed, since that may mean copying the world."""
        world, ship, queued = self.world, self.controller.ship, tuple(self.controller.pending.queued_orders)
        offers = self.controller.pending.offers(world, ship)
        if self.page:  # The player may have gone to another ship, which has its own offer of this kind or none.
            alike = [offer for offer in offers if type(offer) is type(self.page)]
            self.page = self.page if self.page in alike else next(iter(alike), None)
        dials = self._fuse, self._swing, self._slower, self.aiming
        moment = world, world.clock.tick, len(world.events), offers, self.weapons.target, self.page, dials, queued
        if moment != self._moment:
            self._moment, self._rows = moment, self._orders(self.page) if self.page else self._contents(offers)
        if len(self._rows) <= len(KEYS):
            return self._rows
        first = self._first_row if self._first_row < len(self._rows) else 0
        shown = self._rows[first : first + len(KEYS) - 1]
        label = f"More ({first + 1} to {first + len(shown)} of {len(self._rows)})"
        return [Row(label, partial(setattr, self, "_first_row", first + len(shown))), *shown]

    def _contents(self, offers: list[Offer[Any]]) -> list[Row]:
        rows = []
        for offer in offers:
            if list(offer.menu_choices(self.world, self.weapons.target)):
                label = self._name(offer) + "  ·  ready" * any(not row.refusal for row in self._orders(offer))
                waiting = self.controller.pending.waiting_for(type(offer))
                rows.append(Row(label, partial(self._turn_to, offer), chosen=bool(waiting), tip=offer.about))
        return rows

    def _turn_to(self, offer: Offer[Any]) -> None:
        self.page, self._first_row = offer, 0

    def _orders(self, offer: Offer[Any]) -> list[Row]:
        pending = self.controller.pending
        trial, rows = world_for(self.world, pending.queued_orders, offer), []
        orders = list(map(self._with_settings, offer.menu_choices(trial, self.weapons.target)))
        for order in orders:
            queued = QueuedOrder.of(trial, offer, order)
            rows.append(Row(capital(queued.words), partial(self._add, queued), refusal_of(trial, offer, order)))
            rows += self._more(trial, offer, order)
        if isinstance(offer, Recovery) and (flying := {order.craft for order in orders}):
            tip = "They fly back, and each lands as soon as it can. Go slowly, so that they catch up."
            recalled = flying <= pending.recalled
            recall = partial(setattr, pending, "recalled", set() if recalled else flying)
            rows.insert(0, Row("Recall all", recall, chosen=recalled, tip=tip))
        aboard = passengers(self.world, offer.unit)
        if isinstance(offer, CraftLaunch) and any(order.craft in aboard for order in pending.launching):
            rows.append(Row("Stop launching", pending.launching.clear, chosen=True))
        return rows

    def _more(self, trial: World, offer: Offer[Any], order: Any) -> list[Row]:
        """List other ways to use the thing that an order is for."""
        ship = self.controller.ship
        if isinstance(order, Lay):
            here = replace(order, at=trial.get(ship, Position).at)
            refusal = refusal_of(tried_out(trial, [self._dropping(0)]).world, offer, here)
            label = f"Transport a {kind_name(trial, order.kind)} ({bombs_left(trial, ship)[order.kind]} left)"
            tip = 'To a hex that you click. Its line on the energy form is "Transporters".'
            return [Row(label, partial(setattr, self, "aiming", order), refusal, self.aiming == order, tip)]
        if isinstance(offer, CraftLaunch):
            kind = trial.get(order.craft, Card).kind
            flight = [craft for craft in passengers(trial, ship) if trial.get(craft, Card).kind == kind]
            orders = [self._with_settings(Scramble(craft, order.heading, top_speed(trial, craft))) for craft in flight]
            label, tip = f"Launch every {name_of(trial, order.craft)} ({len(flight)})", "As fast as the doors allow."
            return [Row(label, partial(self._launch_all, orders), tip=tip)] * (len(flight) > 1)
        return []

    def _with_settings(self, order: Any) -> Any:
        world, ship = self.world, self.controller.ship
        if isinstance(order, Scramble) and passengers(world, ship):
            limit = max(top_speed(world, craft) for craft in passengers(world, ship)) - self._slower
            heading = (world.get(ship, Position).heading + self._swing) % 6
            return Scramble(order.craft, heading, max(min(order.speed, limit), 0))
        return replace(order, sizes=FUSES[self._fuse]) if isinstance(order, Lay) else order

    def _add(self, queued: QueuedOrder) -> None:
        pending = self.controller.pending
        if queued.offer.decided_by_dice and queued in pending.queued_orders:
            return
        if refusal := pending.add(self.world, queued):
            self.ui.say(refusal)
        elif isinstance(queued.offer, PlasmaLaunch):
            pending.volley.pop(queued.order.slot, None)

    def _launch_all(self, orders: list[Scramble]) -> None:
        self.controller.pending.launching += orders
        self.controller.pending.alerted[topic_of(CraftLaunch, orders[0]), 0] = 1  # No alert need suggest it now.
        self.ui.say(f"The deck crew will launch {len(orders)}, as fast as the doors allow.")
        self.close()
