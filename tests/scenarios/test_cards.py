import pytest

from matinee.ecs.errors import MatineeError
from matinee.ecs.saved_names import KINDS, NAMES
from matinee.ecs.traits import STATE_OF, TRAITS, Few, trait
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario


@pytest.fixture
def lucky():
    load_scenario("dracolich")  # the schema has been built by now

    @trait("lucky")
    class Lucky:
        rerolls: Few = 1

    yield Lucky
    del TRAITS["lucky"], STATE_OF[Lucky], KINDS["lucky"], NAMES[Lucky]


def test_a_card_takes_a_trait_that_was_declared_after_import(lucky):
    scenario = load_scenario("dracolich", {"ship.lucky": 3})
    assert [luck for _, (luck,) in Battle(scenario, "test", 1).world.query(lucky)] == [lucky(3)]
    assert type(scenario).model_validate(scenario.table()) == scenario
    assert load_scenario("manhattan", {"cards.tank.lucky": True}).setting().cards["tank"].trait(lucky) == lucky(1)


def test_such_a_trait_is_checked_like_ours(lucky):
    with pytest.raises(MatineeError, match=r"ship\.lucky.*100"):
        load_scenario("dracolich", {"ship.lucky": 101})
