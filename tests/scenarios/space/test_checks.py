import pytest
from support.space_table import laid_out, unit

from matinee.ecs.errors import MatineeError
from matinee.scenarios.loading import Draft, load_scenario


@pytest.mark.parametrize("key", ["drone.reconstitution", "wild-weasel.morale", "t-bomb.tail", "shuttle.pursuit"])
def test_a_trait_that_has_no_meaning_on_a_card_is_refused(key):
    settings = {"ship.hangar": ["shuttle"], "ship.options.t_bombs": 1}
    with pytest.raises(MatineeError, match=f"{key.split('.')[1]} has no meaning"):
        laid_out(settings | {f"cards.{key}": 5 if "reconstitution" in key else True})


def test_more_berths_on_a_ship_with_shuttles_are_not_called_meaningless():
    assert Draft("dracolich", {"ship.transport": 2}).checked().warnings == []
    without_craft = {"ship.transport": 2, "ship.hangar": False, "ship.boxes.shuttle": 0}
    (warning,) = Draft("dracolich", without_craft).checked().warnings
    assert "nothing on its side is a passenger" in warning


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
