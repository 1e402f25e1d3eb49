"""The planned path shows where the ship's orders will take it, at the speeds that it has or is being given."""

from matinee.scenes.hud.colors import GHOST, ICE
from matinee.scenes.space.hud import AMBER
from matinee.systems.space.components import Helm, Motion
from matinee.systems.space.impulses import IMPULSES, impulse, moves_on
from matinee.systems.space.movement.speed_changes import SpeedPlot, speeds_of
from matinee.systems.space.movement.steering import turn_mode
from matinee.systems.space.orders import EnergyPlan
from matinee.systems.space.weapons.mines import MineLaying

from .board import Board
from .course import HelmState
from .impulse_controller import ImpulseController

SHORTEST_PATH = 3  # At least this many moves are shown.
LONGEST_PATH = 12


class PlannedPath:
    """`plan` and `heading` are the energy plan and the first heading, while either is being chosen."""

    def __init__(self, controller: ImpulseController, plan: EnergyPlan | None, heading: int | None) -> None:
        world, ship, pending = controller.game.world, controller.ship, controller.pending
        now, speeds = impulse(world), _speeds(controller, plan)
        self.pending, self.changing = pending, bool(plan and plan.speed_changes)
        self.speed = speeds[now]
        self.coming = [speeds[each] for each in range(now + 1, IMPULSES + 1) if moves_on(speeds[each], each)]
        self.state = HelmState.of(world, ship, self.speed)
        if heading is not None:
            self.state = self.state._replace(heading=heading)
        elif pending.het is not None:
            self.state = self.state._replace(heading=pending.het, straight=0, may_slip=False)

        left, next_speed = len(self.coming), speeds[min(now + 1, IMPULSES)]
        if self.changing:
            moves = left
        elif pending.course.helmsman and not controller.question:
            moves = SHORTEST_PATH
        else:
            moves = min(max(left, SHORTEST_PATH), LONGEST_PATH)
        modes = [turn_mode(world.get(ship, Helm).turn_class, each) for each in self.coming]
        self.path = [step for _, step in pending.course.ahead(self.state, moves, modes)] if next_speed or left else []
        self.next_hex = self.path[0].at if self.path and moves_on(next_speed, now + 1) else self.state.at

    def draw(self, board: Board, *, with_path: bool) -> None:
        here, path = self.state.at, self.path
        if path and with_path:
            board.path(here, [step.at for step in path], path[-1].heading, len(self.coming))
            for step, before, after in zip(path, [self.speed, *self.coming], self.coming, strict=False):
                if after != before:
                    board.note(step.at, f"speed {after}", ICE)
        for queued in self.pending.waiting_for(MineLaying):
            board.reach(queued.order.at or here, 1, AMBER, 0.3)
        if goal := self.pending.course.goal:
            board.light(goal, GHOST)


def _speeds(controller: ImpulseController, plan: EnergyPlan | None) -> tuple[int, ...]:
    """List the ship's speed on each impulse."""
    if plan:
        return speeds_of(plan)
    world = controller.game.world
    plotted = world.find(controller.ship, SpeedPlot)
    return plotted.by_impulse if plotted else (world.get(controller.ship, Motion).speed,) * (IMPULSES + 1)
