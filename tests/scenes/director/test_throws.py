"""A film shows the rolls of what its shots are about, and makes a moment of a natural 20."""

from functools import cache
from itertools import combinations, count

import pytest
from support.command_line import BATTLE
from support.films import film, timeline

import matinee
from matinee.scenes.director.cut import Shot
from matinee.scenes.director.film import Film
from matinee.scenes.presentations import rolls_of, timeline_of


def logged_values(event):
    return list(event["rolls"].values()) if event["type"] == "initiative" else [event["roll"]]


@pytest.mark.parametrize("scenario", ["dracolich", "manhattan", "double-feature"])
def test_dice_have_their_logged_values_rest_before_the_blow_and_never_share_a_place(scenario):
    shown = film(scenario)
    assert len(shown.throws) > 10
    for throw in shown.throws:
        assert all(die.value in logged_values(shown.timeline.events[die.event]) for die in throw.roll.dice)
        assert any(-1e-6 <= lands - throw.settles < 0.2 for lands in shown.film_times(throw.roll.time))
        assert throw.end - throw.settles > 0.4
    for one, other in combinations(shown.throws, 2):
        assert one.slot != other.slot or one.end <= other.start or other.end <= one.start


def test_the_attack_that_a_shot_is_cut_for_is_shown_and_others_rolls_are_not():
    shown = film("manhattan")
    rolled = {die.event for throw in shown.throws for die in throw.roll.dice}
    attacks = [take.moment.event for take in shown.takes if take.about == "attack"]
    assert attacks and set(attacks) <= rolled
    event = shown.timeline.events[attacks[0]]
    other = next(unit.unit for unit in shown.timeline.units() if unit.unit not in (event["unit"], event["target"]))
    aside = Film(shown.timeline, 16 / 9, [Shot(event=attacks[0], subjects=(other,))])
    assert attacks[0] not in [throw.roll.dice[0].event for throw in aside.throws]


def test_a_frozen_shot_holds_its_die_at_rest_and_a_card_has_none():
    battle = timeline("manhattan")
    attack = next(moment.event for moment in battle.moments if moment.type == "attack")
    frozen = Film(battle, 16 / 9, [Shot(event=attack, moment="attack", speed=0, seconds=5)])
    assert (attack, 0, 5) in [(throw.roll.dice[0].event, throw.settles, throw.end) for throw in frozen.throws]
    assert not Film(battle, 16 / 9, [Shot(event=attack, title="A card")]).throws


def test_a_battle_of_the_first_release_has_its_dice():
    assert Film(timeline_of(matinee.load(BATTLE).to_dicts()), 16 / 9).throws


@cache
def with_chosen_dice(chosen):
    """Every fifth die whose purpose has the chosen word is a 20, and no other is."""
    turns, others = count(), count()

    def dice(sides, purpose):
        if sides == 20:
            return 20 if chosen in purpose.lower() and next(turns) % 5 == 0 else 1 + next(others) * 7 % 19
        return None

    battle = matinee.Battle("manhattan", seed=4, dice=dice)
    return Film(timeline_of(battle.finish().to_dicts()), 16 / 9)


@pytest.mark.parametrize(("chosen", "kind"), [("attack", "attack"), ("morale", "morale")])
def test_a_natural_20_is_a_moment_with_a_caption_that_is_true(chosen, kind):
    shown = with_chosen_dice(chosen)
    events = shown.timeline.events
    twenties = [place for place, event in enumerate(events) if event["type"] == kind and event["roll"] == 20]
    moments = [moment for moment in shown.timeline.moments if moment.type == "natural 20"]
    assert twenties and set(twenties) <= {moment.event for moment in moments}
    assert all(events[moment.event]["roll"] == 20 for moment in moments)
    said = [take for take in shown.takes if "20" in take.shot.caption]
    assert said
    for take in said:
        seen = [events[moment.event] for moment in moments if take.start <= moment.time <= take.end]
        assert any(take.subjects[0] in (event["unit"], event.get("target")) for event in seen), take.shot.caption
        assert "critical" not in take.shot.caption or any(event.get("critical") for event in seen)


def test_a_battle_with_no_20_never_speaks_of_one():
    battle = with_chosen_dice("nothing").timeline
    assert rolls_of(battle) and not any("20" in text for offer in battle.offers for text in offer.texts)
