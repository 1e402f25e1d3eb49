"""The picture passes over unknown events, and copes with whatever a house rule puts in one of ours."""

import numpy as np
import pytest
from support.films import GAMES, log_of, timeline

from matinee.scenes.director.film import Film
from matinee.scenes.live import live_timeline
from matinee.scenes.presentations import timeline_of

# Some are named like helpers of the pacing, and "tractor" and "area" are each known to only one game.
UNKNOWN = [{"type": name} for name in ("ready", "strike", "party", "outcome", "default", "__init__")]
UNKNOWN += [{"type": "weather", "target": "everyone", "unit": [1], "at": "noon", "turn": None}]
OF_THE_OTHER_GAME = {"dracolich": "area", "manhattan": "tractor"}
MOST_SPRITES = 20_000


def two_turns(scenario):
    return [event for event in log_of(scenario) if event["turn"] <= 2]


def all_that_is_shown(shown):
    sprites = [shown.effects.sprites_at(t).tobytes() for t in np.arange(0, 60, 0.5)]
    moments = [(moment.time, moment.type, moment.unit, moment.score) for moment in shown.moments]
    return shown.events, shown.times, shown.captions, shown.labels, moments, sprites


def with_unknown_events(scenario, events):
    unknown = [*UNKNOWN, {"type": OF_THE_OTHER_GAME[scenario]}]
    pairs = ((event, {"turn": event["turn"]} | unknown[n % len(unknown)]) for n, event in enumerate(events))
    return [event for pair in pairs for event in pair]


@pytest.mark.parametrize("scenario", GAMES)
def test_a_film_with_unknown_events_is_the_film_without(scenario):
    plain = timeline(scenario)
    odd = timeline_of(with_unknown_events(scenario, plain.events))
    assert all_that_is_shown(odd) == all_that_is_shown(plain)


@pytest.mark.parametrize("scenario", GAMES)
def test_play_passes_over_unknown_events(scenario):
    events = two_turns(scenario)
    odd_events, half = with_unknown_events(scenario, events), len(events) // 2
    plain, odd = live_timeline(events[:half]), live_timeline(odd_events[: 2 * half - 1])
    odd.grow(odd_events[: 2 * half])
    assert odd.backlog == 0
    plain.grow(events)
    odd.grow(odd_events)
    assert plain.backlog > 0
    assert all_that_is_shown(odd.timeline) == all_that_is_shown(plain.timeline)


def attack(**fields):
    rolled = {"roll": 10, "hit": True, "damage": 5, "range": 1, "critical": False}
    return {"type": "attack", "weapon": "curse", "look": "curse", **rolled, **fields}


def damage(amount, **fields):
    return {
        "type": "damage",
        "weapon": "curse",
        "amount": amount,
        "taken": amount,
        "absorbed": {},
        "facing": 5,
    } | fields


ODD_EVENTS = {
    "an unknown weapon": attack(),
    "an attack with no roll": attack(roll=None, look="flame"),
    "a borrowed claw": attack(weapon="claw", look="blow"),
    "a borrowed tail": attack(weapon="tail", look="trample"),
    "a huge attack": attack(weapon="photon", look="shell", damage=10**9),
    "a negative attack": attack(weapon="plasma-g", look="breath", damage=-(10**9)),
    "huge damage": damage(10**9),
    "negative damage": damage(-(10**9)),
    "huge defenses": damage(1, absorbed={"shield": 10**9, "armor": -(10**9), "luck": 1}),
    "a huge heal": {"type": "heal", "amount": 10**9, "hp": 10**9},
    "shields from nowhere": {"type": "shields", "boxes": [5, 5]},
    "a return with no fall": {"type": "reconstituted"},
    "a rally with no rout": {"type": "rallied"},
    "a collapse of nothing": {"type": "collapse", "roll": 20, "squares": [[-1, -1]]},
    "a distant turn": {"type": "turn", "turn": 10**6},
    "a distant move": {"type": "move", "heading": 0, "mode": "move", "at": [10**6, 0]}
    | {"path": [[0, 0], [10**6, 0]], "squares": [[10**6, 0]]},
    "an odd ending": {"type": "end", "winner": None, "reason": "a {truce}"},
}


@pytest.mark.parametrize("odd", ODD_EVENTS)
@pytest.mark.parametrize("scenario", GAMES)
def test_an_odd_event_of_ours_is_filmed_in_bounded_time_and_memory(scenario, odd):
    events = [event for event in two_turns(scenario) if event["turn"] <= 1]
    one, other = {event["side"]: event["unit"] for event in reversed(events) if event["type"] == "spawn"}.values()
    clock = {key: events[-1][key] for key in ("turn", "impulse") if key in events[-1]}
    pairs = ((one, other), (other, one), (one, one))
    added = [clock | {"unit": unit, "target": to, "source": to} | ODD_EVENTS[odd] for unit, to in pairs]
    live = live_timeline(events)
    live.grow(events + added)
    assert live.backlog < 60
    shown = timeline_of(events + added)
    assert shown.duration < 90
    film = Film(shown, 16 / 9)
    for t in np.array(shown.times[-4:]) + 0.3:
        sprites = shown.effects.sprites_at(t)
        assert len(sprites) < MOST_SPRITES
        assert np.isfinite(sprites).all()
    assert np.isfinite(film.view(film.duration).eye).all()
