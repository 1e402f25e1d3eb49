"""A blow reaches its mark, and whatever it or a shell strikes gives way by its weight."""

import math

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import BONE
from matinee.models.geometry.vectors import UP, Array, carried, normalized, smoothstep, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire
from matinee.scenes.effects.store import Effects

from .figure import Figure
from .flinging import FLIGHT
from .grounded import REACH_HOLD
from .leaning import Lean
from .outlines import flat, raised
from .traffic import Traffic

LEVEL = vector((1, 1, 0))
MOST_STOOP = math.radians(24)
LUNGE_SECONDS = 0.3
RECOVERY_SECONDS = 0.55
LONGEST_LUNGE = 3.0  # No one lunges farther than this many times the radius of its squares.
CRUSHES = 2.6  # A monster this many times the size of a vehicle crushes it, and a smaller one throws it.
CRACK_HEIGHT = 0.12
BROKEN_ROAD = vector((0.09, 0.085, 0.085))
HEAVY_LOOKS = {"blow": 1.0, "trample": 1.0, "shell": 0.8, "rocket": 0.7, "lob": 0.7, "lightning": 0.5, "breath": 0.6}


def contact(traffic: Traffic, attacker: Figure, target: Figure, t: float, hit: bool, side: int) -> Array:
    """Find where a blow lands: on the near side of its target, or on the road beside it."""
    row, origin = target.path.at(t), flat(attacker.place(t))
    outline = traffic.outline(target, flat(row), row[3])
    line = complex(outline.toward(origin)) or 1j
    way, rim = line / abs(line), float(outline.rim)
    height = min(target.heart(t)[2] + 0.5 * target.is_vehicle, 0.6 * attacker.top)
    if attacker.flies:  # It strikes from above, and keeps its wings off the road.
        height = min(0.75 * target.top, attacker.top)
    if hit:
        vertices = np.concatenate([target.model.mesh.vertices[::9], target.model.veil.vertices[::9]])
        skin = carried(target.bones(t)[vertices[:, BONE].astype(int)], vertices[:, :3])
        return vector(skin[np.linalg.norm(skin - raised(origin + line - way * rim / 2, height), axis=1).argmin()])
    beside = origin + line - way * rim + way * (1j * side * min(0.9 * attacker.floor, 2.5) - 0.5)
    gap = complex(outline.toward(beside)) or way
    return raised(beside + gap - gap / abs(gap) * max(abs(gap), rim + 0.8), 0.3)


def lunge(figure: Figure, t: float, mark: Array) -> None:
    """Throw a body at a mark, so that what it strikes with is there at the time. An arm does part of the work."""
    model, place = figure.model, figure.place(t)
    name = "claw" if "claw" in model.sockets else "muzzle"
    armed = "arm" in model.groups
    claws = figure.sockets(name, t)
    if name == "claw" and (armed or not (figure.legs or figure.flies)):
        figure.reaches.append((t, mark))
        if not armed:
            return
    claw = claws[0 if armed else np.linalg.norm(claws - mark, axis=1).argmin()]
    way, hips = normalized((mark - place) * LEVEL), UP * figure.hip_height
    lean = Lean(t - LUNGE_SECONDS, LUNGE_SECONDS, REACH_HOLD, RECOVERY_SECONDS, pivot=hips)
    if figure.is_monster and (figure.legs or figure.flies):
        stoop = (claw[2] - mark[2]) / max(float((claw - place) @ way), 1) / (2 if armed else 1)
        lean = lean._replace(tilt=way * np.clip(stoop, -MOST_STOOP, MOST_STOOP))
    gap = mark - carried(lean.matrix(t, place), claw)
    if armed:
        gap = way * (gap @ way) * (0.8 if gap @ way > 0 else 0.45) + UP * 0.3 * min(gap[2], 0)
    if not figure.flies:
        gap[2] = np.clip(gap[2], -0.35 * figure.hip_height, 0.4 * figure.hip_height) * bool(figure.legs)
        gap[2] *= figure.is_monster
    far = math.hypot(*gap[:2])
    gap[:2] *= min(LONGEST_LUNGE * figure.floor / (far + 1e-6), 1)
    rise = min(LUNGE_SECONDS + far / 16, 0.55)
    figure.lean(
        lean._replace(
            start=t - rise, rise=rise, fall=RECOVERY_SECONDS + far / 16, shift=gap, steps=far > 0.3 * figure.hip_height
        )
    )


def duck(figure: Figure, t: float, mark: Array) -> None:
    """Shy away from a blow that misses."""
    if not (figure.is_vehicle or figure.carrier.at(t) or figure.is_acting(t - 0.3, t + 0.5)):
        figure.act("flinch", t + 0.15, 0.9)
        if figure.legs or figure.flies:
            away = normalized((figure.place(t) - mark) * LEVEL)
            figure.lean(Lean(t - 0.3, 0.3, 0.25, 0.6, 0.6 * away, steps=figure.is_team))


def crack(fx: Effects, t: ArrayLike, at: Array, size: float) -> None:
    """Break the road at some points, for the rest of the battle."""
    fx.emit(Shape.CRACK, t, 1e5, at * LEVEL + UP * CRACK_HEIGHT, size, BROKEN_ROAD, opacity=0.85, attack=2e-7)


def rock(vehicle: Figure, t: float, way: Array, force: float) -> None:
    """Set a hull swinging on its springs, first toward a direction."""
    vehicle.lean(Lean(t, 0.08, 0, 1.1, 0.22 * force * way, math.radians(7) * force * way, UP, sprung=True))


def recoil(victim: Figure, source: Figure, t: float, look: str, harm: int) -> None:
    """A vehicle rocks, and a blow tips it up as well. Anything else staggers back, the less the heavier it is."""
    way = normalized((victim.place(t) - source.place(t)) * LEVEL)
    force = HEAVY_LOOKS.get(look, 0.25) * min(0.5 + 2 * harm / victim.full_health, 1.2)
    if victim.carrier.at(t):
        return
    if not victim.is_vehicle:
        back = way * force * (0.45 + 0.12 * victim.floor)
        tilt = way * force * math.radians(9) * (victim.is_monster and not victim.burrows)
        shift = back * (bool(victim.legs) or victim.flies)
        victim.lean(Lean(t, 0.16, 0.2, 0.8, shift, tilt, UP * victim.hip_height * bool(victim.legs), victim.is_team))
    elif look in ("blow", "trample"):
        seen, (across, along, rim) = way @ victim.frame(t)[:3, :3] / victim.scale, victim.plan
        edge = abs(seen[0]) * across + abs(seen[1]) * along + rim
        lift = force * min(0.8 * source.radius / victim.radius, 1.4)  # Its near edge rises this many metres.
        victim.lean(Lean(t, 0.16, 0.06, 0.26, 0.3 * lift * way, way * lift / (2 * edge), way * edge))
        rock(victim, t + 0.42, -way, force)
    else:
        rock(victim, t, way, force)


def knock_down(fx: Effects, traffic: Traffic, victim: Figure, killer: Figure, t: float, look: str) -> None:
    """Soldiers killed by a blow or a blast are sent flying. A vehicle killed by a blow is thrown, or else crushed."""
    way = normalized((victim.place(t) - killer.place(t)) * LEVEL)
    reach = min(2.5 + 0.6 * killer.radius, 9) if look == "blow" else 2.5
    if victim.is_team and look in HEAVY_LOOKS:
        spot = traffic.clear_spot(victim, t, way, reach)
        victim.flung = way * 0.4 if spot is None else spot[0]
    elif victim.is_vehicle and look in ("blow", "trample"):
        crushes = look == "trample" or killer.radius > CRUSHES * victim.radius
        spot = None if crushes else traffic.clear_spot(victim, t, way, reach * min(killer.radius / victim.radius, 1))
        if look == "trample":
            victim.trodden = t
        elif spot is None:
            victim.crushed = t
        else:
            _throw(fx, victim, t, *spot)


def _throw(fx: Effects, vehicle: Figure, t: float, throw: Array, turn: float) -> None:
    """A light vehicle lands on its roof, and a heavy one on its side."""
    share, start = np.linspace(0, 1, 17), vehicle.path.at(t)
    across, height = float(vehicle.half[0]), 0.55 * vehicle.top
    sideways = math.copysign(1, throw @ vehicle.frame(t)[:3, 0])
    rolls = np.radians(sideways * (180 if vehicle.radius < 3.5 else 90) * smoothstep(share, -0.15, 0.95))
    rolls -= rolls[0] * (1 - share)
    rows = np.tile(start, (len(share), 1))
    rows[:, :3] += np.outer(1 - (1 - share) ** 1.5, throw)
    rows[:, 2] += across * np.abs(np.sin(rolls)) + height * np.maximum(-np.cos(rolls), 0)
    rows[:, 2] += (0.6 + 0.3 * math.hypot(*throw)) * 4 * share * (1 - share)
    rows[:, :3] -= np.outer(0.7 * height * np.sin(rolls), vehicle.frame(t)[:3, 0] / vehicle.scale)
    rows[:, 3] += turn * share
    rows[:, 5] = np.degrees(rolls)
    vehicle.path.extend(t + FLIGHT * share, rows)
    landing = rows[-1, :3] * LEVEL
    fire.dust(fx, t + FLIGHT, landing, 0.4 * vehicle.radius, 7)
    fire.sparks(fx, t + FLIGHT, landing, 9, 14, gravity=fire.GRAVITY)
    fx.sound(t + FLIGHT, "stomp", landing, 0.8)
