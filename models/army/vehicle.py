"""Every vehicle has a sprung hull, a turret, a crew and these actions to move them."""

from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.occlusion import occluded
from matinee.models.geometry.skeleton import Pose
from matinee.models.geometry.vectors import FORWARD, RIGHT, UP, Array, ease, pulse, smoothstep, vector, wave
from matinee.models.model import BLOW, Action, Model, Rig
from matinee.models.paint import Paint

from .equipment import DUST, GUNMETAL, HEADLIGHT, OLIVE, TAIL_LIGHT, barrel, block, rod
from .infantry_animation import SEATED
from .running_gear import Axle, Track, wheel
from .small_arms import GUN_MUZZLE, belt_fed_gun
from .soldier import COMPLEXIONS, Stance, body, frozen_crewman

HITCH_HEIGHT = 0.75
DRIVING = SEATED._replace(
    pelvis=(0, 4, 0), chest=(0, -6, 0), head=(0, 4, 0), right_hand=(0.2, 0.52, 0.5), left_hand=(-0.2, 0.52, 0.5)
)
GUNNING = Stance(
    pelvis=(0, 0, 0), chest=(0, -10, 0), head=(0, 14, 0), right_hand=(0.07, 0.45, 1.55), left_hand=(-0.07, 0.45, 1.55)
)
GUN_FROM_HIPS = vector((0, 0.48, 0.55))


def lights(front: ArrayLike, rear: ArrayLike) -> Mesh:
    """Build both sides' lights from the places of those on the right."""
    headlight = barrel([(0.07, -0.16), (0.15, 0)], OLIVE) + barrel([(0.125, 0), (0.08, 0.05)], HEADLIGHT)
    return (headlight.moved(front) + block((0.16, 0.06, 0.1), rear, TAIL_LIGHT)).paired()


def steering_wheel() -> Mesh:
    return barrel([(0.22, 0), (0.22, 0.04)], GUNMETAL).turned(pitch=-35).moved((0, 0.56, 0.48))


def driver(seat: ArrayLike) -> Mesh:
    return (frozen_crewman(DRIVING, body(COMPLEXIONS[1], pack=False), above=0) + steering_wheel()).moved(seat)


class Vehicle:
    """This is a vehicle under construction. Its turret traverses about `ring`."""

    def __init__(self, ring: ArrayLike) -> None:
        self.rig = Rig()
        self.hull = self.rig.bone(UP)
        self.turret = self.rig.bone(ring, self.hull)
        self.rig.groups["turret"] = [self.turret]
        self._parts: list[Mesh] = []
        self._axles: list[Axle] = []
        self._track: Track | None = None
        self._cannon: int | None = None
        self._machine_guns: list[int] = []
        self._crew: list[int] = []
        self._panels: dict[int, tuple[Array, Array]] = {}
        self._windows: dict[int, Mesh] = {}

    def fit(self, bone: int, *parts: Mesh) -> None:
        self._parts.append(join(parts).on(bone))

    def _traversing(self, pivot: ArrayLike) -> int:
        self.rig.groups["turret"].append(self.rig.bone(pivot, self.turret))
        return self.rig.groups["turret"][-1]

    def wheels(self, hubs: ArrayLike, *, across: float, width: float, rim: float = 0.8, paint: Paint = OLIVE) -> None:
        """Add a pair of wheels for each (forward, up, radius)."""
        for forward, up, radius in vector(hubs):
            hub = vector((0, forward, up))
            self._axles.append(Axle(self.rig.bone(hub), radius))
            self.fit(
                self._axles[-1].bone, wheel(radius, width, rim=rim, paint=paint).moved(hub + across * RIGHT).paired()
            )

    def tracks(self, hubs: ArrayLike, *, across: float, width: float, shoe_length: float) -> float:
        """Add wheels with tracks round them, and return the length that the shoes came to."""
        self.wheels(hubs, across=across, width=0.8 * width)
        self._track = Track(self.rig, hubs, across=across, width=width, shoe_length=shoe_length)
        self._parts.append(self._track.mesh)
        return self._track.shoe_length

    def man(self, crewman: Mesh, *, traversing: bool = False) -> None:
        middle = crewman.points.mean(axis=0)
        self._crew.append(self._traversing(middle) if traversing else self.rig.bone(middle, self.hull))
        self.fit(self._crew[-1], crewman)

    def panel(self, part: Mesh, *, turn: ArrayLike, shift: ArrayLike) -> None:
        """Add a part that the wreck leaves turned and shifted this far."""
        bone = self.rig.bone(part.points.mean(axis=0), self.hull)
        self._panels[bone] = vector(turn), vector(shift)
        self.fit(bone, part)

    def glaze(self, glass: Mesh) -> None:
        """Add see-through windows, which the wreck has lost."""
        bone = self.rig.bone(glass.points.mean(axis=0), self.hull)
        self._windows[bone] = glass.on(bone)

    def gunner(self, hips: ArrayLike, *, seated: bool = False) -> None:
        """Add a man in the turret, behind a machine gun on a post."""
        stance = GUNNING.over(SEATED) if seated else GUNNING
        figure = frozen_crewman(stance, body(COMPLEXIONS[0], pack=False), above=0 if seated else 1.05)
        self.man(figure.moved(vector(hips) - vector(stance.hips)), traversing=True)
        grips = vector(hips) + GUN_FROM_HIPS
        pintle = grips + 0.4 * FORWARD
        self._machine_guns.append(self._traversing(pintle))
        self.fit(self._machine_guns[-1], belt_fed_gun().moved(grips))
        self.fit(self.turret, rod(pintle, vector(hips) + vector((0, 0.55, -0.2)), 0.05, OLIVE))
        self.rig.socket("muzzle", grips + GUN_MUZZLE, self._machine_guns[-1])

    def cannon(self, trunnion: ArrayLike, length: float, bore: float) -> None:
        self.main_gun(trunnion, length, gun_barrel(length, bore))

    def main_gun(self, trunnion: ArrayLike, length: float, gun: Mesh) -> None:
        self._cannon = self._traversing(trunnion)
        self.fit(self._cannon, gun.moved(trunnion))
        self.rig.socket("cannon", vector(trunnion) + length * FORWARD, self._cannon)

    def finish(self, stride: float) -> Model:
        def move(pose: Pose, phase: float) -> None:
            # Counted from the middle of the loop, nothing is ever far from where it stands idle, so fades are clean.
            for axle in self._axles:
                axle.roll(pose, stride, phase - 0.5)
            if self._track:
                self._track.run(pose, stride * (phase - 0.5))
            pose.turn(self.hull, pitch=0.7 + 0.25 * wave(phase + 0.3))
            pose.shift(self.hull, 0.015 * wave(phase) * UP)

        actions: dict[str, Action] = {"idle": self._idle, "move": move, "shoot": self._shoot}
        actions |= {"flinch": self._flinch, "die": self._die} | ({"cannon": self._fire} if self._cannon else {})
        self.rig.groups["hull"] = [self.hull, *self._crew, *self._panels, *self._windows, *self.rig.groups["turret"]]
        self.rig.groups["wheels"] = [axle.bone for axle in self._axles] + (self._track.bones if self._track else [])
        mesh = join(self._parts)
        dusty = mesh.stained(DUST, 0.07 * smoothstep(mesh.points[:, 2], 1.3, 0))
        glass = join(self._windows.values())
        return self.rig.finish(occluded(dusty, reach=0.5, strength=0.6), actions, veil=glass, stride=stride)

    def _idle(self, pose: Pose, phase: float) -> None:
        pose.shift(self.hull, 0.004 * wave(8 * phase) * UP)
        for gun in self._machine_guns:
            pose.turn(gun, yaw=4 * wave(phase))

    def _shoot(self, pose: Pose, phase: float) -> None:
        judder = abs(wave(8 * phase)) * (ease(phase, BLOW - 0.2, BLOW - 0.1) - ease(phase, 0.75, 0.85))
        for gun in self._machine_guns:
            pose.shift(gun, -0.08 * judder * FORWARD)
        for man in self._crew[-1:]:
            pose.turn(man, pitch=3 * judder)

    def _fire(self, pose: Pose, phase: float) -> None:
        assert self._cannon is not None
        pose.shift(self._cannon, -0.6 * pulse(phase, BLOW - 0.02, BLOW + 0.03, 0.85) * FORWARD)

    def _flinch(self, pose: Pose, phase: float) -> None:
        jolt = wave(1.5 * phase) * (1 - phase)
        pose.turn(self.hull, pitch=3 * jolt, roll=5 * jolt)
        for man in self._crew:
            pose.turn(man, pitch=-22 * pulse(phase, 0, 0.2, 1))

    def _die(self, pose: Pose, phase: float) -> None:
        blast, settled = pulse(phase, 0, 0.25, 0.6), ease(phase, 0.1, 0.65)
        pose.turn(self.hull, yaw=3 * settled, pitch=4 * blast - 2.5 * settled, roll=5 * settled)
        pose.shift(self.hull, (0.3 * blast - 0.2 * settled) * UP)
        pose.turn(self.turret, yaw=38 * settled, pitch=22 * blast - 5 * settled, roll=-13 * settled)
        pose.shift(self.turret, (1.2 * blast + 0.1 * settled) * UP - 0.2 * settled * RIGHT)
        for gun in (*self._machine_guns, *filter(None, [self._cannon])):
            pose.turn(gun, pitch=(-9 if gun == self._cannon else 50) * settled)
        for panel, (turn, shift) in self._panels.items():
            pose.turn(panel, *turn * settled)
            pose.shift(panel, shift * settled + 0.9 * blast * UP)
        for bone in (*self._crew, *self._windows):  # The crew and the glass vanish in the fireball.
            pose.swell(bone, 1 - 0.999 * ease(phase, 0.05, 0.25))


def gun_barrel(length: float, bore: float) -> Mesh:
    """Build a barrel with a sleeve, a fume extractor and a slotted muzzle brake."""
    steps = [(1.7, 0), (1.7, 0.2), (1.2, 0.23), (1, 0.66), (1.5, 0.68), (1.5, 0.77), (1, 0.79), (0.95, 0.93)]
    pipe = barrel(vector(steps) * (bore, length), OLIVE)
    brake = block((3.8 * bore, 0.09 * length, 2.5 * bore), (0, 0.955 * length, 0), OLIVE.shaded(0.75), bevel=0.4 * bore)
    slots = [block((3.9 * bore, 0.018 * length, 1.4 * bore), (0, at * length, 0), GUNMETAL) for at in (0.94, 0.97)]
    return join([pipe, brake, *slots, barrel([(0.8 * bore, 0.99 * length), (0.8 * bore, 1.003 * length)], GUNMETAL, 6)])


def louvres(size: tuple[float, float], place: ArrayLike, slats: int) -> Mesh:
    """Build a flat grille over an engine, with its slats running fore and aft."""
    width, length = size
    bars = [
        block((0.45 * width / slats, length, 0.05), (width * ((slat + 0.5) / slats - 0.5), 0, 0.02), OLIVE)
        for slat in range(slats)
    ]
    return join([block((width, length, 0.04), (0, 0, 0), GUNMETAL.shaded(0.5)), *bars]).moved(place)
