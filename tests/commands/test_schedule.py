"""`matinee schedule` prints the phases and systems in the order that they run."""

from support.command_line import EXAMPLES, matinee


def keys(status, text, errors):
    assert (status, errors) == (0, "")
    return [line.strip().removeprefix("- ") for line in text.splitlines() if line.strip().startswith("- ")]


def test_space_is_listed_in_the_order_of_its_sequence_of_play(command):
    listed = keys(*command("schedule dracolich"))
    order = ["new_turn", "energy_allocation", "new_impulse", "declare_fire", "lab_research", "turn_limit"]
    assert [key for key in listed if key in order] == order
    assert "new_round" not in listed


def test_a_house_rule_is_listed_next_to_the_system_that_it_names():
    """Its file declares a trait, so it is loaded in another process."""
    ended = matinee("schedule", "manhattan", "--rule", f"{EXAMPLES / 'house_rule.py'}:CatchBreath")
    listed = keys(ended.returncode, ended.stdout, ended.stderr)
    assert listed[listed.index("choose_unit") + 1] == "CatchBreath"


def test_an_unknown_scenario_gets_status_2_and_advice(command):
    status, _, errors = command("schedule manhatan")
    assert (status, "manhattan" in errors) == (2, True)
