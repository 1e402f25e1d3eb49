import gc

import esper

from matinee.ecs.dice import Dice
from matinee.ecs.phases import Phase, System, system
from matinee.ecs.schedule import Part, Runner, Schedule, When, While
from matinee.ecs.world import Clock, Setting, Side, World
from matinee.systems.components import Wounds


def empty_world():
    return World(Setting(("a", "b"), 10, {}), None, Clock(), Dice(1))


def test_queries_come_in_the_order_of_ids_whatever_the_history():
    world = empty_world()
    units = [world.create(Side("a")) for _ in range(40)]
    for unit in units[::-3]:
        world.add(unit, Wounds())
    assert [unit for unit, _ in world.query(Wounds, Side)] == sorted(units[::-3])


def test_a_deleted_unit_is_gone_at_once():
    world = empty_world()
    unit = world.create(Side("a"))
    assert world.query(Side)
    world.delete(unit)
    assert (world.query(Side), world.exists(unit), world.find(unit, Side)) == ([], False, None)


def test_a_clone_is_apart_and_hands_out_the_same_ids():
    world = empty_world()
    kept, dead = world.create(Wounds(1)), world.create(Wounds())
    world.delete(dead)
    twin = world.clone()
    twin.get(kept, Wounds).taken = 9
    assert world.get(kept, Wounds).taken == 1
    assert twin.create(Wounds()) == world.create(Wounds()) == 3


def test_a_dropped_world_is_freed():
    gc.collect()
    before = set(esper.list_worlds())
    world = empty_world()
    assert len(set(esper.list_worlds()) - before) == 1
    del world
    assert set(esper.list_worlds()) == before


def test_a_schedule_repeats_and_skips():
    phases = Phase("Phases", "TICK SHOUT STOP")

    @system("tick", phases.TICK)
    class Tick(System):
        def process(self):
            self.world.clock.turn += 1

    @system("shout", phases.SHOUT)
    class Shout(System):
        def process(self):
            self.world.emit("shout")

    @system("stop", phases.STOP)
    class Stop(System):
        def process(self):
            self.world.over = True

    world = empty_world()
    on_even_turns = When(lambda world: world.clock.turn % 2 == 0, [phases.SHOUT])
    steps = [While(lambda world: world.clock.turn < 5, [phases.TICK, on_even_turns]), phases.STOP]
    Runner(Schedule(Part("game", steps)), world).run()
    assert world.events == [{"type": "shout", "turn": 2}, {"type": "shout", "turn": 4}]


def test_a_condition_that_needs_a_component_is_tried_only_while_a_unit_has_one():
    phases, tried = Phase("Phases", "TICK HEAL STOP"), []

    @system("tick", phases.TICK)
    class Tick(System):
        def process(self):
            self.world.clock.turn += 1
            if self.world.clock.turn == 2:
                self.world.create(Wounds())

    @system("heal", phases.HEAL)
    class Heal(System):
        def process(self):
            self.world.emit("heal")
            self.world.delete(1)

    @system("stop", phases.STOP)
    class Stop(System):
        def process(self):
            self.world.over = self.world.clock.turn == 4

    def is_anyone_hurt(world):
        tried.append(world.clock.turn)
        return bool(world.query(Wounds))

    world, steps = empty_world(), [phases.TICK, When(is_anyone_hurt, [phases.HEAL], needs=Wounds), phases.STOP]
    Runner(Schedule(Part("game", [While(lambda world: True, steps)])), world).run()
    assert (tried, world.events) == ([2], [{"type": "heal", "turn": 2}])


def test_a_query_keeps_up_with_units_that_come_and_go_and_leaves_its_old_answers_alone():
    world = empty_world()
    first = world.create(Side("a"), Wounds(1))
    before = world.query(Wounds, Side)
    world.create(Side("b"))
    third = world.create(Side("b"), Wounds(3))
    both = world.query(Wounds, Side)
    world.delete(first)
    assert world.query(Wounds, Side) == [(third, (Wounds(3), Side("b")))]
    assert (before, len(both)) == ([(first, (Wounds(1), Side("a")))], 2)
    world.discard(third, Wounds)
    assert world.query(Wounds, Side) == []
