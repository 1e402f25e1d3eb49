"""The captain tells the story of a battle in the graveyard, and `blow_lines.py` has the fighting."""

import math
from itertools import takewhile

from matinee.ecs.events import events_of, is_a
from matinee.scenes.hud.colors import GHOST, ICE
from matinee.scenes.hud.style import Style
from matinee.scenes.space.captions import CAPTIONS, common_name, is_foe, is_ours
from matinee.scenes.space.hud import BONE, PAPER, PROW, SKULL
from matinee.scenes.timeline.narrator import Narrator
from matinee.scenes.timeline.natural_20 import is_made_on_20
from matinee.scenes.timeline.timeline import Timeline
from matinee.scenes.timeline.wording import worded
from matinee.systems.reconstitution import ReconstitutedEvent
from matinee.systems.regeneration import HealEvent
from matinee.systems.research import ResearchEvent, completes_the_data, is_news
from matinee.systems.rout_rally import MoraleEvent, RalliedEvent, RallyEvent, RoutedEvent
from matinee.systems.saving_throws import SaveRoll
from matinee.systems.space.damage_allocation import InternalEvent
from matinee.systems.space.events import SpaceAttackEvent, SpaceSpawnEvent
from matinee.systems.space.movement.high_energy_turn import BreakdownEvent
from matinee.systems.space.weapons.heavy_weapon import GUNS
from matinee.systems.wounds import DamageEvent, DestroyedEvent

from . import blow_lines, lines
from .phrases import PHRASES

STYLE = Style(
    accent=GHOST,
    paper=PAPER,
    spacing=0.16,
    rounds="Turn",
    sides={"ship": "A starship", "dracolich": "the undead"},
    victories={"ship": "The ship prevails", "dracolich": "The Dracolich wins"},
    phrases=PHRASES,
    emblems={"ship": (PROW, ICE), "dracolich": (SKULL, BONE)},
)

REMAINS = 2.0  # The last death's remains get a shot this many seconds after it.
CORNERED = 1.4  # A small craft leaves no wreck, so its shot is of this many seconds before its end.


def narrate(timeline: Timeline, first: int = 0) -> None:
    """Caption the events from a place in the log on."""
    Narrator(timeline).narrate(CAPTIONS, first)


CAPTIONS.on(SpaceSpawnEvent)(blow_lines.launch)
CAPTIONS.on(SpaceAttackEvent)(blow_lines.attack)
CAPTIONS.on(DamageEvent)(blow_lines.damage)


@CAPTIONS.on(DestroyedEvent)
def _destroyed(narrator: Narrator, event: DestroyedEvent) -> None:
    unit, role, name = event["unit"], narrator.actors[event["unit"]].role, narrator.name(event["unit"])
    if role == "craft" and is_ours(narrator, unit):
        name = common_name(narrator, unit)
        ways = worded(lines.CRAFT_LOST, name=name)
        narrator.say(
            unit,
            40,
            *ways,
            brief=("There is no way out.", "It is too late.", "We cannot help."),
            since=narrator.now - CORNERED,
        )
    elif role not in ("ship", "monster"):
        return
    elif not is_foe(narrator, unit):
        _we_fall(narrator, unit)
    elif narrator.will_rise(unit):
        _falls_to_bones(narrator, unit)
    else:
        _slain(narrator, unit)


def _we_fall(narrator: Narrator, unit: int) -> None:
    name = narrator.name(unit)
    if narrator.will_rise(unit):
        narrator.say(unit, 80, f"The {name} is broken, but not for good.", brief=("Not for good.",))
    elif narrator.is_last_of_its_side(unit):
        ways = worded(lines.WE_ARE_LOST)
        narrator.say(unit, 90, *ways, brief=("We are lost.",))
        ways = worded(lines.OUR_WRECK)
        narrator.say(unit, 45, *ways, at=narrator.now + REMAINS)
    else:
        ways = f"We have lost the {name}.", "One of our ships is gone.", "We are one ship fewer."
        narrator.say(unit, 72, *ways, brief=("She is gone.", "We lost her."))


def _breakthroughs(narrator: Narrator, unit: int, reports: list[ResearchEvent]) -> list[ResearchEvent]:
    return [
        each for each in reports if each["target"] == unit and completes_the_data(each, narrator.actors[unit].spawn)
    ]


def _falls_to_bones(narrator: Narrator, unit: int) -> None:
    until = narrator.next_change(unit, also=_breakthroughs(narrator, unit, narrator.later(ResearchEvent)))
    ways = worded(lines.FALLS_UNSTUDIED)
    narrator.say(
        unit,
        82,
        *ways,
        brief=(
            "We need more data.",
            "We have too little data.",
        ),
        until=until,
    )
    # These stay true if the data comes in at once.
    ways = worded(lines.FALLS_TOO_SOON)
    brief = "We knew too little.", "Down, but not dead.", "Not for good.", "It will be back."
    narrator.say(unit, 80, *ways, brief=brief)


def _slain(narrator: Narrator, unit: int) -> None:
    if narrator.earlier(ReconstitutedEvent, unit=unit):
        ways = worded(lines.SLAIN_AT_LAST)
        brief = "This time it stays dead.", "Dead at last."
    elif "data_required" in narrator.actors[unit].spawn:
        ways = worded(lines.SLAIN_FIRST_TIME)
        brief = "It will not rise.", "Dead for good."
    else:
        ways, brief = ("We have finished it.", "That is the end of it."), ("It is destroyed.", "It is dead.")
    narrator.say(unit, 90, *ways, brief=brief)
    if narrator.is_last_of_its_side(unit) and narrator.timeline.winner == narrator.timeline.sides[0]:
        ways = worded(lines.WE_HAVE_WON)
        narrator.say(unit, 45, *ways, at=narrator.now + REMAINS)


@CAPTIONS.on(ReconstitutedEvent)
def _reconstituted(narrator: Narrator, event: ReconstitutedEvent) -> None:
    unit, at = event["unit"], narrator.now - 0.5
    if not is_foe(narrator, unit):
        narrator.say(unit, 65, f"We have the {narrator.name(unit)} back.", at=at)
        return
    if _breakthroughs(narrator, unit, narrator.earlier(ResearchEvent)):
        narrator.say(unit, 66, *worded(lines.RETURNS_MORTAL), at=at)
    ways = worded(lines.RETURNS)
    narrator.say(unit, 65, *ways, brief=("Back it comes.", "It rises.", "It is back."), at=at)


@CAPTIONS.on(ResearchEvent)
def _research(narrator: Narrator, event: ResearchEvent) -> None:
    lab, target, subject = event["unit"], event["target"], narrator.actors[event["target"]].spawn
    if not (is_ours(narrator, lab) and is_news(event, subject)):
        return
    if completes_the_data(event, subject):
        ways = worded(lines.DATA_COMPLETE)
        brief = "Now it can die.", "We can kill it."
        narrator.say(target, 67, *ways, brief=brief, until=math.inf)
        return
    until = narrator.next_change(lab, also=_breakthroughs(narrator, target, narrator.later(ResearchEvent)))
    if event["source"] == "probe":
        narrator.say(target, 15, *worded(lines.PROBE), until=until)
        return
    if narrator.actors[lab].role == "craft":
        name = common_name(narrator, lab)
        narrator.say(lab, 16, f"Readings come in from our {name}.", f"Our {name} sends more data.", until=until)
    narrator.say(lab, 12, *worded(lines.STUDYING), brief=("We learn more.",), until=until)
    # Only the last of the labs that report together has the turn's total.
    following = narrator.timeline.events[narrator.index + 1 :]
    reports = events_of(takewhile(lambda each: is_a(each, ResearchEvent), following), ResearchEvent)
    if not any(report["target"] == target and report["points"] for report in reports):
        total, needed = event["total"], subject["data_required"]
        until = narrator.next_change(
            lab, also=[each for each in narrator.later(ResearchEvent, target=target) if each["points"]]
        )
        ways = worded(lines.DATA_SO_FAR, total=total, needed=needed)
        narrator.say(lab, 21, *ways, brief=(f"Our data stands at {total}.",), until=until)


@CAPTIONS.on(InternalEvent)
def _internal(narrator: Narrator, event: InternalEvent) -> None:
    if event["box"] == "lab" and is_ours(narrator, event["unit"]):
        narrator.say(event["unit"], 22, "We have lost a laboratory.", brief=("A lab is gone.",))
    elif event["box"] in GUNS and is_ours(narrator, event["unit"]):
        guns = narrator.earlier(SpaceSpawnEvent, unit=event["unit"])[0].get("weapons", ())
        lost = 1 + sum(each["box"] in GUNS for each in narrator.earlier(InternalEvent, unit=event["unit"]))
        if lost == math.ceil(sum(gun in GUNS for gun in guns) / 2):
            narrator.say(event["unit"], 55, *worded(lines.GUNS_OUT), brief=("Our guns are failing.",))


@CAPTIONS.on(BreakdownEvent)
def _breakdown(narrator: Narrator, event: BreakdownEvent) -> None:
    if is_ours(narrator, event["unit"]):
        narrator.say(event["unit"], 33, "That turn was too much for her.", brief=("She has broken down.",))


@CAPTIONS.on(HealEvent)
def _heal(narrator: Narrator, event: HealEvent) -> None:
    if is_foe(narrator, event["unit"]):
        narrator.say(
            event["unit"],
            23,
            "Its injuries are healing.",
            "It is healing before our eyes.",
            "It is healing as we watch.",
            brief=("It is healing.",),
        )


def _natural_20(narrator: Narrator, event: SaveRoll) -> None:
    if is_made_on_20(event):
        whose = "its" if is_foe(narrator, event["unit"]) else "her"
        how = f"keeps {whose} nerve" if event["type"] == "morale" else "rallies"
        words = f"A natural 20. The {narrator.name(event['unit'])} {how}."
        narrator.say(event["unit"], 48, words, brief=("A natural 20.",))


CAPTIONS.on(MoraleEvent)(_natural_20)
CAPTIONS.on(RallyEvent)(_natural_20)


@CAPTIONS.on(RoutedEvent)
def _routed(narrator: Narrator, event: RoutedEvent) -> None:
    unit, until = event["unit"], narrator.next_change(event["unit"], RalliedEvent)
    if is_foe(narrator, unit):
        narrator.say(
            unit, 36, "It has had enough. It is running.", "Its nerve has broken.", brief=("It runs.",), until=until
        )
    else:
        narrator.say(unit, 36, f"Panic has taken the {narrator.name(unit)}.", brief=("She is running.",), until=until)


@CAPTIONS.on(RalliedEvent)
def _rallied(narrator: Narrator, event: RalliedEvent) -> None:
    unit, until = event["unit"], narrator.next_change(event["unit"], RoutedEvent)
    if is_foe(narrator, unit):
        narrator.say(
            unit, 35, "It has found its nerve again.", "It has stopped running.", brief=("It rallies.",), until=until
        )
    else:
        narrator.say(unit, 35, f"We have rallied the {narrator.name(unit)}.", brief=("She rallies.",), until=until)
