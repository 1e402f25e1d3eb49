"""This module finds a scenario's goals on the hex map, and gives them and its dialogue their time."""

import math
from functools import partial

import numpy as np

from matinee.models.geometry.vectors import UP, vector
from matinee.scenes.timeline.goal_clips import show_standing, speak
from matinee.scenes.timeline.goal_lines import caption_standing
from matinee.scenes.timeline.goals import Goal, Site, border_of
from matinee.systems.events import StartEvent
from matinee.systems.goals.objectives import GoalEvent
from matinee.systems.goals.triggers import DialogueEvent

from .captions import CAPTIONS
from .clips import Clips, clip
from .flight import HEX, ahead, hex_centre
from .pacing import Timing

STEPS = ahead(60.0 * np.arange(6)) * HEX
BELOW_THE_KEELS = 5.0
AREA_HEIGHT = 14.0


@clip(StartEvent)
def find_goals(clips: Clips, event: StartEvent, t: float) -> None:
    for terms in event.get("objectives", ()):
        cells = vector([hex_centre(at) - UP * BELOW_THE_KEELS for at in terms["area"]])
        sites = [Site(cells, border_of(cells, STEPS, HEX / math.sqrt(3)), AREA_HEIGHT)] if len(cells) else []
        clips.timeline.goals.append(Goal(terms, sites))


clip(GoalEvent, lambda event: Timing(0.8, waits=event["state"] == "met"))(show_standing)
clip(DialogueEvent, Timing(1.8, waits=True))(speak)
CAPTIONS.on(GoalEvent)(partial(caption_standing, stop="."))
