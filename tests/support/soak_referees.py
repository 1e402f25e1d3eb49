"""Every referee of a game reads a battle's log."""

from collections import Counter

from support import space_referee
from support.arc_referee import ArcReferee
from support.cover_referee import CoverReferee
from support.energy_referee import EnergyReferee
from support.goal_referee import GoalReferee
from support.table_referee import TableReferee


def referee(events, scenario):
    """Raise at any foul, and otherwise count each check as "topic: rule"."""
    assert events[-1]["turn"] <= scenario.turn_limit
    assert events[-1]["reason"] != "unfinished" or events[-1]["turn"] == scenario.turn_limit
    table = scenario.table()
    goals = GoalReferee(events, table)
    ending = {"awaited": goals.awaited, "ends_by_goals": goals.is_won_by_goals}
    referees = {"goals": goals} | (_in_the_city if scenario.game == "city" else _in_space)(events, table, ending)
    return Counter({f"{topic}: {rule}": n for topic, each in referees.items() for rule, n in each.applied.items()})


def _in_the_city(events, table, ending):
    seats = {kind: card["transport"]["capacity"] for kind, card in table["cards"].items() if "transport" in card}
    figures = {key: table["rules"][key] for key in ("morale_dc", "poison_damage", "collapse_on")}
    placed = sum(len(group["units"]) for group in table["places"])
    return {"cover": CoverReferee(events, seats=seats, placed=placed, **figures, **ending)}


def _in_space(events, table, ending):
    space_referee.Referee(events, table=table, **ending)
    return {
        "energy": EnergyReferee(events, table),
        "arcs": ArcReferee(events, table),
        "weapon tables": TableReferee(events, table),
    }
