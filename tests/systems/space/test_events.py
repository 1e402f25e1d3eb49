"""The log of whole battles, read as a stranger would read it."""

import json
import re
from pathlib import Path

import pytest
from support.space_table import new_battle, play, unit

from matinee.boards import hexes

CROWD = {"units.consort": unit("mitrax-heavy-cruiser", "ship", (30, 12)), "dracolich.damage_resistance": 1}
LINE_UPS = [("veteran", 0, {}), ("veteran", 1, {}), *(("random", seed, CROWD) for seed in range(4))]


@pytest.fixture(scope="module", params=LINE_UPS, ids=lambda line_up: f"{line_up[0]}-{line_up[1]}")
def record(request):
    """A battle's log, and every die that it rolled."""
    bot, seed, settings = request.param
    battle, rolled = new_battle(seed, settings), []
    roll = battle.world.dice.roll
    battle.world.dice.roll = lambda sides: rolled.append(roll(sides)) or rolled[-1]
    return json.loads(json.dumps(play(battle, bot, seed), allow_nan=False)), rolled


def test_every_die_is_logged_in_order(record):
    log, rolled = record
    assert [die for event in log if event.get("roll") for die in event.get("dice", [event["roll"]])] == rolled


def test_time_runs_forward_from_start_to_end(record):
    log, _ = record
    times = [(event["turn"], event["impulse"]) for event in log]
    assert times == sorted(times)
    assert (log[0]["type"], times[0], log[-1]["type"]) == ("start", (0, 0), "end")


def test_units_move_a_hex_at_a_time_and_attack_from_the_range_that_is_logged(record):
    at = {}
    for event in record[0]:
        if event["type"] == "move":
            assert hexes.distance(at[event["unit"]], tuple(event["at"])) == 1
        if event["type"] in ("spawn", "move", "dismount", "displaced"):
            at[event["unit"]] = tuple(event["at"])
        if event["type"] == "attack":
            assert hexes.distance(at[event["unit"]], at[event["target"]]) == event["range"]


def test_all_damage_follows_its_cause_and_adds_up(record):
    pending = []
    for event in record[0]:
        if event["type"] == "attack" and event["damage"]:
            pending.append((event["target"], event["weapon"], event["damage"]))
        if event["type"] == "damage":
            assert event["amount"] == sum(event["absorbed"].values()) + event["taken"]
            if event["weapon"] not in ("feedback", "breakdown"):
                assert pending.pop(0) == (event["unit"], event["weapon"], event["amount"])
    assert not pending


def test_the_events_page_lists_every_field(record):
    page = (Path(__file__).parents[3] / "docs" / "events-space.md").read_text("utf-8")
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*)$", page, re.MULTILINE))
    for event in record[0]:
        assert event.keys() - {"type", "turn", "impulse"} <= set(re.findall(r"`(\w+)`", rows[event["type"]])), event
