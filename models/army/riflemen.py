"""This module builds three riflemen: two kneel to fire, and one stands behind them."""

from matinee.models.model import Model

from .infantry_animation import AIMING, AT_READY, CROUCHING, KNEELING, Role, team
from .small_arms import rifle


def riflemen() -> Model:
    weapon, kneeling_shot = rifle(), AIMING.over(KNEELING)
    low_ready = AT_READY._replace(weapon=(0.26, 0.18, 1.32), aim=(22, -14, 0))
    return team(
        Role((-1.05, 0.5, 0), weapon, ready=CROUCHING, firing=kneeling_shot),
        Role((1.0, 0.3, 0), weapon, ready=low_ready, firing=kneeling_shot),
        Role((-0.05, -0.75, 0), weapon),
    )
