"""A space scenario's ships may leave some of its keys with nothing to do."""

from collections.abc import Iterator

from matinee.scenarios.idle import Idle, idle_because
from matinee.systems.boxes import Boxes
from matinee.systems.research import Labs
from matinee.systems.space.devices.probes import Probes
from matinee.systems.space.weapons.mounts import Weapons

from .scenario import SpaceScenario

OF_A_WEAPON = {"overload_hold": "photon", "disruptors_need_warp": "disruptor"}
OF_SPEED_CHANGES = ("speed_change_gap", "speed_change_window", "gradual_slowing")
ONLY_A_LIMIT = "it only decides what may be bought"


def idle_rules(scenario: SpaceScenario) -> Iterator[Idle]:
    cards = [card for _, _, card in scenario.fielded()]
    mounted = {mount.type for card in cards if (weapons := card.trait(Weapons)) for mount in weapons.mounts}
    for rule, weapon in OF_A_WEAPON.items():
        if weapon not in mounted:
            yield idle_because(("rules", rule), f"no ship in play has a {weapon}")
    if not any(card.trait(Probes) for card in cards):
        yield idle_because(("rules", "probe_energy"), "no ship in play has probes")
    if not any(card.trait(Labs) or ((boxes := card.trait(Boxes)) and boxes.lab) for card in cards):
        yield idle_because(("rules", "lab_energy"), "no ship in play has labs")
    if not scenario.rules.speed_changes:
        yield from (idle_because(("rules", rule), "rules.speed_changes is 0") for rule in OF_SPEED_CHANGES)
    if all(unit.bpv is None for unit in scenario.units.values()):  # With a BPV, what is left over buys the refit.
        yield from (idle_because((table,), ONLY_A_LIMIT, has_a_use=True) for table in ("prices", "limits"))
    for name in scenario.units:
        reason = "no rule lets boarding parties attack"
        yield idle_because(("units", name, "options", "marines"), reason, has_a_use=True)
