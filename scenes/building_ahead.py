"""This module lists what a battle's picture takes from the cache, so that it can be built before it is needed."""

from matinee.ecs.events import Event, events_of
from matinee.models import catalogue
from matinee.models.patterns import pattern_images
from matinee.scenes.render.cache import array_entry, model_entry
from matinee.scenes.render.cache_workers import start_workers
from matinee.systems.events import declared_events, start_of
from matinee.systems.spawning import SpawnEvent

from .presentations import PRESENTATIONS


def build_ahead(events: list[Event]) -> None:
    """Laying out the battle builds the models from the first, so the workers take the scenery and then the last."""
    spawns = events_of(declared_events(events), SpawnEvent)
    models = dict.fromkeys(name for each in spawns if (name := each["model"]) in catalogue.NAMES)
    scenery = PRESENTATIONS[start_of(events)["game"]].scenery_entries(events)
    start_workers([array_entry(pattern_images), *scenery, *map(model_entry, reversed(models))])
