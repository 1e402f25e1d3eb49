"""A bot for the city: matinee run manhattan --bot army=my_bot.py:MyBot"""

import matinee
from matinee.city import Attack
from matinee.rules import HitPoints, hit_points_left


class MyBot:
    """Does as the veteran would, but turns each attack on the weakest enemy that it can."""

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
