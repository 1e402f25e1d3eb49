"""Picking a target and the weapons to fire at it."""

from ....bots.space.gunnery import nearest_enemy
from ....ecs.space.components import Plasma, Reserves, Weapons
from ....ecs.space.orders import Launch, Shot
from ....ecs.world import World
from ....scenes.graveyard.hud import AMBER, PAPER, RED
from ....scenes.hud.canvas import RIGHT, WHITE
from ....scenes.hud.colors import GHOST, STEEL
from ....systems.space.direct_fire import can_afford, phaser_energy
from ....systems.space.drones import DroneLaunch
from ....systems.space.odds import shot_odds
from ....systems.space.plasma import strength_after, warhead
from ....systems.space.plasma_launchers import LAUNCHERS, PlasmaLaunch
from ....systems.space.probes import ProbeLaunch, probes_left
from ....systems.space.tubes import HEAVY, tube_of
from ....systems.space.weapons import effective_range, slots_of, type_of
from ...wording import capital
from ..ui import FADED, ROW, Ui
from . import armory
from .conn import Conn
from .errands import Errand
from .gear import GEAR_FOR
from .layout import MARGIN, PAD, SIDE
from .words import ARCS, name_of, weapon_name

BANK, ROOM = 22, 250  # a row's height, and all that the rows may take
KEYS = "1234567890-="


class WeaponsPanel:
    def __init__(self, ui: Ui, conn: Conn) -> None:
        self.ui, self.conn = ui, conn
        self.low_power = False
        self.arc: str | None = None  # of the weapon under the pointer
        self._target = 0
        self._moment: tuple[object, ...] = ()
        self._states: dict[int, tuple[Shot, armory.Readiness]] = {}  # by slot
        self._broadside: dict[int, Shot] = {}

    @property
    def world(self) -> World:
        return self.conn.game.world

    @property
    def target(self) -> int:
        marks = armory.marks_to_shoot_at(self.world, self.conn.ship)
        return self._target if self._target in marks else marks[0]

    def aim_at(self, target: int) -> None:
        self._target = target

    def draw(self) -> bool:
        """Says whether the rest of the equipment was asked for."""
        ui, world, ship = self.ui, self.world, self.conn.ship
        banks = armory.banks(world, ship)
        self._reckon(banks)
        pitch = min(BANK, ROOM / max(len(banks), 1))
        height = 62 + pitch * len(banks) + 3 * ROW + PAD
        left, top = ui.canvas.width - MARGIN - SIDE, ui.canvas.height - MARGIN - height
        x, w = left + PAD, SIDE - 2 * PAD
        ui.panel(left, top, SIDE, height, alpha=0.7)
        self.target_button(x, top + 8, w)
        if reserves := world.find(ship, Reserves):
            charge = reserves.capacitor - phaser_energy(world, ship, self.conn.station.volley.values())
            ui.canvas.text(f"phaser energy {max(charge, 0):g}", x, top + 51, 13, STEEL)
        ui.canvas.text("hit", x + w - 56, top + 51, 13, STEEL, align=RIGHT)
        ui.canvas.text("damage", x + w - 2, top + 51, 13, STEEL, align=RIGHT)
        self.arc = None
        for number, bank in enumerate(banks):
            self._bank(bank, KEYS[number : number + 1], x, top + 56 + pitch * number, w, pitch)
        self._buttons(x, top + 62 + pitch * len(banks), w)
        tip = "Shuttles, tractors, mines, devices and all else that the ship can use."
        return ui.button("Equipment", x, top + height - PAD - ROW, w, key="g", tip=tip)

    def _reckon(self, banks: list[tuple[int, ...]]) -> None:
        """Only when something has changed: it is half the work of a frame."""
        world, ship, target = self.world, self.conn.ship, self.target
        moment = world, world.clock.tick, len(world.events), ship, target, self.low_power
        if moment != self._moment:
            shots = [armory.aimed(world, ship, slot, target, self.low_power) for bank in banks for slot in bank]
            self._states = {shot.slot: (shot, armory.readiness(world, ship, shot)) for shot in shots}
            self._moment, self._broadside = moment, armory.broadside(world, ship, target, low_power=self.low_power)

    def target_button(self, x: float, y: float, w: float) -> None:
        world, ship, target = self.world, self.conn.ship, self.target
        marks, distance = armory.marks_to_shoot_at(world, ship), world.distance(ship, target)
        name = name_of(world, target) + (f" of {warhead(world, target)}" if world.has(target, Plasma) else "")
        effective = effective_range(world, ship, target)
        counts = f" as {effective}" if effective != distance else ""
        tip = "The target. Without lock-on its range counts double, and scanner damage adds to it."
        if self.ui.button(f"{capital(name)}, range {distance}{counts}", x, y, w, key="tab", tip=tip):
            self._target = marks[(marks.index(target) + 1) % len(marks)]

    def _bank(self, bank: tuple[int, ...], key: str, x: float, y: float, w: float, h: float) -> None:
        ui, canvas, world, ship, volley = self.ui, self.ui.canvas, self.world, self.conn.ship, self.conn.station.volley
        shots, states = zip(*(self._states[slot] for slot in bank), strict=True)
        able = [shot for shot, state in zip(shots, states, strict=True) if not state.refusal]
        picked, mount = [volley[slot] for slot in bank if slot in volley], world.get(ship, Weapons).mounts[bank[0]]
        best, hovered, baseline = max(states, key=lambda state: state.charged), ui.hovering(x, y, w, h), y + h / 2 + 5
        tint = GHOST if all(shot.target == self.target for shot in picked) else AMBER  # picked for another target
        launch = self._launch_from(bank[0])
        lit = picked or launch
        canvas.box(x, y + 1, w, h - 2, tint if lit else WHITE, 0.28 if lit else 0.16 if hovered else 0.05)
        canvas.text(key, x + 4, baseline - 1, 12, GHOST if able else FADED, bold=True)
        name, tube = f"{weapon_name(mount.type)} {mount.arc}", tube_of(world, ship, bank[0])
        if tube.overload or tube.proximity:
            name = f"Overload {tube.overload}" if tube.overload else "Proximity"
        elif picked and mount.type in LAUNCHERS:
            name = f"{mount.type[-1].upper()} as a bolt"
        canvas.text(name, x + 17, baseline, 15, PAPER if best.charged else FADED, within=78)
        for number, (slot, state) in enumerate(zip(bank, states, strict=True)):
            color = (
                GHOST if slot in volley else PAPER if state.charged else RED if state.state == "destroyed" else FADED
            )
            pitch = min(11, 30 / len(bank))
            canvas.box(x + 100 + pitch * number, y + h / 2 - 4, pitch - 3, 8, color, 1 if state.charged else 0.5)
        tip = [f"{weapon_name(mount.type)}, firing {ARCS.get(mount.arc, mount.arc)}"]
        if launch or (mount.type in LAUNCHERS and not picked and self._may_launch(bank[0])):
            strength = self._warhead(mount.type)
            canvas.text("homes", x + w - 52, baseline, 14, PAPER, align=RIGHT)
            canvas.text(str(strength), x + w - 4, baseline, 15, PAPER, align=RIGHT, bold=True)
            tip.append(f"It does {strength} if it flies no farther than this range. Pick it twice to fire a bolt.")
        elif shown := picked or able:
            odds = shot_odds(world, ship, shown[0])
            damage = armory.expected(world, ship, shown)
            canvas.text(f"{odds.chance:.0%}", x + w - 56, baseline, 15, PAPER if damage else FADED, align=RIGHT)
            canvas.text(f"{damage:.1f}", x + w - 4, baseline, 15, PAPER if damage else FADED, align=RIGHT, bold=True)
            how = f"At the {name_of(world, shown[0].target)}" + " as a Ph-3" * shown[0].low_power
            tip.append(f"{how}, each does by the die: {', '.join(map(str, odds.by_face))}.")
            heavy = HEAVY.get(mount.type)
            if heavy and (harm := heavy.feedback(tube, world.distance(ship, shown[0].target))):
                tip.append(f"This close, a hit does {harm} to our own shield.")
        else:
            canvas.text(best.state, x + w - 4, baseline, 14, FADED, align=RIGHT)
            tip.append(best.refusal or "")
        if hovered:
            self.arc = mount.arc
            ui.tip(tip)
        if not (ui.clicked(x, y, w, h) or (key and ui.pressed(key))):
            return
        if launch:
            self.conn.station.take_back(world, ship, launch)
        elif mount.type in LAUNCHERS and not picked and self._may_launch(bank[0]):
            self._order(PlasmaLaunch, Launch(self.target, bank[0]))
            return
        # The first press picks the whole bank, and each one after that takes a weapon out.
        if picked:
            del volley[picked[-1].slot]
        elif not able:
            ui.say(best.refusal or "")
        for shot in () if picked else able:
            if can_afford(world, ship, [*volley.values(), shot]):
                volley[shot.slot] = shot
            else:
                ui.say(armory.NO_ENERGY)

    def _launch_from(self, slot: int) -> Errand | None:
        return next((each for each in self.conn.station.waiting_for(PlasmaLaunch) if each.order.slot == slot), None)

    def _may_launch(self, slot: int) -> bool:
        return not GEAR_FOR[PlasmaLaunch].refusal(self.world, self.conn.ship, Launch(self.target, slot))

    def _warhead(self, kind: str) -> int:
        plasma = self.world.setting.cards[kind].trait(Plasma)
        return strength_after(plasma, self.world.distance(self.conn.ship, self.target)) if plasma else 0

    def _order(self, asked: type, order: Launch) -> str | None:
        world, ship = self.world, self.conn.ship
        return self.conn.station.add(world, ship, Errand.of(world, ship, asked, order))

    def _seeker(self, label: str, asked: type, target: int, x: float, y: float, w: float, key: str) -> None:
        """Each press adds one, and then a press takes them all back."""
        world, ship, station, gear = self.world, self.conn.ship, self.conn.station, GEAR_FOR[asked]
        waiting, refusal = station.waiting_for(asked), gear.refusal(world, ship, Launch(target))
        pushed = self.ui.button(label, x, y, w, key=key, chosen=bool(waiting), refusal=refusal, tip=gear.about)
        if pushed and self._order(asked, Launch(target)):
            station.take_back(world, ship, *waiting)

    def _buttons(self, x: float, y: float, w: float) -> None:
        ui, world, ship, station, half = self.ui, self.world, self.conn.ship, self.conn.station, w / 2 - 2
        everything = dict(self._broadside)
        launchers = [slot for slot in slots_of(world, ship, *LAUNCHERS) if self._may_launch(slot)]
        launchers = [slot for slot in launchers if self._warhead(type_of(world, ship, slot))]
        nothing = f"No weapon that is ready can hurt the {name_of(world, self.target)} from here."
        refusal = None if everything or launchers else nothing
        if ui.button(
            "All that bear", x, y, half, key="f", refusal=refusal, tip="Pick every weapon that could hurt it."
        ):
            station.volley = everything
            for slot in launchers:
                self._order(PlasmaLaunch, Launch(self.target, slot))
        tip = "Phasers picked from now on fire as a Ph-3, for ½ energy each."
        if ui.button("Low power", x + half + 4, y, half, key="l", chosen=self.low_power, tip=tip):
            self.low_power = not self.low_power
        enemy, y = nearest_enemy(world, ship), y + ROW
        self._seeker(f"Drone ({armory.drones_left(world, ship)})", DroneLaunch, self.target, x, y, half, "r")
        self._seeker(f"Probe ({probes_left(world, ship)})", ProbeLaunch, enemy, x + half + 4, y, half, "p")
