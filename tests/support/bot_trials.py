"""These helpers hand a position to a bot, for the tests of its tactics."""

from support.space_table import Table, ahead, monster, play

from matinee.bots.built_in import make_bot
from matinee.bots.city.veteran import CityVeteran


def flown(kind, turns, settings=None, *, at=10, attacks=("claws",), bot="adviser", data=0):
    """A class meets a monster that starts dead ahead."""
    position = monster(ahead(at), *attacks) | {"ship.class": kind, "ship.speed": 10, "turn_limit": turns}
    table = Table(position | (settings or {}), start=False)
    table.learn(data)
    play(table.battle, bot)
    return table


def spawned(table, kind):
    return table.column("unit", "spawn", kind=kind)


def order_of(bot, table, kind):
    return make_bot(bot, "space", "ship", 0).choose(table.until(kind), table.world)


def command(bot, table):
    """Hand the table to a bot for the rest of the battle."""
    play(table.battle, bot)
    return table


def veteran(table, unit):
    return CityVeteran().choose(table.activate(unit).decision, table.world)
