"""Seeded scenarios with random goals are played, saved on the way, and held to an account that is kept from the log."""

from random import Random

import pytest
from support.goal_battles import street, void

from matinee import Battle, load

FORCES = {
    "army": ["tank", "jeep", "riflemen", "mortar", "bus", "civilians"],
    "monsters": ["mantis", "giant-ant", "spore-walker", "flying-horror"],
    "ship": ["mitrax-heavy-cruiser", "destroyer"],
    "dracolich": ["dracolich"],
}
TURNS = 6
HOLDERS = (None, "ship", "monster")  # These are the roles that can hold an area. A figure has none.


def random_scenario(rng, city):
    sides = ("army", "monsters") if city else ("ship", "dracolich")

    def spot():
        return [rng.randrange(20), rng.choice((0, 1, 4, 5))] if city else [rng.randrange(15, 32), rng.randrange(10, 22)]

    def goal(side, enemy):
        kinds = {
            "hold": {"area": [spot()], "within": rng.randrange(1, 4), "turns": rng.randrange(1, 4)},
            "escort": {"area": [spot()], "within": rng.randrange(1, 3), "units": [rng.choice(FORCES[side])]},
            "survive": {"turns": TURNS},
            "destroy": {"units": [rng.choice(FORCES[enemy])], "count": 1},
        }
        kind = rng.choice(list(kinds))
        return {"side": side, "kind": kind, "optional": rng.random() < 0.3} | kinds[kind]

    def units():
        side = rng.choice(sides)
        return {"side": side, "units": [rng.choice(FORCES[side])]} | rng.choice(({}, {"at": spot()}))

    conditions = [{"turn": 2}, {"death": rng.choice(FORCES[rng.choice(sides)])}, {"area": [spot()], "within": 2}]
    plan = {
        "objectives": [goal(*rng.sample(sides, 2)) for _ in range(rng.randrange(1, 4))],
        "reinforcements": [units() | {"turn": rng.randrange(1, TURNS)}],
        "triggers": [condition | units() | {"say": "Now!"} for condition in rng.sample(conditions, 2)],
        "turn_limit": TURNS,
    }
    if city:
        return sides, street(FORCES["army"], FORCES["monsters"], **plan)
    return sides, void(squadron=["destroyer"], **plan)


def holds_at_each_turns_end(events, goal):
    """Follow every unit by the log alone."""
    area, spawns, places = {tuple(at) for at in goal["area"]}, {}, {}
    for event in events:
        kind, unit = event["type"], event.get("unit")
        if kind == "spawn":
            spawns[unit] = event
        if kind in ("spawn", "move", "dismount", "displaced") and ("at" in event or "squares" in event):
            places[unit] = {tuple(at) for at in event.get("squares") or [event["at"]]}
        elif kind in ("board", "fled", "evacuated") or (kind == "destroyed" and not re_forms(event, events)):
            places.pop(unit, None)
        if (kind == "turn" and event["turn"] > 1) or kind == "end":
            there = (spawns[each] for each, squares in places.items() if squares & area)
            counted = (each for each in there if not each.get("expendable") and each.get("role") in HOLDERS)
            yield {each["side"] for each in counted} == {goal["side"]}


def re_forms(death, events):
    later = events[next(place for place, event in enumerate(events) if event is death) :]
    return any(event["type"] == "reforming" and event["unit"] == death["unit"] for event in later)


def check(seed, folder):
    rng = Random(seed)
    sides, scenario = random_scenario(rng, city=bool(seed % 3))
    battle = Battle(scenario, seed=seed, bots={side: rng.choice(("veteran", "cadet", "random")) for side in sides})
    for _ in range(rng.randrange(120)):
        if battle.decision:
            battle.step()
    battle.save(path := folder / f"{seed}.battle")
    resumed = Battle.resume(path).finish() if battle.decision else load(path)
    events = battle.finish().to_dicts()
    assert resumed.to_dicts() == events
    end = next(event for event in events if event["type"] == "end")
    for number, goal in enumerate(events[0]["objectives"]):
        news = [each for each in events if each["type"] == "goal" and each["goal"] == number]
        met = [each["turn"] for each in news if each["state"] == "met"]
        if met and not goal["optional"]:
            assert met == [end["turn"]]
        if goal["kind"] == "hold":
            held = "".join("x" if holds else "-" for holds in holds_at_each_turns_end(events, goal))
            due = held.find("x" * goal["needed"]) + goal["needed"] if "x" * goal["needed"] in held else None
            # The battle may have ended in the middle of that turn.
            assert met == [due] * (due is not None) or (due == end["turn"] and not met)
    return end["reason"]


@pytest.mark.parametrize("seed", range(15))
def test_a_random_plan_is_played_by_the_rules(seed, tmp_path):
    check(seed, tmp_path)
