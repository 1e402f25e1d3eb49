"""This example uses a sweep to find how many labs give the ship a fair fight with the Dracolich.

Run it with: python balance_study.py [BATTLES]
"""

import sys

import matinee

if __name__ == "__main__":
    battles = int(sys.argv[1]) if sys.argv[1:] else 200
    study = matinee.sweep("dracolich", vary={"ship.labs": [0, 2, 4, 8]}, battles=battles, seed=0)
    print(study)

    fairest = min(study.tallies, key=lambda tally: abs(tally.win_rate("ship") - 0.5))
    low, high = fairest.interval("ship")
    print(f"Fairest with {fairest.settings['ship.labs']} labs: the ship wins {low:.0%} to {high:.0%} of its battles.")
