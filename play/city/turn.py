"""This holds one unit's turn while the player plans it.

Until its first order, only a copy of the world activates it.
"""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, partial

from matinee.boards.squares import Square, distance
from matinee.ecs.world import World
from matinee.scenes.hud.colors import GREY
from matinee.systems.city.combat.arsenal import weapon_in
from matinee.systems.city.combat.attacks import attack_refusal, range_of, zone
from matinee.systems.city.components import Activation, Figure, Monster, Place
from matinee.systems.city.movement.boarding import Board, Dismount, transfers
from matinee.systems.city.movement.charge import Charge
from matinee.systems.city.pending import PendingAttack
from matinee.systems.city.rounds.activation import Acting
from matinee.systems.city.terrain.smash import Smash, building_at, smashes
from matinee.systems.components import Routing
from matinee.systems.goals.objectives import Objective

from .moves import Moves, Path, standing_on
from .previews import Names, Preview, Row, about_move, about_shot, hazards
from .reach import targets_of
from .shots import Choice, Shot, next_slots, shot_of, shots

TRIED = 10  # This many of the nearest places to attack from are tried.


class Turn:
    def __init__(self, world: World, unit: int, names: Names, *, begun: bool) -> None:
        self.world, self.unit, self.names = world.clone(), unit, names
        if not begun:
            self.world.provide(Activation(unit))
        self.acting, self.routing = Acting(world.side_of(unit), unit), world.has(unit, Routing)
        self.choice: Choice = None
        self.aimed: int | None = None  # A key has picked this target.
        self.turns = 0  # A Long unit has been turned this many times from its best position.
        self.driven: Path = ()  # The keys have driven it along this path, which is not ordered yet.
        self.gets_off_at: Square | None = None  # The keys have picked this square for a passenger.
        self.aims_next: int | None = None  # Once it has moved, it aims at this enemy.
        self.shots_after, self.menace_after = cache(self._shots_after), cache(self._menace_after)
        self._previews: dict[object, Preview] = {}
        self.pin(())

    def pin(self, path: Path) -> None:
        self.moves = Moves(self.world, self.unit, path)
        self.paths_to, self.no_way_to = cache(self.moves.paths_to), cache(self.moves.refusal)
        self.risks_of = cache(self.moves.risks)
        self.hazards_of = cache(partial(hazards, self.moves, names=self.names))
        self._approaches: dict[tuple[int, Choice], tuple[Path, Preview] | None] = {}

    @property
    def state(self) -> Activation:
        return self.world.resource(Activation)

    @cached_property
    def shots(self) -> dict[int, list[Shot]]:
        return {} if self.routing else shots(self.world, self.unit)

    @cached_property
    def smashes(self) -> list[Smash]:
        """The building that a goal names comes first, so that the key strikes that one."""
        found = [] if self.routing else smashes(self.world, self.unit)
        goals = [goal for _, (goal,) in self.world.query(Objective) if goal.side == self.acting.side]
        named = {building_at(self.world, (at[0], at[1])) for goal in goals for at in goal.buildings}
        return sorted(found, key=lambda order: building_at(self.world, order.at) not in named)

    @cached_property
    def rides(self) -> list[Board]:
        return [order for order in transfers(self.world, self.unit) if isinstance(order, Board)]

    @cached_property
    def dismount_squares(self) -> list[Square]:
        orders = [order for order in transfers(self.world, self.unit) if isinstance(order, Dismount)]
        return [order.at for order in orders if not self.acting.refusal(self.world, order)]

    @property
    def is_spent(self) -> bool:
        """A unit is spent when it has done something and can do nothing more."""
        return bool(self.state.moved or self.state.used) and not (self.shots or self.smashes or self.moves.stops)

    def shot_at(self, target: int) -> Shot | None:
        return next((shot for shot in self.shots.get(target, ()) if self.choice in (None, shot.choice)), None)

    def targets(self) -> list[Shot]:
        """List a shot at each target, the best first and then the nearest."""
        return self._best_first(shot for target in self.shots if (shot := self.shot_at(target)))

    def _shots_after(self, path: Path) -> list[Shot]:
        """List the best shot at each enemy that it could attack after a move."""
        if self.state.used or self.moves.is_double(path) or not self.moves.is_legal(path):
            return []
        with standing_on(self.world, self.unit, self.moves.lie(path)):
            return self._best_first(its[0] for its in shots(self.world, self.unit).values())

    def _best_first(self, found: Iterable[Shot]) -> list[Shot]:
        return sorted(found, key=lambda shot: (-shot.worth(self.world), shot.range, shot.attack.target))

    def charge_refusal(self, nearest: int) -> str | None:
        able = any(shot.run for its in self.shots.values() for shot in its)
        return None if able else self.acting.refusal(self.world, Charge(nearest))

    def path_to(self, end: Square) -> Path | None:
        paths = self.paths_to(end)
        return paths[self.turns % len(paths)] if paths else None

    def approach(self, target: int) -> tuple[Path, Preview] | None:
        """Find the single move that best brings an enemy within reach, and preview the attack from there."""
        if (target, self.choice) not in self._approaches:
            best = max(self._openings(target), key=lambda opening: opening[0], default=None)
            self._approaches[target, self.choice] = best and (best[1], best[2])
        return self._approaches[target, self.choice]

    @cached_property
    def within_a_move(self) -> list[int]:
        """List the enemies that it could attack only by moving first, the nearest first."""
        is_fresh = not (self.shots or self.state.moved or self.state.used)
        targets = targets_of(self.world, self.unit) if is_fresh else []
        return sorted(targets, key=lambda target: self.world.distance(self.unit, target))

    def firing_position(self) -> Path | None:
        return next((found[0] for target in self.within_a_move if (found := self.approach(target))), None)

    def _menace_after(self, path: Path) -> int | None:
        """Find an enemy that could close and strike at the end of a move, if nobody else moved first."""
        world = self.world
        if not self.moves.is_legal(path):
            return None
        with standing_on(world, self.unit, self.moves.lie(path)):
            monsters = [unit for unit, _ in world.query(Monster, Place) if world.side_of(unit) != self.acting.side]
            near = (it for it in monsters if world.distance(it, self.unit) <= 2 * world.get(it, Figure).speed + 1)
            return next((enemy for enemy in near if self.unit in targets_of(world, enemy, moving_fire=False)), None)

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
                    shot = shot_of(world, PendingAttack(unit, slot, target))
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
