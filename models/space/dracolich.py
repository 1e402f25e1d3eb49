"""This module builds the Dracolich: a dragon's skeleton in flight.

Each piece is rigid on a bone of its own, so that a scene can scatter the pieces and call them back.
"""

from matinee.models.geometry.mesh import join
from matinee.models.geometry.occlusion import occluded
from matinee.models.model import Model, Rig

from .dracolich_body import FORELEG, HIND_LEG, heart, leg, pelvis, ribcage, shoulder_blade, spine
from .dracolich_bone import SIDES, aged
from .dracolich_flight import IN_THE_STREET, POSTURES, Anatomy
from .dracolich_skull import head
from .dracolich_wings import wing

HEART = (0, 0, 0)
TALON_TIP = (0, 2.6, -2.6)  # This is measured from the root of a middle toe.


def dracolich() -> Model:
    rig = Rig()
    backbone = spine(rig)
    withers, hips = backbone.back[0], backbone.back[-1]
    body = Anatomy(
        spine=backbone,
        head=head(rig, backbone.skull),
        heart=rig.bone(HEART, backbone.back[2]),
        wings=[wing(rig, side, backbone.back) for side in SIDES],
        forelegs=[leg(rig, FORELEG, side, withers, girth=0.36) for side in SIDES],
        hind_legs=[leg(rig, HIND_LEG, side, hips, girth=0.43) for side in SIDES],
    )
    rig.groups["heart"] = [body.heart, *body.head.eyes]
    rig.socket("heart", HEART, body.heart)
    for foreleg in body.forelegs:
        rig.socket("claw", rig.pivots[foreleg.toes[1]] + TALON_TIP, foreleg.toes[1])
    parts = [
        backbone.mesh,
        body.head.mesh,
        ribcage(rig, backbone.back),
        heart(body.heart),
        pelvis(rig, hips),
        *(shoulder_blade(rig, side, withers) for side in SIDES),
        *(limb.mesh for limb in body.wings),
        *(limb.mesh for limb in body.forelegs + body.hind_legs),
    ]
    actions = {name: body.action(name) for name in POSTURES}
    actions |= {IN_THE_STREET + name: body.street_action(name) for name in POSTURES}
    veil = join(limb.veil for limb in body.wings)
    return rig.finish(aged(occluded(join(parts), reach=1.5)), actions, veil=veil, stride=36)
