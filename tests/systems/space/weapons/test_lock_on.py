import pytest
from support.space_table import FRONT, Table, ahead, dummy

from matinee.systems.space.energy.allocation import Allocation


@pytest.mark.parametrize(("roll", "effective"), [(3, 6), (4, 9)])
def test_worked_example_of_effective_range(roll, effective):
    """D6.21: range 3 with a scanner of 3 is 9 without lock-on, which takes a die within the sensor rating."""
    table = Table(dummy(ahead(3)) | {"ship.boxes": {"sensor": [3], "scanner": [3]}}, start=False)
    table.until(Allocation)
    table.roll(roll)
    table.fire(FRONT, rolls=[1])
    (attack,) = table.events("attack")
    assert (attack["range"], attack["effective_range"], attack["damage"]) == (3, effective, {6: 4, 9: 3}[effective])
