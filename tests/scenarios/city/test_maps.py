from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario


def test_the_garden_and_the_shrine_each_replace_one_whole_random_building():
    scenario = load_scenario("manhattan", {"variants.garden": True, "variants.shrine": True})
    maps = set()
    for seed in range(6):
        start = Battle(scenario, "test", seed).world.events[0]
        maps.add(start["map"])
        garden, shrine = ({start["map"][y][x] for x, y in each["squares"]} for each in start["substitutions"])
        assert (garden, shrine) == ({"g"}, {"s", "o"})
        assert [len(each["squares"]) for each in start["substitutions"]] == [40, 40]
        assert "".join(start["map"]).translate(str.maketrans("gso", "###")) == "".join(scenario.map)
    assert len(maps) > 1


def test_a_map_loads_the_same_however_it_was_typed_and_saved(tmp_path):
    rows = load_scenario("manhattan").map
    typed = "\r\n".join(f"\t  {row.upper()}  " for row in rows)
    file = tmp_path / "mine.toml"
    file.write_bytes(f'\ufeffgame = "City"\r\ntitle = "Mine"\r\nmap = """\r\n\r\n{typed}\r\n  """\r\n'.encode())
    assert load_scenario(file).map == rows
