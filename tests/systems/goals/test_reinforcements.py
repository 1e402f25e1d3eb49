import pytest
from support.goal_battles import act, idle, logged, row, started, street, unit_of, void

from matinee import Battle, MatineeError, load, simulate
from matinee.city import Move
from matinee.rules import Blow, HouseRule, bring_in

TANK = {"side": "army", "turn": 3, "units": ["tank"]}


def wipe_out(battle, kind):
    unit = unit_of(battle, kind)
    battle.world.blows.append(Blow(unit, unit, "test", 10_000))


def test_reinforcements_come_by_their_exit_and_act_in_that_round():
    battle = idle(started(street(reinforcements=[TANK])), until=4)
    tank = logged(battle, "spawn")[-1]
    assert (tank["kind"], tank["turn"]) == ("tank", 3)
    assert {(0, 0), (1, 0)} & set(tank["squares"])
    assert (tank["unit"], 3) in logged(battle, "activate", "unit", "turn")


def test_units_take_their_starting_places_and_the_rest_are_set_up_from_the_exit():
    places = [{"side": "army", "units": ["bazooka", "mortar"], "at": [7, 4]}]
    battle = started(street(("riflemen", "bazooka", "mortar"), places=places))
    at = dict(logged(battle, "spawn", "kind", "at"))
    assert at["bazooka"] == (7, 4)
    assert at["mortar"] in ((6, 4), (8, 4), (7, 3), (7, 5))
    assert at["riflemen"] in ((0, 0), (1, 0))


def test_units_with_no_room_wait_for_it():
    yard = ["xx" + "." * 18, "." * 20, "......###" + "." * 11, "......#.#" + "." * 11, "......###" + "." * 9 + "xx"]
    battle = idle(started(street(map=yard, reinforcements=[TANK | {"units": "2 mortar", "at": [7, 3]}])), until=6)
    assert [kind for (kind,) in logged(battle, "spawn", "kind")].count("mortar") == 1


@pytest.mark.parametrize("keys", [{"reinforcements": [TANK]}, {"triggers": [TANK]}])
def test_a_side_with_units_to_come_has_not_lost(keys):
    battle = started(street(**keys))
    wipe_out(battle, "riflemen")
    assert logged(idle(battle, until=4), "reinforcements", "turn") == [(3,)]


def test_a_trigger_on_the_last_units_death_keeps_its_side_in_the_battle():
    trigger = {"death": "riflemen", "side": "army", "units": ["tank"], "say": "Avenge them.", "speaker": "Major"}
    battle = started(street(triggers=[trigger]))
    wipe_out(battle, "riflemen")
    idle(battle, until=4)
    assert logged(battle, "dialogue", "speaker", "text", "turn") == [("Major", "Avenge them.", 1)]
    assert logged(battle, "reinforcements", "turn") == [(2,)]


def test_a_trigger_that_may_never_fire_does_not():
    battle = started(street(triggers=[{"area": [[9, 0]], "side": "army", "units": ["tank"]}]))
    wipe_out(battle, "riflemen")
    assert logged(idle(battle), "end", "winner", "turn") == [("monsters", 1)]


@pytest.mark.parametrize(("who", "lines"), [("army", 1), ("Riflemen", 1), ("", 1), ("monsters", 0)])
def test_passing_through_an_area_fires_its_trigger_once(who, lines):
    battle = started(street(triggers=[{"area": [[4, 0]], "entered_by": who, "say": "Halt!"}]))
    act(battle, unit_of(battle, "riflemen"), Move(row(0, 2, 6)))
    act(idle(battle, until=2), unit_of(battle, "riflemen"), Move(row(0, 6, 2)))
    assert len(logged(battle, "dialogue")) == lines


def test_a_ship_comes_in_ready_to_fight():
    late = [{"side": "ship", "turn": 2, "units": ["mitrax-heavy-cruiser"], "at": "2015"}]
    events = simulate(void(reinforcements=late, turn_limit=4), seed=1).to_dicts()
    ship = next(event for event in events if event["type"] == "spawn" and event["turn"] == 2)
    assert (ship["role"], list(ship["at"])) == ("ship", [20, 15])
    assert {"energy", "move", "attack"} <= {event["type"] for event in events if event.get("unit") == ship["unit"]}


@pytest.mark.parametrize("bot", ["veteran", "cadet", "random"])
@pytest.mark.parametrize(
    ("make", "side", "kind"),
    [
        (void, "ship", "mitrax-heavy-cruiser"),
        (void, "dracolich", "dracolich"),
        (street, "army", "tank"),
        (street, "monsters", "mantis"),
    ],
)
def test_bots_play_on_while_a_side_has_nobody_on_the_board(make, side, kind, bot, tmp_path):
    class Disaster(HouseRule):
        after = "NewImpulse" if make is void else "NewRound"

        def process(self):
            for spawn in self.world.events:
                is_doomed = spawn["type"] == "spawn" and spawn["side"] == side and spawn["turn"] == 0
                if is_doomed and self.world.exists(spawn["unit"]):
                    self.world.blows.append(Blow(spawn["unit"], spawn["unit"], "disaster", 10_000))

    scenario = make(reinforcements=[{"side": side, "turn": 4, "units": [kind]}], turn_limit=5)
    settings = {"dragon.data_required": 0} if make is void else {}
    sides = ("ship", "dracolich") if make is void else ("army", "monsters")
    replay = simulate(scenario, seed=2, settings=settings, rules=[Disaster], bots=dict.fromkeys(sides, bot))
    replay.save(tmp_path / "late.battle")
    assert [each["turn"] for each in load(tmp_path / "late.battle").to_dicts() if each["type"] == "reinforcements"] == [
        4
    ]


@pytest.mark.parametrize(
    ("scenario", "system", "side", "kind", "at"),
    [("manhattan", "ChooseUnit", "army", "Tank", (12, 9)), ("dracolich", "DeclareFire", "ship", "destroyer", (25, 14))],
)
def test_a_house_rule_brings_in_a_unit_in_mid_turn(scenario, system, side, kind, at):
    class Cavalry(HouseRule):
        before = system

        def process(self):
            has_come = any(event["type"] == "reinforcements" for event in self.world.events)
            if self.world.clock.turn == 2 and not has_come:
                bring_in(self.world, side, kind, at=at)

    events = simulate(scenario, seed=3, rules=[Cavalry]).to_dicts()
    (unit,) = next(event["units"] for event in events if event["type"] == "reinforcements")
    own = [event for event in events if event.get("unit") == unit]
    assert tuple(own[0]["at"]) == at
    assert {"move", "attack"} & {event["type"] for event in own}


def test_a_house_rule_is_told_of_a_unit_that_has_no_card():
    class Cavalry(HouseRule):
        after = "NewRound"

        def process(self):
            bring_in(self.world, "army", "tonk")

    with pytest.raises(MatineeError, match=r"Cavalry.*'tonk'.*tank"):
        Battle("manhattan", seed=1, rules=[Cavalry]).finish()


def test_a_house_rule_may_have_the_name_of_a_system():
    class Reinforcements(HouseRule):
        before = "TurnLimit"

        def process(self):
            self.world.emit("first_rule")

    class Follower(HouseRule):
        after = "Reinforcements"

        def process(self):
            self.world.emit("second_rule")

    events = simulate(street(turn_limit=1), seed=1, rules=[Reinforcements, Follower]).to_dicts()
    assert [event["type"] for event in events[-3:]] == ["first_rule", "second_rule", "end"]
    assert sum(event["type"] == "second_rule" for event in events) == 1
