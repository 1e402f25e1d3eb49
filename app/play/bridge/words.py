"""Orders and things, in the words of the bridge."""

from collections import Counter
from collections.abc import Iterable

from ....ecs.space.components import Plasma, ProbeState
from ....ecs.space.orders import EnergyPlan, Shot, Steer
from ....ecs.traits import Card
from ....ecs.world import World
from ....systems.space.direct_fire import fired_as
from ....systems.space.photons import Photon
from ....systems.space.probes import TURNS_TO_ARM as TURNS_FOR_A_PROBE
from ....systems.space.tubes import tube_of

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
    "ALL": "all round",
}


def counted(count: float, thing: str) -> str:
    return f"{count:g} {thing}" + ("" if count == 1 else "es" if thing.endswith("x") else "s")


def listed(parts: Iterable[str]) -> str:
    *first, last = list(parts) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def name_of(world: World, unit: int) -> str:
    return "plasma" if world.has(unit, Plasma) else world.get(unit, Card).name


def shield_name(facing: int) -> str:
    return f"shield #{facing + 1} ({SIDES[facing]})"


def box_name(box: str) -> str:
    return box.replace("_", " ").replace("drone-", "drone ").capitalize()


def volley_in_words(world: World, unit: int, shots: Iterable[Shot]) -> str:
    by_target: dict[int, Counter[str]] = {}
    for shot in shots:
        kind = "photon" if fired_as(world, unit, shot) == "photon" else "phaser"
        by_target.setdefault(shot.target, Counter())[kind] += 1
    return ", ".join(
        f"{listed(counted(count, kind) for kind, count in kinds.items())} at the {name_of(world, target)}"
        for target, kinds in by_target.items()
    )


def plan_in_words(world: World, unit: int, plan: EnergyPlan) -> list[tuple[str, str]]:
    """What a plan will do for the ship this turn, under a few heads."""
    ready = [slot for slot in plan.tubes if tube_of(world, unit, slot).turns + 1 >= Photon.turns_to_arm]
    overloaded = sum(bool(tube_of(world, unit, slot).overload + plan.tubes[slot].overload) for slot in ready)
    loading = len(plan.tubes) - len(ready)
    photons = [f"{len(ready)} ready"] * bool(ready) + [f"{overloaded} overloaded"] * bool(overloaded)
    photons += [f"{loading} for next turn"] * bool(loading)
    shields = [f"+{points} on #{n + 1}" for n, points in enumerate(plan.specific_reinforcement) if points]
    shields += [f"+{plan.general_reinforcement} all round"] * bool(plan.general_reinforcement)
    probes = world.find(unit, ProbeState)
    armed = probes is not None and next(iter(probes.arming), 0) + 1 >= TURNS_FOR_A_PROBE
    mending = [counted(sum(plan.shield_repairs), "shield box")] * any(plan.shield_repairs)
    mending += [box_name(box) for box in plan.repairs[:1]]
    heads = [
        ("Photons", ", ".join(photons) or "empty"),
        ("Probe", "none" if not plan.probes else "ready" if armed else "for next turn"),
        ("Shields", ", ".join([plan.shields, *shields])),
        ("Repairs", ", ".join(mending)),
    ]
    return [(head, words) for head, words in heads if words]
