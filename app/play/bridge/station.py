"""One ship's orders, from when the captain gives them until the rules ask for them."""

from dataclasses import dataclass, field

from ....ecs.space.orders import Brake, Shot
from .course import Course


@dataclass
class Station:
    course: Course
    volley: dict[int, Shot] = field(default_factory=dict)  # by slot
    drone: int | None = None  # its target
    probe: int | None = None
    het: int | None = None  # the heading
    brake: Brake | None = None
    # What the lookout has already called this turn, and how good a chance it was.
    called: dict[tuple[str, int], float] = field(default_factory=dict)

    @property
    def loaded(self) -> bool:
        return bool(self.volley) or self.drone is not None or self.probe is not None

    def stand_down(self) -> None:
        self.volley, self.drone, self.probe = {}, None, None
