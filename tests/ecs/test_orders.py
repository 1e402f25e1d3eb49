import pytest
from support.city_table import Table

from matinee.ecs.errors import IllegalOrderError
from matinee.ecs.orders import well_formed
from matinee.systems.city.movement.boarding import Dismount
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Attack
from matinee.systems.city.rounds.rounds import Activate, GoFirst
from matinee.systems.space.orders import Arming, EnergyPlan, Face
from matinee.systems.space.weapons.direct_fire import Fire
from matinee.systems.space.weapons.mines import Lay
from matinee.systems.space.weapons.mounts import Shot


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (Face(0.5), "Face.heading must be a whole number, not 0.5"),
        (Fire((Shot(0, "2"),)), "Fire.shots.target must be a whole number"),
        (Fire((3,)), "Fire.shots must be Shot"),
        (Fire(Shot(0, 2)), "Fire.shots must be a tuple"),
        (EnergyPlan(tubes={0: Arming(proximity=2)}), "EnergyPlan.tubes.proximity must be true or false"),
        (Lay(at=(1,)), "Lay.at must be a pair"),
        (Activate(1.0), "Activate.unit must be a whole number"),
        (Attack(0, None), "Attack.target must be a whole number"),
        (GoFirst("no"), "GoFirst.first must be true or false"),
        (Move(((1, 1), (1.5, 2))), "Move.path must be a whole number"),
        (Dismount((1, 2, 3)), "Dismount.at must be a pair"),
    ],
)
def test_a_field_of_the_wrong_type_is_refused_in_either_game(order, reason):
    with pytest.raises(IllegalOrderError, match=reason):
        well_formed(order)


def test_a_square_may_be_a_list_as_it_is_in_an_event():
    table = Table()
    soldier = table.passenger(table.army("car", (5, 5)))
    table.activate(soldier).give(Dismount([5, 6]))
    assert table.squares(soldier) == ((5, 6),)
