"""This puts ships, weapons, volleys and energy plans into words."""

from collections import Counter
from collections.abc import Iterable

from matinee.ecs.traits import Card
from matinee.ecs.wording import capital, counted, listed
from matinee.ecs.world import World
from matinee.play.glossary import PHASER_NAMES
from matinee.systems.space.bearings import FACINGS
from matinee.systems.space.components import Plasma
from matinee.systems.space.devices.probes import TURNS_TO_ARM as TURNS_FOR_A_PROBE
from matinee.systems.space.devices.probes import ProbeState
from matinee.systems.space.energy.lines import lines_of
from matinee.systems.space.orders import Arming, EnergyPlan, Steer
from matinee.systems.space.weapons.direct_fire import fired_as
from matinee.systems.space.weapons.heavy_weapon import HEAVY, Tube
from matinee.systems.space.weapons.mounts import Shot, Weapons, slots_of, type_of
from matinee.systems.space.weapons.phasers import PHASERS
from matinee.systems.space.weapons.plasma_launchers import LAUNCHERS
from matinee.systems.space.weapons.tubes import heavy_in, tube_of
from matinee.systems.unit_names import unit_names

STEERS = {
    Steer.STRAIGHT: "go straight",
    Steer.LEFT: "turn left",
    Steer.RIGHT: "turn right",
    Steer.SLIP_LEFT: "sideslip left",
    Steer.SLIP_RIGHT: "sideslip right",
}
# Each arc has a word for a row of the weapons panel, and a phrase for its tip.
ARCS = {
    "FX": ("front", "ahead and to both sides"),
    "FH": ("front", "into the front half"),
    "FP": ("front", "into the front half"),
    "FA": ("ahead", "only ahead"),
    "LS": ("left", "to the left side"),
    "RS": ("right", "to the right side"),
    "LP": ("left", "ahead and to the left"),
    "RP": ("right", "ahead and to the right"),
    "RX": ("rear", "behind and to both sides"),
    "RH": ("rear", "into the rear half"),
    "RA": ("behind", "only behind"),
    "LF": ("front left", "to the front left"),
    "RF": ("front right", "to the front right"),
    "L": ("left", "straight out to the left"),
    "R": ("right", "straight out to the right"),
    "LR": ("rear left", "to the rear left"),
    "RR": ("rear right", "to the rear right"),
    "ALL": ("all round", "in every direction"),
}
BOX_NAMES = {
    "left_warp": "Left engine",
    "center_warp": "Center engine",
    "right_warp": "Right engine",
    "impulse": "Small engine",
    "excess_damage": "Main girders",
    "damage_control": "Repair crews",
    "auxiliary_control": "Spare control",
    "emergency_bridge": "Spare bridge",
}


def sentence(words: str) -> str:
    return f"{capital(words)}."


def mid_sentence(words: str) -> str:
    return words[:1].lower() + words[1:]


def percent(chance: float) -> str:
    """Only a certainty is called 100%."""
    return f"{chance if chance == 1 else min(chance, 0.99):.0%}"


def name_of(world: World, unit: int) -> str:
    return "plasma" if world.has(unit, Plasma) else world.get(unit, Card).name


def own_name(world: World, unit: int) -> str:
    """Name a unit as the commentary does, with a number if another unit has the same card."""
    return unit_names(world.events).get(unit) or name_of(world, unit)


def line_name(line: str) -> str:
    return line.replace("-", " ").capitalize()


def weapon_name(kind: str) -> str:
    return PHASER_NAMES.get(kind) or (kind.title() if kind in LAUNCHERS else kind.replace("-", " ").capitalize())


def arc_in_words(arc: str) -> tuple[str, str]:
    """An arc may be several that are joined with a plus."""
    parts = [ARCS[part.strip()] for part in arc.upper().split("+")]
    return " + ".join(short for short, _ in parts), listed(long for _, long in parts)


def box_name(box: str) -> str:
    return BOX_NAMES.get(box) or weapon_name(box.replace("_", " "))


def volley_in_words(world: World, unit: int, shots: Iterable[Shot]) -> str:
    by_target: dict[str, Counter[str]] = {}
    for shot in shots:
        kind = fired_as(world, unit, shot)
        kind = "phaser" if kind in PHASERS else "plasma bolt" if kind in LAUNCHERS else kind
        by_target.setdefault(name_of(world, shot.target), Counter())[kind] += 1
    return ", and ".join(
        f"{listed(counted(count, kind) for kind, count in kinds.items())} at the {target}"
        for target, kinds in by_target.items()
    )


def plan_in_words(world: World, unit: int, plan: EnergyPlan) -> list[tuple[str, str]]:
    """Sum up what a plan will do for the ship this turn, under a few headings."""
    shields = [(f"{capital(FACINGS[n])} shield", points) for n, points in enumerate(plan.specific_reinforcement)]
    shields.append(("Every shield", plan.general_reinforcement))
    probes = world.find(unit, ProbeState)
    armed = probes is not None and next(iter(probes.arming), 0) + 1 >= TURNS_FOR_A_PROBE
    mending = [f"{sum(plan.shield_repairs)} shield"] * any(plan.shield_repairs)
    mending += [box_name(box).lower() for box in plan.repairs[:1]]
    heads = [
        ("Speed later on", ", ".join(str(speed) for _, speed in plan.speed_changes)),
        *_heavy_weapons(world, unit, plan),
        ("Probe", ("none" if not plan.probes else "ready" if armed else "ready next turn") if probes else ""),
        ("Shields", plan.shields),
        *((name, f"reinforced +{points}") for name, points in shields if points),
        *((line_name(line), str(amount)) for line, amount in plan.equipment.items() if amount),
        ("Repairs", ", ".join(mending)),
    ]
    return [(head, words) for head, words in heads if words]


def warp_users(world: World, unit: int) -> list[str]:
    """List what needs warp energy on this ship."""
    weapons = [heavy for heavy in HEAVY.values() if slots_of(world, unit, heavy.name)]
    users = [heavy.title for heavy in weapons if heavy.cost(world, Tube(), Arming()).warp]
    for line in lines_of(world, unit):
        if line.cost(world, unit, EnergyPlan(equipment={line.name: 1})).warp:
            users.append(f"the {line_name(line.name)}")
    return ["moving", *map(str.lower, users)]


def _heavy_weapons(world: World, unit: int, plan: EnergyPlan) -> list[tuple[str, str]]:
    def head(kind: str) -> str:
        return "Plasma" if kind in LAUNCHERS else HEAVY[kind].title

    mounts = world.get(unit, Weapons).mounts if world.has(unit, Weapons) else ()
    states = {head(mount.type): Counter[str]() for mount in mounts if mount.type in HEAVY}
    for slot, arming in plan.tubes.items():
        heavy, counts = heavy_in(world, unit, slot), states[head(type_of(world, unit, slot))]
        tube = heavy.armed(tube_of(world, unit, slot), arming)
        ready = "overloaded" if tube.overload else "ready"
        counts[(ready, "next turn", "later")[min(heavy.turns_to_arm - tube.turns, 2)]] += 1
    order = ("overloaded", "ready", "next turn", "later")
    return [(name, ", ".join(f"{n[s]} {s}" for s in order if n[s]) or "empty") for name, n in states.items()]
