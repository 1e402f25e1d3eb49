"""A rule that is declared here, as one in systems/ would be, is played and shown with no edit in play/."""

from dataclasses import dataclass, replace

import pytest
from support.city_player import Commander
from support.city_table import Table
from support.space_player import Captain, new_game
from support.space_table import MONSTER, SHIP, ahead, dummy

from matinee.ecs import phases, saved_names, schedule, traits
from matinee.ecs.phases import System, system
from matinee.ecs.traits import Card, trait
from matinee.play.city.cards import card_lines
from matinee.play.game import Game
from matinee.play.space.presets import defend
from matinee.play.space.queued_orders import after_the_moves
from matinee.play.space.words import plan_in_words, warp_users
from matinee.systems.city.combat.free_attacks import FreeAttack
from matinee.systems.city.components import SIDES
from matinee.systems.city.orders import Attack, Hold
from matinee.systems.space.components import Starship
from matinee.systems.space.devices.probes import ProbeLaunch
from matinee.systems.space.devices.stasis import Freezing
from matinee.systems.space.energy.lines import LINES, Energy, Line
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import EnergyPlan, Engage, Wait
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.weapons.heavy_weapon import GUNS, HEAVY, HeavyWeapon
from matinee.systems.space.weapons.mounts import Mount, Weapons

NEAR = {"ship.at": ahead(0), "ship.heading": "A"} | dummy(ahead(4))


@pytest.fixture(autouse=True)
def forget_new_rules():
    new_game(), Table()  # The schemas of cards are built once, and must not take in a test's rule.
    registers = [HEAVY, GUNS, LINES, *phases.SYSTEMS.values(), saved_names.KINDS, saved_names.NAMES]
    registers += [traits.TRAITS, traits.STATE_OF, traits.GAME_OF, traits.REQUIRES]
    before = [register.copy() for register in registers]
    schedule._cached_schedule.cache_clear()
    yield
    for register, members in zip(registers, before, strict=True):
        register.clear()
        register.update(members)
    schedule._cached_schedule.cache_clear()


def with_a_bare_plan(stage, game):
    captain = Captain(stage, game=game).press("o", "n")
    captain.game_ui.energy.plan = EnergyPlan()
    return captain


def test_a_new_heavy_weapon_is_armed_and_fired(stage):
    class Lance(HeavyWeapon):
        name, title, look, turns_to_arm, repair_cost = "lance", "Ion lances", "beam", 1, 5

        def cost(self, world, tube, arming):
            return Energy(3, 3)

        def arming_refusal(self, tube, arming):
            return None

        def range_limits(self, tube):
            return 0, 10

        def damage_on(self, world, tube, distance, effective, roll):
            return 7

    HEAVY["lance"] = Lance()
    GUNS.add("lance")
    game = new_game(NEAR | {"ship.weapon_status": 1})
    game.world.add(SHIP, replace(game.world.get(SHIP, Weapons), mounts=(Mount("lance"),)))
    captain = with_a_bare_plan(stage, game).push("Lance +")
    assert ("Ion lances", "1 ready") in plan_in_words(game.world, SHIP, captain.game_ui.energy.plan)
    assert "ion lances" in warp_users(game.world, SHIP)
    assert captain.set_out().press("1", "enter").wait().column("damage", "attack", weapon="lance") == [7]


def test_a_new_device_has_its_energy_line_and_its_page_in_the_order_of_the_schedule(stage):
    @dataclass
    class Charge:
        left: int

    class HornLine(Line):
        name, about, defensive = "fog-horn", "It powers the horn.", True

        def most(self, world, unit):
            return 2

        def cost(self, world, unit, plan):
            return Energy(0, self.amount(plan))

        def apply(self, world, unit, plan):
            world.add(unit, Charge(self.amount(plan)))

    class Sounding(Offer):
        answered_by, equipment, fitted_with, line = (Engage, Wait), "Horn", Charge, HornLine

        def choices(self, world):
            return [Engage(MONSTER)]

        def objection(self, world, order):
            return None if world.get(self.unit, Charge).left else "The horn has no energy."

        def carry_out(self, world, order):
            world.get(self.unit, Charge).left -= 1
            world.emit("horn", target=order.target)

        def describe_choice(self, world, order, names):
            return f"Sound it at the {names[order.target]}"

    @system("horn", SpacePhase.LAUNCH, after="probe_launchers", asks=Sounding)
    class Horn(System):
        def process(self):
            for ship, _ in self.world.query(Starship):
                Sounding.make(self.world, ship)

    LINES[HornLine.name] = HornLine()
    schedule._cached_schedule.cache_clear()
    assert [kind for kind in after_the_moves() if kind in (Freezing, Sounding, ProbeLaunch)] == [
        ProbeLaunch,
        Sounding,
        Freezing,
    ]
    game = new_game(NEAR)
    assert defend(game.world, SHIP).equipment["fog-horn"] == 1
    captain = with_a_bare_plan(stage, game).push("Fog horn +").set_out().skip(2)
    captain.press("i").push("Horn...", "Sound it at the Dracolich", "Sound it at the Dracolich")
    assert captain.ui.notice == "The horn has no energy."
    assert captain.press("enter").wait().column("impulse", "horn", target=MONSTER) == [3]


def test_a_new_city_trait_has_a_line_on_the_card():
    @trait("thick_hide", game="city")
    class ThickHide:
        """It shrugs off small blows."""

        up_to: int

    @trait("howl", game="city")
    class Howl:
        at: tuple[str, ...]
        card_text = "Howls at {at}"

    @trait("bare")
    class Bare:
        pass

    table = Table()
    card = table.world.get(table.monster("bug", (5, 5)), Card)
    card = replace(card, traits=(*card.traits, ThickHide(3), Howl(("tanks", "jeeps")), Bare()))
    assert card_lines(card)[-3:] == ["Thick hide (up to 3): It shrugs off small blows", "Howls at tanks, jeeps", "Bare"]


class Riposte(FreeAttack):
    occasion = "riposte"

    def candidates(self, world):
        return [*(Attack(0, unit) for unit, _ in world.query(Card) if world.side_of(unit) != self.side), Hold()]

    def refusal(self, world, order):
        return None

    def obey(self, world, order):
        world.emit("riposte", chosen=getattr(order, "target", None))


@pytest.mark.parametrize(("enemies", "has_odds"), [(2, True), (10, False)])
def test_a_new_free_attack_shows_its_odds_unless_it_has_too_many_targets(stage, enemies, has_odds):
    table = Table(bystanders=False)
    bug, cars = table.monster("bug", (5, 5)), [table.army("car", (6, 4 + number)) for number in range(enemies)]
    table.next_round()
    table.world.decisions.insert(0, Riposte("monsters", bug))
    player = Commander(stage, Game(table.battle, SIDES, {}))
    assert ("Test 1: 55%" in player.ui.buttons or "Test 2: 55%" in player.ui.buttons) == has_odds
    assert [event["chosen"] for event in player.press("2").game.events if event["type"] == "riposte"] == [cars[1]]
