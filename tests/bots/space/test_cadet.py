import pytest
from support.bot_trials import flown
from support.space_table import MONSTER, new_battle, play


def of_type(log, kind):
    return [event for event in log if event["type"] == kind]


@pytest.mark.parametrize(
    ("kind", "weapon"), [("destroyer", "disruptor"), ("plasma-cruiser", "plasma-r"), ("drone-carrier", "drone")]
)
def test_the_cadet_fires_every_kind_of_weapon(kind, weapon):
    assert flown(kind, 1, {"dracolich.tail_targets": 0}, bot="cadet").events("attack", weapon=weapon, target=MONSTER)


def test_the_cadet_never_reinforces_and_arms_no_probe_before_the_monster_has_risen():
    log = play(new_battle(1), "cadet")
    risen = log.index(of_type(log, "reconstituted")[0])
    assert not any(plan["probes"] for plan in of_type(log[:risen], "energy"))
    assert not any(
        plan["general_reinforcement"] or any(plan["specific_reinforcement"]) for plan in of_type(log, "energy")
    )
    assert not of_type(log, "reinforce")
