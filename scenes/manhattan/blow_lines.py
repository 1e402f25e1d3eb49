"""These are the newsreel's lines for attacks, and for wounds that do not kill."""

import math

from matinee.scenes.city.pacing import CUTAWAY_METRES
from matinee.scenes.timeline.narrator import Narrator
from matinee.scenes.timeline.wording import worded
from matinee.systems.city.combat.areas import AreaEvent
from matinee.systems.city.combat.attack_log import CityAttackEvent
from matinee.systems.regeneration import HealEvent
from matinee.systems.shield import ShieldsEvent
from matinee.systems.wounds import DamageEvent

from . import lines

HEAVY = 0.25  # A blow that takes this share of a unit's strength is a heavy one.
NEARLY_DEAD = 0.2
AIMING = 1.4  # A gun is seen for this many seconds before it fires.
SHOTS = ("bullets", "shell", "rocket")


def look_of_blow(narrator: Narrator, source: int, target: int) -> str:
    """Give the look of a unit's latest attack, if that was on this target."""
    return next(
        (last["look"] for last in narrator.earlier(CityAttackEvent, unit=source)[-1:] if last["target"] == target), ""
    )


def attack(narrator: Narrator, event: CityAttackEvent) -> None:
    unit, target = event["unit"], event["target"]
    name, other = narrator.name(unit), narrator.name(target)
    if event["roll"] is not None and event["look"] != "blow":
        _aim(narrator, unit, *worded(lines.AIMING, name=name, other=other))
    elif event["look"] == "spray":
        narrator.say(
            target, 31, f"The {other}, caught in the spray!", f"Sprayed by the {name}!", brief=("What a soaking!",)
        )
    elif event["look"] == "breath":
        narrator.say(
            target,
            31,
            f"The {other}, caught in the blast!",
            f"A blast from the {name}!",
            brief=("Caught in the blast!",),
        )
    elif event["look"] == "trample":
        narrator.say(target, 31, f"Under the feet of the {name}!", brief=("Trampled underfoot!",))


def area(narrator: Narrator, event: AreaEvent) -> None:
    unit, name = event["unit"], narrator.name(event["unit"])
    if event["look"] in ("breath", "spray"):
        narrator.say(
            unit,
            30,
            f"A fearful blast from the {name}!",
            f"Stand clear of the {name}!",
            brief=("Look out!", "Take cover!"),
        )
        _aim(narrator, unit, f"Beware the {name}!", f"Trouble from the {name}!", f"Now for the {name}!")
    elif event["look"] == "lob":
        _aim(narrator, unit, f"A high one from the {name}!", f"Over to the {name}!")


def _aim(narrator: Narrator, unit: int, *ways: str) -> None:
    """Only a shot that is filmed at both ends has words for its firing."""
    if any(moment.type == "fires" and moment.event == narrator.index for moment in narrator.timeline.moments):
        narrator.say(
            unit, 13, *ways, brief=("Here it comes!", "Watch this!", "Ready, aim!"), since=narrator.now - AIMING
        )


def damage(narrator: Narrator, event: DamageEvent) -> None:
    unit, source, name = event["unit"], event["source"], narrator.name(event["unit"])
    if event["taken"] > 0:
        if narrator.health_left(unit) > 0:
            _wound(narrator, event)
        return
    hurt_next = narrator.next_change(
        unit, also=[each for each in narrator.later(DamageEvent, unit=unit) if each["taken"]]
    )
    if event["absorbed"].get("shield"):
        falls = [each for each in narrator.later(ShieldsEvent, unit=unit) if not each["boxes"][0]]
        ways = "The force shield holds!", f"An invisible wall guards the {name}!", "Stopped by a force shield!"
        narrator.say(
            unit, 33, *ways, brief=("The shield holds!",), until=min(hurt_next, narrator.next_change(unit, also=falls))
        )
    elif event["absorbed"].get("armor"):
        narrator.say(unit, 15, f"Armor saves the {name}!", "The armor takes the blow!", until=hurt_next)
    else:
        harmless = [f"No effect on the {name}!"]
        if look_of_blow(narrator, source, unit) in SHOTS:
            harmless.append(f"Shots bounce off the {name}!")
        if not any(each["taken"] for each in narrator.earlier(DamageEvent, unit=unit)):
            harmless.append(f"Not a scratch on the {name}!")
        narrator.say(unit, 14, *harmless, brief=("No effect!",), until=hurt_next)


def _wound(narrator: Narrator, event: DamageEvent) -> None:
    victim, source = narrator.actors[event["unit"]], narrator.actors[event["source"]]
    name, other = narrator.name(victim.unit), narrator.name(source.unit)
    left, share = narrator.health_left(victim.unit), event["taken"] / victim.full_health
    until = narrator.next_change(victim.unit, HealEvent)
    if left <= NEARLY_DEAD:
        ways = worded(lines.NEARLY_DEAD, name=name)
        narrator.say(victim.unit, 25, *ways, brief=("Nearly done for!",), until=until)
    elif left <= 0.5 < left + share:
        ways = worded(lines.HALF_BEATEN, name=name)
        narrator.say(victim.unit, 24, *ways, brief=("Badly hurt!",), until=until)
    if source.side == victim.side:
        if event["weapon"] == "poison":
            narrator.say(victim.unit, 14, f"Poison gnaws at the {name}.")
        return
    is_first = not any(each["taken"] for each in narrator.earlier(DamageEvent))
    blow = "blow" if look_of_blow(narrator, source.unit, victim.unit) in ("blow", "trample") else "hit"
    # Units that are far apart seldom share a frame, so the caption for one does not name the other.
    is_far = math.dist(victim.place(narrator.now), source.place(narrator.now)) > CUTAWAY_METRES
    for about, whom in ((victim.unit, f"from the {other}"), (source.unit, f"on the {name}")):
        until = min(narrator.next_change(victim.unit), narrator.next_change(about))
        whom = "from far away" if is_far else whom
        if is_first:
            first = worded(lines.FIRST_BLOOD_FROM_AFAR if is_far else lines.FIRST_BLOOD, other=other)
            narrator.say(about, 32, *first, brief=("First blood!",), until=until)
        elif share >= HEAVY:
            heavy = worded(lines.HEAVY_BLOW, blow=blow, whom=whom)
            narrator.say(about, 20, *heavy, brief=(f"What a {blow}!", "That hurt!"), until=until)
        else:
            light = worded(lines.BLOW_FROM_AFAR if is_far else lines.BLOW, blow=blow, whom=whom, name=name, other=other)
            narrator.say(about, 11, *light, until=until)


def shields(narrator: Narrator, event: ShieldsEvent) -> None:
    unit = event["unit"]
    was_up = all(each["boxes"][0] for each in narrator.earlier(ShieldsEvent, unit=unit)[-1:])
    if was_up and not event["boxes"][0]:
        ways = "The force shield gives way!", f"No more shield for the {narrator.name(unit)}!"
        narrator.say(unit, 38, *ways, brief=("The shield is down!",))
