"""These small scenarios have goals, and sides that do nothing unless a test orders it."""

from matinee import Battle
from matinee.city import Activate, Hold
from matinee.systems.city.rounds.activation import Acting
from matinee.systems.city.rounds.rounds import UnitChoice

MAP = ["xx" + "." * 18, "." * 20, "." * 9 + "##" + "." * 9, "." * 9 + "##" + "." * 9, "." * 20, "." * 18 + "xx"]


def street(army=("riflemen",), monsters=("giant-ant",), **keys):
    """The Army starts at (2, 0) and the monsters at (16, 4), unless `places` says otherwise."""
    places = [{"side": "army", "units": army, "at": [2, 0]}, {"side": "monsters", "units": monsters, "at": [16, 4]}]
    warbands = {"army": army, "monsters": monsters}
    table = {"game": "city", "title": "Street", "map": MAP, "points": 200, "warbands": warbands, "places": places}
    return table | {"army_corner": "north-west", "turn_limit": 15} | keys


def void(**keys):
    units = {
        "flagship": {"class": "mitrax-heavy-cruiser", "side": "ship", "at": [30, 12], "speed": 10},
        "dragon": {"class": "dracolich", "side": "dracolich", "at": [13, 21]},
    }
    return {"game": "space", "title": "Void", "units": units, "turn_limit": 12} | keys


def idle(battle, until=None):
    """Everyone holds, to the end or until a round begins."""
    while battle.decision and (until is None or battle.world.clock.turn < until):
        battle.give(Hold() if isinstance(battle.decision, Acting) else battle.options()[0])
    return battle


def act(battle, unit, order):
    """Everyone else holds until it is this unit's turn."""
    while not (isinstance(battle.decision, Acting) and battle.decision.unit == unit):
        if isinstance(battle.decision, UnitChoice) and Activate(unit) in battle.options():
            battle.give(Activate(unit))
        else:
            battle.give(Hold() if isinstance(battle.decision, Acting) else battle.options()[0])
    battle.give(order)
    if isinstance(battle.decision, Acting) and battle.decision.unit == unit:
        battle.give(Hold())


def started(scenario, seed=1, **more):
    return idle(Battle(scenario, seed=seed, **more), until=1)


def logged(battle, kind, *fields):
    events = [event for event in battle.world.events if event["type"] == kind]
    return [tuple(event[field] for field in fields) for event in events] if fields else events


def unit_of(battle, kind):
    return next(spawn["unit"] for spawn in logged(battle, "spawn") if spawn["kind"] == kind)


def row(y, first, last):
    return tuple((x, y) for x in range(first, last + (1 if last > first else -1), 1 if last > first else -1))
