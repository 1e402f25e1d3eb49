"""Every weapon of either game has a value to the veteran, which shows in its being fired."""

from dataclasses import replace

import pytest
from support import city_table, space_table
from support.space_table import MONSTER, SHIP, ahead, monster

from matinee.bots.city.veteran import CityVeteran
from matinee.ecs.traits import TRAITS
from matinee.scenarios.loading import load_scenario
from matinee.systems.city.combat.arsenal import WEAPON_TRAITS, Arsenal, Weapon, arsenal_of
from matinee.systems.city.orders import Attack
from matinee.systems.space.energy.lines import Energy
from matinee.systems.space.weapons.heavy_weapon import GUNS, HEAVY, HeavyWeapon
from matinee.systems.space.weapons.mounts import Mount, Weapons

CITY_CARDS = load_scenario("manhattan").setting().cards
CITY_WEAPONS = {
    f"{kind} {weapon.name}": weapon for kind, card in CITY_CARDS.items() for weapon in arsenal_of(card).weapons
}


def fired_in_space(weapon):
    """List the shots and launches when a ship with only this weapon meets a monster that cannot kill it."""
    settings = {"ship.weapons": [{"type": "drone-rack" if weapon == "drone-rack" else "ph-1"}], "ship.armor": 500}
    settings |= {"dracolich.hit_points": 900, "dracolich.tail": False, "turn_limit": 5}
    table = space_table.Table(monster(ahead(15), "claws") | settings, start=False)
    table.world.add(SHIP, replace(table.world.get(SHIP, Weapons), mounts=(Mount(weapon),)))
    table.learn(200)
    space_table.play(table.battle)
    launches = table.events("spawn", launcher=SHIP, kind=weapon.removesuffix("-rack"))
    return table.events("attack", unit=SHIP, target=MONSTER, weapon=weapon) + launches


def is_used_in_the_city(weapon):
    table = city_table.Table()
    bug = table.monster("bug", (10, 10))
    target = table.army("car", (11 if weapon.mode == "melee" else 13, 10))
    table.world.add(bug, Arsenal((replace(weapon, standing=False),), (0,) if weapon.mode == "melee" else ()))
    return CityVeteran().choose(table.activate(bug).decision, table.world) == Attack(0, target)


class Trial(HeavyWeapon):
    """This weapon has no tactics of its own."""

    name = "trial"
    title = "Trials"
    look = "beam"
    turns_to_arm = 2
    repair_cost = 8

    def __init__(self, damage, best_range=1, hits_on=6):
        self.damage, self.best_range, self.hits_on = damage, best_range, hits_on

    def cost(self, world, tube, arming):
        return Energy(0, 3)

    def arming_refusal(self, tube, arming):
        return None

    def range_limits(self, tube):
        return 0, 20

    def damage_on(self, world, tube, distance, effective, roll):
        return self.damage * (roll <= self.hits_on)


@pytest.fixture
def declare(monkeypatch):
    """Declare a heavy weapon for one test only."""
    yield lambda weapon: (monkeypatch.setitem(HEAVY, weapon.name, weapon), GUNS.add(weapon.name))
    GUNS.discard(Trial.name)


@pytest.mark.parametrize("weapon", [*sorted(GUNS), "drone-rack"])
def test_the_veteran_fires_every_weapon_that_a_ship_can_mount(weapon):
    assert fired_in_space(weapon)


@pytest.mark.parametrize("name", CITY_WEAPONS)
def test_the_veteran_attacks_with_every_weapon_that_a_figure_carries(name):
    assert is_used_in_the_city(CITY_WEAPONS[name])


@pytest.mark.parametrize("key", WEAPON_TRAITS)
def test_every_trait_that_gives_a_weapon_is_on_a_card_and_so_is_tried(key):
    assert any(card.trait(TRAITS[key]) for card in CITY_CARDS.values())


def test_a_worthless_weapon_fails_the_check_in_space(declare):
    declare(Trial(damage=0))
    assert not fired_in_space("trial")


@pytest.mark.parametrize("mode", ["melee", "ranged", "special"])
def test_a_worthless_weapon_fails_the_check_in_the_city(mode):
    assert is_used_in_the_city(Weapon("trial", damage=5, mode=mode))
    assert not is_used_in_the_city(Weapon("trial", damage=0, mode=mode))


@pytest.mark.parametrize(("best_range", "hits_on"), [(1, 6), (5, 6), (12, 6), (4, 1)])
def test_a_new_heavy_weapon_is_armed_and_fired_at_its_best_range_even_at_long_odds(declare, best_range, hits_on):
    """The range can close by two hexes in an impulse, so the shot may have to be taken a hex early."""
    declare(Trial(9, best_range, hits_on))
    assert fired_in_space("trial")[0]["range"] in (best_range, best_range + 1)
