"""Each check of the soak's referees can fail: one forged event in a true log breaks it."""

import re
from functools import cache

import pytest
from support.arc_referee import ArcReferee, is_in_arc
from support.cover_referee import CoverReferee, has_melee_cover, has_ranged_cover
from support.energy_referee import EnergyReferee
from support.goal_battles import street, void
from support.goal_referee import GoalReferee
from support.soak_cases import DEVICES
from support.soak_trial import played_out
from support.table_referee import TableReferee

from matinee import Battle
from matinee.scenarios.loading import load_scenario

CLOSE = {"year": 180, "turn_limit": 4, "dracolich.at": (27, 13), "dracolich.speed": 12, "ship.weapon_status": 3}
ARMED = CLOSE | {"dracolich.attacks": [{"weapon": "drone", "count": 3}], "ship.class": "dreadnought"}
IN_SPACE = [
    *(("dracolich", ARMED, {"ship": bot}) for bot in ("veteran", "cadet")),
    ("dracolich", CLOSE | {"ship.class": "plasma-cruiser", "dracolich.data_required": 0}, {}),
    ("dracolich", CLOSE | {"dracolich.speed": 32}, {}),
    *[("dracolich", ARMED | {f"ship.{name}": its for name, its in DEVICES.items()}, {"ship": "random"})] * 4,
]
IN_THE_CITY = [("manhattan", {}, {"army": "cadet", "monsters": "cadet"})] * 2
TRIGGERS = [
    {"turn": 2, "say": "Relief.", "side": "army", "units": ["jeep"]},
    {"death": "giant-ant", "say": "One down."},
    {"area": [[12, 2]], "within": 3, "entered_by": "monsters", "say": "They come."},
]
GOALS = [
    {"side": "army", "kind": "escort", "units": ["civilians"], "area": [[2, 5]], "within": 1, "optional": True},
    {"side": "army", "kind": "hold", "area": [[2, 0]], "within": 10, "turns": 9, "by": 9, "optional": True},
    {"side": "monsters", "kind": "survive", "turns": 15},
    {"side": "monsters", "kind": "destroy", "units": ["tank"], "by": 1},
    {"side": "army", "kind": "destroy", "units": ["giant-ant"]},
]
BOTH_LAST = [{"side": side, "kind": "survive", "turns": 3} for side in ("ship", "dracolich")]
WITH_GOALS = [
    (street(["tank", "tank", "civilians"], ["giant-ant"] * 3, objectives=GOALS, triggers=TRIGGERS), {}, {}),
    (void(objectives=BOTH_LAST, reinforcements=[{"side": "ship", "turn": 2, "units": ["freighter"]}]), {}, {}),
]
BATTLES = {"space": IN_SPACE, "city": IN_THE_CITY, "goals": WITH_GOALS}
REFEREES = {
    "energy": ("space", EnergyReferee),
    "arcs": ("space", ArcReferee),
    "tables": ("space", TableReferee),
    "cover": ("city", lambda events, table: CoverReferee(events)),
    "goals": ("goals", GoalReferee),
}


def put(**fields):
    return lambda event: [event | fields]


def add(**amounts):
    return lambda event: [event | {field: event[field] + amount for field, amount in amounts.items()}]


def times(count):
    return lambda event: [event] * count


def paid_for(line, amount):
    """The plan has more of a line, and its price is right."""
    return add(**{line: amount, "spent": amount})


def without(line, price=1):
    """The plan lacks a line, and its price is right."""
    return lambda event: [event | {line: 0, "spent": event["spent"] - price * event[line]}]


def moved_to_movement(event):
    """Whatever the plan spent, it now seems to spend on high energy turns."""
    hets = int((event["spent"] - 2.5) // 7.5)  # A dreadnought pays 7.5 for one, and 1.5 for life support.
    idle = dict.fromkeys(("speed", "general_reinforcement", "phasers", "probes", "recharge", "warp_tacticals"), 0)
    idle |= {"specific_reinforcement": [], "shield_repairs": [], "speed_changes": [], "tubes": {}, "equipment": {}}
    idle |= {"shields": "down", "fire_control": False, "impulse_tactical": False}
    return [event | idle | {"hets": hets, "spent": 1.5 + 7.5 * hets}]


def facing_south(event):
    return [event | {"type": "tactical", "heading": 3}, event]


def evacuated_at_once(spawn):
    return [spawn, spawn | {"type": "evacuated"}]


def an_early_line(start):
    return [start, start | {"type": "dialogue", "text": "They come."}]


def a_photon_lost(event):
    return [event | {"type": "internal", "box": "photon"}]


def cover_swapped(event):
    change = -4 if "cover" in event["modifiers"] else 4
    names = sorted({"cover"} ^ set(event["modifiers"]))
    return [event | {"modifiers": names, "defense": event["defense"] + change, "bonus": event["bonus"] + change}]


def is_shot(weapon, **fields):
    wanted = {"type": "attack", **fields}.items()
    return lambda event: wanted <= event.items() and re.fullmatch(weapon, event["weapon"])


def is_rolled(is_melee, is_covered):
    def matches(event):
        is_an_attack = event["type"] == "attack" and event["roll"]
        return is_an_attack and (event["look"] == "blow", "cover" in event["modifiers"]) == (is_melee, is_covered)

    return matches


def has(kind, /, **fields):
    return lambda event: {"type": kind, **fields}.items() <= event.items()


# Each row has a referee, its check, the event to forge, and what takes that event's place.
FORGERIES = [
    ("energy", "power is that of the working engines", has("energy"), add(power=1)),
    ("energy", "spending is within the engines and batteries", has("energy"), paid_for("phasers", 99)),
    ("energy", "spending is the price of the plan", has("energy"), add(speed=1)),
    ("energy", "what needs warp has warp", has("energy"), moved_to_movement),
    ("energy", "batteries and capacitor have room", has("energy", turn=1), paid_for("phasers", 1)),
    ("energy", "batteries and capacitor have room", has("energy", turn=1), paid_for("recharge", 1)),
    ("energy", "only a working weapon is armed", has("shields"), a_photon_lost),
    ("energy", "a hex of movement was paid for", has("move", unit=1), times(32)),
    ("energy", "a change of speed was plotted", has("move", unit=1), put(type="speed", speed=40)),
    ("energy", "a turn on the spot was paid for", has("move", unit=1), put(type="het")),
    ("energy", "a turn on the spot was paid for", has("move", unit=1), put(type="tactical")),
    ("energy", "a device had power", has("move", unit=1), put(type="displace")),
    ("energy", "a probe was armed for two turns", has("move", unit=1, turn=1), put(type="probe")),
    ("energy", "reinforcement came from charged batteries", has("move", unit=1), put(type="reinforce", points=6)),
    ("energy", "fire control had power", has("energy"), without("fire_control")),
    ("energy", "a phaser's shot was paid for", is_shot("ph-1", unit=1), times(30)),
    ("energy", "a heavy weapon was fully armed", is_shot("photon"), times(2)),
    ("energy", "a load is the one paid for", is_shot("photon"), put(load="proximity")),
    ("energy", "an overloaded photon does twice its energy", is_shot("photon", load="overload"), add(damage=2)),
    ("arcs", "a target was in the arc", is_shot("photon"), facing_south),
    ("arcs", "a target in the same hex was in the arc", is_shot("ph-.", unit=1, range=0), facing_south),
    ("arcs", "a target was within its mount's range", is_shot("disruptor"), put(range=31)),
    ("arcs", "a weapon is the one in its slot", is_shot("photon"), put(slot=0)),
    ("tables", "a lock-on is a die within the sensor rating", has("lock_on", passed=True), put(passed=False)),
    ("tables", "the effective range", is_shot("ph-1"), add(effective_range=1)),
    ("tables", "a shot hits if it does damage", is_shot("ph-1", hit=True), put(hit=False)),
    ("tables", "a phaser's damage", is_shot("ph-.", hit=True), add(damage=1)),
    ("tables", "a phaser's damage", is_shot("eye", roll=1), put(roll=6)),
    ("tables", "a photon's damage", is_shot("photon", hit=True), add(damage=1)),
    ("tables", "a photon's damage", is_shot("photon", hit=False), put(roll=1)),
    ("tables", "a disruptor's damage", is_shot("disruptor", hit=True), add(damage=1)),
    ("tables", "a load was fired within its ranges", is_shot("photon", load="overload"), put(load="proximity")),
    ("tables", "a plasma bolt's damage", is_shot("plasma-.", load="bolt"), put(hit=True, damage=26)),
    ("tables", "a plasma torpedo's damage", is_shot("plasma-g", roll=None), add(damage=1)),
    ("tables", "a drone's, shuttle's or mine's damage", is_shot("drone"), add(damage=1)),
    ("tables", "a claw's damage", is_shot("claw"), add(damage=1)),
    ("cover", "cover follows from the geometry", is_rolled(False, True), cover_swapped),
    ("cover", "cover follows from the geometry", is_rolled(False, False), cover_swapped),
    ("cover", "cover follows from the geometry", is_rolled(True, False), cover_swapped),
    ("cover", "cover adds 4 to armor class", is_rolled(False, True), add(defense=1, bonus=1)),
    ("goals", "a goal that is settled stays so", has("goal", state="met"), times(2)),
    ("goals", "a goal fails by time or by losses", has("goal", goal=2), put(state="failed")),
    ("goals", "a goal is met when enough is done", has("goal", state="open"), put(state="met")),
    ("goals", "the score of a goal to hold", has("goal", goal=1), add(done=1)),
    ("goals", "the score of a goal to survive", has("goal", goal=2), add(done=1)),
    ("goals", "the score of a goal to destroy", has("goal", goal=4), add(done=1)),
    ("goals", "the score of a goal to escort", has("turn", turn=1), put(type="goal", goal=0, done=1, state="met")),
    ("goals", "an open goal is up to date", has("goal", goal=2), times(0)),
    ("goals", "no battle goes on after a goal has won it", has("end", reason="draw"), put(type="turn", turn=4)),
    ("goals", "a win by a goal", has("end", reason="destroy"), put(winner="monsters")),
    ("goals", "a draw by goals", has("end", reason="draw"), put(reason="unfinished")),
    ("goals", "only an escorted civilian is evacuated", has("spawn", kind="civilians"), evacuated_at_once),
    ("goals", "a trigger fires once", has("dialogue"), times(2)),
    ("goals", "a trigger fires on its turn", has("turn", turn=1), put(type="dialogue", text="Relief.")),
    ("goals", "a trigger fires on its death", has("turn", turn=1), put(type="dialogue", text="One down.")),
    ("goals", "a trigger fires on its area", has("start"), an_early_line),
    ("goals", "a trigger that is still waiting has had no cause", has("dialogue", text="One down."), times(0)),
    ("goals", "reinforcements were due", has("reinforcements"), put(turn=1)),
    ("goals", "no reinforcements are overdue", has("reinforcements", side="ship"), times(0)),
]


@cache
def logs(group):
    return [
        (played_out(Battle(name, seed=seed, settings=settings, bots=bots)), load_scenario(name, settings).table())
        for seed, (name, settings, bots) in enumerate(BATTLES[group])
    ]


def fouls(name, matches, forge):
    """Forge each event that matches, one at a time, and give what the referee says of it."""
    group, referee = REFEREES[name]
    for events, table in logs(group):
        for number in (number for number, event in enumerate(events) if matches(event)):
            try:
                referee([*events[:number], *forge(events[number]), *events[number + 1 :]], table)
            except AssertionError as foul:
                yield str(foul.__cause__)


@pytest.mark.parametrize(("name", "rule", "matches", "forge"), FORGERIES, ids=[row[1] for row in FORGERIES])
def test_a_forged_event_breaks_its_rule(name, rule, matches, forge):
    assert rule in fouls(name, matches, forge)


@pytest.mark.parametrize("name", REFEREES)
def test_the_true_logs_pass_and_every_check_in_them_has_a_forgery(name):
    group, referee = REFEREES[name]
    applied = {rule for events, table in logs(group) for rule in referee(events, table).applied}
    assert applied
    if name != "cover":  # It counts attacks by their kind, and not by the rule.
        assert applied <= {rule for its, rule, _, _ in FORGERIES if its == name}


@pytest.mark.parametrize(
    ("arc", "inside", "outside"),
    [("FA", (300, 0, 60), (61, 299)), ("LS", (180, 270, 0), (1, 179)), ("RP", (330, 150), (329, 151))],
)
def test_an_arc_includes_its_edges(arc, inside, outside):
    assert all(is_in_arc(arc, degrees) for degrees in inside)
    assert not any(is_in_arc(arc, degrees) for degrees in outside)


def test_a_line_along_an_edge_gives_no_cover_and_one_through_a_square_does():
    assert not has_ranged_cover([(0, 0)], [(4, 0)], {(2, 1), (2, -1)})
    assert has_ranged_cover([(0, 0)], [(4, 0)], {(2, 0)})


def test_a_big_defender_has_melee_cover_only_if_all_its_squares_do():
    assert has_melee_cover([(0, 0)], [(1, 1)], {(1, 0)})
    assert not has_melee_cover([(0, 0)], [(0, 1), (1, 1), (0, 2), (1, 2)], {(1, 0)})
