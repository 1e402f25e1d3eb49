"""The city's captions are in the voice of a newsreel. These are for the story, and `blow_lines.py` has the fighting."""

from matinee.scenes.city.badges import BADGES, CREAM, GOLD
from matinee.scenes.city.captions import CAPTIONS
from matinee.scenes.hud.style import Style
from matinee.scenes.timeline.narrator import Narrator
from matinee.scenes.timeline.timeline import Timeline
from matinee.scenes.timeline.wording import templates, worded
from matinee.systems.city.combat.areas import AreaEvent
from matinee.systems.city.combat.attack_log import CityAttackEvent
from matinee.systems.city.movement.moves import CityMoveEvent
from matinee.systems.city.movement.rout import FledEvent
from matinee.systems.city.rounds.set_up import CitySpawnEvent
from matinee.systems.reconstitution import ReconstitutedEvent
from matinee.systems.research import ResearchEvent, completes_the_data, is_news
from matinee.systems.rout_rally import MoraleEvent, RalliedEvent, RallyEvent, RoutedEvent
from matinee.systems.saving_throws import SaveEvent
from matinee.systems.shield import ShieldsEvent
from matinee.systems.transport import BoardEvent, DismountEvent
from matinee.systems.wounds import DamageEvent, DestroyedEvent

from . import blow_lines, lines, natural_20_lines
from .phrases import PHRASES

STYLE = Style(
    accent=GOLD,
    paper=CREAM,
    spacing=0.02,
    rounds="Round",
    sides={"army": "The Army", "monsters": "the monsters"},
    victories={"army": "The city is saved!", "monsters": "The city has fallen!"},
    phrases=PHRASES,
    emblems={side: (emblem, color) for side, (_, emblem, color) in BADGES.items()},
    local_victories={"army": "{place} is saved!", "monsters": "{place} has fallen!"},
)

REMAINS = 2.0  # The last death's remains get a shot this many seconds after it.
RUNNING = 2.2  # A flight is seen for this many seconds before the unit is gone.


def narrate(timeline: Timeline, first: int = 0) -> None:
    """Caption the events from a place in the log on."""
    Narrator(timeline).narrate(CAPTIONS, first)


CAPTIONS.on(AreaEvent)(blow_lines.area)
CAPTIONS.on(DamageEvent)(blow_lines.damage)
CAPTIONS.on(ShieldsEvent)(blow_lines.shields)
CAPTIONS.on(SaveEvent)(natural_20_lines.save)
CAPTIONS.on(MoraleEvent)(natural_20_lines.save)
CAPTIONS.on(RallyEvent)(natural_20_lines.save)


@CAPTIONS.on(CityAttackEvent)
def _attack(narrator: Narrator, event: CityAttackEvent) -> None:
    blow_lines.attack(narrator, event)
    natural_20_lines.attack(narrator, event)


@CAPTIONS.on(DestroyedEvent)
def _destroyed(narrator: Narrator, event: DestroyedEvent) -> None:
    victim, name = narrator.actors[event["unit"]], narrator.name(event["unit"])
    score = 40 + narrator.earlier(CitySpawnEvent, unit=victim.unit)[0]["cost"]
    natural_20_lines.death(narrator, event, score + 2)
    if narrator.will_rise(victim.unit):
        ways = (
            f"The {name}, in pieces! But not dead!",
            "In pieces! But only science can finish the job.",
            "Down, but science still lacks the secret!",
        )
        until = narrator.next_change(victim.unit, ReconstitutedEvent, also=_breakthroughs(narrator, victim.unit))
        narrator.say(victim.unit, score + 1, *ways, until=until)
        ways = f"The {name}, down! But for how long?", "Blown apart! But not for good!", "Guns alone will not do it!"
        narrator.say(victim.unit, score, *ways, brief=("Down, but not out!", "Not dead yet!", "It is not over!"))
        return
    is_ours = victim.side == "army"
    plain, brief = (lines.OUR_LOSS, lines.OUR_LOSS_BRIEFLY) if is_ours else (lines.THEIR_LOSS, lines.THEIR_LOSS_BRIEFLY)
    if narrator.earlier(ReconstitutedEvent, unit=victim.unit):
        for_good = f"No coming back for the {name} this time!"
        narrator.say(victim.unit, 45, for_good, brief=("This time, for good!",), at=narrator.now + REMAINS)
    brief_ways = _with_side_names(narrator, brief)
    how, briefly = _how_it_died(narrator, event)
    narrator.say(victim.unit, score + 1, *how, brief=briefly)
    narrator.say(victim.unit, score, *worded(plain, name=name), brief=worded(lines.ANY_LOSS_BRIEFLY) + brief_ways)
    had_friends = sum(unit.side == victim.side for unit in narrator.timeline.units()) > 1
    if had_friends and narrator.is_last_of_its_side(victim.unit):
        last = _with_side_names(narrator, lines.LAST_OF_OURS if is_ours else lines.LAST_OF_THEIRS)
        narrator.say(victim.unit, 30, *last, at=narrator.now + REMAINS)


def _with_side_names(narrator: Narrator, text: str) -> tuple[str, ...]:
    return tuple(way.format() for way in STYLE.for_battle(narrator.timeline.start).reworded(templates(text)))


def _how_it_died(narrator: Narrator, event: DestroyedEvent) -> tuple[list[str], list[str]]:
    """Give ways that say who died, how and by whom, and brief ones that leave part of that to the picture."""
    victim, name = narrator.actors[event["unit"]], narrator.name(event["unit"])
    killer = narrator.actors.get(event["by"], victim)
    if killer is victim:
        poisoned = [wound["weapon"] for wound in narrator.earlier(DamageEvent, unit=victim.unit)[-1:]] == ["poison"]
        return [f"Poison finishes the {name}!" if poisoned else f"That finishes the {name}!"], []
    other = narrator.name(killer.unit)
    if killer.side == victim.side:
        return [f"The {name}, lost to a friend's blow!"], ["Felled by a friend!"]
    look = blow_lines.look_of_blow(narrator, killer.unit, victim.unit)
    verbs = lines.KILL_VERBS.get(look, ())
    full = [f"The {name}, {verb} by the {other}!" for verb in verbs or lines.ANY_KILL_VERBS]
    brief = [f"{verb.capitalize()} by the {other}!" for verb in (*verbs, *lines.ANY_KILL_VERBS)]
    return [*full, f"The {other} put an end to the {name}!"], [*brief, *worded(lines.KILLER, name=name, other=other)]


def _breakthroughs(narrator: Narrator, unit: int) -> list[ResearchEvent]:
    spawn = narrator.actors[unit].spawn
    return [each for each in narrator.later(ResearchEvent, target=unit) if completes_the_data(each, spawn)]


@CAPTIONS.on(ReconstitutedEvent)
def _reconstituted(narrator: Narrator, event: ReconstitutedEvent) -> None:
    name = narrator.name(event["unit"])
    ways = (
        f"Great heavens! The {name}, back again!",
        f"Guns cannot keep the {name} down!",
        f"The {name}, back from the dead!",
    )
    narrator.say(event["unit"], 70, *ways, brief=("Back for more!", "Up again!"), at=narrator.now - 0.4)


@CAPTIONS.on(ResearchEvent)
def _research(narrator: Narrator, event: ResearchEvent) -> None:
    subject, name = narrator.actors[event["target"]].spawn, narrator.name(event["target"])
    if not is_news(event, subject):
        return
    at, reports = narrator.now + 0.3, narrator.later(ResearchEvent, target=event["target"])
    for about in (event["unit"], event["target"]):
        if completes_the_data(event, subject):
            ways = "Eureka! The next fall will be the last!", f"Science can kill the {name} now!"
            narrator.say(about, 65, *ways, brief=("Science has the secret!", "They have it!"), at=at)
            continue
        words = f"Science has {100 * event['total'] // subject['data_required']} percent of the secret."
        narrator.say(about, 23, words, at=at, until=narrator.next_change(about, also=reports))
        until = narrator.next_change(about, also=_breakthroughs(narrator, event["target"]))
        ways = f"Science seeks a way to kill the {name}.", f"Every dial is on the {name}."
        narrator.say(about, 22, *ways, brief=("The dials are busy!", "More data!"), at=at, until=until)


@CAPTIONS.on(BoardEvent)
def _board(narrator: Narrator, event: BoardEvent) -> None:
    narrator.say(event["unit"], 14, f"All aboard the {narrator.name(event['transport'])}!", brief=("All aboard!",))


@CAPTIONS.on(DismountEvent)
def _dismount(narrator: Narrator, event: DismountEvent) -> None:
    name, other = narrator.name(event["unit"]), narrator.name(event["transport"])
    boarded = max(map(narrator.time_of, narrator.earlier(BoardEvent, unit=event["unit"])), default=0)
    rode = any(narrator.time_of(move) >= boarded for move in narrator.earlier(CityMoveEvent, unit=event["transport"]))
    words = f"The {name}, delivered by the {other}!" if rode else f"Out of the {other}, and on foot!"
    narrator.say(event["unit"], 14, words, brief=("On foot from here!",), at=narrator.now + 0.2)


@CAPTIONS.on(RoutedEvent)
def _routed(narrator: Narrator, event: RoutedEvent) -> None:
    unit, name = event["unit"], narrator.name(event["unit"])
    ways = worded(lines.ROUTED, name=name)
    brief = "Sheer panic!", "It is a rout!", "Nerves give way!"
    narrator.say(unit, 36, *ways, brief=brief, until=narrator.next_change(unit, RalliedEvent))


@CAPTIONS.on(RalliedEvent)
def _rallied(narrator: Narrator, event: RalliedEvent) -> None:
    unit, name = event["unit"], narrator.name(event["unit"])
    ways = worded(lines.RALLIED, name=name)
    brief = "Back in the fight!", "What a rally!"
    narrator.say(unit, 37, *ways, brief=brief, until=narrator.next_change(unit, RoutedEvent))


@CAPTIONS.on(FledEvent)
def _fled(narrator: Narrator, event: FledEvent) -> None:
    unit, name = event["unit"], narrator.name(event["unit"])
    since = max([narrator.now - RUNNING, *map(narrator.time_of, narrator.earlier(RoutedEvent, unit=unit))])
    ways = worded(lines.FLED, name=name)
    narrator.say(unit, 38, *ways, brief=("In full flight!", "Running away!", "Off for good!"), since=since)
