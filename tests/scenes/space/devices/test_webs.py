"""A web is drawn and captioned as the log has it."""

import numpy as np
from support.films import timed
from support.set_piece_films import DRAGON, shown
from support.set_pieces import set_piece

from matinee.scenes.presentations import timeline_of
from matinee.scenes.space.devices.webs import Panel
from matinee.scenes.space.flight import hex_centre


def test_a_web_has_a_panel_in_each_hex_and_brightens_as_it_is_fed():
    timeline = shown("web")
    (early, weak), *_, (late, strong) = (each for each in timed(timeline, "web") if "unit" in each[1])
    panels = [actor for actor in timeline.actors.values() if isinstance(actor, Panel)]
    assert np.allclose([panel.place(late)[:2] for panel in panels], [hex_centre(at)[:2] for at in strong["hexes"]])
    assert strong["strength"] > weak["strength"]
    dim, bright = (panels[0].glows(t, panels[0].bones(t))[0][:, 20].mean() for t in (early + 1.3, late + 1))
    assert bright > 1.3 * dim


def test_the_captain_calls_no_escape_that_ends_in_the_same_web():
    events = set_piece("web")
    caught, escape = (
        next(e for e in events if e["type"] == kind and e["unit"] == DRAGON) for kind in ("trapped", "freed")
    )
    so_far, clock = events[: events.index(escape) + 1], {"turn": escape["turn"] + 1, "impulse": escape["impulse"]}
    end = {"type": "end", **clock, "winner": None, "reason": "saved"}

    def says_so(*then):
        quiet = [event for event in so_far if event["type"] not in ("attack", "damage", "internal")]
        return any("free" in caption.text.lower() for caption in timeline_of([*quiet, *then, end]).captions)

    assert says_so()
    assert not says_so(caught | clock)  # a quiet turn later, which is too late for one caption to crowd out the other
