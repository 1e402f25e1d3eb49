from dataclasses import replace

import numpy as np
import pytest
from support.films import film, timeline

from matinee.ecs.errors import MatineeError
from matinee.scenes.director.directing import direct
from matinee.scenes.director.film import Film
from matinee.scenes.hud.canvas import Canvas
from matinee.scenes.hud.options import PARTS, HudOptions, parts_named
from matinee.scenes.hud.overlay import Card
from matinee.scenes.picture import Picture
from matinee.scenes.render.stage import Stage

CREDIT = "By <b>{0}</b> %s, at https://example.org/a/very/long/address/that/is/wider/than/a/tall/frame"


@pytest.fixture
def written(monkeypatch):
    """This lists the lines that are drawn, as they are after any shortening."""
    lines, place = [], Canvas._place_line
    monkeypatch.setattr(Canvas, "_place_line", lambda *all_: lines.append(all_[1]) or place(*all_))
    return lines


def words_in(picture, written, frame, **options):
    written.clear()
    picture.hud_canvas._placed.cache_clear()
    picture.options = HudOptions(**options)
    picture.show(*frame)
    return list(written)


def test_parts_are_named_as_people_type_them():
    assert parts_named(" Gauges, LABELS,") == parts_named(["labels", "gauges labels"]) == {"gauges", "labels"}
    with pytest.raises(MatineeError, match=r"'gages'.*gauges, labels, captions and titles"):
        parts_named("titles,gages")


def test_each_name_hides_only_its_own_part_and_all_four_are_no_hud(written):
    shown = film("manhattan")
    t, view, overlay = shown.frame(shown.duration - 1)
    units = frozenset(unit.unit for unit in shown.timeline.units())
    busy = {"caption": "Said", "card": Card("", "Named", ""), "gauges": True, "named": units, "tagged": units}
    frame = t, view, replace(overlay, scorecard=None, dark=0.3, **busy)
    with Stage((320, 180), "low") as stage:
        picture, names = Picture(stage, shown.timeline), {unit.name for unit in shown.timeline.units()}
        picture._playing = True  # Otherwise a gauge may give way to a face.
        for hidden in ([], *([part] for part in PARTS)):
            words = set(words_in(picture, written, frame, hidden=frozenset(hidden)))
            seen = [any(it.startswith("ROUND") for it in words), bool(names & words), "Said" in words, "NAMED" in words]
            assert seen == [part not in hidden for part in ("gauges", "labels", "captions", "titles")]
        words_in(picture, written, frame, hidden=frozenset(PARTS))
        bare, picture.hud = stage.photograph().copy(), False
        words_in(picture, written, frame)
        assert np.array_equal(bare, stage.photograph())


def test_a_credit_is_whole_on_the_last_card_or_else_over_the_last_seconds(written):
    battle = timeline("dracolich")
    whole = direct(battle)
    films = [Film(battle, 9 / 16, shots) for shots in (whole, direct(battle, highlights=12), whole[:5])]

    def credited(shown, time, **options):
        words = words_in(picture, written, shown.frame(time), credit=CREDIT, **options)
        return CREDIT.replace(" ", "") in "".join(words).replace(" ", "")

    with Stage((180, 320), "low") as stage:
        picture = Picture(stage, battle)
        for shown in films:
            for newsreel in (False, True):
                stage.set_newsreel(newsreel)
                assert credited(shown, shown.duration - 1)
            assert credited(shown, shown.duration - 1, hidden=frozenset(PARTS))
            assert not credited(shown, 1)
        assert not any(credited(shown, shown.starts[-1] - 0.1) for shown in films[:2])
        assert [credited(films[2], films[2].duration - early) for early in (3.9, 4.1)] == [True, False]


def test_a_frame_has_all_its_words_however_many_came_before():
    shown = film("dracolich")
    t, view, overlay = shown.frame(2)
    with Stage((160, 90), "low") as stage:
        picture, frames = Picture(stage, shown.timeline), []
        for title in ("ראשון", "שני", "שני"):
            picture.show(t, view, replace(overlay, card=Card("", title, "")))
            frames.append(stage.photograph().copy())
            if title == "ראשון":
                picture.hud_canvas._atlas._top = picture.hud_canvas._atlas.size - 2
    assert np.array_equal(frames[1], frames[2])
    assert not np.array_equal(frames[0], frames[1])
