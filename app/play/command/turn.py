"""One unit's turn as the player weighs it. Until its first order, the unit is activated only in a copy of the world."""

from collections.abc import Iterator
from functools import cache, cached_property

from ....ecs.city.orders import Board, Charge, Dismount
from ....ecs.city.squares import Square, distance
from ....ecs.city.state import Activation, Place, Strike
from ....ecs.components import Routing
from ....ecs.world import World
from ....scenes.hud.colors import GREY
from ....systems.city.activation import Acting
from ....systems.city.arsenal import weapon_in
from ....systems.city.attacks import attack_refusal, range_of, zone
from ....systems.city.boarding import transfers
from .moves import Moves, Path, standing_on
from .previews import Names, Preview, Row, about_move, about_shot, hazards
from .shots import Choice, Shot, next_slots, shot_of, shots

TRIED = 10  # of the nearest places to attack from


class Turn:
    def __init__(self, world: World, unit: int, names: Names, *, begun: bool) -> None:
        self.world, self.unit, self.names = world.clone(), unit, names
        if not begun:
            self.world.provide(Activation(unit))
        self.acting, self.routing = Acting(world.side_of(unit), unit), world.has(unit, Routing)
        self.choice: Choice = None
        self.aimed: int | None = None  # the target that was picked by key
        self.turns = 0  # of a Long unit, from its best lie
        self._previews: dict[object, Preview] = {}
        self.pin(())

    def pin(self, path: Path) -> None:
        self.moves = Moves(self.world, self.unit, path)
        self.paths_to, self.no_way_to = cache(self.moves.paths_to), cache(self.moves.refusal)
        self._approaches: dict[tuple[int, Choice], tuple[Path, Preview] | None] = {}

    @property
    def state(self) -> Activation:
        return self.world.resource(Activation)

    @cached_property
    def shots(self) -> dict[int, list[Shot]]:
        return {} if self.routing else shots(self.world, self.unit)

    @cached_property
    def rides(self) -> list[Board]:
        return [order for order in transfers(self.world, self.unit) if isinstance(order, Board)]

    @cached_property
    def doorstep(self) -> list[Square]:
        orders = [order for order in transfers(self.world, self.unit) if isinstance(order, Dismount)]
        return [order.at for order in orders if not self.acting.refusal(self.world, order)]

    @property
    def is_spent(self) -> bool:
        """It has done something, and can do nothing more."""
        return bool(self.state.moved or self.state.used) and not self.shots and not self.moves.stops

    def shot_at(self, target: int) -> Shot | None:
        return next((shot for shot in self.shots.get(target, ()) if self.choice in (None, shot.choice)), None)

    def targets(self) -> list[Shot]:
        """The best first, and of those the nearest."""
        found = [shot for target in self.shots if (shot := self.shot_at(target))]
        return sorted(found, key=lambda shot: (-shot.worth(self.world), shot.range, shot.strike.target))

    def charge_refusal(self, nearest: int) -> str | None:
        able = any(shot.run for its in self.shots.values() for shot in its)
        return None if able else self.acting.refusal(self.world, Charge(nearest))

    def path_to(self, end: Square) -> Path | None:
        paths = self.paths_to(end)
        return paths[self.turns % len(paths)] if paths else None

    def approach(self, target: int) -> tuple[Path, Preview] | None:
        """The single move that best brings an enemy within its reach, and the attack from there."""
        if (target, self.choice) not in self._approaches:
            best = max(self._openings(target), key=lambda opening: opening[0], default=None)
            self._approaches[target, self.choice] = best and (best[1], best[2])
        return self._approaches[target, self.choice]

    def _openings(self, target: int) -> Iterator[tuple[tuple[float, ...], Path, Preview]]:
        world, unit, moves, theirs = self.world, self.unit, self.moves, self.world.get(target, Place).squares
        if self.routing or self.state.used or not moves.single:
            return
        for slot in next_slots(world, unit):
            weapon = weapon_in(world, unit, slot)
            if weapon.standing or (self.choice != slot and (weapon.uses or self.choice is not None)):
                continue
            near = moves.grid.touching(zone(world, theirs, range_of(world, unit, weapon)), moves.span)
            here = world.get(unit, Place).squares[0]
            for end in sorted(moves.grid.squares(moves.single & near), key=lambda end: distance(here, end))[:TRIED]:
                path = self.paths_to(end)[0]
                warnings = hazards(moves, path, self.names)
                with standing_on(world, unit, moves.lie(path)):
                    if moves.is_double(path) or attack_refusal(world, unit, slot, target):
                        continue
                    shot = shot_of(world, Strike(unit, slot, target))
                    title, rows = about_shot(world, shot, self.names)
                worth = -len(moves.risks(path)), shot.chances.wounds, shot.chances.hit, -moves.cost(path)
                click = Row("One click moves it there, and a second attacks.", color=GREY)
                yield worth, path, Preview(f"Move, then {title[0].lower()}{title[1:]}", [*rows, *warnings, click])

    def about_move(self, path: Path) -> Preview:
        if path not in self._previews:
            self._previews[path] = about_move(self.moves, path, self.names, len(self.paths_to(path[-1])))
        return self._previews[path]

    def about_shot(self, shot: Shot) -> Preview:
        if shot.order not in self._previews:
            self._previews[shot.order] = about_shot(self.world, shot, self.names)
        return self._previews[shot.order]
