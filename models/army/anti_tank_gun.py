"""This module builds an anti-tank gun and the two men who serve it and manhandle it.

Under tow, the model's origin is the towing eye, so it is placed at a transport's `hitch` socket.
"""

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.occlusion import occluded
from matinee.models.geometry.skeleton import ROOT, Pose
from matinee.models.geometry.vectors import FORWARD, RIGHT, UP, carried, ease, pulse, vector
from matinee.models.model import BLOW, Action, Model, Rig

from .equipment import BRASS, GUNMETAL, OLIVE, barrel, block, rod, star
from .infantry_animation import AT_READY, DUCKING, KNEELING, STANCES, STRIDE, Role, Team, Weapon
from .running_gear import wheel
from .vehicle import HITCH_HEIGHT, gun_barrel

TYRE = 0.48
AXLE = vector((0, 0.55, TYRE))
TRUNNION = vector((0, 0.55, 1.12))
BARREL_LENGTH = 2.3
TRAIL_SPREAD = 13
LIMBER_TILT = 17
EYE = vector((0, -1.85, 0.08))
PERCHES = ((-0.3, -0.4, 0.72), (0.3, -0.75, 0.74))


def shield() -> Mesh:
    plate = block((0.72, 0.05, 1.05), (0.52, 0, 0.02), OLIVE, taper=(0.86, 1)) + block(
        (0.2, 0.07, 0.07), (0.42, 0, 0.36), GUNMETAL
    )
    plate += star(0.22).turned(yaw=180, pitch=90).moved((0.54, 0.035, 0))
    brow = block((0.5, 0.05, 0.3), (0, -0.04, 0.4), OLIVE)
    return (plate.turned(yaw=-14).paired() + brow).turned(pitch=16).moved(TRUNNION + 0.3 * FORWARD)


def carriage() -> Mesh:
    cradle = block((0.26, 1.5, 0.18), TRUNNION + vector((0, 0.15, -0.16)), OLIVE.shaded(0.85))
    saddle = block((0.4, 0.4, 0.55), AXLE + 0.22 * UP, OLIVE.shaded(0.8), taper=0.7)
    return join([shield(), cradle, saddle, rod(AXLE - 0.95 * RIGHT, AXLE + 0.95 * RIGHT, 0.07, GUNMETAL)])


def trail() -> Mesh:
    """Build the gun's right trail, closed."""
    end = EYE + 0.09 * RIGHT
    return rod(AXLE + 0.18 * RIGHT, end, 0.09, OLIVE) + block((0.2, 0.06, 0.24), end + 0.04 * UP, GUNMETAL)


def crew() -> list[Role]:
    shell = barrel([(0.06, -0.3), (0.055, 0.12), (0.04, 0.22), (0, 0.36)], BRASS, sides=6)
    sighting = KNEELING._replace(
        pelvis=(-15, -8, 0), chest=(0, -12, 0), head=(10, 20, 0), weapon=(0.15, 0.5, 1.05), aim=(0, 0, 0)
    )
    pushing = AT_READY._replace(weapon=(0, 0.5, 1.5), aim=(0, 0, 0))
    handwheels = Weapon(join([]), ((0.12, 0, 0), (-0.2, 0, 0)))
    loading = AT_READY._replace(pelvis=(25, 0, 0), head=(0, 6, 0), weapon=(-0.05, 0.38, 1.35), aim=(25, 15, 0)).over(
        KNEELING
    )
    return [
        Role((-1.0, -0.55, 0), handwheels, sighting, sighting, carrying=pushing, firing_aboard=DUCKING),
        Role(
            (1.15, -0.75, 0),
            Weapon(shell, ((0, -0.2, -0.04), (0, 0.1, -0.04))),
            loading,
            loading,
            DUCKING.over(KNEELING),
            firing_aboard=DUCKING,
        ),
    ]


def anti_tank_gun() -> Model:
    rig = Rig()
    team = Team(rig, crew())
    mount = rig.bone(AXLE)
    axle, gun = rig.bone(AXLE, mount), rig.bone(TRUNNION, mount)
    trails = {side: rig.bone(AXLE + 0.18 * side * RIGHT, mount) for side in (1, -1)}
    rig.groups["axle"] = [axle]
    rig.socket("muzzle", TRUNNION + BARREL_LENGTH * FORWARD, gun)
    breech = block((0.24, 0.6, 0.24), (0, -0.3, 0), GUNMETAL)
    parts = [
        carriage().on(mount),
        wheel(TYRE, 0.26, rim=0.6).moved(AXLE + RIGHT).paired().on(axle),
        (gun_barrel(BARREL_LENGTH, 0.065) + breech).moved(TRUNNION).on(gun),
        *(trail().scaled((side, 1, 1)).on(bone) for side, bone in trails.items()),
    ]

    def crewed_action(name: str) -> Action:
        men = team.action(name, PERCHES)

        def perform(pose: Pose, phase: float) -> None:
            men(pose, phase)
            if name.endswith("shoot"):
                pose.shift(gun, -0.5 * pulse(phase, BLOW - 0.02, BLOW + 0.03, 0.85) * FORWARD)
                pose.shift(mount, pulse(phase, BLOW - 0.02, BLOW + 0.05, 0.7) * vector((0, -0.08, 0.06)))
            if name.startswith("ride"):
                pose.turn(mount, pitch=-LIMBER_TILT)
                pose.turn(gun, pitch=LIMBER_TILT + 8)
                pose.shift(ROOT, -carried(pose.matrix(mount), EYE) * (1, 1, 0) - HITCH_HEIGHT * UP)
                pose.turn(ROOT, yaw=180)
            elif name in ("move", "flee"):
                pose.turn(mount, pitch=-6)
            else:
                for side, bone in trails.items():
                    pose.turn(bone, yaw=side * TRAIL_SPREAD)
            if name == "die":
                wrecked = ease(phase, 0.1, 0.6)
                pose.turn(mount, yaw=14 * wrecked, roll=16 * wrecked)
                pose.shift(mount, 0.5 * pulse(phase, 0, 0.25, 0.6) * UP)
                pose.turn(gun, pitch=-14 * wrecked)

        return perform

    mesh = team.mesh + occluded(join(parts), reach=0.3, strength=0.6)
    return rig.finish(mesh, {name: crewed_action(name) for name in STANCES}, stride=STRIDE)
