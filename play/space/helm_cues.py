"""While the player steers, the helmsman speaks up if the course is much worse than one that a turn would give."""

from typing import NamedTuple

from matinee.boards import hexes
from matinee.bots.space.chase_forecast import quarry_of
from matinee.bots.space.course_forecast import Forecast, Forecaster, Track
from matinee.bots.space.errands import course_for
from matinee.bots.space.goals import errand_of, opponent_of
from matinee.bots.space.steering import should_visit_bones
from matinee.bots.space.threat import next_threat
from matinee.ecs.world import World
from matinee.systems.shield import Shields
from matinee.systems.space.bearings import FACINGS, bearing_of
from matinee.systems.space.components import Motion, Position
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.movement.steering import STEERING
from matinee.systems.space.orders import Steer

from .course import Course
from .reasons import ERRANDS

WORTH_SAYING = 4  # A turn must gain this much in the forecast's score, which is about six points of shield.
OFF_THE_BOW = 4  # A monster that lies still this many bearings aside is worth turning to.


class HelmCue(NamedTuple):
    steer: Steer
    reason: str
    note: str = ""


def helm_cue(world: World, unit: int, course: Course) -> HelmCue | None:
    enemy, speed = opponent_of(world, unit), world.get(unit, Motion).speed
    hunted = world.has(enemy, Hunt) and quarry_of(world, enemy) == unit
    if course.helmsman or course.goal or not speed:
        return None
    ordered = sum(STEERING[steer][0] for steer in course.queue)
    if (errand := errand_of(world, unit)) and errand.steers:
        position = world.get(unit, Position)
        aside = (course_for(errand, position) - position.heading - ordered) % 6
        return HelmCue(Steer.RIGHT if aside <= 3 else Steer.LEFT, ERRANDS[errand.purpose][0]) if 1 < aside < 5 else None
    if not (hunted and world.has(unit, Shields)):
        return None
    if should_visit_bones(world, unit, enemy):
        bearing = (bearing_of(world, enemy, seen_by=unit) - ordered * hexes.BEARINGS // 6) % hexes.BEARINGS
        steer = Steer.RIGHT if bearing <= hexes.BEARINGS // 2 else Steer.LEFT
        return HelmCue(steer, "to get close while it lies still") if hexes.off_the_bow(bearing) >= OFF_THE_BOW else None
    forecaster, track = Forecaster(world, unit, next_threat(world, unit, enemy)), Track.of(world, unit, speed)
    # The fewest turns come first, so that they win a tie.
    forecasts = {turns: forecaster.forecast(track, track.heading + ordered + turns) for turns in (0, -1, 1, -2, 2, 3)}
    turns = max(forecasts, key=lambda each: forecasts[each].score)
    best, held = forecasts[turns], forecasts[0]
    if best.score - held.score < WORTH_SAYING:
        return None
    return HelmCue(Steer.RIGHT if turns > 0 else Steer.LEFT, *_why(forecaster, best, held))


def _why(forecaster: Forecaster, best: Forecast, held: Forecast) -> tuple[str, str]:
    def strength(forecast: Forecast) -> int:
        return forecaster.boxes[forecast.facing] + forecaster.reinforcement[forecast.facing]

    if held.damage <= strength(held) and forecaster.guns[best.facing] > forecaster.guns[held.facing]:
        return "to bring more weapons to bear", ""
    shield = f"the {FACINGS[held.facing]} shield, which stops {strength(held)}"
    hit = f"On this course, about {held.damage:.0f} hits {shield}"
    if strength(best) > strength(held):
        return "to meet it with a stronger shield", hit
    if best.damage < held.damage:
        return "so that its plasma fades in the chase", hit
    if forecaster.reinforcement[best.facing] > forecaster.reinforcement[held.facing]:
        return "to meet it with the reinforced shield", hit
    return "to bring more weapons to bear", ""
