"""Clips for blows, and for what comes of them."""

from ...ecs.events import Event
from ..effects import fire
from ..timeline.choreography import falls_to_bones
from ..timeline.scattering import Scattering
from . import gunfire, spectacle
from .craft_clips import CraftClips
from .dragon import Dragon
from .fliers import Flier
from .pacing import GATHERING, WIND_UP
from .roles import seeks


class CombatClips(CraftClips):
    def on_attack(self, event: Event, t: float) -> None:
        attacker, target = self.actors[event["unit"]], self.actors[event["target"]]
        weapon, lands = event["weapon"], self.pacing.lands[self.index]
        if attacker.role == "weasel":
            self.splash(t, attacker, target)
            return
        if attacker.role == "mine":  # its blast comes with its `removed`
            self.moment(t, "mine", target.unit, 12 + min(target.radius, 26), attacker.unit, hold=1.1)
            return
        if seeks(attacker.spawn):
            gunfire.impact(self.fx, t, attacker, event["damage"])
            self.moment(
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
            attacker.act("shoot" if weapon.startswith("ph-") else "breathe", t, 1.1)
        gunfire.WEAPONS.get(weapon, gunfire.phaser)(self.fx, t, lands, attacker, target, event)
        if weapon == "claw":
            self.moment(t, "claw", target.unit, 24, attacker.unit)
        elif weapon == "tail":
            self.moment(
                lands,
                "tail",
                attacker.unit,
                17 + 8 * target.is_unit if event["hit"] else 9,
                target.unit,
                lead=0.7,
                hold=0.5,
            )
        else:
            self._add_to_volley(t, lands, attacker, target, event["damage"])

    def _add_to_volley(self, t: float, lands: float, attacker: Flier, target: Flier, damage: int) -> None:
        """A side's shots that go together make one moment, as big as their damage."""
        score, begun, moments = 5.0, t, self.timeline.moments
        unit, source = (target.unit, attacker.unit) if target.is_unit else (attacker.unit, target.unit)
        same = self.volley and self.volley[:2] == (attacker.side, target.unit) and moments[-1].type == "volley"
        if self.volley and same and t - moments[-1].time < 0.3:
            earlier, begun = moments.pop(), self.volley[2]
            score, unit, source, lands = (
                earlier.score,
                earlier.unit or unit,
                earlier.source or source,
                max(lands, earlier.time),
            )
        self.volley = attacker.side, target.unit, begun
        self.moment(lands, "volley", unit, min(score + damage / 4, 44), source, lead=lands - begun + 0.4, hold=0.6)

    def on_resistance(self, event: Event, t: float) -> None:
        if event["passed"]:
            spectacle.shrug(self.fx, t, self.actors[event["unit"]])

    def on_damage(self, event: Event, t: float) -> None:
        actor, absorbed = self.actors[event["unit"]], event["absorbed"]
        if absorbed["shield"] and actor.shields.last:
            facing = (event["facing"] or 0) % len(actor.shields.last)
            left = max(actor.shields.last[facing] - absorbed["shield"], 0) / max(actor.spawn["shields"][facing], 1)
            actor.shield_hits.append((t, facing, left))
            self.fx.sound(t, "shield", actor.place(t))
        actor.armor.add(t, -absorbed["armor"])
        if "hp" in actor.spawn:
            actor.health.add(t, -event["taken"])
        if harm := absorbed["armor"] + event["taken"]:
            actor.flinch(t, harm)
            spectacle.wound(self.fx, t, actor, self.actors[event["source"]], harm)
        if event["taken"] and "boxes" in actor.spawn and actor.unit not in self.bloodied:
            self.bloodied.add(actor.unit)
            self.moment(t, "first blood", actor.unit, self.novelty("first blood", 30), event["source"])

    def on_internal(self, event: Event, t: float) -> None:
        if event["box"]:
            self.actors[event["unit"]].health.add(t, -1)

    def on_repair(self, event: Event, t: float) -> None:
        self.actors[event["unit"]].health.add(t, 1)
        if not event["impulse"]:  # by regeneration, not by the crew
            self._regenerate(t, self.actors[event["unit"]])

    def on_heal(self, event: Event, t: float) -> None:
        self.actors[event["unit"]].health.set(t, event["hp"])
        self._regenerate(t, self.actors[event["unit"]])

    def _regenerate(self, t: float, actor: Flier) -> None:
        spectacle.mend(self.fx, t, actor)
        self.moment(t + 0.4, "regeneration", actor.unit, self.novelty("regeneration", 14))

    def on_routed(self, event: Event, t: float) -> None:
        actor = self.actors[event["unit"]]
        actor.act("flinch", t + 0.4, 0.9)
        self.fx.sound(t, "dragon-roar" if actor.role == "monster" else "alarm", actor.place(t), 0.8)
        self.moment(t + 0.3, "routed", actor.unit, self.novelty("routed", 32), hold=1.2)

    def on_rallied(self, event: Event, t: float) -> None:
        actor = self.actors[event["unit"]]
        actor.act("roar", t + 0.6, 1.6)
        fire.shockwave(self.fx, t + 0.3, actor.place(t + 0.3), 2 * actor.radius, actor.fire * 0.3)
        self.fx.sound(t, "dragon-roar" if actor.role == "monster" else "chime", actor.place(t))
        self.moment(t + 0.4, "rallied", actor.unit, self.novelty("rallied", 24))

    def on_destroyed(self, event: Event, t: float) -> None:
        actor = self.actors[event["unit"]]
        if seeks(actor.spawn):
            gunfire.impact(self.fx, t, actor, 3)
            self.moment(t, "destroyed", actor.unit, 2, event["by"], lead=0.4, hold=0.4)
            return
        if actor.role in ("ship", "monster"):
            self.moment(t, "destroyed", actor.unit, 70, event["by"], lead=1.3, hold=1.7)
        else:  # too small a fall to decide a battle, but worth a look unless the tail has just had one
            self.moment(t, "destroyed", actor.unit, 2, event["by"], lead=0.4, hold=0.4)
            if self.timeline.events[self.index - 1].get("weapon") != "tail":
                self.moment(t, "craft lost", actor.unit, self.novelty("craft lost", 26), event["by"], hold=0.7)
        actor.health.set(t, 0)
        if falls_to_bones(self.timeline.events, self.index):
            actor.scatterings.append(Scattering(t, min(self.next_time("reconstituted"), self.timeline.duration + 9)))
            spectacle.shatter(self.fx, actor, t)
            spectacle.rise(self.fx, actor, actor.scatterings[-1])
        elif isinstance(actor, Dragon):
            spectacle.crumble(self.fx, actor, t)
        else:
            spectacle.break_up(self.fx, actor, t, self.timeline.duration)

    def on_reconstituted(self, event: Event, t: float) -> None:
        actor = self.actors[event["unit"]]
        if actor.scatterings[-1].whole > t:  # in play, nobody knew when this would be
            actor.scatterings[-1] = Scattering(actor.scatterings[-1].burst, t, GATHERING)
            spectacle.rise(self.fx, actor, actor.scatterings[-1])
        actor.health.set(t - 0.4, actor.full_health)
        actor.armor.set(t - 0.4, actor.spawn.get("armor", 0))
        self.moment(t, "reconstituted", actor.unit, 55, lead=2.2, hold=1.3)
