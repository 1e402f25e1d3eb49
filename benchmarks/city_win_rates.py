"""Who wins in the city, and how the battles go.

python benchmarks/city_win_rates.py [character] [bots] [temperaments] [variants] [lone] [totals] [armies]
"""

import sys
from collections import Counter

from matinee.boards.terrain import terrain_of
from matinee.bots.built_in import make_bot
from matinee.bots.character import TEMPERAMENTS
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario

FIRST_SEED = 10_000  # Nothing was tuned on these seeds.
BATTLES = 100
DEFAULT_BATTLES = 200
BIG_BATTLES = 40
BIG = 100  # A battle of more points than this is big.
LEAST_LONE_COST = 15
MANTIS_REACH = 2
MATCHES = [
    ("manhattan", "veteran", "random"),
    ("manhattan", "random", "veteran"),
    ("manhattan", "veteran", "cadet"),
    ("manhattan", "cadet", "veteran"),
    ("double-feature", "veteran", "veteran"),
]
TOTALS = (20, 23, 27, 31, 36, 42, 47, 55, 63, 75, 88, 100, 117, 133, 150, 176, 200, 229, 263, 300)
ARMIES = ("tank", "3 tank", "2 heavy-tank-destroyer", "10 riflemen", "2 halftrack, 2 bazooka, 2 mortar")


def logs(name, count, settings=None, army="veteran", monsters="veteran"):
    scenario = load_scenario(name, settings)
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        battle = Battle(scenario, name, seed)
        bots = {side: make_bot(bot, "city", side, seed) for side, bot in (("army", army), ("monsters", monsters))}
        while decision := battle.next_decision():
            battle.give(bots[decision.side].choose(decision, battle.world))
        yield battle.world.events


def of_type(log, kind, /, **fields):
    return [event for event in log if event["type"] == kind and fields.items() <= event.items()]


def army_won(log):
    return log[-1]["winner"] == "army"


def stalled(log):
    return log[-1]["reason"] in ("tie-breaker", "unfinished")


def boarded(log):
    return any(event["turn"] for event in of_type(log, "board"))


def machine_gun_died_unfired(log):
    guns = [event["unit"] for event in of_type(log, "spawn", kind="machine-gun")]
    return any(of_type(log, "destroyed", unit=gun) and not of_type(log, "attack", unit=gun, slot=0) for gun in guns)


def mantis_stepped_away_an_attack(log):
    """It stood with an enemy in reach, and made a move and then a single attack on that enemy."""
    mantises, squares, in_reach = {event["unit"] for event in of_type(log, "spawn", kind="mantis")}, {}, {}
    for event in log:
        unit = event.get("unit")
        if event["type"] == "activate":
            in_reach = {}
        elif event["type"] == "move" and unit in mantises and not event["continued"]:
            in_reach[unit] = [other for other in squares if can_strike(log[0]["map"], squares[unit], squares[other])]
        elif event["type"] == "attack" and not event["opportunity"] and event["target"] in in_reach.get(unit, ()):
            return True
        if event["type"] in ("spawn", "move", "dismount"):
            squares[unit] = event["squares"]
    return False


def can_strike(rows, squares, theirs):
    ground = terrain_of(tuple(rows))
    return bool(ground.zone(tuple(squares), MANTIS_REACH) & ground.grid.area(theirs))


def garden_save(log):
    return bool(of_type(log, "save", against="garden"))


def attack_from_a_circle(log):
    return any("sacred circle" in event["modifiers"] for event in of_type(log, "attack"))


def first_round(log):
    """Give where the moves of the first round ended, mirrored so that the Army's corner is always the north-west."""
    rows, corner = log[0]["map"], of_type(log, "corner", side="army")[0]["corner"]
    kinds = {event["unit"]: event["kind"] for event in of_type(log, "spawn")}
    return frozenset(
        (
            kinds[move["unit"]],
            len(rows[0]) - 1 - x if "east" in corner else x,
            len(rows) - 1 - y if "south" in corner else y,
        )
        for move in of_type(log, "move", turn=1)
        for x, y in move["squares"]
    )


def share(battles, test):
    return f"{sum(map(test, battles)) / len(battles):.0%}"


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def character():
    battles = list(logs("manhattan", DEFAULT_BATTLES))
    corners = Counter(of_type(log, "corner", side="army")[0]["corner"] for log in battles)
    heading(f"In {len(battles)} battles of `manhattan`", "Battles")
    row("The Army's corner", ", ".join(f"{corner} {count}" for corner, count in sorted(corners.items())))
    row("different first rounds, with the corners mirrored into one", len(set(map(first_round, battles))))
    for test in army_won, stalled, machine_gun_died_unfired, mantis_stepped_away_an_attack, boarded:
        row(test.__name__.replace("_", " "), sum(map(test, battles)))


def bots():
    heading("Scenario", "Army", "Monsters", "Army wins", "Stalled", "Rounds")
    for name, army, monsters in MATCHES:
        battles = list(logs(name, BATTLES, None, army, monsters))
        rounds = sum(log[-1]["turn"] for log in battles) / len(battles)
        row(f"`{name}`", army, monsters, share(battles, army_won), share(battles, stalled), f"{rounds:.1f}")


def temperaments():
    heading("Temperament", "Wins as the Army", "Wins as the monsters")
    for each in TEMPERAMENTS:
        as_army, as_monsters = (list(logs("manhattan", BATTLES, **{side: each})) for side in ("army", "monsters"))
        row(f"`{each}`", share(as_army, army_won), share(as_monsters, lambda log: log[-1]["winner"] == "monsters"))


def variants():
    heading("Scenario", "Army wins", "A garden save", "An attack from a circle", "Boarding after set-up")
    for name, settings in (
        ("manhattan-rampage", None),
        ("manhattan", {"variants.garden": True, "variants.shrine": True}),
    ):
        battles = list(logs(name, BATTLES, settings))
        row(f"`{name}`", *(share(battles, test) for test in (army_won, garden_save, attack_from_a_circle, boarded)))


def matched(side, warband):
    settings = {"points": "match", f"warbands.{side}": warband}
    built = load_scenario("manhattan", settings).forces()["army" if side == "monsters" else "monsters"]
    listed = ", ".join(f"{count} {kind}" if count > 1 else kind for kind, count in Counter(built).items())
    row(warband, listed, share(list(logs("manhattan", BATTLES, settings)), army_won))


def lone():
    heading("Lone monster", "The Army that is built", "Army wins")
    for kind, card in load_scenario("manhattan").cards.items():
        if card.monster and card.figure.cost >= LEAST_LONE_COST:
            matched("monsters", kind)


def armies():
    heading("Army", "The monsters that are built", "Army wins")
    for army in ARMIES:
        matched("army", army)


def totals():
    heading("Points", "Battles", "Army wins")
    for points in TOTALS:
        battles = list(logs("manhattan", BIG_BATTLES if points > BIG else BATTLES, {"points": points}))
        row(points, len(battles), share(battles, army_won))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (character, bots, temperaments, variants, lone, totals, armies)}
    if not set(sys.argv[1:]) <= parts.keys():
        sys.exit(__doc__)
    for name in sys.argv[1:] or parts:
        parts[name]()
