"""A shot keeps its subject clear of the list of goals, and shows whoever its caption names."""

import numpy as np
import pytest
from support.films import film

from matinee.scenes.director.film import Film
from matinee.scenes.director.subjects import SIGHT_POINTS, Subject
from matinee.scenes.picture import Picture
from matinee.scenes.render.stage import Stage

HIGH_TIDE = "high-tide", 8841  # It has four goals, soldiers who die close to the camera, and shots from far away.


@pytest.mark.parametrize("size", [(640, 360), (360, 640)])
def test_a_dying_units_head_is_under_the_list_of_goals(size):
    whole, aspect = film(*HIGH_TIDE), size[0] / size[1]
    deaths = [take.shot for take in whole.takes if take.about == "destroyed"]
    shown = whole if aspect == whole.aspect else Film(whole.timeline, aspect, deaths)
    timed = [(start, take) for start, take in zip(shown.starts, shown.takes, strict=True) if take.about == "destroyed"]
    with Stage(size, "low") as stage:
        picture = Picture(stage, shown.timeline)
        picture.show(*shown.frame(timed[0][0]))
        goals = picture.layout.reserved[-1]
    assert len(timed) > 5
    for start, take in timed:
        main = shown.timeline.actors[take.subjects[0]]
        for into in (take.lead / 2, take.lead, take.lead + 0.4):
            t, view, _ = shown.frame(start + into)
            heads = main.sockets("eye", t) if "eye" in main.model.sockets else main.outline(main.bones(t))
            top = view.project(heads, aspect)[:, 1].max()
            assert (1 - top) * 360 > goals.bottom, take.shot.caption


def test_a_shooter_whom_a_caption_credits_is_in_the_frame():
    shown, credited = film(*HIGH_TIDE), 0
    for start, take in zip(shown.starts, shown.takes, strict=True):
        for other in (shown.timeline.actors[unit] for unit in take.subjects[1:]):
            if other.spawn["name"] in take.shot.caption:
                t, view, _ = shown.frame(start + sum(take.caption_times) / 2)
                points = Subject.of(other, t, t).points(np.array([t]), SIGHT_POINTS)[0]
                x, y, depth = view.project(points, shown.aspect).T
                assert ((abs(x) < 1) & (abs(y) < 1) & (depth > 1)).mean() >= 0.5, take.shot.caption
                credited += 1
    assert credited > 3
