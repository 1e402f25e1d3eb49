"""Short battles in which a captain does one thing as soon as it can be done. Bots seldom get round to some."""

from functools import cache

from support.space_table import HOME, MONSTER, ahead, new_battle

from matinee.ecs.event_checks import as_json
from matinee.systems.space.craft.shuttles import Recover
from matinee.systems.space.devices.displacement import Displacing
from matinee.systems.space.devices.transporters import DropShield
from matinee.systems.space.devices.webs import Spin, Strengthen
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import Arming, EnergyPlan, Engage, Launch, Scramble
from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.mines import Lay
from matinee.systems.space.weapons.mounts import Shot

SLOW = {"dracolich.speed": 12}
DOZEN = "dreadnought, destroyer, plasma-cruiser, drone-carrier, pf-tender" + ", pf" * 6
LAUNCHERS = (9,)  # the plasma cruiser's largest
BOLTS = Fire(tuple(Shot(slot, MONSTER) for slot in LAUNCHERS))
# By name: the settings, each turn's plan, and which orders the captain jumps at.
PIECES = {
    "web": (
        {"ship.class": "web-spinner", "ship.speed": 8, "ship.heading": "D", "dracolich.at": ahead(22), **SLOW},
        [EnergyPlan(speed=4, equipment={"web": 26}), EnergyPlan(speed=0, equipment={"web": 26})],
        lambda order, now: (
            (isinstance(order, Spin) and now[0] == 1 and now[1] < 18)
            or (isinstance(order, Strengthen) and now > (1, 18))
        ),
    ),
    "stasis": (
        {"ship.class": "stasis-cruiser", "dracolich.at": ahead(14)},
        [EnergyPlan(equipment={"stasis": 1}), EnergyPlan()],
        lambda order, now: isinstance(order, Engage),
    ),
    "displacement": (
        {"ship.class": "displacement-cruiser", "dracolich.at": ahead(20)},
        [EnergyPlan(equipment={"displacer": 1})],
        lambda order, now: isinstance(order, Engage) and now > (1, 14),
    ),
    "weasel": (
        {"ship.ready_shuttles": "wild weasel", "dracolich.at": ahead(30)},
        [EnergyPlan(equipment={"wild-weasel": 1})],
        lambda order, now: isinstance(order, Scramble) and now == (1, 12),
    ),
    "mine": (
        {"ship.options.t_bombs": 1, "dracolich.at": ahead(22)},
        [EnergyPlan(equipment={"transporters": 1})],
        lambda order, now: (
            (isinstance(order, Lay) and order.at == ahead(4))
            or (isinstance(order, DropShield) and order.facing == 0 and now == (1, 1))
        ),
    ),
    "fighters": (
        {"ship.class": "drone-carrier", "dracolich.at": ahead(34)},
        [EnergyPlan(equipment={"tractors": 2})],
        lambda order, now: (
            (isinstance(order, Scramble) and order.heading == 0)
            or (isinstance(order, Engage) and now == (1, 8))
            or (isinstance(order, Recover) and now == (1, 14))
        ),
    ),
    "plasma": (
        {
            "ship.class": "plasma-cruiser",
            "dracolich.at": ahead(24),
            "dracolich.attacks": [{"weapon": "disruptor", "count": 2, "range": 8}],
        },
        [None],
        lambda order, now: isinstance(order, Launch) and now > (1, 8),
    ),
    "suicide shuttle": (
        {"ship.ready_shuttles": "suicide shuttle", "dracolich.at": ahead(20), "dracolich.tail": False},
        [EnergyPlan(equipment={"suicide-shuttle": 1})],
        lambda order, now: isinstance(order, Launch),
    ),
    "bolts": (
        {
            "ship.class": "plasma-cruiser",
            "dracolich.at": ahead(12),
            "dracolich.regeneration": 9,
            "dracolich.shields": 8,
        },
        [EnergyPlan(speed=2, speed_changes=((16, 4),), tubes=dict.fromkeys(LAUNCHERS, Arming())), EnergyPlan()],
        lambda order, now: isinstance(order, Fire) and now == (1, 9),
    ),
    "squadron": (
        {"squadron": DOZEN, "ship.speed": 10, "dracolich.at": ahead(24)},
        [None, None],
        lambda order, now: False,
    ),
}


@cache
def set_piece(name):
    """Its log. Where there is no plan, or nothing to jump at, the decision takes its default."""
    settings, plans, wanted = PIECES[name]
    start = {"year": 180, "ship.at": HOME, "ship.heading": "A", "ship.speed": 0, "ship.weapon_status": 3}
    battle = new_battle(1, start | settings | {"turn_limit": len(plans)})
    world = battle.world
    while decision := battle.next_decision():
        now = world.clock.turn, world.clock.impulse
        if isinstance(decision, Allocation):
            order = plans[now[0] - 1]
        else:
            choices = decision.choices(world) if isinstance(decision, Offer) else [BOLTS] * isinstance(decision, Firing)
            order = next((each for each in choices if wanted(each, now) and not decision.refusal(world, each)), None)
        if order and isinstance(decision, Displacing | Firing):  # so that it hits
            world.dice.scripted.append(1)
        battle.give(order or decision.default(world))
    return as_json(world.events)
