"""An answer that is derived from components is kept exactly until one of those comes or goes."""

from inspect import signature

from matinee import Battle
from matinee.ecs.derived import derived, derived_for_each
from matinee.ecs.dice import Dice
from matinee.ecs.store import DERIVED_FROM
from matinee.ecs.world import Clock, Setting, Side, World
from matinee.systems.components import Dormant, Wounds


@derived(Side, Dormant)
def awake(world):
    return [unit for unit, _ in world.query(Side) if not world.has(unit, Dormant)]


@derived_for_each(Side)
def members(world, name):
    return [unit for unit, (side,) in world.query(Side) if side.name == name]


def world_of(*sides):
    world = World(Setting(("a", "b"), 10, {}), None, Clock(), Dice(1))
    for side in sides:
        world.create(Side(side))
    return world


def test_an_answer_is_kept_while_other_components_come_and_go():
    world = world_of("a", "b")
    first = awake(world), members(world, "a")
    world.add(1, Wounds())
    world.delete(world.create(Wounds()))
    assert awake(world) is first[0]
    assert members(world, "a") is first[1]


def test_an_answer_follows_every_kind_of_change_to_its_components():
    world = world_of("a", "b")
    changes = [
        (lambda: None, [1, 2], [1]),
        (lambda: world.add(1, Dormant()), [2], [1]),
        (lambda: world.create(Side("a")), [2, 3], [1, 3]),
        (lambda: world.discard(1, Dormant), [1, 2, 3], [1, 3]),
        (lambda: world.add(2, Side("a")), [1, 2, 3], [1, 2, 3]),
        (lambda: world.delete(1), [2, 3], [2, 3]),
    ]
    for change, all_awake, of_side_a in changes:
        change()
        assert (awake(world), members(world, "a")) == (all_awake, of_side_a)


def test_a_clone_has_answers_of_its_own_and_going_back_forgets_later_ones():
    world = world_of("a", "b")
    earlier = world.clone()
    world.add(1, Dormant())
    assert (awake(world), awake(earlier)) == ([2], [1, 2])
    world.go_back_to(earlier)
    assert awake(world) == [1, 2]


class Reader:
    """This stands in for a world, and notes the kinds of component that are read. It has no clock or resources."""

    def __init__(self, world):
        self.world, self.setting, self.answers, self.kinds = world, world.setting, {}, set()

    def query(self, *kinds):
        self.kinds.update(kinds)
        return self.world.query(*kinds)

    def find(self, unit, kind):
        self.kinds.add(kind)
        return self.world.find(unit, kind)

    get = find

    def has(self, unit, kind):
        return self.find(unit, kind) is not None

    def side_of(self, unit):
        return self.find(unit, Side).name


def check_answers(world):
    for function, kept in list(world.answers.items()):
        is_for_each = len(signature(function).parameters) > 1
        for keys, answer in [((key,), each) for key, each in kept.items()] if is_for_each else [((), kept)]:
            reader = Reader(world)
            assert function(reader, *keys) == answer, function
            assert [kind for kind in reader.kinds if function not in DERIVED_FROM.get(kind, ())] == [], function


def test_every_derived_function_of_the_rules_and_the_bots_names_all_that_it_reads():
    checked = set()
    for name in ("dracolich", "manhattan"):
        battle = Battle(name, seed=1)
        while battle.decision:
            if len(battle.world.events) % 16 == 0 or battle.world.answers.keys() - checked:
                check_answers(battle.world)
                checked.update(battle.world.answers)
            battle.step()
    declared = {function for functions in DERIVED_FROM.values() for function in functions}
    assert {function for function in declared - checked if function.__module__ != __name__} == set()
