from itertools import combinations

import numpy as np
import pytest
from support.films import timeline

from matinee.scenes.director.directing import direct
from matinee.scenes.director.film import Film
from matinee.scenes.hud.canvas import Canvas
from matinee.scenes.hud.layout import Box
from matinee.scenes.picture import Picture
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View


@pytest.fixture
def written(monkeypatch):
    """This lists each line of text as it is set: its words, its size in pixels, and its box in points."""
    lines, place = [], Canvas._place_line

    def noting(canvas, words, pixels, bold, spacing, at, align, color, alpha):
        width = canvas._line(words, pixels, bold, spacing)[1]
        if words and alpha:
            corners = np.array([at[0] - width * align, at[1] - 0.7 * pixels, at[0] + width * (1 - align), at[1]])
            lines.append((words, pixels, Box(*corners / canvas.zoom)))
        return place(canvas, words, pixels, bold, spacing, at, align, color, alpha)

    monkeypatch.setattr(Canvas, "_place_line", noting)
    return lines


def show(picture, written, *frame):
    written.clear()
    picture.hud_canvas._placed.cache_clear()
    picture.show(*frame)


@pytest.mark.parametrize("size", [(960, 540), (360, 640)])
@pytest.mark.parametrize("scenario", ["double-feature", "dracolich"])
def test_text_is_large_backed_and_clear_of_other_text_and_of_faces(scenario, size, written):
    shots, (width, height), lines = direct(timeline(scenario)), size, 0
    # Choosing cameras is slow, so this keeps the cards and a third of the other shots.
    film = Film(timeline(scenario), width / height, [*shots[:-2:3], *shots[-2:]])
    with Stage(size, "low") as stage:
        picture = Picture(stage, film.timeline)
        for t in np.linspace(1, film.duration - 1, 30):
            show(picture, written, *film.frame(t))
            lines += len(written)
            for words, pixels, box in written:
                assert pixels >= 0.022 * height, words
                assert any(box.within(backing) == pytest.approx(box, abs=1) for backing in picture.layout.taken), words
                if not (picture.layout.overlay.card or picture.layout.overlay.scorecard):
                    assert all(box.gap(face) >= 0 for face in picture.layout.faces.values()), words
                if width < height:
                    assert box.within(Box(0, 0.12 * 720, 0.88 * 405, 0.78 * 720)) == box, words
            for one, other in combinations(written, 2):
                assert one[2].gap(other[2]) > -0.5, (one, other)
    assert lines > 150


def test_a_tag_touches_its_figures_head_and_goes_beside_it_if_there_is_no_room_above(written):
    shown = timeline("double-feature")
    dragon = next(unit for unit in shown.units() if unit.name == "Dracolich")
    t = 13.0  # It has landed in its corner, where no building hides it, and is named as it makes its entrance.
    head = dragon.sockets("eye", t).mean(axis=0)
    with Stage((640, 360), "low") as stage:
        picture, places = Picture(stage, shown), []
        for below in (0, 20):
            target = head - (0, 0, below)
            show(picture, written, t, View(target - (0, 20, -45), target, 25))
            tag = next(box for words, _, box in written if words == "Dracolich")
            places.append((tag, picture.layout.faces[dragon]))
    (above, face), (beside, high_face) = places
    assert 0 < face.top - above.bottom < 40
    assert 0 < beside.gap(high_face) < 80
    assert beside.top > high_face.top


def test_a_long_name_is_cut_short_rather_than_set_too_small(written):
    with Stage((640, 360), "low") as stage:
        Canvas(stage, for_film=True).text("The Exceedingly Long-Named Terror of the Deep", 0, 50, 17, within=120)
    ((words, pixels, box),) = written
    assert words.startswith("The Exc") and words.endswith("…")
    assert pixels >= 0.022 * 360
    assert box.width <= 120
