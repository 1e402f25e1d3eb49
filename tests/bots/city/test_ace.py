from support.goal_battles import street

from matinee import Battle
from matinee.boards.squares import distance
from matinee.bots.built_in import make_bot
from matinee.bots.city.alternatives import delays
from matinee.bots.city.trial_dice import BATCH, Luck
from matinee.city import Acting, Attack, Hold, Move, Place
from matinee.rules import HouseRule, end

PLACES = [{"side": "army", "units": "tank", "at": [6, 0]}, {"side": "monsters", "units": "mantis", "at": [14, 0]}]


def duel(**more):
    battle = Battle(street(["tank"], ["mantis"], places=PLACES), seed=4, **more)
    while not isinstance(battle.decision, Acting):
        battle.step()
    return battle


def aces_order(battle):
    return make_bot("ace", "city", battle.decision.side, 4).choose(battle.decision, battle.world)


def test_the_ace_needs_none_of_the_real_dice_and_changes_nothing():
    battle = duel()
    order, before = aces_order(battle), (battle.world.snapshot(), len(battle.world.events))
    dice, battle.world.dice = battle.world.dice, None
    assert aces_order(battle) == order
    battle.world.dice = dice
    assert (battle.world.snapshot(), len(battle.world.events)) == before


def test_the_ace_foresees_a_house_rule_that_the_veteran_walks_into():
    class FirstBlowLoses(HouseRule):
        before = "ChooseUnit"

        def process(self):
            if blows := [event for event in self.world.events if event["type"] == "attack"]:
                sides = {event["unit"]: event["side"] for event in self.world.events if event["type"] == "spawn"}
                victim = sides[blows[0]["target"]]
                for unit, side in sides.items():
                    if side != victim:
                        self.world.delete(unit)
                end(self.world, victim, "truce")

    veterans, aces = (duel(rules=[FirstBlowLoses]) for _ in range(2))
    side = aces.decision.side
    veterans.give(veterans.advice())
    aces.give(aces_order(aces))
    assert veterans.finish().winner != side
    assert not [event for event in aces.world.events if event["type"] == "attack"]


def test_each_batch_of_trials_has_a_roll_from_each_quarter_of_the_die():
    luck = Luck(0.5)
    for first in (0, BATCH):
        assert sorted(int(BATCH * luck.share((1, 2, 3), first + trial)) for trial in range(BATCH)) == [0, 1, 2, 3]


def test_holding_or_stepping_back_counts_as_putting_off_the_fight_and_attacking_does_not():
    battle = duel()
    decision, world = battle.decision, battle.world
    moves = [order for order in battle.options() if isinstance(order, Move)]
    enemy = next(unit for unit, _ in world.query(Place) if unit != decision.unit)
    moves.sort(key=lambda move: distance(move.path[-1], world.get(enemy, Place).squares[0]))
    usual = battle.advice()
    assert delays(decision, world, Hold(), usual)
    assert delays(decision, world, moves[-1], moves[0])
    assert not delays(decision, world, moves[0], moves[-1])
    assert not delays(decision, world, Attack(0, enemy), usual)
