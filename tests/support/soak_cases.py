"""Random scenarios for the soak. A seed gives the same ones wherever it is run."""

from dataclasses import dataclass, field
from functools import cache
from random import Random

from support.soak_goals import Choices, add_goals
from support.space_forces import CLASSES

from matinee.scenarios.cards import built_in_cards
from matinee.scenarios.loading import load_scenario
from matinee.scenarios.space.commanders_options import most_of

# By how often each is drawn. The dearer ones to play come up less.
SCENARIOS = {"manhattan": 8, "manhattan-rampage": 2, "double-feature": 2, "dracolich": 6, "dracolich-ancient": 2}
WITH_GOALS = ("last-bridge", "landmark", "convoy")  # These are played only as they are printed.
BOTS = {"veteran": 2, "bold": 1, "cautious": 1, "scholarly": 1, "cadet": 3, "random": 3}
ACE = 0.005  # An ace plays in this share of battles, which are kept small for it.
GOALS = 0.5  # This share of the varied battles has goals, reinforcements and triggers.
AS_PRINTED = 0.02  # the share of battles with no settings, played to their own turn limit

CITY_CARDS = built_in_cards("city")
MONSTERS = [kind for kind, card in CITY_CARDS.items() if "monster" in card]
ARMY = [kind for kind in CITY_CARDS if kind not in MONSTERS]
# Abilities that set off others, lent to any card so that they meet more often.
ABILITIES = {"poison": 20, "death_burst": {"damage": 10, "radius": 2}, "cleave": True, "web": 15, "fearless": False}
VARIANTS = ("collapse", "garden", "shrine", "allies", "smash")

REFITS = ("light", "standard", "heavy", "command")
ATTACKS = ("ph-1", "ph-2", "ph-3", "photon", "disruptor", "drone", "heavy-drone", "plasma-f", "plasma-r")
# Handier than those of the classes that carry them, so that a short battle sees them used.
DEVICES = {
    "displacer": {"turns_to_arm": 1, "energy": 1},
    "stasis_field": {"ship_speed": 31, "arc": "ALL", "energy": 1, "rest": 8},
    "web_spinner": {"energy_per_hex": 1},
}
CREWED = ("shields", "armor", "damage_resistance", "regeneration", "tail", "morale", "reconstitution", "transport")
# The traits that the rules allow on each card that is launched.
LAUNCHED = {
    **dict.fromkeys(("shuttle", "fighter", "mrs"), CREWED),
    **dict.fromkeys(("drone", "plasma-g", "suicide-shuttle"), CREWED[:5]),
    "wild-weasel": CREWED[:3],
}


@dataclass
class Case:
    scenario: str
    bots: dict[str, str]
    settings: dict = field(default_factory=dict)
    covers: set[str] = field(default_factory=set)  # Each is "topic: what".

    @property
    def has_an_ace(self):
        return "ace" in self.bots.values()

    def note(self, topic, *whats):
        self.covers |= {f"{topic}: {what}" for what in whats}


def drawn(rng: Random) -> Case:
    (scenario,) = rng.choices(list(SCENARIOS), list(SCENARIOS.values()))
    if as_printed := rng.random() < AS_PRINTED:
        scenario = rng.choice((*SCENARIOS, *WITH_GOALS))
    in_space = scenario.startswith("dracolich") or scenario == "convoy"
    sides = ("ship", "dracolich") if in_space else ("army", "monsters")
    case = Case(scenario, dict(zip(sides, rng.choices(list(BOTS), list(BOTS.values()), k=2), strict=True)))
    if as_printed:
        case.note("as printed", scenario)
    else:
        if rng.random() < ACE:
            case.bots["ship" if in_space else rng.choice(sides)] = "ace"
        (_vary_space if in_space else _vary_city)(case, rng)
    case.note("scenario", scenario)
    case.note("bot", *(f"{bot} {side}" for side, bot in case.bots.items()))
    return case


def _some(rng, things, chance):
    return [thing for thing in things if rng.random() < chance]


def _give_traits(case, rng, game, bearer, allowed=CREWED):
    figures = {
        "shields": rng.randint(1, 12),
        "armor": rng.randint(1, 12),
        "damage_resistance": rng.choice((1, 5, 10)),
        "regeneration": rng.randint(1, 6),
        "tail": {"targets": rng.randint(1, 4)},
        "morale": True,
        "reconstitution": {"data_required": rng.choice((0, 10, 40, 200)), "delay": rng.choice((1, 2, 5))},
        "transport": rng.randint(1, 3),
    }
    for trait in _some(rng, allowed, rng.choice((0.2, 0.35, 0.7))):
        case.settings[f"{bearer}.{trait}"] = figures[trait]
        case.note(f"trait in {game}", trait)


# The city


def _vary_city(case, rng):
    settings = case.settings
    settings["turn_limit"] = 6 if case.has_an_ace else rng.choice((6, 10, 15, 30, 30))
    variants = _some(rng, VARIANTS, 0.35)
    settings |= {f"variants.{name}": name in variants for name in VARIANTS}
    case.note("city variant", *variants)
    plan = rng.choice(("built in", "random", *DRAWINGS))
    case.note("map", plan)
    if plan != "built in":
        settings["map"] = "random" if plan == "random" else _map(rng, DRAWINGS[plan])
    kinds = _muster(case, rng, allies="allies" in variants)
    for kind in _some(rng, dict.fromkeys(kinds), rng.choice((0, 0.5, 1))):
        _give_traits(case, rng, "the city", f"cards.{kind}")
        settings |= {f"cards.{kind}.{name}": ABILITIES[name] for name in _some(rng, ABILITIES, 0.3)}
        if rng.random() < 0.3:
            settings[f"cards.{kind}.labs"] = rng.randint(1, 6)
        if CITY_CARDS[kind]["figure"].get("size", "medium") in ("small", "medium") and rng.random() < 0.3:
            settings[f"cards.{kind}.passenger"] = True
    if rng.random() < 0.2:
        rules = {"activations": (1, 5), "morale_dc": (10, 30), "poison_damage": (1, 10), "collapse_on": (2, 21)}
        rules |= {"quiet_rounds": (1, 4)}
        settings |= {f"rules.{name}": rng.randint(*span) for name, span in rules.items()}
        case.note("warbands", "with other figures in the rules")
    if "warbands.army" in settings and rng.random() < GOALS:
        add_goals(case, rng, _city_choices(case, plan))


def _city_choices(case, plan):
    settings, rows = case.settings, ()
    if plan != "random":
        rows = settings.get("map") or _printed_map(case.scenario)
    squares = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    may_fall = settings["variants.collapse"] or settings["variants.smash"]
    return Choices(
        units={side: settings[f"warbands.{side}"] for side in ("army", "monsters")},
        reserves={"army": ARMY, "monsters": MONSTERS},
        places=[at for at, letter in squares.items() if letter not in "#~"],
        buildings=[at for at, letter in squares.items() if letter == "#" and may_fall],
        turns=settings["turn_limit"],
    )


@cache
def _printed_map(scenario):
    return load_scenario(scenario, {}).map


def _muster(case, rng, allies):
    """Gives the kinds that may take the field."""
    if rng.random() < 0.25 and not case.has_an_ace:
        case.note("warbands", "fitted to the points")
        points = rng.choice((3, 6, 15, 30, 50, rng.randint(3, 100)))
        case.settings["points"] = max(points, 130) if case.scenario == "double-feature" else points  # the Dracolich's
        return ARMY + MONSTERS
    case.note("warbands", "drawn")
    most_army, most_monsters = (2, 2) if case.has_an_ace else (6, 4)
    army = rng.choices(ARMY, k=rng.randint(1, most_army)) + rng.choices(MONSTERS, k=allies * rng.randint(0, 2))
    army += ["civilians"] * rng.choice((0, 0, 0, 0, 1, 2))
    if all("expendable" in CITY_CARDS[kind] for kind in army):
        case.note("warbands", "civilians alone")
    monsters = rng.choices(MONSTERS, k=rng.randint(1, most_monsters))
    if case.scenario == "double-feature":
        army, monsters = [*army, "field-lab"], [*monsters[2:], "dracolich"]
        case.settings["dracolich.data_required"] = rng.choice((0, 20, 60, 200))
    case.settings |= {"points": 2000, "warbands.army": army, "warbands.monsters": monsters}
    case.note("city card", *army, *monsters)
    return army + monsters


def _scattered(rng, width, height):
    """Lone posts and rubble, with many a corner to cut."""
    return {(x, y): rng.choice("##%%pgo") for x in range(width) for y in range(height) if rng.random() < 0.2}


def _alleys(rng, width, height):
    """Too narrow for the big monsters."""
    pitch, street = rng.randint(4, 5), rng.randint(1, 2)
    return {(x, y): "#" for x in range(width) for y in range(height) if min(x % pitch, y % pitch) >= street}


def _one_gate(rng, width, height):
    gate = rng.randrange(height - 2)
    return {(width // 2, y): "#" for y in range(height) if not gate <= y < gate + rng.randint(1, 3)}


def _yard(rng, width, height):
    """Walled in until a wall falls."""
    left, top = width // 2 - 2, height // 2 - 2
    return {(left + x, top + y): "#" for x in range(5) for y in range(5) if {x, y} & {0, 4}}


def _rough(rng, width, height):
    letters = rng.choice(("%", "g", "o", "%gos"))
    return {(x, y): rng.choice(letters) for x in range(width) for y in range(height)}


DRAWINGS = {"scattered": _scattered, "alleys": _alleys, "one gate": _one_gate, "yard": _yard, "rough": _rough}


def _map(rng, drawing):
    width, height, clear = rng.randint(12, 24), rng.randint(8, 16), rng.randint(3, 6)
    letters = drawing(rng, width, height)
    for x, y in list(letters):
        if letters[x, y] == "#" and min(max(x, y), max(width - 1 - x, height - 1 - y)) < clear:
            del letters[x, y]
    letters |= {(width - 1, 0): "#", (0, height - 1): "#"}  # for the garden and the shrine to replace
    exit_span = range(rng.randint(1, 2))
    letters |= {at: "x" for x in exit_span for y in exit_span for at in ((x, y), (width - 1 - x, height - 1 - y))}
    rows = ["".join(letters.get((x, y), ".") for x in range(width)) for y in range(height)]
    return rows[::-1] if rng.random() < 0.5 else rows


# Space


def _vary_space(case, rng):
    settings = case.settings
    settings |= {"year": 180, "turn_limit": rng.choice((2, 2, 3, 3, 5))}
    if rng.random() < 0.8:  # so that a short battle has a fight in it
        settings["dracolich.at"] = (30 + rng.randint(-5, 5), 12 + rng.randint(-5, 5))
        settings["dracolich.speed"] = rng.choice((0, 8, 12, 20, 32, 32))
    kind = _choose_ships(case, rng)
    _equip(case, rng, kind)
    _vary_the_dracolich(case, rng)
    if rng.random() < 0.12:
        raider = {"class": rng.choice(CLASSES), "side": "dracolich", "at": (28, 10), "options": {"t_bombs": 2}}
        settings["units.raider"] = raider | {name: DEVICES[name] for name in _some(rng, DEVICES, 0.4)}
        settings["turn_limit"] = 2
        case.note("squadron", "an enemy ship")
    if rng.random() < 0.4:
        for bearer in _some(rng, ("ship", "dracolich"), 0.7):
            _give_traits(case, rng, "space", bearer)
        for card in _some(rng, LAUNCHED, 0.4):
            _give_traits(case, rng, "space", f"cards.{card}", LAUNCHED[card])
    if case.has_an_ace:
        settings["turn_limit"] = 2
    if rng.random() < GOALS:
        add_goals(case, rng, _space_choices(case))


def _space_choices(case):
    return Choices(
        units={"ship": ["ship"], "dracolich": ["dracolich"]},
        reserves={
            "ship": ["destroyer", "freighter", "pf", "shuttle", "fighter"],
            "dracolich": ["dracolich", "freighter"],
        },
        places=[(column, row) for column in range(22, 39) for row in range(4, 21)],
        buildings=[],
        turns=case.settings["turn_limit"],
    )


def _choose_ships(case, rng):
    settings, kind = case.settings, "mitrax-heavy-cruiser"
    if rng.random() < 0.7:
        kind = settings["ship.class"] = rng.choice(CLASSES)
        case.note("variation", "F")
    elif rng.random() < 0.7:
        settings["ship.refit"] = rng.choice(REFITS)
        case.note("refit", settings["ship.refit"])
        case.note("variation", "E")
    else:
        settings["ship.bpv"] = rng.randint(100, 220)
        case.note("variation", "E")
    case.note("class", kind)
    if rng.random() < 0.15:
        settings["squadron"] = rng.choices([*CLASSES, "pf", "pf"], k=rng.randint(1, 2))
        settings["turn_limit"] = 2
        case.note("squadron", *settings["squadron"])
    if rng.random() < 0.3:  # so that ships are lost, too
        settings |= {"ship.shields": rng.randint(0, 4), "ship.armor": 0, "ship.labs": rng.randint(0, 8)}
        settings |= {f"ship.boxes.{box}": 1 for box in ("forward_hull", "aft_hull", "excess_damage")}
        case.note("variation", "E")
    return kind


@cache
def _on_offer(kind):
    scenario = load_scenario("dracolich", {"year": 180, "ship.class": kind})
    most = most_of(scenario.units["ship"].card(kind), scenario.limits)
    return {name: min(amount, 3) for name, amount in most.items() if amount}


def _equip(case, rng, kind):
    settings, status = case.settings, rng.randint(1, 3)
    settings |= {"ship.weapon_status": status, "ship.speed": rng.choice((0, 4, 10, 10, 31))}
    most = _on_offer(kind)
    options = {name: rng.randint(1, most[name]) for name in _some(rng, most, 0.3)}
    options |= {"drone_speed": rng.choice((8, 20, 32))} if rng.random() < 0.2 else {}
    settings["ship.options"] = options
    settings["ship.ready_shuttles"] = rng.choices(("wild-weasel", "suicide-shuttle"), k=rng.randrange(status))
    devices = {name: DEVICES[name] for name in _some(rng, DEVICES, 0.4)}
    settings |= {f"ship.{name}": device for name, device in devices.items()}
    case.note("option", *options, *settings["ship.ready_shuttles"], *devices)


def _vary_the_dracolich(case, rng):
    attacks = [
        {"weapon": weapon, "count": rng.randint(1, 3), "range": rng.randint(0, 15)}
        for weapon in rng.sample(ATTACKS, rng.randint(0, 2))
    ]
    variations = {
        "A": {"hit_points": rng.choice((1, 10, 20, 40, 80, 300))},
        "B": {"data_required": rng.choice((0, 10, 30, 60, 400))},
        "C": {f"{attack}.count": rng.randint(0, 4) for attack in ("breath", "eyes", "claws")}
        | {
            "breath.torpedo": f"plasma-{rng.choice('fgsr')}",
            "eyes.phaser": rng.choice(ATTACKS[:3]),
            "attacks": attacks,
        },
        "D": {"tail_targets": rng.randint(0, 5)},
    }
    for letter in _some(rng, variations, 0.6):
        case.settings |= {f"dracolich.{key}": figure for key, figure in variations[letter].items()}
        case.note("variation", letter)
