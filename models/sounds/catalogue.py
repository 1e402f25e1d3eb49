"""This lists every sound by name, with its echo and its loudness. Nothing is cached, and all is repeatable."""

from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

import numpy as np

from matinee.models.geometry.vectors import Array

from . import (
    ambiences,
    blasts,
    city_music,
    devices,
    dice,
    dracolich,
    fleet,
    rampage,
    space_music,
    starship,
    street,
    voices,
    weapons,
)
from .mastering import RATE, kept_below, one_shot, passage, seamless_loop
from .rooms import HALL, OPEN, STAGE, STREET, Room
from .signals import Random, folded

__all__ = [
    "EFFECTS",
    "GAME_EFFECTS",
    "LOOPS",
    "RATE",
    "TAKES",
    "accompaniment",
    "ambience",
    "arrival",
    "bar_seconds",
    "build",
    "effect",
    "loop",
    "score",
    "sting",
    "theme",
]

Recipe = Callable[[Random], Array]


class Sound(NamedTuple):
    recipe: Recipe
    room: Room
    decibels: float
    wet: float


def _named(room: Room, *rows: tuple[Recipe, float, float]) -> dict[str, Sound]:
    """A sound has its recipe's name, with hyphens for underscores."""
    return {recipe.__name__.replace("_", "-"): Sound(recipe, room, decibels, wet) for recipe, decibels, wet in rows}


_SPACE = _named(
    HALL,
    (starship.phaser, -18, 0.4),
    (starship.photon, -15, 0.45),
    (starship.drone, -20, 0.4),
    (starship.probe, -24, 0.5),
    (starship.scan, -26, 0.5),
    (starship.chime, -22, 0.5),
    (starship.shield, -17, 0.45),
    (starship.hull_hit, -14, 0.4),
    (starship.alarm, -22, 0.45),
    (fleet.disruptor, -17, 0.4),
    (fleet.plasma_launch, -15, 0.45),
    (fleet.plasma_bolt, -14.5, 0.45),
    (fleet.shuttle_launch, -22, 0.35),
    (fleet.shuttle_land, -23, 0.35),
    (fleet.weasel, -23, 0.5),
    (fleet.throttle, -24, 0.3),
    (fleet.mine_armed, -24, 0.4),
    (devices.tractor, -22, 0.35),
    (devices.transporter, -23, 0.5),
    (devices.shield_drop, -22, 0.4),
    (devices.web_spin, -21, 0.5),
    (devices.web_caught, -17, 0.45),
    (devices.stasis, -19, 0.55),
    (devices.stasis_end, -20, 0.5),
    (devices.displace, -16, 0.35),
    (dracolich.breath, -15, 0.45),
    (dracolich.eye_beam, -19, 0.5),
    (dracolich.claw, -16, 0.4),
    (dracolich.tail, -16, 0.45),
    (dracolich.bone_hit, -19, 0.4),
    (dracolich.shatter, -12, 0.5),
    (dracolich.reform, -16, 0.55),
    (dracolich.crumble, -14, 0.55),
    (dracolich.dragon_roar, -13.5, 0.55),
    (dracolich.wingbeat, -25, 0.35),
)
_BOTH = _named(
    OPEN,
    (blasts.small_blast, -17, 0.35),
    (blasts.blast, -13.5, 0.4),
    (blasts.great_blast, -10.5, 0.45),
    (blasts.whoosh, -22, 0.25),
    (dice.rattle, -27, 0.1),
)
_CITY = _named(
    STREET,
    (weapons.rifle, -22, 0.5),
    (weapons.machine_gun, -19, 0.45),
    (weapons.cannon, -14.5, 0.5),
    (weapons.rocket, -17, 0.4),
    (weapons.mortar, -19, 0.4),
    (weapons.flame, -18, 0.3),
    (weapons.flesh_hit, -23, 0.2),
    (weapons.ricochet, -25, 0.35),
    (weapons.miss, -28, 0.3),
    (rampage.ray, -19, 0.35),
    (rampage.web, -22, 0.3),
    (rampage.spray, -21, 0.3),
    (rampage.roar_breath, -14, 0.4),
    (rampage.blow, -16, 0.35),
    (rampage.stomp, -19, 0.35),
    (rampage.burrow, -19, 0.3),
    (street.collapse, -12, 0.4),
    (street.siren, -22, 0.7),
    (street.bugle, -21, 0.5),
    (street.hatch, -23, 0.3),
    (voices.spore_walker, -17, 0.4),
    (voices.giant_ant, -19, 0.4),
    (voices.harbor_crab, -18, 0.4),
    (voices.alien_brain, -18, 0.55),
    (voices.flying_horror, -17, 0.5),
    (voices.giant_spider, -19, 0.35),
    (voices.ooze, -18, 0.3),
    (voices.mantis, -18, 0.4),
    (voices.burrower, -16, 0.45),
    (voices.robot, -17, 0.4),
    (voices.sea_beast, -14, 0.55),
)
_EFFECTS = _SPACE | _BOTH | _CITY
_LOOPS = _named(HALL, (starship.ship_engine, -26, 0.1), (starship.plasma, -23, 0.3)) | _named(
    STREET,
    (street.tracks, -24, 0.25),
    (street.motor, -26, 0.2),
    (street.boots, -29, 0.3),
    (street.fire, -28, 0.15),
    (rampage.skitter, -28, 0.25),
)
_AMBIENCES = {"space": Sound(ambiences.graveyard, HALL, -36, 1.2), "city": Sound(ambiences.manhattan, STREET, -36, 1)}
_MUSIC = {"space": space_music, "city": city_music}
# Other takes are played a little fast or slow, except where that would put them out of key with the score.
_SLOWER = (0, -1, 1)
_IN_KEY = ("chime", "probe", "scan", "alarm", "bugle")

BEATS_IN_A_BAR = 4
BUILD_BARS = 2
RINGS_ON = 1.4  # A passage's echo is kept for this many seconds after its last bar.
EFFECTS = tuple(_EFFECTS)
LOOPS = tuple(_LOOPS)
TAKES = len(_SLOWER)
_STARSHIPS_ALONE = ("phaser", "photon", "drone", "probe")  # Any card may bring space's other sounds to the city.
GAME_EFFECTS = {
    "space": (*_SPACE, *_BOTH),
    "city": (*_CITY, *_BOTH, *(name for name in _SPACE if name not in _STARSHIPS_ALONE)),
}


def _random(name: str, take: int = 0) -> Random:
    return np.random.default_rng([crc32(name.encode()), take])


def effect(name: str, take: int = 0) -> Array:
    """Give an effect in mono, with its echo, and balanced against the others."""
    recipe, room, decibels, wet = _EFFECTS[name]
    slower = 0 if name in _IN_KEY else _SLOWER[take % TAKES]
    return one_shot(recipe(_random(name, take)), room, wet, decibels, slower)


def loop(name: str) -> Array:
    recipe, room, decibels, wet = _LOOPS[name]
    return seamless_loop(recipe(_random(name)), room, wet, decibels)


def ambience(game: str) -> Array:
    """Give a quiet loop, samples x 2."""
    recipe, room, decibels, wet = _AMBIENCES[game]
    return np.ascontiguousarray(seamless_loop(folded(recipe(_random(game)), ambiences.SECONDS), room, wet, decibels))


def score(game: str) -> Array:
    """Give a loop of 3 x samples x 2. Its stems, for calm, tension and battle, are added in that order."""
    music = _MUSIC[game]
    return _stems(game, (music.calm, 0.75, -29), (music.tension, 0.5, -28), (music.battle, 0.5, -26))


def accompaniment(game: str) -> Array:
    """Give the score's three stems without their tunes, which leaves room for the themes."""
    music = _MUSIC[game]
    return _stems(game, (music.chords, 0.75, -32.5), (music.tension, 0.5, -32), (music.drums, 0.5, -30.5))


def _stems(game: str, *parts: tuple[Recipe, float, float]) -> Array:
    music = _MUSIC[game]
    stems = np.stack(
        [
            seamless_loop(folded(stem(_random(game, index)), music.BEAT * music.BEATS), STAGE, wet, decibels)
            for index, (stem, wet, decibels) in enumerate(parts)
        ]
    )
    # The level is measured as if every stem peaked at once, so that any blend of them is safe.
    return kept_below(stems, float(np.abs(stems).sum(axis=0).max()), 0.58)


def bar_seconds(game: str) -> float:
    return float(_MUSIC[game].BEAT * BEATS_IN_A_BAR)


def theme(game: str, whose: str) -> Array:
    """Give bars x samples x 2, for the "heroes" or the "villains".

    Each bar goes over the same bar of the accompaniment. It has its own echo, so a theme may start or stop at any bar.
    """
    music, seconds = _MUSIC[game], bar_seconds(game) + RINGS_ON
    recipe, rng = {"heroes": music.heroes, "villains": music.villains}[whose], _random(game + whose)
    bars = range(music.BEATS // BEATS_IN_A_BAR)
    return np.stack([passage(recipe(rng, bar), STAGE, 0.55, -33, seconds) for bar in bars])


def build(game: str) -> Array:
    """Give samples x 2 of a crescendo over the accompaniment's last bars. It leads to the `arrival`."""
    return passage(
        _MUSIC[game].build(_random(game + "build")), STAGE, 0.5, -29, BUILD_BARS * bar_seconds(game) + RINGS_ON
    )


def arrival(game: str) -> Array:
    """Give samples x 2 of one great chord, which goes over the accompaniment's first bar."""
    return passage(_MUSIC[game].arrival(_random(game + "arrival")), STAGE, 0.6, -29, 3.5)


def sting(game: str, mood: str) -> Array:
    """Give samples x 2, for the mood "title", "victory" or "defeat"."""
    music = _MUSIC[game]
    recipe = {"title": music.title, "victory": music.victory, "defeat": music.defeat}[mood]
    return passage(recipe(_random(game + mood)), STAGE, 0.6, -21, 4.8)
