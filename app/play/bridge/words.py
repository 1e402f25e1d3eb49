"""Orders and things, in the words of the bridge."""

from collections import Counter
from collections.abc import Iterable

from ....ecs.space.components import Plasma, ProbeState, Weapons
from ....ecs.space.orders import EnergyPlan, Shot, Steer
from ....ecs.traits import Card
from ....ecs.world import World
from ....systems.space.direct_fire import fired_as
from ....systems.space.phasers import PHASERS
from ....systems.space.plasma_launchers import LAUNCHERS
from ....systems.space.probes import TURNS_TO_ARM as TURNS_FOR_A_PROBE
from ....systems.space.tubes import HEAVY, heavy_in, tube_of
from ....systems.space.weapons import type_of
from ...wording import capital, counted

STEERS = {
    Steer.STRAIGHT: "go straight",
    Steer.LEFT: "turn left",
    Steer.RIGHT: "turn right",
    Steer.SLIP_LEFT: "sideslip left",
    Steer.SLIP_RIGHT: "sideslip right",
}
SIDES = ("bow", "right bow", "right quarter", "stern", "left quarter", "left bow")
ARCS = {
    "FX": "ahead and to both sides",
    "FH": "the forward half",
    "FA": "ahead",
    "LS": "the left side",
    "RS": "the right side",
    "FP": "the forward half",
    "RX": "astern and to both sides",
    "ALL": "all round",
}


def listed(parts: Iterable[str]) -> str:
    *first, last = list(parts) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def sentence(words: str) -> str:
    return f"{capital(words)}."


def name_of(world: World, unit: int) -> str:
    return "plasma" if world.has(unit, Plasma) else world.get(unit, Card).name


def kind_name(world: World, kind: str) -> str:
    """As it is written in the middle of a sentence."""
    name = world.setting.cards[kind].name
    return name.lower() if name.istitle() else name


def line_name(line: str) -> str:
    return line.replace("-", " ").capitalize()


def weapon_name(kind: str) -> str:
    return kind.title() if kind in LAUNCHERS else kind.capitalize()


def shield_name(facing: int) -> str:
    return f"shield #{facing + 1} ({SIDES[facing]})"


def box_name(box: str) -> str:
    return box.replace("_", " ").replace("drone-", "drone ").capitalize()


def volley_in_words(world: World, unit: int, shots: Iterable[Shot]) -> str:
    by_target: dict[int, Counter[str]] = {}
    for shot in shots:
        kind = fired_as(world, unit, shot)
        kind = "phaser" if kind in PHASERS else "plasma bolt" if kind in LAUNCHERS else kind
        by_target.setdefault(shot.target, Counter())[kind] += 1
    return ", ".join(
        f"{listed(counted(count, kind) for kind, count in kinds.items())} at the {name_of(world, target)}"
        for target, kinds in by_target.items()
    )


def plan_in_words(world: World, unit: int, plan: EnergyPlan) -> list[tuple[str, str]]:
    """What a plan will do for the ship this turn, under a few heads."""
    shields = [f"+{points} on #{n + 1}" for n, points in enumerate(plan.specific_reinforcement) if points]
    shields += [f"+{plan.general_reinforcement} all round"] * bool(plan.general_reinforcement)
    probes = world.find(unit, ProbeState)
    armed = probes is not None and next(iter(probes.arming), 0) + 1 >= TURNS_FOR_A_PROBE
    mending = [counted(sum(plan.shield_repairs), "shield box")] * any(plan.shield_repairs)
    mending += [box_name(box) for box in plan.repairs[:1]]
    heads = [
        ("Then", ", ".join(f"{speed} from impulse {first}" for first, speed in plan.speed_changes)),
        *_heavy_weapons(world, unit, plan),
        ("Probe", ("none" if not plan.probes else "ready" if armed else "for next turn") if probes else ""),
        *((line_name(line), str(amount)) for line, amount in plan.equipment.items() if amount),
        ("Shields", ", ".join([plan.shields, *shields])),
        ("Repairs", ", ".join(mending)),
    ]
    return [(head, words) for head, words in heads if words]


def _heavy_weapons(world: World, unit: int, plan: EnergyPlan) -> list[tuple[str, str]]:
    def head(kind: str) -> str:
        return "Plasma" if kind in LAUNCHERS else f"{kind.capitalize()}s"

    mounts = world.get(unit, Weapons).mounts if world.has(unit, Weapons) else ()
    states = {head(mount.type): Counter[str]() for mount in mounts if mount.type in HEAVY}
    for slot, arming in plan.tubes.items():
        heavy, counts = heavy_in(world, unit, slot), states[head(type_of(world, unit, slot))]
        tube = heavy.armed(tube_of(world, unit, slot), arming)
        counts[("ready", "for next turn", "arming")[min(heavy.turns_to_arm - tube.turns, 2)]] += 1
        counts["overloaded"] += tube.turns == heavy.turns_to_arm and tube.overload > 0
    order = ("ready", "overloaded", "for next turn", "arming")
    return [(name, ", ".join(f"{n[s]} {s}" for s in order if n[s]) or "empty") for name, n in states.items()]
