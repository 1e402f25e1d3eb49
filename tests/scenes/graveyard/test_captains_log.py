"""The captain's captions are true, and tell the story."""

import re

import pytest
from support.films import timed, timeline

import matinee
from matinee.scenes.director.directing import direct
from matinee.scenes.presentations import timeline_of


def test_the_log_gives_the_data_of_all_the_labs_together():
    events = matinee.simulate("dracolich", seed=1).to_dicts()
    readings = [event for event in events if event["type"] == "research" and event["source"] == "labs"]
    by_turn = {reading["turn"]: reading["total"] for reading in readings}
    assert len(readings) > len(by_turn)
    said = [int(n) for caption in timeline_of(events).captions for n in re.findall(r"(\d+) of .*200", caption.text)]
    assert said
    assert set(said) <= set(by_turn.values())


def offers(shown, words):
    return [offer for offer in shown.offers if any(re.search(words, text) for text in offer.texts)]


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_the_fall_the_return_the_data_and_the_death_are_captioned(seed):
    shown = timeline("dracolich", seed)
    dragon = next(unit for unit in shown.units() if unit.role == "monster")
    falls = [event for _, event in timed(shown, "destroyed") if event["unit"] == dragon.unit]
    returns = [event for _, event in timed(shown, "reconstituted")]
    enough = [event for _, event in timed(shown, "research") if event["total"] >= dragon.spawn["data_required"]]
    wanted = [(fall, "data|too little") for fall in falls[:1] if timed(shown, "reforming")]
    wanted += [(event, "back|rises") for event in returns[:1]] + [(event, "die|kill|last") for event in enough[:1]]
    wanted += [(fall, "dead|not rise") for fall in falls[-1:] if shown.winner == "ship"]
    assert len(wanted) >= 2
    shots = direct(shown)
    for event, words in wanted:
        place = next(place for place, each in zip(shown.logged, shown.events, strict=True) if each is event)
        assert any(re.search(words, shot.caption) for shot in shots if shot.event == place), event


def test_too_little_data_is_said_only_until_there_is_enough():
    checked = 0
    for shown in (timeline("dracolich", seed) for seed in (1, 2, 3, 4)):
        enough = min((t for t, event in timed(shown, "research") if event["total"] >= 200), default=float("inf"))
        for offer in offers(shown, "need more data|Too little data"):
            checked += 1
            assert offer.time < offer.until <= enough
    assert checked


def test_claws_pass_through_shields_only_if_there_are_any():
    events = matinee.simulate("dracolich", seed=3).to_dicts()
    assert offers(timeline_of(events), "through our shields")
    bare = [event | {"boxes": [0] * 6} if event["type"] == "shields" else event for event in events]
    assert offers(timeline_of(bare), "claws")
    assert not offers(timeline_of(bare), "through our shields")


def test_it_stays_dead_this_time_only_if_it_rose_before():
    events = matinee.simulate("dracolich", seed=3, settings={"dracolich.data_required": 1}).to_dicts()
    assert not any(event["type"] == "reconstituted" for event in events)
    assert offers(timeline_of(events), "will not rise")
    assert not offers(timeline_of(events), "This time|rise again")
    assert offers(timeline("dracolich", 3), "This time")
