"""These clips show attacks in the streets, and what comes of them."""

import math
from bisect import insort
from collections import Counter
from dataclasses import replace

from matinee.ecs.events import is_a
from matinee.models.city.layout import centre
from matinee.models.city.waterways import is_water
from matinee.models.geometry.vectors import UP, Array, normalized, vector
from matinee.scenes.timeline.choreography import drawn_damage, falls_to_bones
from matinee.scenes.timeline.natural_20 import NATURAL_20, save_clip
from matinee.systems.city.abilities.conceal import ConcealEvent
from matinee.systems.city.combat.areas import AreaEvent
from matinee.systems.city.combat.attack_log import CityAttackEvent
from matinee.systems.damage_resistance import ResistanceEvent
from matinee.systems.reconstitution import ReconstitutedEvent, ReformingEvent
from matinee.systems.rout_rally import MoraleEvent, RallyEvent
from matinee.systems.saving_throws import SaveEvent
from matinee.systems.shield import ShieldsEvent
from matinee.systems.wounds import DamageEvent, DestroyedEvent

from . import blows, damage_effects, trait_effects, weapon_effects
from .clips import KILL_LEAD, Clips, clip, no_clip
from .figure import Figure
from .heap import FALLING, GATHERING
from .pacing import CUT_AFTER, CUTAWAY_METRES, LOOKS, Scheduler, known_look

clip(SaveEvent)(save_clip)
no_clip(ConcealEvent)
no_clip(ResistanceEvent)
clip(MoraleEvent)(save_clip)
clip(RallyEvent)(save_clip)
no_clip(ReformingEvent, Scheduler.reforming)


def launch_attack(clips: Clips, attacker: Figure, look: str, t: float, marks: Array, hit: bool) -> None:
    while clips.before_next_shot:
        clips.before_next_shot.pop()(attacker, t)
    if look not in ("burst", "trample"):
        attacker.aim(t - 0.35 * LOOKS[look].wind_up, marks.mean(axis=0))
        insort(attacker.tagged_at, t - LOOKS[look].wind_up)
    clips.attacker, clips.look, clips.since_the_cut = attacker, look, KILL_LEAD
    if clips.index in clips.pacing.cutaways:
        clips.since_the_cut = clips.end - t - CUT_AFTER
        clips.moment(t, "fires", attacker.unit, 38, lead=1.1, hold=CUT_AFTER)
    is_direct_hit, (x, y, _) = hit and len(marks) == 1, marks.mean(axis=0)
    is_wet = clips.ground.has_water and not is_direct_hit and bool(is_water(clips.timeline.map, x, y))
    weapon_effects.LOOKS[look](weapon_effects.Shot(clips.fx, attacker, t, clips.end, marks, hit, is_wet))


@clip(ShieldsEvent)
def set_shield(clips: Clips, event: ShieldsEvent, t: float) -> None:
    figure, left = clips.figures[event["unit"]], event["boxes"][0]
    if figure.shield.last and not left:
        trait_effects.shield_fails(clips.fx, figure, t)
        clips.label(t + 0.2, figure, "Shield down!", loud=True)
    figure.shield.set(t, left)


@clip(CityAttackEvent, Scheduler.attack)
def attack(clips: Clips, event: CityAttackEvent, t: float) -> None:
    attacker, target, lands = clips.figures[event["unit"]], clips.figures[event["target"]], clips.end
    look = known_look(event["look"])
    if event["roll"] is None:
        weapon_effects.engulf(clips.fx, look, attacker, target, t)
        return
    toward = normalized((attacker.place(t) - target.place(lands)) * (1, 1, 0))
    mark = target.heart(lands) + toward * 0.45 * target.half[0]
    side = 1 if clips.index % 2 else -1
    if look == "blow":
        mark = blows.contact(clips.traffic, attacker, target, lands, event["hit"], side)
    if target.shield.last and event["hit"]:
        mark = target.on_shield(lands, attacker.place(t))
    if not event["hit"]:
        if look == "blow":
            blows.duck(target, lands, mark)
        else:
            aside = vector((toward[1], -toward[0], 0)) * side
            mark = target.place(lands) * (1, 1, 0) + (aside * 0.9 + toward * 0.6) * (target.half[0] + 0.8) + UP * 0.3
        clips.label(lands, target, "miss")
    launch_attack(clips, attacker, look, t, mark[None], event["hit"])
    insort(target.tagged_at, lands - 0.3)
    if event["critical"]:
        clips.label(lands - 0.05, target, "Critical!", loud=True)
    score = 6 + (LOOKS[look].appeal + min(drawn_damage(event["damage"]), 30) / 3) * (1 if event["hit"] else 0.3)
    lead = lands - t + LOOKS[look].wind_up
    far = math.dist(attacker.place(t), mark) > CUTAWAY_METRES
    # A long shot at a bigger target is mostly filmed from beside the attacker.
    if far and attacker.radius < target.radius and clips.index % 3:
        clips.moment(lands, "attack", attacker.unit, score, target.unit, lead, 0.55)
    else:
        clips.moment(lands, "attack", target.unit, score, attacker.unit, lead, 0.55)
    clips.timeline.lands[clips.index] = lands
    if event["roll"] == 20 and event["hit"]:
        clips.timeline.moments.append(replace(clips.timeline.moments[-1], type=NATURAL_20))


@clip(AreaEvent, Scheduler.area, new_action=True)
def area_attack(clips: Clips, event: AreaEvent, t: float) -> None:
    attacker, look, lands = clips.figures[event["unit"]], known_look(event["look"]), clips.end
    launch_attack(
        clips,
        attacker,
        look,
        t,
        vector([centre(*square) for square in event["squares"] or [event["toward"]]]) + UP * 0.8,
        True,
    )
    following = clips.timeline.events[clips.index : clips.index + 2][-1]  # In play, the log may end here.
    victim, source = (following["unit"], attacker.unit) if is_a(following, SaveEvent) else (attacker.unit, None)
    lead, hold = lands - t + LOOKS[look].wind_up, LOOKS[look].lasts + 0.5
    clips.moment(lands, look, victim, 10 + (LOOKS[look].appeal or 4), source, lead, hold)


@clip(DamageEvent, Scheduler.damage)
def damage(clips: Clips, event: DamageEvent, t: float) -> None:
    figure, source = clips.figures[event["unit"]], clips.figures[event["source"]]
    figure.health.add(t, -event["taken"])
    insort(figure.tagged_at, t - 0.3)
    absorbed = Counter(event["absorbed"])
    _defenses(clips, figure, source, t, absorbed)
    if event["taken"] or not (absorbed["shield"] or absorbed["armor"]):
        clips.label(t, figure, f"{-event['taken']:+}" if event["taken"] else "no effect")
    if event["weapon"] == "poison":
        damage_effects.fumes(clips.fx, figure, t)
    if event["taken"] <= 0:
        return
    damage_effects.wound(clips.fx, figure, t, drawn_damage(event["taken"]))
    if event["weapon"] != "poison" and source is not figure and figure.health.last > 0:
        blows.recoil(figure, source, t, clips.look_of(source), event["taken"])
    if not clips.damage_seen:
        clips.damage_seen = True
        clips.moment(t, "first blood", figure.unit, 30, source.unit, clips.since_the_cut, 0.7)


def _defenses(clips: Clips, figure: Figure, source: Figure, t: float, absorbed: Counter[str]) -> None:
    if absorbed["shield"]:
        trait_effects.shield_holds(clips.fx, figure, t, source)
        clips.label(t, figure, f"shield -{absorbed['shield']}")
        clips.moment(t, "shield", figure.unit, 33, source.unit, clips.since_the_cut, 0.8)
    if absorbed["armor"]:
        figure.armor.add(t, -absorbed["armor"])
        trait_effects.armor_holds(clips.fx, figure, t, absorbed["armor"])
        clips.label(t, figure, f"armor -{absorbed['armor']}")
    if absorbed["resistance"]:
        damage_effects.glance(clips.fx, figure, t, source)


@clip(DestroyedEvent, Scheduler.destroyed)
def destroy(clips: Clips, event: DestroyedEvent, t: float) -> None:
    figure, killer = clips.figures[event["unit"]], clips.figures.get(event["by"], clips.figures[event["unit"]])
    passenger = figure.carrier.at(t)
    if falls_to_bones(figure.unit, clips.timeline.events[clips.index :]):
        trait_effects.burst_apart(clips.fx, figure, t)
        figure.fall_to_bones(t)
    else:
        if "data_required" in figure.spawn and not passenger:
            trait_effects.final_death(clips.fx, figure, t)
        figure.die(t)
        if not passenger:
            blows.knock_down(clips.fx, clips.traffic, figure, killer, t, clips.look_of(killer))
            damage_effects.death(clips.fx, figure, t, clips.timeline.duration)
    # The killer has had a shot of its own, so it need not be in this one.
    seen_already = clips.since_the_cut != KILL_LEAD and killer.radius < figure.radius * 2
    seen_already |= "data_required" in figure.spawn  # A figure that can re-form fills the shot as it falls.
    score, source = (
        min(40 + 1.4 * figure.spawn["cost"], 90),
        None if killer is figure or seen_already else killer.unit,
    )
    hold = FALLING + 0.4 if figure.is_down(t) else 1.2
    clips.moment(t, "destroyed", figure.unit, score - 10 * bool(passenger), source, clips.since_the_cut, hold)


@clip(ReconstitutedEvent, Scheduler.reconstituted)
def reconstitute(clips: Clips, event: ReconstitutedEvent, t: float) -> None:
    figure = clips.figures[event["unit"]]
    figure.get_up(t)
    trait_effects.reassemble(clips.fx, figure, t)
    clips.moment(t, "reconstituted", figure.unit, 75, lead=GATHERING + 0.2, hold=1.7)
