import pytest
from support.command_line import BATTLE
from support.set_pieces import PIECES, set_piece

from matinee import load, simulate
from matinee.app.commentary import commentary
from matinee.ecs import events as declarations
from matinee.ecs.events import Unit, UnitEvent
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.photons import Photon
from matinee.systems.unit_names import unit_names

BATTLES = [
    *[("dracolich", seed, {"ship": bot}) for seed in (1, 2, 3) for bot in ("veteran", "random")],
    ("dracolich-ancient", 1, {}),
    ("manhattan", 1, {"army": "random"}),
    ("manhattan-rampage", 1, {}),
]
SPAWNS = [
    {"type": "spawn", "unit": unit, "name": name, "hp": 30, "cost": 5, "at": [1, 2], "role": "ship"}
    for unit, name in ((1, "Ann"), (2, "Bob"))
]


def lines_for(game, *events):
    """Return the lines for some events that follow two units' set-up."""
    log = [{"type": "start", "game": game, "title": "Trial", "seed": 0, "substitutions": []}, *SPAWNS, *events]
    return list(commentary([{"turn": 1, "impulse": 1} | event for event in log]))[3:]


def told(game, *events):
    return [line.text for line in lines_for(game, *events)]


def damage(taken, **absorbed):
    return {
        "type": "damage",
        "unit": 2,
        "source": 1,
        "weapon": "ph-1",
        "facing": 0,
        "taken": taken,
        "absorbed": absorbed,
    }


@pytest.mark.parametrize(("scenario", "seed", "bots"), BATTLES)
def test_every_roll_is_told_with_its_rule(scenario, seed, bots):
    check_rolls(simulate(scenario, seed=seed, bots=bots).to_dicts())


@pytest.mark.parametrize("name", PIECES)
def test_all_that_equipment_does_is_told(name):
    events = set_piece(name)
    check_rolls(events)
    untold = set(range(len(events))) - {place for line in commentary(events) for place in line.events}
    assert {events[place]["type"] for place in untold} <= {"move", "shields", "removed", "spawn"}


def check_rolls(events):
    lines = {place: line for line in commentary(events) for place in line.events}
    rolled = [place for place, event in enumerate(events) if event.get("roll") or event.get("rolls")]
    assert rolled
    for place in rolled:
        for roll in events[place].get("rolls", {"": events[place].get("roll")}).values():
            assert str(roll) in lines[place].text
        assert lines[place].rule, events[place]
    assert not [line.text for line in lines.values() if "None" in line.text or "_" in line.text]


@pytest.mark.parametrize(
    ("game", "event", "words"),
    [
        ("space", {"type": "choice", "among": [1, 2], "roll": 2}, "Ann picks Bob at random: roll 2."),
        ("space", {"type": "het", "heading": 2, "roll": 6, "bonus": 2}, "heading C: breakdown roll 6 less 2."),
        ("space", {"type": "breakdown", "heading": 3, "roll": 4}, "left facing D (roll 4)."),
        ("space", {"type": "internal", "box": None, "roll": None}, "Ann loses: the last of its hull."),
        ("space", {"type": "trigger", "target": 2, "roll": 5, "passed": False}, "Bob creeps past Ann: roll 5."),
        ("space", {"type": "displaced", "at": [-1, 4], "dice": [3, 1]}, "1 hex in direction C, to hex -1, 4"),
        ("space", {"type": "voided", "ship": 2, "cause": "speed"}, "Bob has gone too fast."),
        ("space", {"type": "web", "hexes": [], "strength": 0}, "dissolves"),
        ("space", {"type": "morale", "roll": 7, "bonus": 2, "dc": 15, "passed": False}, "7+2 = 9 against DC 15"),
        ("city", {"type": "conceal", "roll": 15, "passed": True}, "15 for concealment, so the attack misses"),
        (
            "city",
            {"type": "rally", "roll": 20, "bonus": -1, "dc": 20, "passed": True},
            "natural 20-1 = 19 against DC 20",
        ),
        ("city", {"type": "collapse", "roll": 19}, "roll 19, and down it comes"),
        ("city", {"type": "end", "winner": None, "reason": "draw"}, "A draw, in round 1."),
    ],
)
def test_rare_events_have_their_words(game, event, words):
    (line,) = told(game, {"unit": 1} | event)
    assert words in line


def test_a_volley_and_its_damage_take_a_line_each():
    shot = {"type": "attack", "unit": 1, "target": 2, "weapon": "ph-1", "range": 2, "hit": True}
    assert told(
        "space",
        shot | {"roll": 1, "damage": 7},
        shot | {"roll": 6, "damage": 3},
        damage(1, shield=6),
        damage(2, armor=1),
    ) == [
        "Ann fires 2 Ph-1s at Bob, range 2: rolls 1, 6, for 7 + 3.",
        "Bob takes 3 (shield #1 stops 6, armor stops 1), and has 27 left.",
    ]


def test_health_is_whole_again_after_reconstitution():
    assert told("space", damage(40), {"type": "reconstituted", "unit": 2}, damage(5))[::2] == [
        "Bob takes 40, and has 0 left.",
        "Bob takes 5, and has 25 left.",
    ]


def test_only_units_that_share_a_name_are_numbered():
    assert unit_names([*SPAWNS, SPAWNS[0] | {"unit": 7}]) == {1: "Ann 1", 2: "Bob", 7: "Ann 2"}


def test_a_name_cannot_steer_the_terminal():
    events = load(BATTLE).to_dicts()
    events[0]["title"] = "Red\x1b[31m\nalert"
    assert next(commentary(events)).text == "Red [31m alert, seed 2"


@pytest.fixture
def declare(monkeypatch):
    """Declare an event in space for one test."""
    monkeypatch.setitem(declarations.DECLARED, "space", dict(declarations.DECLARED["space"]))

    class BoardingEvent(UnitEvent):
        """A party boards a ship. It may be thrown back."""

        victims: list[Unit]
        marines: int
        facing: int
        won: bool

    return lambda **words: declarations.event("boarding", game="space", **words)(BoardingEvent)


BOARDING = {"type": "boarding", "unit": 1, "victims": [2], "marines": 2, "facing": 3, "won": False}


def test_a_new_event_is_told_by_its_template_with_its_rule_and_style(declare):
    words = "{unit} sends {marines} through {facing:shield} of {victims}, {won:and wins/but {unit} loses}."
    declare(told=words, rule="Boarding: a d6", style="loss")
    line = lines_for("space", BOARDING)[-1]
    assert line[2:] == ("Ann sends 2 through #4 of Bob, but Ann loses.", "bold red", "Boarding: a d6")


def test_a_new_event_with_no_template_is_told_from_its_docstring_and_fields(declare):
    declare()
    assert told("space", BOARDING) == ["A party boards a ship: unit Ann; victims Bob; marines 2; facing 3; won no."]


def test_a_new_heavy_weapon_has_its_title_in_the_rule_behind_its_roll(monkeypatch):
    monkeypatch.setitem(HEAVY, "lance", type("Lance", (Photon,), {"name": "lance", "title": "Lances"})())
    shot = {"type": "attack", "unit": 1, "target": 2, "weapon": "lance", "range": 2, "roll": 3, "hit": True}
    line = lines_for("space", shot | {"damage": 7})[-1]
    assert line.text == "Ann fires a lance at Bob, range 2: roll 3, for 7."
    assert line.rule == "Lances: a d6 to hit at the range; low is good"


def test_an_unknown_event_does_not_split_a_line():
    assert told("space", damage(1), {"type": "fog", "unit": [2]}, damage(2)) == ["Bob takes 3, and has 27 left."]
