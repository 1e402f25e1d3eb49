"""One ship's orders, from when the captain gives them until the rules ask for them."""

from dataclasses import dataclass, field

from ....ecs.space.orders import Brake, Scramble, Shot
from ....ecs.world import World
from ....systems.space.direct_fire import shot_refusal
from ....systems.space.weapons import fire_control_refusal
from .course import Course
from .errands import Errand, rehearsed


@dataclass
class Station:
    course: Course
    volley: dict[int, Shot] = field(default_factory=dict)  # by slot
    errands: list[Errand] = field(default_factory=list)
    het: int | None = None  # the heading
    brake: Brake | None = None
    throttle: int | None = None  # a craft's speed from the next turn; without one, the veteran's choice
    # Standing orders, which do not hold the game up.
    launching: list[Scramble] = field(default_factory=list)  # each as soon as a door is free
    recalled: set[int] = field(default_factory=set)  # craft that fly back, and land when they can
    # What the lookout has already called this turn, and how good a chance it was.
    called: dict[tuple[str, int], float] = field(default_factory=dict)
    agreed: set[str] = field(default_factory=set)  # the routine that the crew sees to for the rest of the turn

    @property
    def loaded(self) -> bool:
        return bool(self.volley or self.errands)

    def stand_down(self) -> None:
        self.volley, self.errands = {}, []

    def new_turn(self) -> None:
        self.stand_down()
        self.called.clear()
        self.agreed.clear()
        self.het = self.brake = None

    def add(self, world: World, unit: int, *errands: Errand) -> str | None:
        """All or none. Says why not."""
        refusal = next(iter(rehearsed(world, unit, [*self.errands, *errands])[1].values()), None)
        if not refusal:
            self.errands += errands
        return refusal

    def waiting_for(self, asked: type) -> list[Errand]:
        return [errand for errand in self.errands if errand.asked is asked]

    def take_back(self, world: World, unit: int, *errands: Errand) -> None:
        """With whatever rested on them."""
        for errand in errands:
            self.errands.remove(errand)
        self.weed(world, unit)

    def weed(self, world: World, unit: int) -> str | None:
        """Drops the orders that can no longer be carried out, and says why."""
        refused = rehearsed(world, unit, self.errands)[1]
        self.errands = [errand for errand in self.errands if errand not in refused]
        reasons = list(refused.values())
        for slot, shot in list(self.volley.items()):
            if reason := fire_control_refusal(world, unit) or shot_refusal(world, unit, shot):
                reasons.append(reason)
                del self.volley[slot]
        return next(iter(reasons), None)
