"""A ship shows its damage, a claw reaches its hull, and a beaten ship is left as a husk."""

from functools import cache

import numpy as np
import pytest

import matinee
from matinee.models.geometry.mesh import BONE
from matinee.models.geometry.vectors import carried
from matinee.scenes.director.film import Film
from matinee.scenes.director.staging import staged
from matinee.scenes.live import live_timeline
from matinee.scenes.presentations import timeline_of
from matinee.scenes.space.hull_damage import HullDamage
from matinee.scenes.space.pacing import tick


@cache
def lost_battle():
    timeline = timeline_of(matinee.simulate("dracolich", seed=57).to_dicts())
    assert timeline.winner == "dracolich"
    return timeline, *timeline.units()[:2]


def claws():
    return [t for event, t in lost_battle()[2].attacks if event["weapon"] == "claw"]


def hull_points(ship, t):
    vertices = ship.model.mesh.vertices
    vertices = vertices[np.isin(vertices[:, BONE], ship.model.groups["sections"])]
    return carried(ship.bones(t)[vertices[:, BONE].astype(int)], vertices[:, :3])


def test_a_talon_is_on_the_hull_as_each_claw_lands():
    _, ship, dragon = lost_battle()
    assert len(claws()) > 3
    for t in claws():
        assert np.linalg.norm(hull_points(ship, t)[:, None] - dragon.sockets("claw", t), axis=-1).min() < 1


def test_a_claw_rolls_the_ship_and_it_rights_itself():
    _, ship, _ = lost_battle()
    t = claws()[0]

    def roll_off_its_path(when):
        return abs(np.degrees(np.arcsin(-ship.frame(when)[2, 0])) - ship.path.at(when)[5])

    assert roll_off_its_path(t + 0.25) > 10
    assert roll_off_its_path(t + 4) < 0.1


def test_a_claw_leaves_gouges_where_its_talon_was():
    _, ship, dragon = lost_battle()
    scar = next(scar for scar in ship.hull.scars if scar.clawed)
    assert not ship.condition(claws()[0] - 3).scars
    talons = dragon.sockets("claw", scar.time)
    assert np.linalg.norm(carried(ship.frame(scar.time), scar.point) - talons, axis=1).min() < 1


def test_a_half_dead_ship_has_lost_some_of_its_parts():
    _, ship, _ = lost_battle()
    half_dead = next(t for t, left in zip(ship.health.times, ship.health.values, strict=True) if left < 0.5 * 105)
    parts = ship.model.groups["parts"]

    def attached(t):
        gaps = carried(ship.bones(t)[parts], ship.model.pivots[parts]) - carried(
            ship.frame(t), ship.model.pivots[parts]
        )
        return (np.linalg.norm(gaps, axis=1) < 0.1).sum()

    assert attached(10) == len(parts)
    assert 0 < attached(half_dead + 2) <= len(parts) - 2


def test_a_ship_that_is_made_whole_has_no_scars():
    hull = HullDamage(lost_battle()[1].model)
    hull.shed(5, 1)
    hull.renewals.append(9)
    assert hull.lost(6) and hull.scars_at(6)
    assert not hull.lost(10) and not hull.scars_at(10)


def test_a_beaten_ship_ends_as_a_cold_husk_in_the_last_shot():
    timeline, ship, _ = lost_battle()
    end = timeline.duration
    assert ship.present(end)
    assert ship.condition(end).glow == 0
    assert ship.condition(end).scars[4::8] == pytest.approx([0] * 8)
    assert ship.half[1] < np.linalg.norm(hull_points(ship, end) - ship.place(end), axis=1).max() < 2 * ship.half[1]
    assert staged(Film(timeline, 16 / 9).takes[-1], timeline).subjects[0].actor is ship


def test_a_film_opens_on_the_ship_and_then_on_the_bones():
    assert [take.about for take in Film(lost_battle()[0], 16 / 9).takes[:2]] == ["arrival", "rises"]


def test_a_talon_reaches_the_hull_in_play_too():
    events = lost_battle()[0].events
    blow = next(number for number, event in enumerate(events) if event.get("weapon") == "claw")
    cuts = [n for n in range(1, len(events)) if tick(events[n]) > tick(events[n - 1])]
    cuts = [*[n for n in cuts if n <= blow][-8:], next(n for n in cuts if n > blow)]
    live = live_timeline(events[: cuts[0]])
    for cut in cuts[1:]:
        live.advance(live.backlog)
        live.grow(events[:cut])
    (ship, dragon, *_), t = live.timeline.units(), live.timeline.times[blow]
    assert np.linalg.norm(hull_points(ship, t)[:, None] - dragon.sockets("claw", t), axis=-1).min() < 1.5
