from matinee.boards.squares import Grid, distance


def test_rings_agree_with_distance_up_to_the_edges():
    grid, origin = Grid(20, 14), (17, 3)
    for reach, ring in enumerate(grid.rings(grid.bit(origin), 24)):
        assert set(grid.squares(ring)) == {at for at in grid.squares(grid.everywhere) if distance(origin, at) <= reach}
