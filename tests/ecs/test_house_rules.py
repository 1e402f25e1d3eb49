"""A house rule's mistake is reported as it happens, and what is merely unusual is accepted."""

from dataclasses import dataclass

import pytest
from support import slipping_rules
from support.command_line import matinee

from matinee import Battle, MatineeError, load, simulate, sweep
from matinee.app.battle_score import battle_score
from matinee.app.commentary import commentary
from matinee.app.sweeps.tally import outcome_of
from matinee.play.battle_statistics import figures
from matinee.rules import Blow, Decision
from matinee.scenes.presentations import timeline_of

SHORT = {"points": 15, "turn_limit": 3}
MISTAKES = {
    "Fraction": "Blow has 1.5 for 'amount'",
    "NoSuchTarget": "Blow has 9999 for 'target', but it is not a unit",
    "NoSuchSource": "Blow has None for 'source'",
    "NoJson": "'roll_call' event holds a value that is not JSON",
    "NoNumber": "'odds' event holds a value that is not JSON",
    "Stranger": "'destroyed' event has 9999 for 'unit'",
    "NoAmount": "'heal' event lacks 'amount'",
    "NoSuchWinner": "'end' event has 'Nobody' for 'winner', but it is not a side",
}


@pytest.mark.parametrize("name", ["manhattan", "dracolich"])
@pytest.mark.parametrize("rule", MISTAKES)
def test_a_mistake_is_reported_with_the_rule_the_turn_and_the_seed(name, rule):
    with pytest.raises(MatineeError, match=f"The house rule {rule} failed on turn 1 with seed 4: its {MISTAKES[rule]}"):
        simulate(name, seed=4, rules=[getattr(slipping_rules, rule)])


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        (["run"], "NoAmount"),
        (["record", "--report", "a.json"], "Fraction"),
        (["sweep", "--battles", 1], "NoSuchWinner"),
    ],
)
def test_a_command_ends_with_status_2_and_names_the_rule(command, rule, tmp_path):
    ended = matinee(
        *command, "manhattan", "--set", "points=15", "--rule", f"{slipping_rules.__file__}:{rule}", cwd=tmp_path
    )
    assert (ended.returncode, "Traceback" in ended.stderr) == (2, False)
    assert f"The house rule {rule} failed" in ended.stderr


def test_a_battle_can_still_be_saved_after_a_mistake(tmp_path):
    battle = Battle("manhattan", seed=4, rules=[slipping_rules.NoSuchWinner])
    with pytest.raises(MatineeError):
        battle.finish()
    battle.save(tmp_path / "a.battle")
    assert not load(tmp_path / "a.battle").finished


@pytest.mark.parametrize("name", ["manhattan", "dracolich"])
def test_whole_floats_tuples_and_extra_fields_are_accepted(name, tmp_path):
    simulate(name, seed=4, settings={"turn_limit": 2}, rules=[slipping_rules.Harmless]).save(tmp_path / "a.battle")
    events = load(tmp_path / "a.battle").to_dicts()
    assert [event["amount"] for event in events if event.get("weapon") == "frost"] == [200]
    assert [event["cause"] for event in events if event["type"] == "heal" and event["hp"] == 1] == [["rest", 1]]


def test_a_mistake_in_a_rules_own_decision_is_reported():
    @dataclass(frozen=True)
    class Dare(Decision):
        unit: int
        answered_by = (float,)

        def candidates(self, world):
            return [0.5]

        def refusal(self, world, order):
            return None

        def obey(self, world, order):
            world.blows.append(Blow(self.unit, self.unit, "fall", order))

    class AskADare(slipping_rules.FirstTurn):
        def act(self, unit):
            self.world.ask(Dare("army", unit))

    with pytest.raises(MatineeError, match=r"The decision Dare of a house rule failed .* 0\.5 for 'amount'"):
        simulate("manhattan", seed=4, settings=SHORT, rules=[AskADare])


def test_a_type_that_only_the_other_game_declares_is_passed_over():
    events = simulate("dracolich", seed=1, settings={"turn_limit": 2}).to_dicts()
    with_it = [*events[:-1], {"type": "fled", "unit": 2}, events[-1]]
    assert outcome_of(with_it, ["ship", "dracolich"]) == outcome_of(events, ["ship", "dracolich"])
    assert [line.text for line in commentary(with_it)] == [line.text for line in commentary(events)]


@pytest.mark.parametrize("name", ["manhattan", "dracolich"])
@pytest.mark.parametrize(("rule", "added"), [("Fog", "fog"), ("LastWord", "remark")])
def test_a_house_rules_own_events_are_saved_and_played_back(name, rule, added, tmp_path):
    played = simulate(name, seed=1, settings={"turn_limit": 2}, rules=[getattr(slipping_rules, rule)])
    played.save(tmp_path / "a.battle")
    events = load(tmp_path / "a.battle").to_dicts()
    assert (events, added in [event["type"] for event in events]) == (played.to_dicts(), True)
    plain = [event for event in events if event["type"] != added]
    sides = list({event["side"] for event in events if event["type"] == "spawn"})
    assert [line.text for line in commentary(events)] == [line.text for line in commentary(plain)]
    assert timeline_of(events).events == plain
    assert (battle_score(events), figures(events, sides)) == (battle_score(plain), figures(plain, sides))


def test_an_event_after_the_end_does_not_hide_the_winner():
    wishes = {"seed": 1, "settings": SHORT, "rules": [slipping_rules.LastWord]}
    assert simulate("manhattan", **wishes).winner == "army"
    assert sweep("manhattan", battles=1, jobs=1, **wishes).tallies[0].win_rate("army") == 1
