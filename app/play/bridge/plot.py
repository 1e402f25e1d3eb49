"""The plot: where the ship's orders will take it, at the speeds that it has or is being given."""

from ....ecs.space.components import Helm, Motion, SpeedPlot
from ....ecs.space.orders import EnergyPlan
from ....scenes.graveyard.hud import AMBER
from ....scenes.hud.colors import GHOST, ICE
from ....systems.space.impulses import IMPULSES, impulse, moves_on
from ....systems.space.mines import MineLaying
from ....systems.space.movement import turn_mode
from ....systems.space.speed_changes import speeds_of
from .board import Board
from .conn import Conn
from .course import Way

SHORTEST_PATH, LONGEST_PATH = 3, 12  # moves


class Plot:
    """`plan` and `heading` are the energy plan and the first heading, while either is being chosen."""

    def __init__(self, conn: Conn, plan: EnergyPlan | None, heading: int | None) -> None:
        world, ship, station = conn.game.world, conn.ship, conn.station
        now, speeds = impulse(world), _speeds(conn, plan)
        self.station, self.heading, self.changing = station, heading, bool(plan and plan.speed_changes)
        self.speed = speeds[now]
        self.coming = [speeds[each] for each in range(now + 1, IMPULSES + 1) if moves_on(speeds[each], each)]
        self.way = Way.of(world, ship, self.speed)
        if heading is not None:
            self.way = self.way._replace(heading=heading)
        elif station.het is not None:
            self.way = self.way._replace(heading=station.het, straight=0, may_slip=False)

        left, next_speed = len(self.coming), speeds[min(now + 1, IMPULSES)]
        if self.changing:
            moves = left
        elif station.course.helmsman and not conn.question:
            moves = SHORTEST_PATH
        else:
            moves = min(max(left, SHORTEST_PATH), LONGEST_PATH)
        modes = [turn_mode(world.get(ship, Helm).turn_class, each) for each in self.coming]
        self.path = [step for _, step in station.course.ahead(self.way, moves, modes)] if next_speed or left else []
        self.next_hex = self.path[0].at if self.path and moves_on(next_speed, now + 1) else self.way.at

    def draw(self, board: Board, *, with_path: bool) -> None:
        here, path = self.way.at, self.path
        if self.heading is not None:
            board.compass(here, self.heading)
        if path and with_path:
            board.path(here, [step.at for step in path], path[-1].heading, len(self.coming))
            for step, before, after in zip(path, [self.speed, *self.coming], self.coming, strict=False):
                if after != before:
                    board.note(step.at, f"speed {after}", ICE)
        for errand in self.station.waiting_for(MineLaying):
            board.reach(errand.order.at or here, 1, AMBER, 0.3)
        if goal := self.station.course.goal:
            board.light(goal, GHOST)


def _speeds(conn: Conn, plan: EnergyPlan | None) -> tuple[int, ...]:
    """By impulse."""
    if plan:
        return speeds_of(plan)
    world = conn.game.world
    plotted = world.find(conn.ship, SpeedPlot)
    return plotted.by_impulse if plotted else (world.get(conn.ship, Motion).speed,) * (IMPULSES + 1)
