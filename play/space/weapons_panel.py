"""On this panel the player picks a target, and the weapons to fire at it."""

from collections.abc import Sequence

from matinee.bots.space.open_shots import nearest_enemy
from matinee.ecs.wording import capital, counted
from matinee.ecs.world import World
from matinee.play.glossary import explained
from matinee.scenes.hud.canvas import RIGHT, WHITE, Canvas, Outline
from matinee.scenes.hud.colors import GHOST, STEEL
from matinee.scenes.space.hud import AMBER, PAPER, RED
from matinee.systems.space.components import Plasma, Reserves
from matinee.systems.space.devices.probes import ProbeLaunch, probes_left
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import Launch
from matinee.systems.space.weapons.direct_fire import can_afford, phaser_energy
from matinee.systems.space.weapons.drones import DroneLaunch
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.mounts import Shot, Weapons, effective_range, slots_of, type_of
from matinee.systems.space.weapons.odds import shot_odds
from matinee.systems.space.weapons.plasma import strength_after, warhead
from matinee.systems.space.weapons.plasma_launchers import LAUNCHERS, PlasmaLaunch
from matinee.systems.space.weapons.tubes import tube_of
from matinee.ui.actions import FIRE, NEXT, Action
from matinee.ui.widgets import FADED, ROW, Area, Ui

from . import weapon_status
from .actions import DRONE, EQUIPMENT, LOW_POWER, PROBE
from .impulse_controller import ImpulseController
from .layout import MARGIN, PAD, UNDER_THE_MONSTER
from .questions import WEAPONS_WIDTH
from .queued_orders import QueuedOrder, refusal_of
from .seen_world import SeenWorld
from .words import arc_in_words, name_of, own_name

BANK_HEIGHT = 22
HEADER = 56
NAME_WIDTH = 156
KEYS = "1234567890"
PLAINER = {weapon_status.OUT_OF_ARC: "faces away", "web": "web in way"}
SLASH: Outline = ((0.0, 1.0), (0.65, 0.0), (1.0, 0.0), (0.35, 1.0))
States = dict[int, tuple[Shot, weapon_status.Readiness]]  # They are kept by slot.


class WeaponsPanel:
    """The rows show the world as the picture does. A pick is checked against the world as it is."""

    def __init__(self, ui: Ui, controller: ImpulseController, seen: SeenWorld) -> None:
        self.ui, self.controller, self.seen = ui, controller, seen
        self.low_power = False
        self.arc: str | None = None  # This is the arc of the weapon under the pointer.
        self._target = 0
        self._moment: tuple[object, ...] = ()
        self._states: States = {}
        self._names: dict[tuple[int, ...], str] = {}
        self._can_hurt = False

    @property
    def world(self) -> World:
        return self.controller.game.world

    @property
    def target(self) -> int:
        return self._target_in(self.world)

    def _target_in(self, world: World) -> int:
        targets = weapon_status.possible_targets(world, self.controller.ship)
        return self._target if self._target in targets else targets[0]

    def aim_at(self, target: int) -> None:
        self._target = target

    def draw(self) -> bool:
        """Draw the panel, and return whether the equipment menu was asked for."""
        ui, ship = self.ui, self.controller.ship
        world, bottom, others = self.seen.holding(ship), ui.canvas.height - MARGIN, HEADER + 2 * ROW + PAD
        self._refresh(world)
        pitch = min(BANK_HEIGHT, (bottom - UNDER_THE_MONSTER - others) / max(len(self._names), 1))
        left, top = ui.canvas.width - MARGIN - WEAPONS_WIDTH, bottom - others - pitch * len(self._names)
        x, w = left + PAD, WEAPONS_WIDTH - 2 * PAD
        ui.panel(left, top, WEAPONS_WIDTH, bottom - top, alpha=0.7)
        self.target_button(x, top + 8, w)
        if reserves := world.find(ship, Reserves):
            charge = reserves.capacitor - phaser_energy(world, ship, self.controller.pending.volley.values())
            ui.canvas.text(f"phaser energy {max(charge, 0):g}", x, top + 50, 14, STEEL)
        ui.canvas.text("hit", x + w - 56, top + 50, 14, STEEL, align=RIGHT)
        ui.canvas.text("damage", x + w, top + 50, 14, STEEL, align=RIGHT)
        self.arc = None
        for number, bank in enumerate(self._names):
            key, y = KEYS[number : number + 1], top + HEADER + pitch * number
            self._row(world, bank, key, Area(x, y, w, pitch))
            if ui.clicked(x, y, w, pitch) or (key and ui.pressed(key)):
                self._pick(bank)
        return self._buttons(world, x, bottom - 2 * ROW - 6, w)

    def _refresh(self, world: World) -> None:
        """Work out the weapons' states only when something has changed, since that is half the work of a frame."""
        ship, target = self.controller.ship, self._target_in(world)
        moment = world, world.clock.tick, len(world.events), ship, target, self.low_power
        if moment != self._moment:
            self._moment, self._names = moment, weapon_status.bank_names(world, ship)
            self._states = self._states_of(world, [slot for bank in self._names for slot in bank])
            self._can_hurt = bool(weapon_status.broadside(world, ship, target, low_power=self.low_power))

    def _states_of(self, world: World, slots: Sequence[int]) -> States:
        ship, target = self.controller.ship, self._target_in(world)
        shots = [weapon_status.aimed(world, ship, slot, target, self.low_power) for slot in slots]
        return {shot.slot: (shot, weapon_status.readiness(world, ship, shot)) for shot in shots}

    def target_button(self, x: float, y: float, w: float) -> None:
        ship = self.controller.ship
        world = self.seen.holding(ship)
        target = self._target_in(world)
        distance, effective = world.distance(ship, target), effective_range(world, ship, target)
        name = f"plasma of {warhead(world, target)}" if world.has(target, Plasma) else own_name(world, target)
        label, tip = f"{capital(name)}, {counted(distance, 'hex')}", ["The target", "Press again for the next one."]
        if effective != distance:
            label += " (poor aim)"
            tip.append(
                f"Our sensors are damaged or have not locked on, so we aim as if it were {effective} hexes away."
            )
        if self.ui.button(label, x, y, w, key=NEXT, tip=tip):
            targets = weapon_status.possible_targets(self.world, ship)
            self._target = targets[(targets.index(self.target) + 1) % len(targets)]

    def _row(self, world: World, bank: tuple[int, ...], key: str, area: Area) -> None:
        canvas, ship, volley, (x, y, w, h) = self.ui.canvas, self.controller.ship, self.controller.pending.volley, area
        states, mount = [self._states[slot][1] for slot in bank], world.get(ship, Weapons).mounts[bank[0]]
        able = [shot for shot, state in map(self._states.__getitem__, bank) if not state.refusal]
        picked, launch = [volley[slot] for slot in bank if slot in volley], self._launch_from(bank[0])
        best, hovered, baseline = max(states, key=lambda state: state.charged), self.ui.hovering(*area), y + h / 2 + 5
        elsewhere, lit = any(shot.target != self.target for shot in picked), bool(picked or launch)
        tint = AMBER if elsewhere else GHOST if lit else WHITE
        canvas.box(x, y + 1, w, h - 2, tint, 0.28 if lit else 0.16 if hovered else 0.05)
        if lit:  # A picked row has a bar at its edge, and one that is picked for another target has half of one.
            canvas.box(x - 5, y + 1, 3, (h - 2) / (1 + elsewhere), tint)
        canvas.text(key, x + 4, baseline, 14, GHOST if able else FADED, bold=True)
        name, tube = self._names[bank], tube_of(world, ship, bank[0])
        name += f", overload {tube.overload}" if tube.overload else ", long range" * tube.proximity
        name += " bolt" * bool(picked and mount.type in LAUNCHERS)
        canvas.text(name, x + 17, baseline, 14, PAPER if best.charged else FADED, within=NAME_WIDTH)
        for number, (slot, state) in enumerate(zip(bank, states, strict=True)):
            pitch = min(9, 28 / len(bank))
            _pip(canvas, x + 19 + NAME_WIDTH + pitch * number, y + h / 2, pitch - 2, state, picked=slot in volley)
        tip = [name, f"It fires {arc_in_words(mount.arc)[1]}."]
        if launch or (mount.type in LAUNCHERS and not picked and self._may_launch(world, bank[0])):
            strength = self._warhead(world, mount.type)
            canvas.text("homes", x + w - 50, baseline, 14, PAPER, align=RIGHT)
            canvas.text(str(strength), x + w - 4, baseline, 15, PAPER, align=RIGHT, bold=True)
            tip.append(
                f"It does {strength} if it flies no farther than this. Pick it twice for an instant, weaker bolt."
            )
        elif shown := (world is self.world and picked) or able:
            odds, damage = shot_odds(world, ship, shown[0]), weapon_status.expected(world, ship, shown)
            canvas.text(f"{odds.chance:.0%}", x + w - 48, baseline, 14, PAPER if damage else FADED, align=RIGHT)
            canvas.text(f"{damage:.1f}", x + w - 4, baseline, 15, PAPER if damage else FADED, align=RIGHT, bold=True)
            how = f"At the {name_of(world, shown[0].target)}" + " on low power" * shown[0].low_power
            tip.append(f"{how}, each does by the die: {', '.join(map(str, odds.by_face))}.")
            heavy = HEAVY.get(mount.type)
            if heavy and (harm := heavy.feedback(tube, world.distance(ship, shown[0].target))):
                tip.append(f"This close, a hit does {harm} to our own shield.")
        else:
            canvas.text(PLAINER.get(best.state, best.state), x + w - 4, baseline, 14, FADED, align=RIGHT)
            tip += [best.refusal or ""] * (best.state != weapon_status.OUT_OF_ARC)
        if hovered:
            self.arc = mount.arc
            self.ui.tip(explained(tip))

    def _pick(self, bank: tuple[int, ...]) -> None:
        """The first press picks the whole bank, and each one after that takes a weapon out."""
        world, ship, pending = self.world, self.controller.ship, self.controller.pending
        volley, states = pending.volley, self._states_of(world, bank).values()
        picked, able = [slot for slot in bank if slot in volley], [shot for shot, state in states if not state.refusal]
        if launch := self._launch_from(bank[0]):
            pending.take_back(world, ship, launch)
        elif type_of(world, ship, bank[0]) in LAUNCHERS and not picked and self._may_launch(world, bank[0]):
            self._order(PlasmaLaunch, Launch(self.target, bank[0]))
            return
        if picked:
            del volley[picked[-1]]
        elif not able:
            best = max((state for _, state in states), key=lambda state: state.charged)
            arc = arc_in_words(world.get(ship, Weapons).mounts[bank[0]].arc)[1]
            self.ui.say(f"It fires {arc}." if best.state == weapon_status.OUT_OF_ARC else best.refusal or "")
        for shot in () if picked else able:
            if can_afford(world, ship, [*volley.values(), shot]):
                volley[shot.slot] = shot
            else:
                self.ui.say(weapon_status.NO_ENERGY)

    def _launch_from(self, slot: int) -> QueuedOrder | None:
        launches = self.controller.pending.waiting_for(PlasmaLaunch)
        return next((each for each in launches if each.order.slot == slot), None)

    def _may_launch(self, world: World, slot: int) -> bool:
        return not refusal_of(world, self._offer(PlasmaLaunch), Launch(self._target_in(world), slot))

    def _offer(self, kind: type[Offer[Launch]]) -> Offer[Launch]:
        return kind(self.world.side_of(self.controller.ship), self.controller.ship)

    def _warhead(self, world: World, kind: str) -> int:
        plasma = world.setting.cards[kind].trait(Plasma)
        return strength_after(plasma, world.distance(self.controller.ship, self._target_in(world))) if plasma else 0

    def _order(self, asked: type[Offer[Launch]], order: Launch) -> str | None:
        return self.controller.pending.add(self.world, QueuedOrder.of(self.world, self._offer(asked), order))

    def _seeker(
        self, label: str, asked: type[Offer[Launch]], target: int, x: float, y: float, w: float, key: Action
    ) -> None:
        """Each press queues one more. When there is none to add, a press takes them all back."""
        pending = self.controller.pending
        waiting, refusal = pending.waiting_for(asked), refusal_of(self.world, self._offer(asked), Launch(target))
        pushed = self.ui.button(label, x, y, w, key=key, chosen=bool(waiting), refusal=refusal, tip=asked.about)
        if pushed and self._order(asked, Launch(target)):
            pending.take_back(self.world, self.controller.ship, *waiting)

    def _buttons(self, seen: World, x: float, y: float, w: float) -> bool:
        ui, world, ship, half = self.ui, self.world, self.controller.ship, w / 2 - 2
        nothing = f"No weapon that is ready can hurt the {name_of(seen, self._target_in(seen))} from here."
        refusal = None if self._can_hurt or self._launchers(seen) or seen is not world else nothing
        if ui.button("Pick all", x, y, 84, key=FIRE, refusal=refusal, tip="Pick every weapon that could hurt it."):
            self.controller.pending.volley = weapon_status.broadside(world, ship, self.target, low_power=self.low_power)
            for slot in self._launchers(world):
                self._order(PlasmaLaunch, Launch(self.target, slot))
        tip = "Phasers picked from now on fire like light ones, for ½ energy each."
        if ui.button("Low power", x + 87, y, 103, key=LOW_POWER, chosen=self.low_power, tip=tip):
            self.low_power = not self.low_power
        drones, probes = weapon_status.drones_label(seen, ship), f"Probe ({probes_left(seen, ship)})"
        self._seeker(drones, DroneLaunch, self.target, x, y + ROW, half, DRONE)
        self._seeker(probes, ProbeLaunch, nearest_enemy(world, ship), x + half + 4, y + ROW, half, PROBE)
        tip = "Shuttles, tractors, mines, devices and all else that the ship can use."
        return ui.button("Equipment", x + 193, y, w - 193, key=EQUIPMENT, tip=tip)

    def _launchers(self, world: World) -> list[int]:
        ship = self.controller.ship
        ready = (slot for slot in slots_of(world, ship, *LAUNCHERS) if self._may_launch(world, slot))
        return [slot for slot in ready if self._warhead(world, type_of(world, ship, slot))]


def _pip(canvas: Canvas, x: float, middle: float, width: float, state: weapon_status.Readiness, picked: bool) -> None:
    """A weapon's mark is tall if it is picked, square if it is charged, flat if it is not, and a slash if lost."""
    if state.state == "destroyed":
        canvas.shape(SLASH, x - 1, middle - 5, 10, RED)
        return
    height, color = (13, GHOST) if picked else (7, PAPER) if state.charged else (2, FADED)
    canvas.box(x, middle - height / 2, width, height, color)
