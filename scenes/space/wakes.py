"""These are the trails that actors in space leave, and the sounds that they make as they fly."""

import math

import numpy as np

from matinee.models.geometry.vectors import Array, carried, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire
from matinee.scenes.effects.store import Effects, Hum

from .dragon import Dragon
from .fliers import COOLS_FOR, ENGINE, Craft, Flier
from .flight import ahead
from .ordnance import WARNING, Torpedo

VAPOR = vector((0.2, 0.24, 0.3))
ASTERN = vector((0, -1.3, 0))  # A leak is swept back like this, so that it trails even from a slow ship.
LEAK_RATE = 16  # A leak gives this many puffs a second.
MOST_LEAKS = 4
HARM_FOR_A_LEAK = 0.12  # One more scar leaks for each such share of a ship's boxes that is lost.


def wake(fx: Effects, actor: Flier, since: float, until: float) -> None:
    """Lay down an actor's wake between two times."""
    start, end = max(actor.born, since), min(actor.gone, until)
    if start >= end:
        return
    if isinstance(actor, Dragon):
        _soul_smoke(fx, actor, _sample_times(start, min(actor.died, end), 14))
    elif isinstance(actor, Torpedo):
        times = _sample_times(max(start, actor.born + 0.15), end, 45)
        rows, count = actor.path.over(times), len(times)
        # The puffs drift astern, so that even a slow torpedo has a tail.
        places, astern = rows[:, :3], fx.scatter(count, 0, 2.5) - ahead(rows[:, 3]) * 13
        how = {"drift": astern, "growth": 0.55, "fades_to": actor.cools_to, "opacity": 0.5}
        fx.emit(
            Shape.PUFF, times, fx.vary(count, 0.7), places, fx.vary(count, 2.7 * actor.scale), actor.fire * 0.75, **how
        )
        fx.emit(Shape.GLOW, times, fx.vary(count, 1.1), places, 0.4, actor.fire, drift=fx.scatter(count, 2, 7))
        fx.hums.append(Hum(start, end, "plasma", actor.unit))
    elif actor.role in ("drone", "craft", "weasel") or actor.model_name == "probe":
        _contrail(fx, actor, _sample_times(start, end, 40))
    elif isinstance(actor, Craft) and actor.is_unit:
        fx.hums.append(Hum(start, min(actor.died, end), "ship-engine", actor.unit))
        _leaks(fx, actor, _while_visible(actor, _sample_times(start, min(actor.died + COOLS_FOR, end), LEAK_RATE)))


def _sample_times(start: float, end: float, rate: int) -> Array:
    """Return evenly spaced times that join up from one stretch to the next."""
    return np.arange(np.ceil(start * rate), np.ceil(end * rate)) / rate


def _while_visible(actor: Flier, times: Array) -> Array:
    """Drop the times at which an actor is in a bay, frozen or in mid-leap."""
    for interval in (*actor.aboard, *actor.frozen):
        times = times[(times < interval.start) | (times > interval.end)]
    for leap in actor.leaps:
        times = times[abs(times - leap) > 0.35]
    return times


def _contrail(fx: Effects, craft: Flier, times: Array) -> None:
    """A suicide shuttle's trail is red."""
    times = _while_visible(craft, times)
    before, places = (craft.path.over(when)[:, :3] for when in (times - 1 / 40, times))
    moving = np.linalg.norm(places - before, axis=1) > 0.08
    color = WARNING * 0.25 if "warhead" in craft.spawn else ENGINE * (0.18 if craft.is_unit else 0.3)
    fx.emit(Shape.BEAM, times[moving], 1.1, before[moving], 0.3, color, span=(places - before)[moving], growth=2.5)


def _soul_smoke(fx: Effects, dragon: Dragon, times: Array) -> None:
    times = _while_visible(dragon, times)
    rows = dragon.path.over(times)
    places, drift = rows[:, :3] + fx.scatter(len(times), 0, 5), fx.scatter(len(times), 1, 3)
    fx.emit(Shape.GLOW, times, fx.vary(len(times), 1.5), places, 0.45, dragon.fire, drift=drift)
    for t in times[np.floor(rows[:, 6] - 0.2) > np.floor(dragon.path.over(times - 1 / 14)[:, 6] - 0.2)]:
        if not dragon.scattering(t):
            fx.sound(t, "wingbeat", dragon.place(t), 0.6)


def _leaks(fx: Effects, ship: Craft, times: Array) -> None:
    """As the damage mounts, one scar after another streams vapor, and then burns."""
    rows = []
    for t in times.tolist() if ship.hull.scars else ():
        leaks = (1 - ship.health.at(t) / ship.full_health) / HARM_FOR_A_LEAK
        if scars := ship.hull.scars_at(t)[: min(math.ceil(leaks), MOST_LEAKS)]:
            bones, velocity = ship.bones(t) if t > ship.died else None, ship.velocity(t, 0.3)
            for rank, scar in enumerate(scars):
                frame = ship.frame(t) if bones is None else bones[scar.bone]
                size = (0.12 * scar.radius + 0.1) * ship.scale * ship.warmth(t)
                rows.append(
                    (
                        t,
                        size,
                        leaks - rank,
                        *carried(frame, scar.point),
                        *frame[:3, :3] @ (scar.normal + ASTERN),
                        *velocity,
                    )
                )
    table = vector(rows).reshape(-1, 12)
    (births, sizes, severity), (places, outward, velocities) = table.T[:3], np.split(table[:, 3:], 3, axis=1)
    for when, seconds, speed, growth, color, fades_to, opacity in (
        (severity > 0, 1.1, 3.8, 3.2, VAPOR, VAPOR * 0.15, 0.3),
        (severity > 1.2, 0.5, 3.2, 1.5, fire.FLAME, fire.EMBER, 0.2),
    ):
        count = int(when.sum())
        drift = 0.8 * velocities[when] + speed * outward[when] + fx.scatter(count, 0, 0.7)
        how = {"drift": drift, "growth": growth, "fades_to": fades_to, "opacity": opacity}
        fx.emit(Shape.PUFF, births[when], fx.vary(count, seconds), places[when], sizes[when], color, **how)
