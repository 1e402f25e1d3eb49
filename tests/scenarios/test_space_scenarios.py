import pytest
from space_table import unit

from matinee.ecs.errors import MatineeError
from matinee.scenarios.loading import load_scenario
from matinee.scenarios.tables import dotted


def test_the_default_has_the_published_figures():
    settings = load_scenario("dracolich").main_settings()
    figures = [settings[f"dracolich.{key}"] for key in ("hit_points", "data_required", "tail_targets")]
    assert (figures, settings["year"], settings["turn_limit"]) == ([150, 200, 3], 170, 60)


def test_the_ancient_dracolich_differs_only_by_the_scenarios_own_variations():
    young, old = (dict(dotted(load_scenario(name).model_dump())) for name in ("dracolich", "dracolich-ancient"))
    changed = {key.removeprefix("units.dracolich.") for key in young if young[key] != old[key]}
    looks = {"title", "tagline", "name", "scale"}
    assert changed - looks == {"hit_points.maximum", "reconstitution.data_required", "tail.targets"}


def test_a_hex_and_a_weapon_status_may_be_given_as_printed():
    ship = load_scenario("dracolich", {"ship.at": "0619", "ship.weapon_status": "III"}).units["ship"]
    assert (ship.at, ship.weapon_status) == ((6, 19), 3)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"ship.class": "drone"}, "launched, but not set up"),
        ({"ship.class": "shuttle", "ship.speed": 6}, "the ship side needs a ship"),
        ({"units.boat": unit("shuttle", "ship", (1, 1), speed=7)}, "6 at most"),
        ({"ship.speed": 32}, "31 at most"),
        ({"ship.pursuit": True}, "not both"),
        ({"ship.claws": True}, "claws needs pursuit"),
        ({"ship.shields": False}, "starship needs shields"),
        ({"ship.shields": [9, 9]}, "six numbers"),
        ({"dracolich.hit_points": False}, "needs hit_points or boxes"),
        ({"dracolich.breath.torpedo": "shuttle"}, "not a seeking weapon; choose from .*drone, .*plasma-g"),
        ({"ship.weapons": [{"type": "ph-1", "arc": "up"}]}, "no firing arc"),
    ],
)
def test_a_unit_that_could_not_play_is_refused(settings, message):
    with pytest.raises(MatineeError, match=message):
        load_scenario("dracolich", settings)
