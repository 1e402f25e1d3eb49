"""`matinee schedule` prints the phases and systems in the order that they run."""

from support.command_line import EXAMPLES, matinee


def keys(*arguments):
    ended = matinee("schedule", *arguments)
    assert (ended.returncode, ended.stderr) == (0, "")
    return [line.strip().removeprefix("- ") for line in ended.stdout.splitlines() if line.strip().startswith("- ")]


def test_space_is_listed_in_the_order_of_its_sequence_of_play():
    listed = keys("dracolich")
    order = ["new_turn", "energy_allocation", "new_impulse", "declare_fire", "lab_research", "turn_limit"]
    assert [key for key in listed if key in order] == order
    assert "new_round" not in listed


def test_a_house_rule_is_listed_next_to_the_system_that_it_names():
    listed = keys("manhattan", "--rule", f"{EXAMPLES / 'house_rule.py'}:CatchBreath")
    assert listed[listed.index("choose_unit") + 1] == "CatchBreath"


def test_an_unknown_scenario_gets_status_2_and_advice():
    ended = matinee("schedule", "manhatan")
    assert (ended.returncode, "manhattan" in ended.stderr) == (2, True)
