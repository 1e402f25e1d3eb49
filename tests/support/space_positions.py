"""Several files of space tests start from these positions."""

from support.space_table import MONSTER, OTHER_PHOTON, PHOTON, SHIP, A, Table, ahead, dummy, monster, powered

from matinee.systems.space.components import Position
from matinee.systems.space.craft.shuttles import CraftLaunch
from matinee.systems.space.devices.displacement import Displacing
from matinee.systems.space.devices.transporters import DropShield, ShieldDrop
from matinee.systems.space.devices.webs import Web
from matinee.systems.space.orders import Arming, EnergyPlan, Engage, Scramble
from matinee.systems.space.weapons.direct_fire import Fire
from matinee.systems.space.weapons.mines import Lay, MineLaying
from matinee.systems.space.weapons.mounts import Shot

DEVICES = {"ship.displacer": True, "ship.stasis_field": True, "ship.web_spinner": True, "ship.armor": 200}
ARMED = EnergyPlan(tubes={0: Arming()})
BOMBS = {"ship.options.t_bombs": 2, "ship.options.large_mines": 1}
ONE_TRANSPORTER = powered(transporters=1)
CRAFT = 3
TWO_SHUTTLES = {"ship.hangar": ["shuttle"] * 2}
SHUTTLE = 3
BEARERS = {SHIP: "ship", MONSTER: "dracolich", SHUTTLE: "cards.shuttle"}


def with_devices(settings, plan=None):
    return Table(DEVICES | {"dracolich.heading": "D"} | settings, plan=plan)


def still_monster(distance, plan=None):
    table = with_devices({}, plan)
    table.world.get(MONSTER, Position).at = ahead(distance)
    return table


def throw(table, direction, hexes, at=None, target=MONSTER):
    table.order(Displacing, Engage(target), at, rolls=[1, direction + 1, hexes])


def spin_web(table, strength, *hexes, side="ship"):
    """With a second hex far off, if it needs one for an anchor."""
    strands = [*hexes, (99, 99)][: max(2, len(hexes))]
    table.world.create(Web(side, strands, spun_on=1, energy=strength * len(strands)))


def attacks_made(table):
    breaths = [("breath", *time) for time in table.times("spawn", role="plasma")]
    return breaths + sorted({(e["weapon"], e["turn"], e["impulse"]) for e in table.events("attack", unit=MONSTER)})


def clawed_once(plan=None):
    """On impulse 1. It retreats straight ahead from impulse 2."""
    table = with_devices(monster(ahead(1), "claws"), plan)
    table.step()
    table.roll(A + 1)
    return table


def shots(*slots):
    return Fire(tuple(Shot(slot, MONSTER) for slot in slots))


def spent(plan, settings=None):
    return Table(settings, plan=plan).column("spent", "energy")[0]


def with_one(weapon, distance, plan=ARMED, status=2):
    mounts = [{"type": weapon, "arc": "FP"}]
    table = Table({"ship.weapons": mounts, "dracolich.tail": False, "ship.weapon_status": status}, plan=plan)
    table.world.get(MONSTER, Position).at = ahead(distance)
    return table


def damage_of(weapon, distance, roll, plan=ARMED):
    table = with_one(weapon, distance, plan)
    table.fire(0, rolls=[roll])
    return sum(table.column("taken", "damage", unit=MONSTER))


def mined(settings, at=None, plan=ONE_TRANSPORTER, facing=0, **how):
    """A bomb is transported on impulse 1."""
    table = Table(BOMBS | settings, plan=plan)
    table.give(ShieldDrop, DropShield(facing))
    table.order(MineLaying, Lay(at=at or ahead(5), **how))
    return table


def plan_for(load):
    return EnergyPlan(tubes={PHOTON: load})


def loaded(load, distance):
    return Table(dummy(ahead(distance)), plan=EnergyPlan(tubes={PHOTON: load, OTHER_PHOTON: load}))


def with_reloads(settings=()):
    return Table(dummy(ahead(2)) | {"ship.options.drones": 4, "dracolich.hit_points": 1000} | dict(settings))


def breathed_from(at, settings=None, **how):
    table = Table(monster(at, "breath", moves=False) | {"dracolich.breath.range": 30} | (settings or {}), **how)
    table.step()
    return table


def launched(settings, speed=6, heading=A):
    table = Table(TWO_SHUTTLES | settings)
    table.order(CraftLaunch, Scramble(CRAFT, heading, speed), at=(1, 1))
    return table


def with_traits(bearer, settings=None, speed=0, **traits):
    """A second shuttle stays in the bay, where no trait may trouble the rules."""
    own = {f"{BEARERS[bearer]}.{key}": value for key, value in traits.items()}
    table = Table(
        dummy(ahead(3)) | {"ship.hangar": ["shuttle"] * 2, "units.dracolich.labs": 1} | own | (settings or {})
    )
    table.order(CraftLaunch, Scramble(SHUTTLE, A, speed), at=(1, 1))
    return table


def absorbed(table, by):
    return [each[by] for each in table.column("absorbed", "damage")]
