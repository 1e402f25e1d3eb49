"""These are the newsreel's lines for a natural 20."""

from matinee.scenes.timeline.narrator import Narrator
from matinee.scenes.timeline.natural_20 import NATURAL_20, is_made_on_20
from matinee.systems.city.combat.attack_log import CityAttackEvent
from matinee.systems.saving_throws import SaveRoll
from matinee.systems.wounds import DestroyedEvent

SCORE = 48
BRIEFLY = ("A natural 20!", "Natural 20!", "What a roll! A 20!", "A perfect 20!")
SAVES = {
    "save": ("A natural 20! The {name}, saved!", "The save is made on a natural 20!", "What luck! A save on a 20!"),
    "morale": ("A natural 20! No panic for the {name}!", "Nerves of steel! A natural 20!"),
    "rally": ("A natural 20 rallies the {name}!", "Back in the fight on a natural 20!"),
}


def attack(narrator: Narrator, event: CityAttackEvent) -> None:
    """A 20 is no critical hit on a figure that is immune to them."""
    moments = (each for each in narrator.timeline.moments if each.event == narrator.index and each.type == NATURAL_20)
    if not (event["roll"] == 20 and (moment := next(moments, None))):
        return
    name, other = narrator.name(event["unit"]), narrator.name(event["target"])
    ways = [f"A natural 20 for the {name}!", f"A natural 20 against the {other}!"]
    if event["critical"]:
        ways = [
            f"A natural 20! A critical hit on the {other}!",
            f"A natural 20! A critical hit by the {name}!",
            "A natural 20, and a critical hit!",
        ]
    for about in (event["unit"], event["target"]):
        narrator.say(about, SCORE, *ways, brief=BRIEFLY, at=moment.time)


def save(narrator: Narrator, event: SaveRoll) -> None:
    """A save against a blast may only halve its damage, so no line says that the figure is unhurt."""
    if is_made_on_20(event):
        ways = (way.format(name=narrator.name(event["unit"])) for way in SAVES[event["type"]])
        narrator.say(event["unit"], SCORE, *ways, brief=BRIEFLY)


def death(narrator: Narrator, event: DestroyedEvent, score: float) -> None:
    """If a natural 20 dealt the blow, say so with a `score` above that of the death's other lines."""
    unit, name = event["unit"], narrator.name(event["unit"])
    blows = narrator.earlier(CityAttackEvent, unit=event["by"])[-1:]
    if not any(blow["target"] == unit and blow["roll"] == 20 and blow["hit"] for blow in blows):
        return
    other = narrator.name(event["by"])
    if narrator.will_rise(unit):
        narrator.say(unit, score, f"A natural 20 fells the {name}! But not for good!", "Down to a 20, but not out!")
    else:
        ways = f"A natural 20 for the {other}, and the end of the {name}!", f"The {name}, felled by a natural 20!"
        narrator.say(unit, score, *ways, brief=("Felled by a natural 20!", "Finished by a natural 20!", "A fatal 20!"))
