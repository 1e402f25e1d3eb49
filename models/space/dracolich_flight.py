"""This module moves the Dracolich. Every action is a `Posture` that changes with the phase."""

from dataclasses import dataclass, replace

from matinee.models.geometry.skeleton import ROOT, Pose
from matinee.models.geometry.vectors import ease, keyed, pulse, wave
from matinee.models.model import Action

from .dracolich_body import Leg, Spine
from .dracolich_skull import Head
from .dracolich_wings import Wing

HOVER_REAR = 16  # It rears by this many degrees.
IN_THE_STREET = "street-"  # This begins the name of an action done between buildings.


@dataclass(frozen=True)
class Posture:
    """A posture departs from the hover, over one wing beat.

    Angles are in degrees, and the rest run from about -1 to 1.
    """

    beat: float = 1  # This is the depth of the wing beat.
    flare: float = 0  # The wings are raised and spread, or below 0 swept back.
    rear: float = 0  # The chest rises by this angle.
    surge: float = 0  # The body goes this far forward.
    rise: float = 0  # The body goes this far up.
    arch: float = 0  # The neck draws back like a snake's, or below 0 thrusts out.
    gaze: float = 0  # The snout rises by this angle.
    shake: float = 0  # The snout turns left by this angle.
    gape: float = 0  # The jaw opens by this angle.
    talons: float = 0  # The legs are thrown forward, or below 0 tucked.
    blaze: float = 0  # The heart and the eyes swell.
    whirl: float = 0  # The whole body turns left by this angle.
    coil: float = 0  # The tail winds round to one side.
    whip: float | None = None  # This is the phase of a crack of the tail.


def hover(phase: float) -> Posture:
    return Posture(gape=3 * wave(phase), shake=4 * wave(phase))


def fly(phase: float) -> Posture:
    return Posture(beat=1.45, rear=-HOVER_REAR, arch=-0.45, gaze=4, talons=-1, gape=3 * wave(phase))


def breathe(phase: float) -> Posture:
    blast = ease(phase, 0.33, 0.45) - ease(phase, 0.8, 0.98)
    return Posture(
        beat=1 - 0.85 * (ease(phase, 0, 0.25) - ease(phase, 0.8, 1)),
        flare=keyed(phase, {0: 0, 0.3: 1.1, 0.5: 0.6, 0.8: 0.7, 1: 0}),
        rear=keyed(phase, {0: 0, 0.3: 20, 0.48: -6, 0.8: -2, 1: 0}),
        surge=keyed(phase, {0: 0, 0.3: -2.2, 0.48: 1.6, 0.8: 0.4, 1: 0}),
        arch=keyed(phase, {0: 0, 0.3: 1, 0.48: -0.8, 0.8: -0.6, 1: 0}),
        gaze=22 * pulse(phase, 0, 0.28, 0.45) + 26 * blast,
        shake=2.5 * blast * wave(4 * phase),
        gape=10 * pulse(phase, 0, 0.25, 0.45) + 44 * blast,
        talons=0.3 * blast,
        blaze=pulse(phase, 0, 0.4, 1),
    )


def glare(phase: float) -> Posture:
    stare = ease(phase, 0.36, 0.48) - ease(phase, 0.75, 1)
    return Posture(
        beat=1 - 0.5 * stare,
        flare=0.5 * stare,
        rear=keyed(phase, {0: 0, 0.32: 8, 0.5: -7, 0.75: -5, 1: 0}),
        surge=1.2 * stare,
        arch=0.6 * pulse(phase, 0, 0.32, 0.48) - 0.9 * stare,
        gaze=-6 * stare,
        gape=8 * stare,
        blaze=stare,
    )


def strike(phase: float) -> Posture:
    return Posture(
        beat=1 - 0.8 * pulse(phase, 0, 0.4, 1),
        flare=keyed(phase, {0: 0, 0.16: -0.7, 0.4: 1.2, 0.6: -0.4, 1: 0}),
        rear=keyed(phase, {0: 0, 0.16: -24, 0.4: 36, 0.52: 16, 0.68: -12, 1: 0}),
        surge=keyed(phase, {0: 0, 0.16: -1, 0.52: 4, 1: 0}),
        rise=keyed(phase, {0: 0, 0.16: -1, 0.38: 2.5, 0.55: -2, 1: 0}),
        arch=0.5 * pulse(phase, 0.15, 0.42, 0.8),
        gaze=-22 * pulse(phase, 0.15, 0.5, 0.9),
        gape=30 * pulse(phase, 0.15, 0.45, 0.9),
        talons=keyed(phase, {0: 0, 0.16: -0.6, 0.4: 1.2, 0.5: 0.7, 0.64: -0.8, 1: 0}),
    )


def lash(phase: float) -> Posture:
    return Posture(
        beat=1 - 0.6 * pulse(phase, 0, 0.45, 1),
        flare=keyed(phase, {0: 0, 0.28: 0.7, 0.52: -0.3, 1: 0}),
        rear=keyed(phase, {0: 0, 0.25: 8, 0.48: -38, 0.62: -34, 1: 0}),
        arch=0.3 * pulse(phase, 0, 0.5, 1),
        gape=24 * pulse(phase, 0.3, 0.5, 0.9),
        whip=phase,
    )


def flinch(phase: float) -> Posture:
    pain = pulse(phase, 0, 0.22, 1)
    return Posture(
        beat=1 - 0.6 * pain,
        flare=-0.8 * pain,
        rear=16 * pain,
        surge=-2.4 * pain,
        arch=0.8 * pain,
        gaze=24 * pain,
        shake=34 * pain * wave(1.5 * phase),
        gape=28 * pain,
        talons=0.5 * pain,
    )


def roar(phase: float) -> Posture:
    fury = ease(phase, 0.15, 0.42) - ease(phase, 0.78, 1)
    crouch = pulse(phase, 0, 0.16, 0.36)
    return Posture(
        beat=1 - 0.92 * fury,
        flare=0.75 * fury - 0.6 * crouch,
        rear=28 * fury - 8 * crouch,
        rise=2 * fury,
        arch=-0.3 * fury,
        gaze=52 * fury - 14 * crouch,
        shake=7 * fury * wave(3 * phase),
        gape=48 * fury,
        talons=0.6 * fury,
        blaze=fury,
    )


POSTURES = {
    "idle": hover,
    "move": fly,
    "breathe": breathe,
    "shoot": glare,
    "strike": strike,
    "lash": lash,
    "flinch": flinch,
    "roar": roar,
}


def between_buildings(posture: Posture) -> Posture:
    """It holds its wings high and winds in its tail, and its prey is below it. To lash, it whirls about."""
    whip = posture.whip or 0
    lashing = ease(whip, 0.05, 0.35) - ease(whip, 0.65, 1)
    return replace(
        posture,
        beat=0.62 * posture.beat,
        flare=0.62 + 0.3 * posture.flare,
        rear=8 - 34 * lashing if whip else 8 + 0.7 * posture.rear,
        whirl=keyed(whip, {0: 0, 0.2: -18, 0.56: 150, 1: 0}),
        arch=posture.arch - 0.2,
        gaze=posture.gaze - 10 - max(posture.gape - 10, 0) * ease(-posture.arch, 0.3, 0.6),
        gape=posture.gape + 8,
        talons=posture.talons + 0.2,
        coil=keyed(whip, {0: 1, 0.36: 1.2, 0.52: 0, 0.64: -0.6, 1: 1}),
        whip=None,
    )


@dataclass(frozen=True)
class Anatomy:
    spine: Spine
    head: Head
    heart: int
    wings: list[Wing]
    forelegs: list[Leg]
    hind_legs: list[Leg]

    def action(self, name: str) -> Action:
        return lambda pose, phase: self._apply_posture(pose, POSTURES[name](phase), phase)

    def street_action(self, name: str) -> Action:
        return lambda pose, phase: self._apply_posture(pose, between_buildings(POSTURES[name](phase)), phase)

    def _apply_posture(self, pose: Pose, posture: Posture, phase: float) -> None:
        # The body is pushed up as the wings come down.
        pitch = HOVER_REAR + posture.rear + 2.5 * posture.beat * wave(phase - 0.1)
        pose.turn(ROOT, yaw=posture.whirl, pitch=pitch)
        pose.shift(ROOT, (0, posture.surge, posture.rise - 0.6 * posture.beat * wave(phase + 0.2)))
        pose.swell(self.heart, 1 + 0.08 * wave(2 * phase) + 0.35 * posture.blaze)
        self._bend_neck(pose, posture, phase, pitch)
        self._wave_tail(pose, posture, phase, pitch)
        for wing in self.wings:
            _flap(pose, wing, posture, phase)
        self._claw(pose, posture, phase)

    def _bend_neck(self, pose: Pose, posture: Posture, phase: float, pitch: float) -> None:
        """Bend the neck, and then turn the skull back, so that its gaze holds steady."""
        for bone, curve in zip(self.spine.neck[::2], (20, 14, -2, -16), strict=True):
            bend = curve * posture.arch + 2 * posture.beat * wave(phase + 0.3) + posture.gaze / 8
            pose.turn(bone, yaw=posture.shake / 6, pitch=bend)
            pitch += bend
        pose.turn(self.spine.skull, yaw=posture.shake / 3, pitch=posture.gaze - pitch - 10)
        pose.turn(self.head.jaw, pitch=-9 - posture.gape)
        for eye in self.head.eyes:
            pose.swell(eye, 1 + 0.5 * posture.blaze)

    def _wave_tail(self, pose: Pose, posture: Posture, phase: float, pitch: float) -> None:
        """Waves run down the tail, which curls up the more the body rears."""
        for number, bone in enumerate(self.spine.tail):
            along = number / len(self.spine.tail)
            lift = pitch * 0.2 * along + (1.5 + 3 * along) * posture.beat * wave(phase - along)
            sway = (1 + 4 * along) * wave(phase - 0.9 * along + 0.25) + 7 * posture.coil
            lift += 5 * posture.coil * (1 - 2 * along)
            if posture.whip is not None:
                # It rises with the tip coiled back, and the throw reaches the tip last.
                coil = pulse(posture.whip, 0, 0.26 + 0.14 * along, 0.38 + 0.13 * along)
                throw = pulse(posture.whip, 0.1 + 0.25 * along, 0.44 + 0.08 * along, 1)
                lift += (16 - 46 * along) * coil + 20 * (1 - along) ** 1.5 * throw
            pose.turn(bone, yaw=sway, pitch=-lift)

    def _claw(self, pose: Pose, posture: Posture, phase: float) -> None:
        reach, tuck = max(posture.talons, 0), max(-posture.talons, 0)
        for leg in self.forelegs:
            swing = 5 * wave(phase - 0.15 + 0.06 * leg.side)
            angles = (swing + 72 * reach - 34 * tuck, -52 * reach + 38 * tuck, swing - 18 + 30 * reach - 60 * tuck)
            _bend(pose, leg, angles, splay=14 * reach)
        for leg in self.hind_legs:
            swing = 6 * wave(phase - 0.3 + 0.06 * leg.side)
            angles = (
                swing - 18 + 52 * reach - 48 * tuck,
                14 + 16 * reach + 30 * tuck,
                swing - 24 + 20 * reach - 62 * tuck,
            )
            _bend(pose, leg, angles, splay=10 * reach)


def _bend(pose: Pose, leg: Leg, angles: tuple[float, float, float], splay: float) -> None:
    for joint, angle, outward in zip(leg.joints, angles, (splay, 0, 0), strict=True):
        pose.turn(joint, yaw=-leg.side * outward, pitch=angle)


def _flap(pose: Pose, wing: Wing, posture: Posture, phase: float) -> None:
    """The beat starts at the top. Each joint lags the one before, and the wing half folds on its way up."""
    side, spread, swept = wing.side, max(posture.flare, 0), max(-posture.flare, 0)

    def stroke(lag: float) -> float:
        return posture.beat * wave(phase + 0.25 - lag)

    fold = posture.beat * (0.5 - 0.5 * wave(phase - 0.05)) ** 2 + 1.6 * swept
    shoulder, elbow, wrist = wing.arm
    lift = 10 + 23 * stroke(0) + 42 * spread
    pose.turn(shoulder, yaw=side * (10 * spread - 7 * fold), pitch=5 * stroke(-0.25), roll=-side * lift)
    pose.turn(elbow, yaw=side * (10 * fold - 8 * spread), roll=-side * (11 * stroke(0.1) - 6))
    pose.turn(wrist, yaw=side * (10 * spread - 19 * fold), roll=-side * (13 * stroke(0.2) - 8))
    for (_, middle, tip), outward in zip(wing.fingers, (1, 0.8, 0.4, 0), strict=True):
        for bone, lag in ((middle, 0.28), (tip, 0.36)):
            curl = 8 * stroke(lag)
            pose.turn(bone, pitch=-curl * (1 - outward) * 0.7, roll=-side * curl * outward)
