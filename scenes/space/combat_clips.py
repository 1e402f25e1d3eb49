"""These clips show attacks, and what comes of them."""

from collections import Counter

from matinee.scenes.effects import fire
from matinee.scenes.timeline.choreography import drawn_damage, falls_to_bones
from matinee.scenes.timeline.natural_20 import save_clip
from matinee.scenes.timeline.scattering import Scattering
from matinee.systems.damage_resistance import ResistanceEvent
from matinee.systems.events import ChoiceEvent
from matinee.systems.reconstitution import ReconstitutedEvent, ReformingEvent
from matinee.systems.regeneration import HealEvent
from matinee.systems.rout_rally import MoraleEvent, RalliedEvent, RallyEvent, RoutedEvent
from matinee.systems.shield import ShieldsEvent
from matinee.systems.space.damage_allocation import InternalEvent
from matinee.systems.space.energy.batteries import ReinforceEvent
from matinee.systems.space.energy.repairs import RepairEvent
from matinee.systems.space.events import SpaceAttackEvent
from matinee.systems.space.weapons.lock_on import LockOnEvent
from matinee.systems.wounds import DamageEvent, DestroyedEvent

from . import craft_damage, damage_effects, weapon_effects
from .clips import Clips, clip, no_clip
from .dragon import Dragon
from .fliers import Craft, Flier
from .harm import Harm, Reinforcement
from .pacing import GATHERING, WIND_UP, Timing
from .roles import is_by_the_tail, look_of, seeks

SAME_BLOW = 0.05  # Damage this many seconds from a claw is that claw's.

no_clip(LockOnEvent)
no_clip(ChoiceEvent)
clip(MoraleEvent)(save_clip)
clip(RallyEvent)(save_clip)
no_clip(ReformingEvent, Timing(1.5))


@clip(SpaceAttackEvent)
def attack(clips: Clips, event: SpaceAttackEvent, t: float) -> None:
    attacker, target = clips.actors[event["unit"]], clips.actors[event["target"]]
    weapon, lands = event["weapon"], clips.pacing.lands[clips.index]
    event = event | {"damage": drawn_damage(event["damage"])}
    if seeks(attacker.spawn):
        weapon_effects.impact(clips.fx, t, attacker, event["damage"])
        clips.moment(
            t,
            "impact",
            target.unit,
            8 + event["damage"] / 2 + 12 * (target.role == "weasel"),
            attacker.unit,
            lead=0.7,
            hold=0.7,
        )
        return
    if attacker.role == "monster" and weapon not in WIND_UP and not event.get("slot"):
        attacker.act("shoot" if look_of(weapon) == "phaser" else "breathe", t, 1.1)
    weapon_effects.LOOKS[look_of(weapon)](clips.fx, t, lands, attacker, target, event)
    if weapon == "claw":
        clips.moment(t, "claw", target.unit, 24, attacker.unit)
    elif weapon == "tail":
        clips.moment(
            lands,
            "tail",
            attacker.unit,
            17 + 8 * target.is_unit if event["hit"] else 9,
            target.unit,
            lead=0.7,
            hold=0.5,
        )
    else:
        _add_to_volley(clips, t, lands, attacker, target, event["damage"])


def _add_to_volley(clips: Clips, t: float, lands: float, attacker: Flier, target: Flier, damage: int) -> None:
    """A side's shots that go together make one moment, which scores by their damage."""
    score, begun, moments = 5.0, t, clips.timeline.moments
    unit, source = (target.unit, attacker.unit) if target.is_unit else (attacker.unit, target.unit)
    same = clips.volley and clips.volley[:2] == (attacker.side, target.unit) and moments[-1].type == "volley"
    if clips.volley and same and t - moments[-1].time < 0.3:
        earlier, begun = moments.pop(), clips.volley[2]
        score, unit, source, lands = (
            earlier.score,
            earlier.unit or unit,
            earlier.source or source,
            max(lands, earlier.time),
        )
    clips.volley = attacker.side, target.unit, begun
    clips.moment(lands, "volley", unit, min(score + damage / 4, 44), source, lead=lands - begun + 0.4, hold=0.6)


@clip(ResistanceEvent)
def resist(clips: Clips, event: ResistanceEvent, t: float) -> None:
    if event["passed"]:
        damage_effects.glance_off(clips.fx, t, clips.actors[event["unit"]])


@clip(ReinforceEvent)
def reinforce(clips: Clips, event: ReinforceEvent, t: float) -> None:
    reinforcement = clips.actors[event["unit"]].reinforcement
    reinforcement.set(t, reinforcement.last.added(event["facing"], event["points"]))


@clip(DamageEvent)
def damage(clips: Clips, event: DamageEvent, t: float) -> None:
    actor, absorbed = clips.actors[event["unit"]], Counter(event["absorbed"])
    facing = event["facing"] % (len(actor.shields.last) or 6)
    actor.harms.append(Harm(t, event["weapon"], facing, absorbed["shield"], absorbed["armor"], event["taken"]))
    if absorbed["shield"] and actor.shields.last:
        actor.reinforcement.set(t, actor.reinforcement.last.after(facing, absorbed["shield"]))
        left = max(actor.shields.last[facing] - absorbed["shield"], 0) / max(actor.spawn["shields"][facing], 1)
        actor.shield_hits.append((t, facing, left))
        clips.fx.sound(t, "shield", actor.place(t))
    actor.armor.add(t, -absorbed["armor"])
    if "hp" in actor.spawn:
        actor.health.add(t, -event["taken"])
    if harm := drawn_damage(absorbed["armor"] + event["taken"]):
        actor.flinch(t, harm)
        source = clips.actors[event["source"]]
        if isinstance(actor, Craft) and actor.is_unit:
            clawed = any(blow["weapon"] == "claw" and abs(t - when) < SAME_BLOW for blow, when in source.attacks)
            craft_damage.wound(clips.fx, t, actor, source, harm, event["turn"] if clawed else None)
            craft_damage.shed_parts(clips.fx, t, actor)
        else:
            damage_effects.wound(clips.fx, t, actor, source, harm)
    if event["taken"] and "boxes" in actor.spawn and actor.unit not in clips.damage_seen:
        clips.damage_seen.add(actor.unit)
        clips.moment(t, "first blood", actor.unit, clips.novelty("first blood", 30), event["source"])


@clip(InternalEvent)
def lose_box(clips: Clips, event: InternalEvent, t: float) -> None:
    actor = clips.actors[event["unit"]]
    if event["box"]:
        actor.health.add(t, -1)
        actor.harms.append(Harm(t, box=event["box"]))
        if isinstance(actor, Craft):
            craft_damage.shed_parts(clips.fx, t, actor)


@clip(RepairEvent)
def repair(clips: Clips, event: RepairEvent, t: float) -> None:
    clips.actors[event["unit"]].health.add(t, 1)
    if not event.get("impulse"):  # A repair between impulses is by regeneration, not by the crew.
        _regenerate(clips, t, clips.actors[event["unit"]])


@clip(HealEvent, Timing(0.4))
def heal(clips: Clips, event: HealEvent, t: float) -> None:
    clips.actors[event["unit"]].health.set(t, event["hp"])
    _regenerate(clips, t, clips.actors[event["unit"]])


def _regenerate(clips: Clips, t: float, actor: Flier) -> None:
    damage_effects.regenerate(clips.fx, t, actor)
    clips.moment(t + 0.4, "regeneration", actor.unit, clips.novelty("regeneration", 14))


@clip(ShieldsEvent)
def set_shields(clips: Clips, event: ShieldsEvent, t: float) -> None:
    shields = clips.actors[event["unit"]].shields
    if len(event["boxes"]) == len(shields.last):  # The gauges can show only the facings that it began with.
        shields.set(t, tuple(event["boxes"]))


@clip(RoutedEvent, Timing(0.8))
def rout(clips: Clips, event: RoutedEvent, t: float) -> None:
    actor = clips.actors[event["unit"]]
    actor.act("flinch", t + 0.4, 0.9)
    clips.fx.sound(t, "dragon-roar" if actor.role == "monster" else "alarm", actor.place(t), 0.8)
    clips.moment(t + 0.3, "routed", actor.unit, clips.novelty("routed", 32), hold=1.2)


@clip(RalliedEvent, Timing(0.6))
def rally(clips: Clips, event: RalliedEvent, t: float) -> None:
    actor = clips.actors[event["unit"]]
    actor.act("roar", t + 0.6, 1.6)
    fire.shockwave(clips.fx, t + 0.3, actor.place(t + 0.3), 2 * actor.radius, actor.fire * 0.3)
    clips.fx.sound(t, "dragon-roar" if actor.role == "monster" else "chime", actor.place(t))
    clips.moment(t + 0.4, "rallied", actor.unit, clips.novelty("rallied", 24))


@clip(DestroyedEvent)
def destroy(clips: Clips, event: DestroyedEvent, t: float) -> None:
    actor = clips.actors[event["unit"]]
    if seeks(actor.spawn):
        weapon_effects.impact(clips.fx, t, actor, 3)
        clips.moment(t, "destroyed", actor.unit, 2, event["by"], lead=0.4, hold=0.4)
        return
    if actor.role in ("ship", "monster"):
        clips.moment(t, "destroyed", actor.unit, 70, event["by"], lead=1.3, hold=1.7)
    else:  # A craft's loss never decides a battle. It gets a shot unless the tail that caused it has just had one.
        clips.moment(t, "destroyed", actor.unit, 2, event["by"], lead=0.4, hold=0.4)
        if not is_by_the_tail(clips.timeline.events[clips.index - 1]):
            clips.moment(t, "craft lost", actor.unit, clips.novelty("craft lost", 26), event["by"], hold=0.7)
    actor.health.set(t, 0)
    if falls_to_bones(actor.unit, clips.timeline.events[clips.index :]):
        actor.scatterings.append(
            Scattering(t, min(clips.next_time(actor.unit, ReconstitutedEvent), clips.timeline.duration + 9))
        )
        damage_effects.shatter(clips.fx, actor, t)
        damage_effects.rise(clips.fx, actor, actor.scatterings[-1])
    elif isinstance(actor, Dragon):
        damage_effects.crumble(clips.fx, actor, t)
    elif isinstance(actor, Craft):
        craft_damage.break_up(clips.fx, actor, t)


@clip(ReconstitutedEvent, Timing(1.3))
def reconstitute(clips: Clips, event: ReconstitutedEvent, t: float) -> None:
    actor = clips.actors[event["unit"]]
    if actor.scatterings and actor.scatterings[-1].whole > t:  # In play, this time was not known when it fell.
        actor.scatterings[-1] = Scattering(actor.scatterings[-1].burst, t, GATHERING)
        damage_effects.rise(clips.fx, actor, actor.scatterings[-1])
    actor.health.set(t - 0.4, actor.full_health)
    if isinstance(actor, Craft):
        actor.hull.renewals.append(t - 0.4)
    actor.reinforcement.set(t, Reinforcement())
    actor.armor.set(t - 0.4, actor.spawn.get("armor", 0))
    clips.moment(t, "reconstituted", actor.unit, 55, lead=2.2, hold=1.3)
