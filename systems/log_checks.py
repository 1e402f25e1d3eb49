"""An event must agree with itself and with those before it.

A house rule may move, heal or hurt a unit without logging it, so nothing here follows a unit's place or hit points.
"""

from collections.abc import Iterator, Sequence

from matinee.boards.squares import block, distance
from matinee.boards.terrain import LEGEND, LONGEST_SIDE
from matinee.ecs.event_checks import LogSoFar, consistency_of
from matinee.ecs.events import Event, events_of
from matinee.systems.city.combat.attack_log import CityAttackEvent
from matinee.systems.city.components import SPANS, Size
from matinee.systems.city.movement.boarding import CityDismountEvent
from matinee.systems.city.movement.moves import CityMoveEvent
from matinee.systems.city.rounds.set_up import CitySpawnEvent, CityStartEvent
from matinee.systems.events import start_of
from matinee.systems.goals.objectives import GoalEvent
from matinee.systems.space.events import SpaceSpawnEvent
from matinee.systems.space.weapons.mines import ArmedEvent
from matinee.systems.victory import EndEvent

from .events import ChoiceEvent, Squares, StartEvent
from .reconstitution import ReconstitutedEvent, ReformingEvent
from .research import ResearchEvent
from .spawning import SpawnEvent, is_combatant
from .transport import BoardEvent, DismountEvent
from .wounds import DamageEvent, DestroyedEvent


def is_a_map(rows: Sequence[str]) -> bool:
    width = len(rows[0]) if rows else 0
    is_rectangle = 0 < width <= LONGEST_SIDE and len(rows) <= LONGEST_SIDE and all(len(row) == width for row in rows)
    return is_rectangle and set("".join(rows)) <= set(LEGEND)


def has_shape(squares: Squares, size: Size) -> bool:
    """Tell whether these are the squares that a figure of this size holds."""
    held = tuple((x, y) for x, y in squares)
    return len(held) == 2 and distance(*held) == 1 if size == "long" else held == block(held[0], SPANS[size])


@consistency_of(Event)
def _is_in_order(event: Event, log: LogSoFar) -> Iterator[str]:
    if log.game == "space" and "impulse" not in event:
        yield "lacks 'impulse'"
    if log.events and _time(event, log.game) < _time(log.events[-1], log.game):
        yield "is dated earlier than the event before it"


def _time(event: Event, game: str) -> tuple[int, int]:
    return event["turn"], event["impulse"] if game == "space" else 0


@consistency_of(StartEvent)
def _comes_first(start: StartEvent, log: LogSoFar) -> Iterator[str]:
    if log.events:
        yield "starts the battle a second time"


@consistency_of(CityStartEvent)
def _has_a_map(start: CityStartEvent, log: LogSoFar) -> Iterator[str]:
    rows = start["map"]
    if not is_a_map(rows):
        yield f"has a 'map' that is not a rectangle of the letters {''.join(LEGEND)}, up to {LONGEST_SIDE} each way"
    replaced = (square for change in start["substitutions"] for square in change["squares"])
    if not all(0 <= x < len(rows[0]) and 0 <= y < len(rows) for x, y in replaced):
        yield "replaces a building that is off the map"


@consistency_of(CityStartEvent)
def _has_its_goals_on_the_map(start: CityStartEvent, log: LogSoFar) -> Iterator[str]:
    rows = start["map"]
    for goal in start.get("objectives", ()):
        if not all(0 <= x < len(rows[0]) and 0 <= y < len(rows) for x, y in (*goal["area"], *goal["buildings"])):
            yield "has a goal that is off the map"


@consistency_of(GoalEvent)
def _is_about_a_goal(event: GoalEvent, log: LogSoFar) -> Iterator[str]:
    if event["goal"] >= len(start_of(log.events).get("objectives", ())):
        yield "is about a goal that the battle does not have"


@consistency_of(EndEvent)
def _names_a_goal(end: EndEvent, log: LogSoFar) -> Iterator[str]:
    if end.get("goal", -1) >= len(start_of(log.events).get("objectives", ())):
        yield "names a goal that the battle does not have"


@consistency_of(SpawnEvent)
def _is_new(spawn: SpawnEvent, log: LogSoFar) -> Iterator[str]:
    if spawn["unit"] in log.spawns:
        yield f"brings unit {spawn['unit']} into play a second time"
    if is_combatant(spawn) and "hp" not in spawn and "boxes" not in spawn:
        yield "lacks 'hp'"


@consistency_of(SpaceSpawnEvent)
def _has_the_fields_of_its_role(spawn: SpaceSpawnEvent, log: LogSoFar) -> Iterator[str]:
    needed = {"plasma": ["launcher"], "drone": ["launcher"], "weasel": ["carrier"], "mine": ["layer"]}
    fields = needed.get(spawn["role"], [])
    companions = {"launcher": "target", "carrier": "speed", "layer": "transported"}
    fields += [companion for field, companion in companions.items() if field in spawn]
    yield from (f"lacks {field!r}" for field in fields if field not in spawn)


@consistency_of(CitySpawnEvent)
def _stands_on_its_squares(spawn: CitySpawnEvent, log: LogSoFar) -> Iterator[str]:
    if "hp" not in spawn:
        yield "lacks 'hp'"
    if spawn["aboard"] == spawn["unit"]:
        yield "puts a unit aboard itself"
    if spawn["at"] != spawn["squares"][0] or not (spawn["aboard"] or has_shape(spawn["squares"], spawn["size"])):
        yield "has 'squares' that do not fit its 'at' and its 'size'"


@consistency_of(CityMoveEvent)
def _ends_on_its_squares(move: CityMoveEvent, log: LogSoFar) -> Iterator[str]:
    if not move["at"] == move["path"][-1] == move["squares"][0]:
        yield "has an 'at', a 'path' and 'squares' that end in different places"
    yield from _fits_the_figure(move["squares"], move["unit"], log)


@consistency_of(CityDismountEvent)
def _steps_onto_its_squares(dismount: CityDismountEvent, log: LogSoFar) -> Iterator[str]:
    return _fits_the_figure(dismount["squares"], dismount["unit"], log)


def _fits_the_figure(squares: Squares, unit: int, log: LogSoFar) -> Iterator[str]:
    if not has_shape(squares, log.spawns[unit]["size"]):
        yield "has 'squares' that do not fit the figure's size"


@consistency_of(BoardEvent)
@consistency_of(DismountEvent)
def _has_another_unit_for_a_transport(event: BoardEvent, log: LogSoFar) -> Iterator[str]:
    if event["unit"] == event["transport"]:
        yield "makes a unit its own transport"


@consistency_of(CityAttackEvent)
def _has_the_figures_of_its_roll(attack: CityAttackEvent, log: LogSoFar) -> Iterator[str]:
    if attack["roll"] is not None and None in (attack["bonus"], attack["defense"]):
        yield "has a 'roll' without a 'bonus' and a 'defense'"


@consistency_of(DamageEvent)
def _adds_up(damage: DamageEvent, log: LogSoFar) -> Iterator[str]:
    yield from (
        f"lacks 'absorbed.{kind}'" for kind in ("shield", "armor", "resistance") if kind not in damage["absorbed"]
    )
    if damage["amount"] != sum(damage["absorbed"].values()) + damage["taken"]:
        yield "has an 'amount' that is not the sum of 'absorbed' and 'taken'"


@consistency_of(ReformingEvent)
@consistency_of(ReconstitutedEvent)
def _follows_a_death(event: ReconstitutedEvent, log: LogSoFar) -> Iterator[str]:
    if not any(death["unit"] == event["unit"] for death in events_of(log.events, DestroyedEvent)):
        yield "brings back a unit that has not been destroyed"


@consistency_of(ArmedEvent)
def _is_about_a_mine(event: ArmedEvent, log: LogSoFar) -> Iterator[str]:
    if log.spawns[event["unit"]]["role"] != "mine":
        yield "is about a unit that is not a mine"


@consistency_of(ChoiceEvent)
def _picks_one(choice: ChoiceEvent, log: LogSoFar) -> Iterator[str]:
    if choice["roll"] > len(choice["among"]):
        yield "has a 'roll' past the end of 'among'"


@consistency_of(ResearchEvent)
def _studies_the_undead(research: ResearchEvent, log: LogSoFar) -> Iterator[str]:
    if "data_required" not in log.spawns[research["target"]]:
        yield "studies a unit that has no 'data_required'"
    if research["source"] == "labs":
        yield from (f"lacks {field!r}" for field in ("labs", "range", "roll") if field not in research)
