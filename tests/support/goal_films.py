"""These battles have goals, latecomers and dialogue. Nobody fights unless a goal needs it, so each ends as planned."""

from functools import cache

from support.goal_battles import act, idle, logged, row, started, street, unit_of, void

from matinee import simulate
from matinee.city import Move
from matinee.rules import HouseRule, bring_in
from matinee.scenes.presentations import timeline_of

LINE = "Hold {fast}, [b]lads[/b]! " + "The tanks are on their way, and we shall not give up this corner. " * 2 + "Out."
HOLD = {
    "place": "Brooklyn",
    "year": 1954,
    "side_names": {"army": "National {Guard}"},
    "objectives": [
        {"side": "army", "kind": "hold", "area": [[2, 0], [3, 0]], "turns": 3},
        {"side": "monsters", "kind": "destroy", "units": ["tank"], "optional": True},
    ],
    "reinforcements": [
        {"side": "army", "turn": 2, "units": ["tank", "jeep"], "at": [5, 4]},
        {"side": "monsters", "turn": 3, "units": ["mantis"]},
    ],
    "triggers": [{"turn": 2, "speaker": "Riflemen", "say": LINE}, {"turn": 2, "say": "Over."}],
}
SURVIVE = {
    "side_names": {"ship": "Third Fleet"},
    "objectives": [
        {"side": "ship", "kind": "survive", "turns": 2, "units": ["flagship"]},
        {"side": "ship", "kind": "hold", "area": [[34, 8]], "within": 1, "turns": 2, "optional": True},
    ],
    "reinforcements": [
        {"side": "ship", "turn": 2, "units": ["mitrax-heavy-cruiser"], "at": [60, 2]},
        {"side": "dracolich", "turn": 2, "units": ["dracolich"], "at": [2, 60]},
    ],
    "triggers": [{"turn": 2, "speaker": "flagship", "say": LINE}],
}


def _escort():
    goal = {"side": "army", "kind": "escort", "units": ["civilians"], "area": [[5, 0], [5, 1]]}
    battle = started(street(army=("civilians", "riflemen"), objectives=[goal]))
    act(battle, unit_of(battle, "civilians"), Move(row(0, 2, 5)))
    return battle


class Brood(HouseRule):
    """Monsters of each way of getting about come in just as the first blow lands."""

    after = "wounding"

    def process(self):
        if not logged(self, "reinforcements"):
            bring_in(self.world, "monsters", "sea-beast", "burrower", "dracolich")


def in_mid_turn():
    battle = street(army=("tank",), monsters=("mantis",), turn_limit=3)
    return simulate(battle, seed=1, rules=[Brood]).to_dicts()


BATTLES = {
    "hold": lambda: idle(started(street(**HOLD))),
    "escort": _escort,
    "survive": lambda: idle(started(void(**SURVIVE))),
}


@cache
def events(name):
    return BATTLES[name]().world.events


@cache
def timeline(name):
    return timeline_of(events(name))
