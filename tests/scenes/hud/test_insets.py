"""The dice and the map are drawn where there is room, and depend only on the time."""

import json
from itertools import combinations

import numpy as np
import pytest
from support.films import film, timeline, with_collapses
from support.set_piece_films import shown as set_piece

import matinee
from matinee.app.outputs import Outputs
from matinee.app.recording import Recording
from matinee.ecs.errors import MatineeError
from matinee.models.city.layout import centre
from matinee.scenes.director.film import Film
from matinee.scenes.hud.options import INSETS, HudOptions, insets_named
from matinee.scenes.hud.overlay import Overlay, ShotPreview, Throw
from matinee.scenes.picture import Picture
from matinee.scenes.presentations import PRESENTATIONS, timeline_of
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View
from matinee.scenes.space.devices.webs import Panel
from matinee.scenes.timeline.rolls import Die, Roll

BOTH = HudOptions(insets=frozenset(INSETS))
FAR_AWAY = View(np.array([9e3, 9e3, 9.0]), np.array([9e3, 9.1e3, 0.0]))


def test_insets_are_named_as_people_type_them():
    assert insets_named(" Dice, MAP,") == insets_named(["map", "dice map"]) == {"dice", "map"}
    with pytest.raises(MatineeError, match=r"Cannot show 'die'.*dice and map"):
        matinee.simulate("dracolich", seed=1, settings={"turn_limit": 1}).record("never.png", show="map,die")


@pytest.mark.parametrize(("scenario", "size"), [("convoy", (180, 320)), ("manhattan", (320, 180))])
def test_insets_cover_no_face_caption_or_gauge(scenario, size, strict_glsl):
    shown, drawn = film(scenario) if size[0] > size[1] else Film(timeline(scenario), size[0] / size[1]), 0
    with Stage(size, "low") as stage:
        picture, throws = Picture(stage, shown.timeline, options=BOTH), shown.throws[:6]
        for throw in throws:
            picture.show(*shown.frame(throw.settles + 0.2))
            layout, boxes = picture.layout, picture.insets.boxes
            drawn += throw.slot in boxes and ("map" in boxes or not layout.overlay.gauges)
            for box in boxes.values():
                others = [other for other in (*layout.taken, *layout.reserved, *layout.faces.values()) if other != box]
                assert box == box.within(layout.frame) and all(box.gap(other) > 0 for other in others)
    assert drawn >= len(throws) - 1


def test_seeking_is_exact_and_the_insets_need_no_hud():
    shown = film("dracolich")
    time = shown.throws[2].settles - 0.3
    with Stage((320, 180), "low") as stage:
        picture, frames = Picture(stage, shown.timeline, hud=False, options=BOTH), []
        for t in (time, shown.throws[-1].settles, time, time + 0.1):
            picture.show(*shown.frame(t))
            frames.append(stage.photograph().copy())
        assert np.array_equal(frames[0], frames[2]) and not np.array_equal(frames[0], frames[3])
        assert {"map", shown.throws[2].slot} <= picture.insets.boxes.keys()
        assert not any("TURN" in words for words in picture.hud_canvas.words)


def test_each_value_looks_different_a_d6_has_more_ink_for_more_pips_and_only_a_20_is_gold():
    shown = film("dracolich")
    t = shown.battle_time(20)
    with Stage((640, 360), "low") as stage:
        picture = Picture(stage, shown.timeline, hud=False, options=HudOptions(insets=frozenset(["dice"])))

        def top_face(sides, value):
            roll = Roll(0, "attack", (1,), "Who", "What", (Die(1, sides, value, True, "ship"),), ("Hit", "Miss"))
            preview = ShotPreview(((t, FAR_AWAY),), (), "", 1)
            picture.show(t, FAR_AWAY, Overlay(film_time=2, throws=(Throw(roll, 0, 1, 3),), preview=preview))
            left, top, _, _ = picture.insets.layer.pixels(picture.insets.boxes[0])
            return stage.photograph()[top + 8 : top + 34, left + 14 : left + 43, :3].astype(int)

        brightness = [top_face(6, value).mean() for value in range(1, 7)]
        assert brightness[0] > brightness[2] > brightness[4] and brightness[1] > brightness[3] > brightness[5]
        faces = [top_face(20, value) for value in (1, 7, 12, 19, 20)]
        assert all(np.abs(one - other).max() > 100 for one, other in combinations(faces, 2))
        assert [(face[..., 0] - face[..., 2]).mean() > 90 for face in faces] == [False] * 4 + [True]


def color_at(battle, t, place, subjects=()):
    planner = PRESENTATIONS[battle.game].planner(battle)
    plan = planner.draw((600, round(600 / planner.aspect)), 200, t, FAR_AWAY, 16 / 9, subjects)
    return plan.image.getpixel(tuple(plan.pixels(place).astype(int).tolist()))


def test_the_city_plan_has_each_side_where_it_stands_and_rubble_once_a_building_falls():
    battle = with_collapses()
    for side, color in (("army", (255, 199, 56)), ("monsters", (209, 140, 255))):
        unit = next(
            unit for unit in battle.units() if unit.side == side and unit.seen_as(20) is unit and unit.died > 20
        )
        assert color_at(battle, 20, unit.place(20), [unit.unit]) == color
    fell, squares = next(
        (t, e["squares"]) for t, e in zip(battle.times, battle.events, strict=True) if e["type"] == "collapse"
    )
    before, after = (color_at(battle, t, centre(*squares[len(squares) // 2])) for t in (fell - 0.1, fell + 0.1))
    assert before[2] > before[0] and after[0] > after[2]


def test_the_plan_in_space_has_a_web_only_once_it_is_spun():
    battle = set_piece("web")
    web = next(actor for actor in battle.actors.values() if isinstance(actor, Panel))
    early = PRESENTATIONS["space"].planner(battle).draw((230, 200), 200, 1, FAR_AWAY, 16 / 9, ())
    red, _, blue = np.asarray(early.image, int).T
    assert (red - blue).max() < 60
    red, _, blue = color_at(
        battle, web.born + 3, web.station + np.array((5, 0, 0))
    )  # The track runs through its middle.
    assert red - blue > 40


def test_the_report_lists_the_dice_of_the_part_that_is_recorded(tmp_path):
    events, path = timeline("dracolich").events, tmp_path / "report.json"
    Recording(show="dice", shots="4-7,9-12").make(events, Outputs(None, path))
    report = json.loads(path.read_text("utf-8"))
    assert report["dice"] and report["dice"] == sorted(report["dice"], key=lambda row: row["time"])
    for row in report["dice"]:
        assert 0 <= row["start"] <= row["time"] < row["end"] <= report["duration"] + 0.01
        assert all(events[die["event"]]["roll"] == die["roll"] for die in row["dice"])
    Recording(shots="4").make(events, Outputs(None, path))
    assert "dice" not in json.loads(path.read_text("utf-8"))


def test_a_name_on_a_card_is_checked_for_missing_letters_even_with_no_hud():
    settings = {"dracolich.name": "\u1200", "turn_limit": 1}
    battle = timeline_of(matinee.simulate("dracolich", seed=1, settings=settings).to_dicts())
    for show, count in ((None, 0), ("dice", 1)):
        warnings = []
        Recording(hud=False, show=show, warn=warnings.extend).warn_of_letters(Film(battle, 16 / 9))
        assert len(warnings) == count
