"""What each piece of equipment looks and sounds like."""

import re
from functools import cache
from itertools import combinations

import numpy as np
import pytest
from films import timed
from set_pieces import set_piece

import matinee
from matinee.scenes.director.film import Film
from matinee.scenes.director.subjects import LANDMARKS, Subject
from matinee.scenes.genres import timeline_of
from matinee.scenes.graveyard.flight import HEX, hex_centre
from matinee.scenes.graveyard.webs import Panel
from matinee.scenes.live import live_timeline
from matinee.scenes.timeline.obstacles import upright

SHIP, DRAGON = 1, 2


@cache
def shown(name):
    return timeline_of(set_piece(name))


def first(name, kind, **fields):
    return next((t, e) for t, e in timed(shown(name), kind) if all(e.get(key) == fields[key] for key in fields))


@pytest.mark.parametrize(
    ("name", "sounds", "words"),
    [
        ("web", {"web-spin", "web-caught"}, "caught in the web"),
        ("stasis", {"stasis", "stasis-end"}, "time has stopped"),
        ("displacement", {"displace"}, "Space folds"),
        ("weasel", {"weasel", "shuttle-launch"}, "decoy"),
        ("mine", {"shield-drop", "transporter", "mine-armed", "great-blast"}, "into our T-bomb"),
        ("fighters", {"shuttle-launch", "shuttle-land", "tractor"}, "Fighter away"),
        ("plasma", {"plasma-launch", "disruptor"}, "Plasma away"),
        ("suicide shuttle", {"shuttle-launch"}, "Only a warhead"),
        ("bolts", {"plasma-bolt", "throttle"}, "wounds are closing"),
    ],
)
def test_each_is_heard_and_captioned(name, sounds, words):
    assert sounds <= {cue.sound for cue in shown(name).effects.cues}
    assert any(words in caption.text for caption in shown(name).captions)


def test_the_dragon_is_frozen_for_as_long_as_the_field_holds():
    (start, _), (end, _) = first("stasis", "stasis"), first("stasis", "stasis_off")
    dragon = shown("stasis").actors[DRAGON]
    assert np.allclose(dragon.bones(start), dragon.bones(end))
    assert dragon.plight((start + end) / 2) == "in stasis"
    for t in (start, end):
        assert np.allclose(dragon.bones(t - 1e-4), dragon.bones(t + 1e-4), atol=0.1)
    assert not np.allclose(dragon.bones(end), dragon.bones(end + 1), atol=1)


def test_in_play_it_stays_frozen_for_as_long_as_the_player_waits():
    events = set_piece("stasis")
    live = live_timeline(events[: events.index(first("stasis", "stasis")[1]) + 1])
    frozen = live.timeline.actors[DRAGON].bones(live.now)
    for _ in range(10):
        live.advance(3)
    live.grow(events[: events.index(first("stasis", "stasis_off")[1]) + 1])
    assert np.allclose(live.timeline.actors[DRAGON].bones(live.now), frozen)


def test_a_displaced_dragon_is_gone_as_it_leaps_and_the_camera_sees_both_ends():
    timeline, (t, event) = shown("displacement"), first("displacement", "displaced")
    dragon, film = timeline.actors[DRAGON], Film(timeline, 16 / 9)
    assert np.allclose(dragon.bones(t)[:, :3, :3], 0)
    assert np.linalg.norm((dragon.place(t + 0.1) - hex_centre(event["at"]))[:2]) < HEX
    for when in (t - 0.3, t + 0.4):
        middle = Subject.of(dragon).points(np.array([when]), LANDMARKS[:1])[0]
        ((x, y, depth),) = film.camera.view(when).project(middle, 16 / 9)
        assert max(abs(x), abs(y)) < 1 < depth


def test_a_fighter_leaves_by_the_bay_and_is_out_of_sight_once_it_has_landed():
    timeline, (landed, event) = shown("fighters"), first("fighters", "board")
    launched, _ = first("fighters", "dismount", unit=event["unit"])
    fighter, carrier = timeline.actors[event["unit"]], timeline.actors[SHIP]
    for t in (launched, landed + 0.9):
        assert np.linalg.norm(fighter.place(t) - carrier.sockets("bay", t)[0]) < 1
    assert [fighter.present(t) for t in (launched - 0.1, landed, landed + 1)] == [False, True, False]


def test_a_decoyed_torpedo_ends_at_the_weasel():
    timeline, (t, event) = shown("weasel"), first("weasel", "attack", weapon="plasma-g")
    weasel = timeline.actors[event["target"]]
    assert weasel.role == "weasel"
    assert np.linalg.norm(timeline.actors[event["unit"]].place(t) - weasel.place(t)) < weasel.radius


def test_a_web_has_a_panel_in_each_hex_and_brightens_as_it_is_fed():
    timeline = shown("web")
    (early, weak), *_, (late, strong) = (each for each in timed(timeline, "web") if "unit" in each[1])
    panels = [actor for actor in timeline.actors.values() if isinstance(actor, Panel)]
    assert np.allclose([panel.place(late)[:2] for panel in panels], [hex_centre(at)[:2] for at in strong["hexes"]])
    assert strong["strength"] > weak["strength"]
    dim, bright = (panels[0].glows(t, panels[0].bones(t))[0][:, 20].mean() for t in (early + 1.3, late + 1))
    assert bright > 1.3 * dim


def test_a_ships_plasma_leaves_its_launcher_in_its_own_colour():
    timeline = shown("plasma")
    torpedoes = [actor for actor in timeline.actors.values() if actor.role == "plasma"]
    ours = [torpedo for torpedo in torpedoes if torpedo.side == "ship"]
    assert 0 < len(ours) < len(torpedoes)
    for torpedo in torpedoes:
        assert torpedo.fire.argmax() == (0 if torpedo in ours else 1)
    for torpedo in ours:
        muzzles = timeline.actors[SHIP].sockets("torpedo", torpedo.born)
        assert np.linalg.norm(muzzles - torpedo.place(torpedo.born), axis=1).min() < 0.1


def test_a_squadron_in_one_hex_does_not_overlap():
    timeline = shown("squadron")
    ships = [actor for actor in timeline.units() if actor.role == "ship"]
    assert len(ships) >= 12
    assert len({tuple(ship.spawn["at"]) for ship in ships}) == 1
    times, grid = np.arange(0, timeline.ending, 0.5), np.mgrid[-1:1:5j, -1:1:5j, -1:1:3j].reshape(3, -1).T
    for one, other in combinations(ships, 2):
        box = upright(*other.boxes(times), np.tile(other.half, (len(times), 1)))
        inside = abs((Subject.of(one).points(times, grid) - box.middles[:, None]) @ box.axes) < other.half
        assert not inside.all(axis=-1).any(), (one.name, other.name)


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


def test_the_log_gives_the_data_of_all_the_labs_together():
    events = matinee.simulate("dracolich", seed=1).to_dicts()
    readings = [event for event in events if event["type"] == "research" and event["source"] == "labs"]
    by_turn = {reading["turn"]: reading["total"] for reading in readings}
    assert len(readings) > len(by_turn)
    said = [int(n) for caption in timeline_of(events).captions for n in re.findall(r"(\d+) of .*200", caption.text)]
    assert said
    assert set(said) <= set(by_turn.values())
