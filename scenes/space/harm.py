"""This keeps the blows that a unit takes and the reinforcement that they use up, and puts the latest into words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from matinee.ecs.wording import capital, listed
from matinee.systems.space.bearings import FACINGS

SAME_REPORT = 2.5  # Blows that are no more than this many seconds apart are told together.
REPORT_SECONDS = 4.0
SECONDS_A_LOSS = 0.6  # A report stays this much longer for each kind of thing that it lists as broken.
MOST_LOSSES_TOLD = 5
# Each has its name for one and for several. Boxes that a captain need not tell apart share a name.
BOXES = {
    **dict.fromkeys(("left_warp", "center_warp", "right_warp", "impulse", "reactor"), ("1 power", "power")),
    **dict.fromkeys(("forward_hull", "center_hull", "aft_hull", "cargo"), ("1 hull", "hull")),
    **dict.fromkeys(
        ("bridge", "flag_bridge", "emergency_bridge", "auxiliary_control"), ("a control room", "control rooms")
    ),
    **dict.fromkeys(("ph-1", "ph-2", "ph-3"), ("a phaser", "phasers")),
    "photon": ("a photon tube", "photon tubes"),
    "battery": ("a battery", "batteries"),
    "probe": ("a probe launcher", "probe launchers"),
    "tractor": ("a tractor beam", "tractor beams"),
    "shuttle": ("a shuttle berth", "shuttle berths"),
    "device": ("part of the device", "parts of the device"),
    "damage_control": ("a repair crew", "repair crews"),
    "excess_damage": ("a main girder", "main girders"),
}
LEAST_MISSED = ("power", "hull")  # These are told last, in this order.


class Reinforcement(NamedTuple):
    general: int = 0
    specific: tuple[int, ...] = (0,) * 6

    def added(self, facing: int, points: int) -> Self:
        return self._replace(specific=tuple(had + points * (n == facing) for n, had in enumerate(self.specific)))

    def after(self, facing: int, stopped: int) -> Self:
        """General reinforcement is used up first, and then the facing's own."""
        general = min(stopped, self.general)
        own = min(stopped - general, self.specific[facing])
        return self._replace(general=self.general - general).added(facing, -own)

    def in_words(self) -> str:
        own = [f"+{points} {FACINGS[facing]}" for facing, points in enumerate(self.specific) if points]
        return ", ".join(own + [f"+{self.general} all round"] * bool(self.general))


class Harm(NamedTuple):
    """A harm is one blow, or one box that a blow has broken."""

    time: float
    weapon: str = ""
    facing: int = 0
    shield: int = 0  # The shield stopped this much, with its reinforcement.
    armor: int = 0
    taken: int = 0
    box: str | None = None


class Report(NamedTuple):
    """A report sums up the blows that have just landed on one unit."""

    harms: Sequence[Harm]

    @property
    def time(self) -> float:
        return self.harms[-1].time

    @property
    def until(self) -> float:
        return self.time + REPORT_SECONDS + SECONDS_A_LOSS * min(len(self._losses()), MOST_LOSSES_TOLD)

    @property
    def taken(self) -> int:
        return sum(harm.taken for harm in self.harms)

    @property
    def total(self) -> int:
        return sum(harm.shield + harm.armor + harm.taken for harm in self.harms)

    @property
    def by_shield(self) -> Counter[int]:
        stopped = Counter[int]()
        for harm in self.harms:
            stopped[harm.facing] += harm.shield
        return +stopped

    def lines(self) -> list[str]:
        """Say what stopped the damage, and what the rest broke. A unit with no defenses needs only its number."""
        lines = [f"{capital(FACINGS[facing])} shield stopped {points}" for facing, points in self.by_shield.items()]
        armor, losses = sum(harm.armor for harm in self.harms), self._losses()
        if (armor or losses) and any(harm.weapon == "claw" for harm in self.harms):
            lines.append("Claws pass through shields")
        if armor:
            lines.append(f"Armor stopped {armor}")
        if losses:
            more = ["more"] * (len(losses) > MOST_LOSSES_TOLD)
            lines.append(f"{self.taken} got through, and broke {listed(losses[:MOST_LOSSES_TOLD] + more)}")
        elif lines:
            lines.append(f"{self.taken} got through" if self.taken else "The hull is unharmed")
        return lines

    def _losses(self) -> list[str]:
        lost = Counter(_names(harm.box) for harm in self.harms if harm.box)
        in_order = sorted(lost, key=lambda names: LEAST_MISSED.index(names[1]) if names[1] in LEAST_MISSED else -1)
        return [names[0] if lost[names] == 1 else f"{lost[names]} {names[1]}" for names in in_order]


def report_at(harms: Iterable[Harm], t: float) -> Report | None:
    """Find the report that shows at a time. It grows with each blow of a volley, as that lands."""
    told: list[Harm] = []
    for harm in sorted((harm for harm in harms if harm.time <= t), key=lambda harm: harm.time):
        if told and harm.time - told[-1].time > SAME_REPORT:
            told = []
        told.append(harm)
    report = Report(told)
    return report if report.total and t < report.until else None


def _names(box: str) -> tuple[str, str]:
    name = "plasma launcher" if box.startswith("plasma") else box.replace("-", " ").replace("_", " ")
    return BOXES.get(box) or (f"a {name}", f"{name}s")
