"""Every team of soldiers shares these stances and actions."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.skeleton import Pose
from matinee.models.geometry.vectors import ease, keyed, pulse, vector, wave
from matinee.models.model import BLOW, Action, Model, Rig

from .soldier import CHEST, COMPLEXIONS, LEGS, WAIST, Soldier, Stance, body

STRIDE = 4.4  # A stride is two running steps.
FOOTFALL = 0.22  # This is the share of a stride for which each foot is on the ground.
LAG = 0.05  # Each man acts this share of an action after the one before him.
SEATS = ((-0.42, 0.25, 0), (0.42, 0.2, 0), (-0.1, -0.55, 0))

AT_READY = Stance(hips=(0, 0, 1.03), pelvis=(-20, -6, 0), chest=(-5, -9, 0), head=(22, 16, 0), weapon=(0.2, 0.28, 1.26))
CROUCHING = Stance(
    hips=(0, -0.08, 0.8),
    right_foot=(0.3, -0.26, 0.12),
    left_foot=(-0.24, 0.3, 0.12),
    pelvis=(-24, -20, 0),
    chest=(-4, -16, 0),
    head=(26, 34, 0),
    weapon=(0.24, 0.3, 1.02),
    aim=(18, 8, 0),
)
AIMING = Stance(pelvis=(-38, 0, 0), chest=(-12, -10, 0), head=(48, 2, 12), weapon=(0.2, 0.24, 1.74), aim=(0, 0, 0))
KNEELING = Stance(hips=(0, -0.1, 0.6), right_foot=(0.2, -0.52, 0.24), left_foot=(-0.16, 0.42, 0.12), toes=(-70, 0, 0))
SEATED = Stance(hips=(0, 0, 0.12), right_foot=(0.15, 0.42, -0.32), left_foot=(-0.15, 0.46, -0.32))
LUNGING = Stance(hips=(0, 0.3, 0.88), right_foot=(0.24, -0.2, 0.16), left_foot=(-0.18, 0.8, 0.12), toes=(-25, 0, 0))
WOUND_UP = Stance(
    hips=(0, -0.1, 1.0),
    pelvis=(-45, 0, 0),
    head=(50, 0, 0),
    weapon=(0.32, -0.15, 1.3),
    aim=(8, 14, 0),
    right_hand=(0.4, -0.3, 1.6),
)
THRUSTING = Stance(
    pelvis=(-25, -10, 0),
    chest=(0, -14, 0),
    head=(25, 24, 0),
    weapon=(0.14, 0.5, 1.55),
    aim=(0, 14, 0),
    right_hand=(0.1, 0.8, 1.8),
).over(LUNGING)
DUCKING = Stance(chest=(-10, -34, 0), head=(0, -22, 0), left_hand=(-0.05, 0.55, 1.85), grasp=(1, 0, 0))
SHYING = Stance(
    hips=(0.05, -0.14, 0.74),
    pelvis=(-48, -14, 0),
    chest=(-24, -26, 10),
    head=(-20, -16, 0),
    weapon=(0.42, 0.0, 0.9),
    aim=(-10, 30, 0),
    left_hand=(0.3, 0.42, 1.55),
    grasp=(1, 0, 0),
)
STRUCK = Stance(
    hips=(0, -0.05, 1.0),
    chest=(10, 26, 8),
    head=(0, 24, 0),
    weapon=(0.6, 0.2, 1.7),
    aim=(-20, 60, 30),
    left_hand=(-0.7, 0, 1.9),
    grasp=(1, 0, 0),
)
ON_HIS_BACK = Stance(
    hips=(0, 0.05, 0.22),
    right_foot=(0.34, 0.92, 0.12),
    left_foot=(-0.2, 0.62, 0.12),
    toes=(65, 10, 0),
    pelvis=(0, 84, 0),
    chest=(0, 0, 6),
    head=(40, 16, 0),
    weapon=(0.72, -0.2, 0.09),
    aim=(12, 0, 88),
    right_hand=(0.6, -0.1, 0.08),
    left_hand=(-0.7, -0.9, 0.08),
    grasp=(0, 0, 0),
)
ON_HIS_FACE = ON_HIS_BACK._replace(
    hips=(0, -0.05, 0.2),
    right_foot=(0.3, -1.0, 0.2),
    left_foot=(-0.25, -1.02, 0.2),
    toes=(-130, -130, 0),
    pelvis=(0, -90, 0),
    head=(65, 0, 0),
    right_hand=(0.45, 1.0, 0.08),
    left_hand=(-0.55, 0.1, 0.08),
)


@dataclass(frozen=True)
class Weapon:
    """A weapon is built along Y, from the point that a stance places."""

    mesh: Mesh
    grips: ArrayLike  # The right hand and the left hold it here.
    muzzle: ArrayLike | None = None
    rounds: int = 1  # It kicks this often in one burst.
    planted: bool = False  # It stands on the ground by itself.


@dataclass(frozen=True)
class Role:
    """This is one man's part in a team."""

    post: tuple[float, float, float]
    weapon: Weapon
    ready: Stance = AT_READY
    firing: Stance = AIMING
    recoiling: Stance | None = None  # The default is `firing` with a kick.
    carrying: Stance = AT_READY
    firing_aboard: Stance | None = None  # The default is `firing` from the waist up.
    backpack: Mesh | None = None  # This takes the place of the haversack.


def _kicked(stance: Stance) -> Stance:
    return stance.nudged(weapon=(0, -0.11, 0.02), aim=(0, 5, 0), chest=(-5, 8, 0), head=(3, -4, 0))


def _leaving_planted(role: Role, stance: Stance) -> Stance:
    if role.weapon.planted:
        return stance._replace(weapon=role.ready.weapon, aim=role.ready.aim, grasp=(0, 0, 0))
    return stance


def _breathing(stance: Stance, phase: float) -> Stance:
    """He shifts his weight, and looks one way, holds it, and looks the other. His chest follows his head."""
    glances = {0: 0, 0.08: 1, 0.3: 1, 0.4: -0.8, 0.66: -0.8, 0.74: 0, 1: 0}
    look, follow, sway = keyed(phase % 1, glances), keyed((phase - 0.04) % 1, glances), wave(phase)
    return stance.nudged(
        hips=(0.035 * sway, 0, -0.012 * sway**2),
        pelvis=(0, 0, -2 * sway),
        chest=(6 * follow, 1.5 * wave(2 * phase), 3 * sway),
        head=(22 * look, 4 * look, 0),
    )


def _running_foot(phase: float, across: float) -> tuple[tuple[float, float, float], float]:
    """Give a foot's place and pitch. On the ground it goes back exactly as fast as the man goes forward."""
    phase, reach = phase % 1, STRIDE * FOOTFALL / 2
    if phase < FOOTFALL:
        return (across, reach - STRIDE * phase, 0.12), 0
    swing = (phase - FOOTFALL) / (1 - FOOTFALL)
    forward = reach * (2 * ease(swing) - 1) - 0.26 * wave(swing)
    return (across, forward, 0.12 + 0.46 * math.sin(math.pi * swing**0.75)), -70 * pulse(swing, 0, 0.25, 0.85)


def idle(role: Role, phase: float, number: int) -> Stance:
    return _breathing(role.ready, phase + 0.37 * number)


def run(role: Role, phase: float, number: int) -> Stance:
    phase += 0.34 * number  # The men are out of step with each other.
    (right, right_toe), (left, left_toe) = _running_foot(phase, 0.14), _running_foot(phase + 0.5, -0.14)
    legs = Stance((0, 0.04, 0.99 - 0.055 * wave(2 * phase + 0.03)), right, left, (right_toe, left_toe, 0))
    twist, stoop = 9 * wave(phase + 0.25), (13, 19, 9)[number % 3]
    upper = role.carrying._replace(
        pelvis=(twist, -12, 0), chest=(-12 - 2 * twist, -stoop, 0), head=(12 + twist, 10 + stoop, 0)
    )
    return upper.over(legs).nudged(weapon=(0.008 * twist, 0.16, -0.04), aim=(-twist, 0, 0))


def flee(role: Role, phase: float, number: int) -> Stance:
    """One hand holds his helmet on while he looks back."""
    stance = run(role, phase, number).nudged(head=(55 + 20 * wave(phase), -8, 0), chest=(20, -6, 0))
    return stance._replace(left_hand=(-0.2, 0.36, 2.02), grasp=(1, 0, 0))


def _volley(role: Role, rest: Stance, firing: Stance, recoiling: Stance | None, phase: float, number: int) -> Stance:
    """The men take aim, fire and lower their weapons one after another."""
    late = LAG * number
    kick = pulse(phase - 1.5 * late, BLOW - 0.03, BLOW + 0.03, 0.72)
    if role.weapon.rounds > 1:
        kick = 0.6 * abs(wave(8 * phase)) * (ease(phase, BLOW - 0.1, BLOW) - ease(phase, 0.72, 0.8))
    aiming = ease(phase, late, 0.28 + late) - ease(phase, 0.72 + late, min(0.92 + late, 1))
    return rest.toward(firing.toward(recoiling or _kicked(firing), kick), aiming)


def shoot(role: Role, phase: float, number: int) -> Stance:
    return _volley(role, idle(role, 0, number), role.firing, role.recoiling, phase, number)


def strike(role: Role, phase: float, number: int) -> Stance:
    blow = _leaving_planted(role, WOUND_UP.toward(THRUSTING, ease(phase - LAG * number, 0.34, BLOW)))
    return idle(role, 0, number).toward(blow, ease(phase, LAG * number, 0.3) - ease(phase, 0.62 + LAG * number, 1))


def flinch(role: Role, phase: float, number: int) -> Stance:
    """One ducks and the next shies away, each with his feet where they were."""
    rest, cower = idle(role, 0, number), SHYING if number % 2 else DUCKING.over(CROUCHING)
    legs = rest._replace(hips=np.minimum(vector(rest.hips), vector(cower.hips)))
    share = ease(phase, LAG * number, 0.2 + LAG * number) - ease(phase, 0.45 + LAG * number, 1)
    return rest.toward(_leaving_planted(role, cower.over(legs)), share)


def die(role: Role, phase: float, number: int) -> Stance:
    late = 0.12 * number
    struck = idle(role, 0, number).toward(_leaving_planted(role, STRUCK.over(role.ready)), ease(phase, 0, 0.2 + late))
    falling = ease(phase, 0.15 + late, 0.65 + late) ** 1.6  # He gathers speed.
    return struck.toward(ON_HIS_FACE if number % 2 else ON_HIS_BACK, falling)


def ride(role: Role, phase: float, number: int) -> Stance:
    upright = role.carrying._replace(pelvis=(0, 0, 0), head=(5, 6, 0)).over(SEATED)
    return _breathing(upright, phase + 0.37 * number)


def ride_shoot(role: Role, phase: float, number: int) -> Stance:
    return _volley(role, ride(role, 0, number), (role.firing_aboard or role.firing).over(SEATED), None, phase, number)


StanceAtPhase = Callable[[Role, float, int], Stance]
"""A man's stance, from his role, the phase and his number in the team."""

STANCES: dict[str, StanceAtPhase] = {
    "idle": idle,
    "move": run,
    "shoot": shoot,
    "strike": strike,
    "flinch": flinch,
    "flee": flee,
    "die": die,
    "ride": ride,
    "ride-shoot": ride_shoot,
}


class Team:
    def __init__(self, rig: Rig, roles: Sequence[Role]) -> None:
        self.roles = roles
        self.men = [Soldier.add_to(rig, role.post) for role in roles]
        parts = []
        for role, man, complexion in zip(roles, self.men, COMPLEXIONS, strict=False):
            figure = body(complexion, pack=role.backpack is None) + (role.backpack or join([])).on(CHEST)
            parts.append((man.skinned(figure) + role.weapon.mesh.moved(WAIST).on(man.weapon)).moved(role.post))
            rig.groups.setdefault("men", []).extend(range(man.root, man.weapon + 1))
            for thigh in LEGS.values():
                rig.leg([man.first + thigh + joint for joint in range(3)])
            if role.weapon.muzzle is not None:
                rig.socket("muzzle", rig.pivots[man.weapon] + vector(role.weapon.muzzle), man.weapon)
        self.mesh = join(parts)

    def action(self, name: str, seats: Sequence[ArrayLike] = SEATS) -> Action:
        def perform(pose: Pose, phase: float) -> None:
            for number, (role, man) in enumerate(zip(self.roles, self.men, strict=True)):
                man.take(pose, STANCES[name](role, phase, number), role.weapon.grips)
                if name.startswith("ride"):
                    pose.shift(man.root, vector(seats[number]) - role.post)

        return perform


def team(*roles: Role) -> Model:
    rig = Rig()
    men = Team(rig, roles)
    return rig.finish(men.mesh, {name: men.action(name) for name in STANCES}, stride=STRIDE)
