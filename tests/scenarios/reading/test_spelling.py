from support.scenario_files import CITY, FIXTURES, changed, saved

from matinee.commands.options import pairs
from matinee.scenarios.loading import load_scenario


def test_the_last_of_several_spellings_counts():
    typed = ["dracolich.hit_points=10", "Dracolich.Hit-Points=20", "dracolich.hit_points=30"]
    assert load_scenario("dracolich", pairs("--set", typed, "")).units["dracolich"].hit_points.maximum == 30


def test_a_file_reads_the_same_however_it_was_typed_and_saved(tmp_path):
    typed = changed(
        CITY,
        ('game = "city"', 'Game = "CITY"'),
        ("time_of_day", '"Time of day"'),
        ('"night"', '"Night "'),
        ("[warbands]", "[WarBands]"),
        ('"2 giant-toad"', '"2 \N{MULTIPLICATION SIGN} Giant Toad"'),
        ("[cards.giant-toad]", '[Cards."Giant Toad"]'),
        ('like = "riflemen"', 'Like = "Riflemen"'),
        ("hit_points", "Hit-Points"),
        ('"large"', '"LARGE"'),
        ('"ooze"', '"Ooze"'),
        ('{ name = "tongue"', '{ Name = "tongue"'),
    )
    typed = "\ufeff" + "".join(f"  {line} \t\r\n" for line in typed.splitlines())
    assert load_scenario(saved(tmp_path, typed)) == load_scenario(FIXTURES / "version-1-city.toml")
