"""These are the captain's lines for launches, attacks and wounds."""

from matinee.scenes.space.captions import common_name, is_foe, is_ours
from matinee.scenes.space.roles import is_breath
from matinee.scenes.timeline.narrator import Narrator
from matinee.scenes.timeline.wording import worded
from matinee.systems.regeneration import HealEvent
from matinee.systems.shield import ShieldsEvent
from matinee.systems.space.bearings import FACINGS
from matinee.systems.space.events import SpaceAttackEvent, SpaceSpawnEvent
from matinee.systems.wounds import DamageEvent

from . import lines

HEAVY = 0.15  # A blow that takes this share of an enemy's strength is a heavy one.
NEARLY_DEAD = 0.2


def launch(narrator: Narrator, event: SpaceSpawnEvent) -> None:
    if "launcher" not in event:
        return
    seeker, launcher, at = event["unit"], event["launcher"], narrator.now + 0.1
    if is_breath(event) and is_foe(narrator, launcher):
        narrator.say(
            launcher,
            20,
            *worded(lines.BREATH),
            brief=("Look out.", "Hold on.", "Stand by.", "Brace yourselves."),
            at=at,
        )
    elif event["role"] == "plasma" and is_ours(narrator, launcher):
        narrator.say(
            launcher, 21, "Plasma away. Let it feel our fire.", brief=("Plasma away.", "Our torpedo is running."), at=at
        )
    elif "warhead" in event and is_ours(narrator, launcher):
        narrator.say(seeker, 23, "It has no pilot. Only a warhead.", brief=("That is a flying bomb.",), at=at)


def attack(narrator: Narrator, event: SpaceAttackEvent) -> None:
    unit, target = event["unit"], event["target"]
    if not (is_foe(narrator, unit) and is_ours(narrator, target)):
        return
    name = common_name(narrator, target)
    if event["weapon"] == "tail" and event["hit"]:
        ways = worded(lines.TAIL_HITS, name=name)
        narrator.say(unit, 18, *ways, brief=worded(lines.TAIL_HITS_BRIEFLY), at=narrator.climax)
    elif event["weapon"] == "tail":
        until = min(narrator.next_change(unit), narrator.next_change(target))
        narrator.say(
            unit,
            16,
            *worded(lines.TAIL_MISSES, name=name),
            brief=("The tail misses.",),
            at=narrator.climax,
            until=until,
        )
    elif event["weapon"] == "claw" and not event["hit"]:
        until = narrator.next_change(target, DamageEvent)
        narrator.say(target, 15, *worded(lines.CLAW_MISSES), until=until)


def damage(narrator: Narrator, event: DamageEvent) -> None:
    victim, source = narrator.actors[event["unit"]], narrator.actors[event["source"]]
    if not victim.is_unit or victim.side == source.side:
        return
    if is_foe(narrator, victim.unit):
        _we_hit(narrator, event)
    elif is_ours(narrator, victim.unit) and victim.role == "ship":
        _we_are_hit(narrator, event)


def _we_hit(narrator: Narrator, event: DamageEvent) -> None:
    unit, left = event["unit"], narrator.health_left(event["unit"])
    share, absorbed = event["taken"] / narrator.actors[unit].full_health, event["absorbed"]
    if not event["taken"]:
        until = narrator.next_change(
            unit, also=[each for each in narrator.later(DamageEvent, unit=unit) if each["taken"]]
        )
        what = "shields take" if absorbed.get("shield") else "armor takes" if absorbed.get("armor") else None
        narrator.say(
            unit,
            13,
            f"Its {what} the blow." if what else "It shrugs that off.",
            "That did not get through.",
            until=until,
        )
        return
    until = narrator.next_change(unit, HealEvent)
    if left <= NEARLY_DEAD:
        ways = worded(lines.NEARLY_DEAD)
        narrator.say(unit, 28, *ways, brief=("It is failing.",), until=until)
    elif left <= 0.5 < left + share:
        narrator.say(unit, 27, *worded(lines.HALF_BEATEN), brief=("It is weakening.",), until=until)
    if not any(each["taken"] for each in narrator.earlier(DamageEvent, unit=unit)):
        narrator.say(unit, 26, *worded(lines.FIRST_HURT), brief=("We have hurt it.",))
    if share >= HEAVY:
        narrator.say(unit, 24, *worded(lines.HEAVY_HIT), brief=("That hurt it.",))
    else:
        narrator.say(unit, 12, *worded(lines.HIT), brief=("We hit it.",))


def _we_are_hit(narrator: Narrator, event: DamageEvent) -> None:
    unit, facing, absorbed = event["unit"], event["facing"], event["absorbed"]
    through = event["taken"] or absorbed.get("armor")
    if event["weapon"] == "claw" and through:
        reports = narrator.earlier(ShieldsEvent, unit=unit)
        boxes = reports[-1]["boxes"] if reports else narrator.actors[unit].spawn.get("shields", ())
        if any(boxes[facing : facing + 1]) and not absorbed.get("shield"):
            narrator.say(unit, 26, *worded(lines.CLAWS_PASS_SHIELDS))
        depth = "Those claws cut deep." if event["taken"] else "Its claws score our armor."
        narrator.say(unit, 25, *worded(lines.CLAWS), depth, brief=worded(lines.CLAWS_BRIEFLY))
    elif absorbed.get("shield"):
        _shield_is_hit(narrator, event)
    if not event["taken"]:
        return
    if absorbed.get("armor"):
        narrator.say(unit, 29, *worded(lines.ARMOR_GONE), brief=("Our armor is gone.",))
    elif not any(each["taken"] for each in narrator.earlier(DamageEvent, unit=unit)):
        narrator.say(unit, 29, *worded(lines.BREACH), brief=("We are holed.",))
    if narrator.health_left(unit) <= 0.5:
        narrator.say(unit, 28, *worded(lines.BADLY_HURT))
    narrator.say(unit, 18, *worded(lines.HURT), brief=("We are hit.",))


def _shield_is_hit(narrator: Narrator, event: DamageEvent) -> None:
    unit, facing = event["unit"], event["facing"]
    reports = narrator.later(ShieldsEvent, unit=unit)
    up = [each for each in reports if any(each["boxes"][facing : facing + 1])]
    down = [each for each in reports if not any(each["boxes"][facing : facing + 1])]
    if reports and down and reports[0] is down[0]:
        narrator.say(
            unit, 19, *worded(lines.SHIELD_DOWN, side=FACINGS[facing]), until=narrator.next_change(unit, also=up)
        )
    elif event["amount"] == event["absorbed"].get("shield"):
        hurts = [each for each in narrator.later(DamageEvent, unit=unit) if each["taken"]]
        ways = worded(lines.SHIELD_HOLDS, side=FACINGS[facing])
        narrator.say(unit, 14, *ways, until=narrator.next_change(unit, also=[*down, *hurts]))
