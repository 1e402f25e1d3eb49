"""All that an actor in space trails behind it, and the sound of its going."""

import numpy as np

from ...models.sprites import Shape
from ...models.vectors import Array, carried, normalized, vector
from ..effects import fire
from ..effects.store import Effects, Hum
from .dragon import Dragon
from .fliers import ENGINE, Flier
from .flight import ahead
from .ordnance import WARNING, Torpedo

VAPOR = vector((0.2, 0.24, 0.3))


def wake(fx: Effects, actor: Flier, since: float, until: float) -> None:
    """Between two times."""
    start, end = max(actor.born, since), min(actor.gone, until)
    if start >= end:
        return
    if isinstance(actor, Dragon):
        _soul_smoke(fx, actor, _beats(start, min(actor.died, end), 14))
    elif isinstance(actor, Torpedo):
        times = _beats(max(start, actor.born + 0.15), end, 45)
        rows, count = actor.path.over(times), len(times)
        places, astern = rows[:, :3], fx.scatter(count, 0, 2.5) - ahead(rows[:, 3]) * 13  # a comet even when slow
        how = {"drift": astern, "growth": 0.55, "fades_to": actor.cools_to, "opacity": 0.5}
        fx.emit(
            Shape.PUFF, times, fx.vary(count, 0.7), places, fx.vary(count, 2.7 * actor.scale), actor.fire * 0.75, **how
        )
        fx.emit(Shape.GLOW, times, fx.vary(count, 1.1), places, 0.4, actor.fire, drift=fx.scatter(count, 2, 7))
        fx.hums.append(Hum(start, end, "plasma", actor.unit))
    elif actor.role in ("drone", "craft", "weasel") or actor.model_name == "probe":
        _contrail(fx, actor, _beats(start, end, 40))
    elif actor.is_unit:
        fx.hums.append(Hum(start, min(actor.died, end), "ship-engine", actor.unit))
        _leaks(fx, actor, _in_time(actor, _beats(start, end, 12)))


def _beats(start: float, end: float, rate: int) -> Array:
    """Even times that join up from one stretch to the next."""
    return np.arange(np.ceil(start * rate), np.ceil(end * rate)) / rate


def _in_time(actor: Flier, times: Array) -> Array:
    """Without those at which it is in a bay, in stasis or between two places."""
    for spell in (*actor.aboard, *actor.frozen):
        times = times[(times < spell.start) | (times > spell.end)]
    for leap in actor.leaps:
        times = times[abs(times - leap) > 0.35]
    return times


def _contrail(fx: Effects, craft: Flier, times: Array) -> None:
    """A suicide shuttle's is red."""
    times = _in_time(craft, times)
    before, places = (craft.path.over(when)[:, :3] for when in (times - 1 / 40, times))
    moving = np.linalg.norm(places - before, axis=1) > 0.08
    color = WARNING * 0.25 if "warhead" in craft.spawn else ENGINE * (0.18 if craft.is_unit else 0.3)
    fx.emit(Shape.BEAM, times[moving], 1.1, before[moving], 0.3, color, span=(places - before)[moving], growth=2.5)


def _soul_smoke(fx: Effects, dragon: Dragon, times: Array) -> None:
    times = _in_time(dragon, times)
    rows = dragon.path.over(times)
    places, drift = rows[:, :3] + fx.scatter(len(times), 0, 5), fx.scatter(len(times), 1, 3)
    fx.emit(Shape.GLOW, times, fx.vary(len(times), 1.5), places, 0.45, dragon.fire, drift=drift)
    for t in times[np.floor(rows[:, 6] - 0.2) > np.floor(dragon.path.over(times - 1 / 14)[:, 6] - 0.2)]:
        if not dragon.scattering(t):
            fx.sound(t, "wingbeat", dragon.place(t), 0.6)


def _leaks(fx: Effects, ship: Flier, times: Array) -> None:
    """As the damage mounts, one vent after another streams vapor, and then burns."""
    vents = ship.model.sockets.get("vent", np.zeros((0, 4)))[:, 1:]
    times = vector([t for t in times if ship.health.at(t) < ship.full_health])
    if not len(times) or not len(vents):
        return
    harm = vector([1 - ship.health.at(t) / ship.full_health for t in times])
    places = np.stack([ship.sockets("vent", t) if t > ship.died else carried(ship.frame(t), vents) for t in times])
    velocity: Array = (ship.path.over(times + 0.3) - ship.path.over(times))[:, :3] / 0.3
    outward = normalized(places - ship.path.over(times)[:, None, :3] + (0, 0, 3)) * 4.5
    for vent in range(len(vents)):
        leaking, burning = harm > 0.09 * vent, harm > 0.09 * vent + 0.14
        for when, seconds, size, growth, color, fades_to, opacity in (
            (leaking, 1.2, 0.45, 4.5, VAPOR, VAPOR * 0.2, 0.5),
            (burning, 0.5, 0.75, 1.4, fire.FLAME, fire.EMBER, 0.3),
        ):
            drift = 0.85 * velocity[when] + outward[when, vent] + fx.scatter(int(when.sum()))
            how = {"drift": drift, "growth": growth, "fades_to": fades_to, "opacity": opacity}
            fx.emit(Shape.PUFF, times[when], seconds, places[when, vent], size, color, **how)
