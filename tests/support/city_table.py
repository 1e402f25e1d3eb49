"""A table for trying one city rule at a time: figures put down by hand, and every die scripted."""

from itertools import count, pairwise
from typing import ClassVar

import pytest
from support.declared_events import assert_declared

from matinee.boards.lines import straight_path
from matinee.boards.squares import block
from matinee.bots.built_in import make_bot
from matinee.ecs.errors import IllegalOrderError
from matinee.ecs.schedule import Part, While
from matinee.ecs.world import Side
from matinee.scenarios.battle import Battle
from matinee.scenarios.cards import CardFile, derived
from matinee.scenarios.city.scenario import CityScenario
from matinee.systems.city.components import SPANS, Activation, Deployment, Place
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Attack, Hold
from matinee.systems.city.rounds.activation import Acting
from matinee.systems.city.rounds.rounds import Activate, GoFirst, Round, UnitChoice
from matinee.systems.city.rounds.set_up import deploy, figure_of
from matinee.systems.city.schedule import ROUND
from matinee.systems.components import Wounds
from matinee.systems.victory import battle_goes_on


def _card(size="medium", speed=6, **traits):
    figure = {"cost": 5, "ac": 15, "speed": speed, "size": size}
    return {"name": "Test", "model": "riflemen", "figure": figure, "hit_points": 100, "level": 2} | traits


def line(name, damage, **more):
    return {"name": name, "bonus": 5, "damage": damage} | more


# Everything has AC 15, level 2, 100 hit points and +5 to hit, so that no test depends on the balance of our cards.
GUN = line("gun", 10)
CLAWS = [line("claw", 10), line("claw", 10)]
CARDS = {
    "soldier": _card(ranged=[GUN, GUN], melee=[line("bayonet", 5)], passenger=True, low_profile=True),
    "car": _card(ranged=[GUN], transport=True, low_profile=True),
    "truck": _card("long", ranged=[GUN], transport=True),
    "bug": _card(melee=CLAWS, monster=True),
    "brute": _card("large", melee=CLAWS, monster=True),
    "titan": _card("huge", melee=CLAWS, monster=True),
}
HIT = 19
MISS = 2


def streets(marks=None, width=30, height=20):
    """An open map with the Army's exit in the north-west, and letters on some squares or rectangles."""
    letters = {(0, 0): "x", (width - 1, height - 1): "x"}
    for letter, places in (marks or {}).items():
        for place in places:
            left, top, right, bottom = place if len(place) == 4 else place * 2
            letters |= {(x, y): letter for x in range(left, right + 1) for y in range(top, bottom + 1)}
    return ["".join(letters.get((x, y), ".") for x in range(width)) for y in range(height)]


def path(*waypoints):
    return (waypoints[0], *(square for a, b in pairwise(waypoints) for square in straight_path(a, b)[1:]))


class _AlreadySetUp(CityScenario):
    sequence: ClassVar = Part("round", [While(battle_goes_on, ROUND)])


class _NoMoreDice:
    def random(self):
        raise AssertionError("the rules rolled a die that the test did not expect")


class Table:
    """Each side has a bystander off the board, which keeps the battle and the round from ending."""

    def __init__(self, marks=None, bystanders=True, **settings):
        written = {"game": "city", "title": "Test", "points": 5, "map": streets(marks), "cards": CARDS} | settings
        self.cards = _AlreadySetUp.resolved(written)["cards"]
        self.battle = Battle(_AlreadySetUp.model_validate(written | {"cards": self.cards}), "test", seed=0)
        self.world = self.battle.world
        self.world.dice._stream = _NoMoreDice()
        self.world.resource(Deployment).corners = {"army": "north-west", "monsters": "south-east"}
        for side in ("army", "monsters") if bystanders else ():
            self.world.create(Side(side))
        self.latest = []

    def put(self, side, kind, at, rear=None, aboard=None, wounds=0, **changes):
        self.world.setting.cards[kind] = CardFile.model_validate(derived(kind, changes, self.cards)).card(kind)
        squares = (at, rear) if rear else block(at, SPANS[figure_of(self.world, kind).size])
        unit = deploy(self.world, kind, side, squares, aboard)
        self.world.get(unit, Wounds).taken = wounds
        return unit

    def army(self, kind, at, rear=None, **changes):
        return self.put("army", kind, at, rear, **changes)

    def monster(self, kind, at, **changes):
        return self.put("monsters", kind, at, **changes)

    def passenger(self, transport, kind="soldier", **changes):
        return self.put("army", kind, self.squares(transport)[0], aboard=transport, **changes)

    def squares(self, unit):
        return self.world.get(unit, Place).squares

    @property
    def decision(self):
        return self.battle.next_decision()

    def is_acting(self, unit):
        return self.decision == Acting(self.world.side_of(unit), unit)

    def give(self, order, *dice):
        """Give an order, and play on until the next decision. All the dice must be used."""
        before = len(self.world.events)
        self.world.dice.scripted.extend(dice)
        self.battle.give(order)
        self.battle.next_decision()
        assert not self.world.dice.scripted, "the rules did not roll all the dice that the test expected"
        self.latest = self.world.events[before:]
        return self

    def refusal(self, order):
        before = len(self.world.events)
        with pytest.raises(IllegalOrderError) as refused:
            self.battle.give(order)
        assert len(self.world.events) == before
        return str(refused.value)

    def allows(self, order):
        return self.decision.refusal(self.world, order) is None

    def next_round(self, *dice):
        """Whoever has not activated is passed over. The dice are for the end of this round."""
        self._finish_turn()
        before = len(self.world.events)
        self.world.decisions.clear()
        self.world.provide(Activation())
        self.world.resource(Round).waiting = {"army": [], "monsters": []}
        self.world.dice.scripted.extend((*dice, 20, 1))
        if self.decision:
            self.give(GoFirst())
        self.latest = self.world.events[before:]
        return self

    def activate(self, unit, *dice):
        """Out of turn if need be, and in a new round if it has activated in this one."""
        self._finish_turn()
        if unit not in self.world.resource(Round).waiting.get(side := self.world.side_of(unit), []):
            self.next_round()
        self.world.resource(Round).left = 2
        self.world.decisions[:] = [UnitChoice(side)]
        return self.give(Activate(unit), *dice)

    def _finish_turn(self):
        if self.world.decisions and isinstance(self.decision, Acting):
            self.give(Hold())

    def move(self, unit, *waypoints, dice=()):
        return self.give(Move(path(self.squares(unit)[0], *waypoints)), *dice)

    def attack(self, unit, target, *dice, slot=0):
        """Activate and attack, and return the attack's event."""
        return self.activate(unit).give(Attack(slot, target), *dice).one("attack")

    def all(self, kind):
        """The events of one type that the last order brought about."""
        assert_declared("city", kind)
        return [event for event in self.latest if event["type"] == kind]

    def one(self, kind):
        (event,) = self.all(kind)
        return event

    def story(self):
        return [event["type"] for event in self.latest]


def has(event, **fields):
    assert {key: event[key] for key in fields} == fields


def play(battle, seed, army="veteran", monsters="veteran", orders=None):
    """Let bots play a battle out, or only give some number of orders."""
    bots = {"army": make_bot(army, "city", "army", seed), "monsters": make_bot(monsters, "city", "monsters", seed)}
    for _ in count() if orders is None else range(orders):
        if (decision := battle.next_decision()) is None:
            break
        battle.give(bots[decision.side].choose(decision, battle.world))
    return battle.world.events
