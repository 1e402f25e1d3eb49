"""This example is a computer player for the city, which changes only one of the built-in bot's habits.

Try it with: matinee run manhattan --bot army=my_bot.py:MyBot
"""

import matinee
from matinee.city import Attack
from matinee.rules import HitPoints, hit_points_left


class MyBot:
    """It plays as the veteran would, but aims each attack at the legal target with the fewest hit points."""

    def choose(self, battle: matinee.Battle) -> object:
        decision, world, advice = battle.decision, battle.world, battle.advice()
        if not (decision and isinstance(advice, Attack)):
            return advice
        attacks = [Attack(advice.slot, target) for target, _ in world.query(HitPoints)]
        legal = [attack for attack in attacks if not decision.refusal(world, attack)]
        return min(legal, key=lambda attack: hit_points_left(world, attack.target))


if __name__ == "__main__":
    for seed in range(3):
        replay = matinee.simulate("manhattan", seed=seed, bots={"army": MyBot})
        print(f"Seed {seed}: won by {replay.winner}")
