"""On request, the street shows where an enemy could move and strike next."""

from collections.abc import Hashable

from matinee.ecs.world import Side
from matinee.models.sprites import Shape
from matinee.play.background_task import BackgroundTask
from matinee.scenes.hud.colors import ALARM, GREY
from matinee.systems.city.abilities.trample import Trample
from matinee.systems.city.board import place_of
from matinee.systems.city.components import Figure, Place
from matinee.systems.components import Reforming, Routing
from matinee.systems.transport import carrier

from .actions import REACH
from .context import Context
from .marks import DANGER, HIGHLIGHT
from .previews import Preview, Row, health
from .reach import Reach, reach_of
from .turn import Turn


class ThreatView:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.pinned: int | None = None  # This enemy's reach stays on show.
        self.reach: Reach | None = None  # This is on show in this frame.
        self._key: Hashable = None
        self._asked_at: Hashable = None
        self._search: BackgroundTask[Reach] | None = None

    def toggle(self, enemy: int) -> None:
        self.pinned, self._asked_at = None if self.pinned == enemy else enemy, self.context.moment

    def overview(self, turn: Turn | None) -> tuple[int, ...] | None:
        """A reach cannot be seen from the street, so the camera rises until the player gets on with the turn."""
        if turn is None or turn.driven or turn.aimed or self.pinned is None:
            self._asked_at = None
        return (turn.unit, self.pinned) if turn and self.pinned and self._asked_at == self.context.moment else None

    def step(self, side: str, chosen: int | None) -> None:
        """Show the enemy under the pointer or else the next one, the nearest first. After the last, show none."""
        world, pointed = self.context.world, self.context.pointed
        enemies = [unit for unit, (its,) in world.query(Side) if its.name != side]
        if chosen is not None:
            enemies.sort(key=lambda enemy: world.distance(chosen, enemy))
        if pointed in enemies and pointed is not None:
            self.toggle(pointed)
        else:
            self.pinned = [*enemies, None][enemies.index(self.pinned) + 1 if self.pinned in enemies else 0]
            self._asked_at = self.context.moment

    def draw(self, hovered: int | None, chosen: int | None) -> Preview | None:
        """Mark the street, and return the card that goes with the marks."""
        context, world, marks = self.context, self.context.world, self.context.marks
        if self.pinned is not None and not world.exists(self.pinned):
            self.pinned = None
        enemy, self.reach = hovered or self.pinned, None
        if enemy is None or not world.exists(enemy):
            return None
        if self._search is None or self._key != (context.moment, enemy, chosen):
            # Sight from every square of a move takes too long to work out in a frame.
            copy, probe = world.clone(), self._probe(enemy, chosen)
            self._key = context.moment, enemy, chosen
            self._search = BackgroundTask(lambda: reach_of(copy, enemy, probe))
        marks.outline(place_of(world, enemy).area, HIGHLIGHT)
        if self._search.is_ready():
            self.reach = self._search.result()
            marks.light(self.reach.strikes, DANGER, 0.16, Shape.WASH)
            marks.outline(self.reach.strikes, DANGER)
            marks.outline(self.reach.moves and self.reach.moves | place_of(world, enemy).area, HIGHLIGHT)
        return Preview(f"Reach of {context.names[enemy]}", self._rows(enemy))

    def _probe(self, enemy: int, chosen: int | None) -> int | None:
        world = self.context.world
        ours = [unit for unit, (_, its) in world.query(Place, Side) if its.name != world.side_of(enemy)]
        return carrier(world, chosen) if chosen is not None else next(iter(ours), None)

    def _rows(self, enemy: int) -> list[Row]:
        world, names, ui = self.context.world, self.context.names, self.context.ui
        figure = world.get(enemy, Figure)
        rows = [Row(f"Speed {figure.speed}, armor class {figure.ac}, hit points", health(world, enemy), GREY)]
        if world.has(enemy, Routing):
            rows.append(Row("It is routing, so it can only rally or run."))
        elif world.has(enemy, Reforming):
            rows.append(Row("It lies as bones, and does nothing until it is whole."))
        elif self.reach:
            victims = ", ".join(names[target] for target in self.reach.targets)
            rows.append(Row(f"It could attack {victims}.", color=ALARM) if victims else Row("Nobody is in its reach."))
            rows.append(Row("It can move within the white line, and attack on red.", color=GREY))
            rows += [Row("It also tramples smaller figures in its way.", color=GREY)] * world.has(enemy, Trample)
        return rows + [Row(f"{ui.key(REACH)}: next enemy. Esc: hide.", color=GREY)] * (enemy == self.pinned)
