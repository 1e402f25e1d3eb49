"""This module builds a family: a man with a suitcase, a grandmother, and a mother with a child by the hand."""

from typing import NamedTuple

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.skeleton import Pose
from matinee.models.geometry.vectors import Array, ease, lerp, vector, wave
from matinee.models.model import Action, Model, Rig
from matinee.models.paint import Paint

from .infantry_animation import STANCES, STRIDE, Role, Weapon, idle
from .soldier import LEGS, WAIST, Soldier, Stance
from .townspeople import Outfit, bundle, cap, fedora, headscarf, person, pillbox, suitcase, toy_bear, wool

ACTIONS = ("idle", "move", "flee", "flinch", "die", "ride")
RUNNING = ("move", "flee")
# Families take these colours in turn, so that a crowd of them is not one family over again.
LIVERIES = ("#a02c30", "#34589c", "#2f7a5c", "#7a4488", "#b86428")
CHILD_SIZE = 0.6
CHILD_CADENCE = 2  # The child takes this many strides to each of the others'.
CLASP = vector((0.66, 0.62, 1.08))  # The mother's hand and the child's meet here.
CLASP_RUNNING = vector((0.66, 0.8, 1.02))
CLASP_DUCKING = vector((0.76, 0.62, 0.92))
STANDING = Stance(
    hips=(0, 0, 1.1),
    right_foot=(0.15, -0.05, 0.12),
    left_foot=(-0.14, 0.09, 0.12),
    pelvis=(-5, 0, 0),
    chest=(0, -2, 0),
    head=(5, 8, 0),
    weapon=(0.42, 0.04, 1.06),
    aim=(0, 0, 0),
    left_hand=(-0.12, 0.26, 1.42),
    grasp=(1, 0, 0),
)
HUDDLED = Stance(
    hips=(0, -0.3, 0.42),
    right_foot=(0.14, -0.55, 0.2),
    left_foot=(-0.14, -0.55, 0.2),
    toes=(-120, -120, 0),
    pelvis=(0, -55, 0),
    chest=(0, -38, 0),
    head=(0, -20, 0),
    weapon=(0.4, 0.55, 0.12),
    aim=(12, 0, -88),
    left_hand=(-0.15, 0.62, 0.5),
    grasp=(1, 0, 0),
)
ON_THE_LAP = {"weapon": (0, 0.36, 0.62), "aim": (90, 0, 0), "left_hand": (-0.2, 0.34, 0.6)}


class Member(NamedTuple):
    """The luggage is in the right hand. A left-handed member is the mirror image of that."""

    outfit: Outfit
    post: tuple[float, float, float]
    seat: tuple[float, float, float]
    luggage: Mesh
    size: float = 1.0
    is_left_handed: bool = False
    holds_hands: bool = False


def family() -> list[Member]:
    father = Outfit("#b08a70", "#2a211c", wool("#8c7854"), Paint("#8c2420"), fedora, trousers=wool("#3c4048"))
    mother = Outfit("#c09a80", "#4a2a18", wool("#a02c30", livery=True), Paint("#d2d0c2"), pillbox)
    grandmother = Outfit("#b08a70", "#b8b4ac", wool("#4c5058"), wool("#e85058", livery=True), headscarf)
    child = Outfit(
        "#c09a80", "#6a4020", wool("#c09830"), wool("#a02c30", livery=True), cap, wool("#30405c"), head_size=1.3
    )
    return [
        Member(father, (-0.95, 0.25, 0), (-0.72, -0.55, 0), suitcase(), is_left_handed=True),
        Member(grandmother, (0.05, -0.85, 0), (0.72, -0.55, 0), bundle()),
        Member(mother, (0.2, 0.55, 0), (-0.72, 0.25, 0), join([]), is_left_handed=True, holds_hands=True),
        Member(child, (1.05, 0.5, 0), (0.72, 0.25, 0.1), toy_bear(), CHILD_SIZE, holds_hands=True),
    ]


def _mirrored(stance: Stance) -> Stance:
    """Swap the arms of a stance, and leave its legs and its trunk alone."""
    flip = vector((-1, 1, 1))
    return stance._replace(
        weapon=flip * stance.weapon,
        aim=vector((-1, 1, -1)) * stance.aim,
        right_hand=flip * stance.left_hand,
        left_hand=flip * stance.right_hand,
        grasp=vector(stance.grasp)[[1, 0, 2]],
    )


def _running(stance: Stance, name: str, phase: float, number: int, size: float) -> Stance:
    """The luggage swings against the free arm. In a rout, that hand holds a hat on."""
    swing = wave(phase + 0.34 * number + 0.25)
    stance = stance._replace(weapon=(0.44, 0.2 - 0.2 * swing, 1.08), aim=(0, -14 * swing, 0))
    if name == "move":
        stance = stance._replace(left_hand=(-0.3, 0.42 + 0.26 * swing, 1.28 + 0.1 * swing))
    if size < 1:  # The feet must still go back as fast as the family goes forward.
        reach = vector((1, 1 / (size * CHILD_CADENCE), 1))
        stance = stance._replace(right_foot=reach * stance.right_foot, left_foot=reach * stance.left_foot)
    return stance


def _stance(member: Member, name: str, phase: float, number: int) -> Stance:
    """Adapt the soldiers' stances for somebody who has luggage in place of a weapon."""
    role = Role(member.post, Weapon(member.luggage, ()), ready=STANDING, carrying=STANDING)
    own_phase = phase * CHILD_CADENCE if name in RUNNING and member.size < 1 else phase
    stance = STANCES[name](role, own_phase, number)
    if name in RUNNING:
        stance = _running(stance, name, own_phase, number, member.size)
    elif name == "die":  # They sink to their knees and cover their heads, where a soldier would sprawl.
        stance = idle(role, 0, number).toward(HUDDLED, ease(phase, 0.08 * number, 0.55 + 0.08 * number))
    elif name == "flinch":
        stance = stance._replace(aim=STANDING.aim)
    elif name == "ride":
        stance = stance._replace(**ON_THE_LAP)
    if member.is_left_handed:
        stance = _mirrored(stance)
    if member.holds_hands and name != "ride":
        free = "right_hand" if member.is_left_handed else "left_hand"
        letting_go = ease(phase, 0, 0.3) * (name == "die")
        stance = stance._replace(**{free: lerp(_clasp(member, name, phase), getattr(stance, free), letting_go)})
    return stance


def _clasp(member: Member, name: str, phase: float) -> Array:
    ducking = (ease(phase, 0.1, 0.3) - ease(phase, 0.6, 1)) * (name == "flinch")
    place = CLASP_RUNNING if name in RUNNING else lerp(CLASP, CLASP_DUCKING, ducking)
    return vector((place - member.post) / member.size)


def civilians() -> Model:
    rig, members = Rig(groups={"men": []}), family()
    people, parts = [Soldier.add_to(rig, member.post) for member in members], []
    for member, bones in zip(members, people, strict=True):
        luggage = member.luggage.moved(WAIST).on(bones.weapon)
        parts.append((bones.skinned(person(member.outfit)) + luggage).moved(member.post))
        rig.groups["men"].extend(range(bones.root, bones.weapon + 1))
        # A scene plants every marked foot to one cadence, which the child does not share.
        for thigh in LEGS.values() if member.size == 1 else ():
            rig.leg([bones.first + thigh + joint for joint in range(3)])

    def action(name: str) -> Action:
        def perform(pose: Pose, phase: float) -> None:
            for number, (member, bones) in enumerate(zip(members, people, strict=True)):
                bones.take(pose, _stance(member, name, phase, number))
                pose.swell(bones.root, member.size)
                if name == "ride":
                    pose.shift(bones.root, vector(member.seat) - member.post)

        return perform

    return rig.finish(join(parts), {name: action(name) for name in ACTIONS}, stride=STRIDE)
