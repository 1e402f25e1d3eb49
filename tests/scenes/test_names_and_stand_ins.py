"""What a unit is called, and what it looks like when its card does not say."""

import pytest
from support.scenario_files import CITY, saved

import matinee
from matinee.models.catalogue import NAMES
from matinee.scenes.city.stand_ins import stand_in_for
from matinee.scenes.director.cameras import following
from matinee.scenes.director.takes import find_actor
from matinee.scenes.presentations import timeline_of
from matinee.systems.spawning import spawns_in
from matinee.systems.unit_names import numbered, unit_names


def test_a_number_is_skipped_if_it_would_give_another_units_name():
    names = numbered({1: "Riflemen", 2: "Riflemen", 3: "Riflemen 2"})
    assert names == {1: "Riflemen 1", 2: "Riflemen 3", 3: "Riflemen 2"}


def test_names_that_are_typed_alike_are_numbered():
    assert numbered({1: "Sea Beast", 2: "sea-beast"}) == {1: "Sea Beast 1", 2: "sea-beast 2"}


@pytest.mark.parametrize(
    ("source", "settings", "expected"),
    [
        ("manhattan", {"turn_limit": 1, "jeep.name": "Riflemen 2"}, {"Riflemen 2", "Riflemen 3", "Giant Ant 2"}),
        ("dracolich", {"turn_limit": 3, "squadron": "2 destroyer"}, {"Destroyer 1", "Destroyer 2", "Shuttle 2"}),
    ],
)
def test_every_name_in_the_commentary_is_shown_on_its_unit_and_can_be_followed(source, settings, expected):
    events = matinee.simulate(source, seed=1, settings=settings).to_dicts()
    names, timeline = unit_names(events), timeline_of(events)
    assert expected <= set(names.values())
    for unit, name in names.items():
        actor = find_actor(timeline, name)
        assert (actor.unit, actor.name) == (unit, name)
    assert following(actor, timeline, 16 / 9).view(timeline.duration / 2).fov > 0


@pytest.mark.parametrize(
    ("side", "size", "traits", "model"),
    [
        ("army", "medium", {}, "riflemen"),
        ("army", "small", {}, "riflemen"),
        ("army", "medium", {"transport": True}, "jeep"),
        ("army", "long", {}, "tank"),
        ("army", "large", {}, "tank"),
        ("army", "medium", {"monster": True}, "giant-ant"),
        ("monsters", "long", {"monster": True}, "giant-ant"),
    ],
)
@pytest.mark.filterwarnings("ignore")
def test_a_card_with_no_model_is_drawn_as_what_it_is(tmp_path, side, size, traits, model):
    card = {"name": "Plain", "hit_points": 5, "figure": {"cost": 1, "ac": 10, "speed": 4, "size": size}} | traits
    settings = {"cards.plain": card, f"warbands.{side}": "plain", "variants.allies": True, "turn_limit": 1}
    spawns = spawns_in(matinee.simulate(saved(tmp_path, CITY), seed=1, settings=settings).to_dicts())
    assert [stand_in_for(spawn) for spawn in spawns.values() if spawn["kind"] == "plain"] == [model]


@pytest.mark.parametrize("size", ["small", "medium", "long", "large", "huge"])
@pytest.mark.parametrize("side", ["army", "monsters"])
def test_in_a_log_from_the_first_release_only_the_monsters_side_gets_monsters(side, size):
    assert NAMES[stand_in_for({"side": side, "size": size})] == side
