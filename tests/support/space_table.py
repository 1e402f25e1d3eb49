"""A table to lay a position out on and play impulse by impulse, with scripted dice."""

from dataclasses import dataclass, replace

import pytest
from support.declared_events import assert_declared

from matinee.bots.built_in import make_bot
from matinee.bots.space.veteran import SpaceAdviser
from matinee.ecs.blows import Blow
from matinee.ecs.decisions import Decision
from matinee.ecs.errors import IllegalOrderError
from matinee.ecs.phases import Phase, System, system
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario
from matinee.scenarios.space.scenario import SpaceScenario
from matinee.systems.reconstitution import Studied
from matinee.systems.space.components import Motion, Position
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.orders import EnergyPlan, Wait
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.schedule import IMPULSE, SEQUENCE
from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.mounts import Shot

SHIP = 1
MONSTER = 2
A, B, C, D, E, F = range(6)
HOME = (20, 20)

# The tests' own cruiser, so that refitting the real one moves no expected value. It has 34 power and no armor.
FRONT, LEFT, RIGHT, PH_2, PH_3, PHOTON, OTHER_PHOTON, RACK = range(8)
MOUNTS = ["ph-1 FH", "ph-1 LF+L", "ph-1 RF+R", "ph-2 ALL", "ph-3 ALL", "photon FA", "photon FA", "drone-rack ALL"]
BOXES = {
    **{"left_warp": 15, "right_warp": 15, "impulse": 4, "battery": 4, "forward_hull": 12, "aft_hull": 4},
    **{"lab": 4, "probe": 1, "bridge": 2, "emergency_bridge": 2, "auxiliary_control": 2, "transporter": 3},
    **{"tractor": 2, "shuttle": 4, "excess_damage": 6},
    **{"sensor": [6, 6, 5, 3, 1, 0], "scanner": [0, 0, 1, 3, 5, 9], "damage_control": [4, 4, 2, 2, 2, 0]},
}
TEST_CRUISER = {
    "name": "Test cruiser",
    "model": "cruiser",
    "starship": True,
    "helm": {"turn_class": "D"},
    "shields": [30, 24, 20, 20, 20, 24],
    "probes": True,
    "weapons": [dict(zip(("type", "arc"), mount.split(), strict=True)) for mount in MOUNTS],
    "boxes": BOXES,
    "hangar": [],
}


def powered(speed=0, **lines):
    """A plan with these lines of equipment."""
    return EnergyPlan(speed=speed, equipment={name.replace("_", "-"): amount for name, amount in lines.items()})


def ahead(hexes):
    return HOME[0], HOME[1] - hexes


def unit(kind, side, at, **figures):
    return {"class": kind, "side": side, "at": at, "heading": "A", **figures}


def monster(at, *attacks, moves=True):
    """Settings for a Dracolich that has only the attacks named."""
    lacking = {f"dracolich.{attack}": False for attack in ("breath", "eyes", "claws") if attack not in attacks}
    return {"dracolich.at": at, **lacking, **({} if moves else {"dracolich.speed": 0})}


def dummy(at):
    """Settings for a Dracolich that sits there and takes it."""
    return monster(at, moves=False)


@dataclass(frozen=True)
class _Pause(Decision):
    answered_by = (Wait,)

    def candidates(self, world):
        return [Wait()]

    def refusal(self, world, order):
        return None

    def obey(self, world, order):
        pass


class _TestPhase(Phase):
    PAUSE = "The test looks at the table."


@system("pause", _TestPhase.PAUSE)
class _Pausing(System):
    def process(self):
        self.world.ask(_Pause("ship"))


def _with_pauses(steps):
    """Give the real sequence of play, with a stop before impulse 1 and after every impulse."""
    for step in steps:
        if step is SpacePhase.ENERGY or step is IMPULSE[-1]:
            yield from (step, _TestPhase.PAUSE)
        else:
            yield step if isinstance(step, Phase) else replace(step, steps=list(_with_pauses(step.steps)))


class _PausedScenario(SpaceScenario):
    (sequence,) = _with_pauses([SEQUENCE])


_LOADED = {}


def laid_out(settings=None):
    """The scenario with the test cruiser in it. Loading is slow, so each is kept."""
    ship = {"cards.test-cruiser": TEST_CRUISER, "ship.class": "test-cruiser", "ship.at": HOME, "ship.heading": "A"}
    settings = settings or {}
    if (key := repr(settings)) not in _LOADED:
        far_off = {} if "dracolich.at" in settings else dummy(ahead(200))
        _LOADED[key] = load_scenario("dracolich", ship | {"ship.speed": 0} | far_off | settings)
    return _LOADED[key]


class Table:
    """The test cruiser at HOME, heading A. Unless told otherwise it keeps its speed, flies straight and holds fire."""

    def __init__(self, settings=None, *, plan=None, start=True):
        self.battle = Battle(_PausedScenario.model_construct(**dict(laid_out(settings))), "test", seed=1)
        self.world = self.battle.world
        if plan:
            self.give(Allocation, plan)
        if start:
            self.run_to(1, 0)

    @property
    def now(self):
        return self.world.clock.turn, self.world.clock.impulse

    def roll(self, *dice):
        self.world.dice.scripted.extend(dice)

    def run_to(self, turn, impulse, orders=None):
        """To the end of that impulse; 0 is just after energy allocation. `orders` stand for kinds of decision."""
        while decision := self.battle.next_decision():
            if isinstance(decision, _Pause) and self.now >= (turn, impulse):
                return
            if type(decision) in (orders or {}):
                self.battle.give(orders[type(decision)])
            else:
                self._pass(decision)

    def step(self, impulses=1):
        turn, impulse = divmod(self.world.clock.tick + impulses - 1, 32)
        self.run_to(turn + 1, impulse + 1)

    def until(self, kind):
        while not isinstance(decision := self.battle.next_decision(), kind):
            assert decision, f"the battle ended without asking for {kind.__name__}"
            self._pass(decision)
        return decision

    def give(self, kind, order):
        self.until(kind)
        self.battle.give(order)

    def order(self, kind, order, at=None, rolls=()):
        """On an impulse, given as (turn, impulse), or else at the next chance; and on to the end of that impulse."""
        if at:
            self.run_to(at[0], at[1] - 1)
        self.until(kind)
        assert at in (None, self.now), f"{kind.__name__} was first asked on {self.now}"
        self.roll(*rolls)
        self.battle.give(order)
        self.run_to(*self.now)

    def asked(self, kind, until):
        """The times at which a decision is asked for, up to the end of an impulse."""
        times = []
        while (decision := self.battle.next_decision()) and not (isinstance(decision, _Pause) and self.now >= until):
            times += [self.now] * isinstance(decision, kind)
            self._pass(decision)
        return times

    def newest(self):
        return self.events("spawn")[-1]["unit"]

    def refuses(self, kind, order, reason):
        """The order raises with that reason, and nothing changes."""
        self.until(kind)
        before = snapshot(self.world)
        with pytest.raises(IllegalOrderError, match=reason):
            self.battle.give(order)
        assert snapshot(self.world) == before

    def next_turn(self, plan=None):
        if plan:
            self.give(Allocation, plan)
        self.run_to(self.now[0] + (not plan), 0)

    def fire(self, *slots, rolls=(), target=MONSTER, **how):
        """At the next chance, and on to the end of that impulse."""
        self.give(Firing, Fire(tuple(Shot(slot, target, **how) for slot in slots)))
        self.roll(*rolls)
        self.run_to(*self.now)

    def hit_later(self, target, amount, *, facing=0, bearing=None, skips=()):
        source = SHIP if target == MONSTER else MONSTER
        self.world.blows.append(Blow(source, target, "test", amount, facing, bearing, skips))

    def hit(self, target, amount, *, rolls=(), **how):
        """Land a blow in the next impulse, and play that impulse."""
        self.hit_later(target, amount, **how)
        self.roll(*rolls)
        self.step()

    def internals(self, *totals, bearing=None):
        """One volley inside the ship, a point for each total of two dice. Gives the boxes that it destroyed."""
        dice = [die for total in totals for die in (total // 2, total - total // 2)]
        self.hit(SHIP, len(totals), bearing=bearing, skips=("shield", "armor"), rolls=dice)
        return [event["box"] for event in self.events("internal")[-len(totals) :]]

    def learn(self, points):
        self.world.get(MONSTER, Studied).data["ship"] = points

    def at(self, unit):
        return self.world.get(unit, Position).at

    def heading(self, unit):
        return self.world.get(unit, Position).heading

    def events(self, kind, /, **fields):
        assert_declared("space", kind, *fields)
        return [e for e in self.world.events if e["type"] == kind and all(e.get(k) == v for k, v in fields.items())]

    def column(self, field, kind, /, **fields):
        return [event[field] for event in self.events(kind, **fields)]

    def times(self, kind, /, **fields):
        return [(event["turn"], event["impulse"]) for event in self.events(kind, **fields)]

    def _pass(self, decision):
        if isinstance(decision, Allocation):
            self.battle.give(EnergyPlan(speed=self.world.get(decision.unit, Motion).speed))
        else:
            self.battle.give(decision.default(self.world))


def snapshot(world):
    """All of a world's state, as text to compare."""
    units = [parts and sorted(map(repr, parts)) for parts in world.snapshot()]
    dice = world.dice._stream.getstate()
    return repr((units, world.clock, world.place, world.decisions, world.blows, world.events, dice))


def play(battle, bot="veteran", seed=0):
    """To the end, with one kind of bot on both sides. Gives the log. The "adviser" is the veteran of play."""
    bots = {
        side: SpaceAdviser() if bot == "adviser" else make_bot(bot, "space", side, seed)
        for side in battle.scenario.sides
    }
    while decision := battle.next_decision():
        battle.give(bots[decision.side].choose(decision, battle.world))
    return battle.world.events


def new_battle(seed, settings=None, name="dracolich"):
    return Battle(load_scenario(name, settings), name, seed)
