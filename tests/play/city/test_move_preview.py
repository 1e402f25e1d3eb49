from support.city_positions import passing_a_bug, wall
from support.city_table import Table, path

from matinee.play.city.moves import Moves
from matinee.systems.city.movement.moves import Move

OVER_A_FRIEND = (3, 3), (4, 2), (5, 1), (6, 0)


def test_play_warns_of_that_attack():
    table, soldier, bug = passing_a_bug()
    assert Moves(table.world, soldier).risks(OVER_A_FRIEND) == [(bug, ((4, 2),), 0.55)]


def test_a_move_cannot_end_squeezed_and_play_shows_where_it_can():
    table = Table(wall(1))
    brute = table.monster("brute", (4, 5))
    assert "squeezed" in table.activate(brute).refusal(Move(path((4, 5), (7, 5))))
    moves = Moves(table.world, brute)
    assert "squeezed" in moves.refusal((7, 5)) and not moves.stops & moves.grid.bit((7, 5))
    assert moves.cost(moves.paths_to((9, 5))[0]) == 7
