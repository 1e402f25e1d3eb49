"""`DamagedSet` shows the city as a battle has left it at a time."""

from matinee.models.geometry.vectors import Array
from matinee.scenes.manhattan.damage.record import Damage
from matinee.scenes.manhattan.scenery import Scenery

from .batches import Repainter
from .furniture import Furniture
from .marks import Marks


class DamagedSet:
    def __init__(self, scenery: Scenery, damage: Damage) -> None:
        self._batches = scenery.batches
        self._repainter = Repainter(scenery.batches)
        self._furniture = Furniture(scenery.stage, scenery.batches, damage)
        self._marks = Marks(scenery.stage, scenery.node, scenery.buildings)

    def show(self, t: float, damage: Damage) -> list[Array]:
        """Return its sprites. The damage is given each time, because an undo in play replaces it."""
        self._repainter.show(t, damage.changes)
        self._furniture.show(t, damage)
        for batch in self._batches:
            if batch.is_stale:
                batch.upload()
        return self._marks.show(t, damage)
