"""A film opens on the skyline and the bridge. Then the monsters come out of the harbor, and the crowds flee.

Each of these is a moment with a box to frame, and with the yaw that a camera should look along.
"""

import numpy as np

from matinee.models.city import bridge, harbor, landmarks, river
from matinee.models.city.grid import groups
from matinee.models.city.layout import centre, marked
from matinee.models.city.waterways import has_water
from matinee.models.geometry.vectors import UP, Array, vector
from matinee.scenes.city.choreography import city_start
from matinee.scenes.city.dragon import Dragon
from matinee.scenes.city.walker import Walker
from matinee.scenes.timeline.timeline import Moment, Timeline
from matinee.scenes.timeline.tracks import yaw_of

from .crowd import Evacuation, threat_of
from .splashes import splash
from .wading import wade_ashore

# Each part of the opening lasts from the first time to the second.
SKYLINE = (0.0, 4.3)
BRIDGE = (4.3, 6.0)
WADING = (6.0, 9.7)
CROWD = (9.7, 11.5)
STATUE = (6.0, 8.6)  # This is shown if nothing wades.
SCORE = 48
FARTHEST_INLAND = 44.0  # A monster that starts farther than this from the quay has no time to wade in.
THRONG = 8.0  # The crowd is filmed where most people are within this distance of each other.


def stage_opening(timeline: Timeline) -> None:
    (middle, half), threat = timeline.board, threat_of(timeline)
    outward = 1 if threat and threat[0] > middle[0] else -1
    monsters = [
        unit
        for unit in timeline.units()
        if isinstance(unit, Walker) and unit.side == "monsters" and not (isinstance(unit, Dragon) or unit.carrier.at(0))
    ]
    shore = middle[0] + outward * half[0]
    monsters = [unit for unit in monsters if not unit.is_latecomer and abs(unit.place(0)[0] - shore) < FARTHEST_INLAND]
    waders = wade_ashore(monsters, timeline.map, outward)
    for monster in waders:
        splash(timeline, monster, city_start(timeline.events)["time_of_day"])

    x, tower = middle[0] + outward * (half[0] + harbor.BRIDGE_OUT), harbor.bridge_of(timeline.map).tower
    # The camera looks past the bridge's north tower at the skyline, which it must not lose in the haze.
    beyond = vector((x - outward * 70, middle[1] + tower + 50, 52))
    _offer(timeline, "skyline", SKYLINE, beyond, (50, 50, 50), (-outward, 0.72, 0))
    if not _film_the_maps_bridge(timeline):
        on_deck = vector((x, middle[1] + tower - 22, bridge.DECK_HEIGHT + 7.5))
        _offer(timeline, "bridge", BRIDGE, on_deck, (5, 5, 9), (-0.06 * outward, 1, 0))
    if waders:
        star, t = waders[0], WADING[1] - 1.3
        # The box takes in some water below it, or a caption would cover its wake.
        size, place = np.maximum(star.half, 3.5) * (1.2, 1.2, 1.1), star.place(t)
        across = 0.75 if place[1] < middle[1] else -0.75  # The bridge is then behind it.
        top = place[2] + star.middle[2] + star.half[2]
        _offer(timeline, "wading", WADING, vector((*place[:2], top - 0.85 * size[2])), size, (outward, across, 0))
    else:
        east, north = landmarks.STATUE_AT
        _offer(timeline, "statue", STATUE, vector((east, middle[1] + north, 42)), (20, 20, 50), (-1, -0.15, 0))
    if threat:
        _film_the_crowd(timeline, Evacuation(timeline, threat), CROWD if waders else (STATUE[1], CROWD[1]))


def _film_the_maps_bridge(timeline: Timeline) -> bool:
    """Look up the river at the biggest bridge on the board, if there is one."""
    decks = groups(marked(timeline.map, "="))
    if not (decks and has_water(timeline.map)):
        return False
    down, across = np.argwhere(max(decks, key=np.sum)).mean(axis=0)
    east, north = river.current(timeline.map)
    looking = (-east + 0.12 * north, -north - 0.12 * east, 0)
    _offer(timeline, "bridge", BRIDGE, centre(across, down) + UP * 4, (12, 12, 6), looking)
    return True


def _film_the_crowd(timeline: Timeline, evacuation: Evacuation, during: tuple[float, float]) -> None:
    """Face the thickest throng that has the monsters' corner at its back."""
    _, places, headings, _ = evacuation.at(sum(during) / 2)
    if not len(places):
        return
    near = np.linalg.norm(places[:, None] - places, axis=-1) < THRONG
    fleeing = places - evacuation.threat
    distances = np.linalg.norm(fleeing, axis=1)
    throng = near[np.argmax((near @ headings * fleeing).sum(axis=1) / distances / (20 + distances))]
    middle = vector((*places[throng].mean(axis=0), 2.4))
    _offer(timeline, "crowd", during, middle, (4.5, 4.5, 3.2), (*-fleeing[throng].mean(axis=0), 0))


def _offer(
    timeline: Timeline,
    kind: str,
    during: tuple[float, float],
    middle: Array,
    half: Array | tuple[float, ...],
    looking: tuple[float, ...],
) -> None:
    seconds, box = (during[1] - during[0]) / 2, (vector(middle), vector(half))
    timeline.moments.append(
        Moment(during[0] + seconds, kind, None, SCORE, None, seconds, seconds, box, float(yaw_of(looking)))
    )
