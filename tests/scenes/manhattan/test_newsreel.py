"""The newsreel's captions are true of the unit that they are offered for."""

import re

from support.films import skirmish, timed, timeline, with_collapses

from matinee.scenes.director.directing import direct
from matinee.scenes.presentations import timeline_of

BATTLES = [("manhattan", 1), ("manhattan", 2), ("manhattan", 3), ("manhattan-rampage", 1), ("double-feature", 1)]


def offered(words):
    """List each offer with these words, with its timeline."""
    shown = [timeline(*battle) for battle in BATTLES] + [with_collapses()]
    found = [(each, offer) for each in shown for offer in each.offers if re.search(words, " ".join(offer.texts))]
    assert found
    return found


def times(shown, kind, **fields):
    return [t for t, event in timed(shown, kind) if fields.items() <= event.items()]


def test_only_a_transport_that_has_moved_delivers_its_passenger():
    for shown, offer in offered("delivered by|Out of the .* on foot"):
        ride = [event for t, event in timed(shown, "dismount") if event["unit"] == offer.unit and t < offer.time][-1]
        aboard = [event for event in shown.events[: shown.events.index(ride)] if event["type"] in ("board", "move")]
        boarded = max(i for i, event in enumerate(aboard) if event["type"] == "board" and event["unit"] == offer.unit)
        moved = any(event["type"] == "move" and event["unit"] == ride["transport"] for event in aboard[boarded:])
        assert ("delivered" in offer.texts[0]) == moved


def test_a_swat_ends_the_shot_and_not_the_shooter():
    for shown, offer in offered("One flick"):
        assert times(shown, "swat", unit=offer.unit, hit=True)
        assert re.search("no more (rocket|shell|bomb|shot)!", " ".join(offer.texts))


def test_we_lose_only_the_armys_units_and_only_for_good():
    for shown, offer in offered("We have lost"):
        assert shown.actors[offer.unit].side == "army"
        assert offer.time == times(shown, "destroyed", unit=offer.unit)[-1]


def test_first_blood_is_the_first_wound_and_goes_to_whoever_dealt_it():
    for shown, offer in offered("(?i)first blood"):
        t, wound = next((t, event) for t, event in timed(shown, "damage") if event["taken"])
        assert offer.time == t
        assert offer.unit in (wound["unit"], wound["source"])
        named = {unit.spawn["name"] for unit in shown.units() if unit.spawn["name"] in " ".join(offer.texts)}
        assert named <= {shown.actors[wound["source"]].spawn["name"]}


def test_a_rout_and_a_shield_are_news_only_while_they_last():
    for shown, offer in offered("Panic seizes"):
        ends = times(shown, "rallied", unit=offer.unit) + times(shown, "destroyed", unit=offer.unit)
        assert not any(offer.time < t < offer.until for t in ends)
    for shown, offer in offered("shield holds"):
        assert not any(offer.time <= t < offer.until for t in times(shown, "shields", unit=offer.unit, boxes=[0]))


def test_only_shots_bounce_off_and_only_the_unhurt_have_no_scratch():
    events = skirmish()
    first = {event["unit"]: event for event in reversed(events) if event["type"] == "damage"}
    harmless = {"taken": 0, "absorbed": {"resistance": 1}}
    changes = {id(e): {"taken": 1} if first[e["unit"]] is e else harmless for e in events if e["type"] == "damage"}
    shown = timeline_of([event | changes.get(id(event), {}) for event in events])
    said = [text for offer in shown.offers for text in offer.texts]
    assert any("No effect on" in text for text in said)
    assert not any("scratch on" in text for text in said)

    def says(words, look):
        changes = {"damage": harmless, "attack": {"look": look}}
        shown = timeline_of([event | changes.get(event["type"], {}) for event in events])
        return any(words in text for offer in shown.offers for text in offer.texts)

    assert says("bounce off", "bullets")
    assert not says("bounce off", "blow")


def test_a_collapse_is_about_the_scenery():
    assert {offer.unit for _, offer in offered("crashing down")} == {None}


def test_nearly_every_death_of_a_rampage_has_words_of_its_own():
    shown = timeline("manhattan-rampage", 1)
    deaths = {place for place, event in zip(shown.logged, shown.events, strict=True) if event["type"] == "destroyed"}
    captions = [shot.caption for shot in direct(shown) if shot.event in deaths]
    assert len({*captions} - {""}) >= 0.9 * len(captions) > 10


def test_a_name_stays_text():
    events, name = skirmish(), "{0} 100%s {name}"
    shown = timeline_of([event | {"name": name} if event["type"] == "spawn" else event for event in events])
    assert any(f"We have lost the {name}!" in offer.texts for offer in shown.offers)
