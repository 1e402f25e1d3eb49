"""Whole games through the interface, by key: python benchmarks/play.py [--games N] [--seed FIRST] [army|monsters|ship]

A scripted player drives, aims and flies on a simulated clock. What is seen is measured on the matte, less whatever the
panels and banners cover. Who should be seen is read from the timeline during a blow, and is otherwise the active unit.
"""

import argparse
import os
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from support.offscreen_play import OffscreenPlay

from matinee.scenes.render.display import sweep_up
from matinee.scenes.render.matte import Matte
from matinee.scenes.render.stage import Stage
from matinee.systems.city.rounds.activation import Acting
from matinee.systems.city.rounds.rounds import UnitChoice
from matinee.systems.victory import end_of
from matinee.ui.collector import collecting_only_new_objects

SIZE = (320, 180)
FRAME = 0.08
SAMPLE_EVERY = 1.5  # A frame is measured about this often, in seconds.
FEWEST_PIXELS = 4
REACTION = (0.6, 1.4)
LONGEST_GAME = 1800
BLOWS = ("attack", "claw", "volley")
GAMES = {"army": "manhattan", "monsters": "manhattan", "ship": "dracolich"}


class Trial:
    def __init__(self, stage, matte, folder, side, seed):
        self.play, self.matte = OffscreenPlay(stage, folder, GAMES[side], seed, side), matte
        self.game, self.session, self.random = self.play.game, self.play.session, Random(seed)
        self.counts, self.frame_times, self.first_blow, self._next_sample = Counter(), [], None, 0
        canvas, self._drawn = self.play.ui.canvas, None
        finish = canvas.finish

        def note_and_finish():
            self._drawn = b"".join(canvas._rows)
            finish()

        canvas.finish = note_and_finish

    def run(self, seconds):
        for _ in range(max(round(seconds / FRAME), 1)):
            if self.session.end_screen:
                return
            if self.play.clock >= self._next_sample:
                self._next_sample = self.play.clock + self.random.expovariate(1 / SAMPLE_EVERY)
                self.play.frame(FRAME, posed=True)
                self._measure()
            else:
                began = time.thread_time()
                self.play.frame(FRAME)
                self.frame_times.append(time.thread_time() - began)
            if self.first_blow is None and self._blow():
                self.first_blow = self.play.clock

    def press(self, key, hold=0):
        """No time passes between the two frames that are compared, so only the key can have changed the picture."""
        before = self._appearance()
        self.play.controls.hold(key)
        self.play.frame(0)
        self.counts.update(keys=1, shown=self._appearance() != before)
        if hold:
            self.run(hold)
        self.play.controls.release(key)

    def _appearance(self):
        self.play.frame(0)
        return self._drawn, self.session.shots.view is None

    def _blow(self):
        now, moments = self.play.live.now, self.play.live.timeline.moments
        return next((m for m in moments if m.type in BLOWS and -min(m.lead, 0.6) < now - m.time < 0.3), None)

    def _measure(self):
        if self.session.end_screen:
            return
        blow, actors, now = self._blow(), self.play.live.timeline.actors, self.play.live.now
        wanted = (blow.unit, blow.source) if blow else self.session.subjects
        units = [unit for unit in wanted if unit in actors and actors[unit].is_unit and actors[unit].present(now)]
        if units:
            ids, ui = self.matte.units().copy(), self.play.ui
            sweep_up()
            for area in filter(None, [*ui._plates, ui.hint_banner.area, ui.notice_banner.area]):
                x, y, width, height = (max(round(length * ui.canvas.zoom), 0) for length in area)
                ids[y : y + height, x : x + width] = 0
            seen, kind = all((ids == unit).sum() >= FEWEST_PIXELS for unit in units), "blow" if blow else "other"
            self.counts.update({f"{kind} frames": 1, f"{kind} seen": seen})


def command(trial):
    """Send everyone forward in the first round. After that, attack if possible, and otherwise drive at the enemy."""
    game, city, tries = trial.game, trial.session.game_ui, Counter()
    while not trial.session.end_screen and trial.play.clock < LONGEST_GAME:
        trial.run(trial.random.uniform(*REACTION))
        if not (game.yours and city.pace.is_settled) or trial.session.shots.view:
            continue
        tries[moment := len(game.events)] += 1
        if not isinstance(game.decision, UnitChoice | Acting):
            trial.press("enter")
            continue
        turn = city.orders.turn_for(game.decision)
        if tries[moment] > 5:
            trial.press("escape" if turn.driven or turn.aimed else "e")
        elif turn.driven:
            trial.press("f" if turn.shots_after(turn.driven) else "enter")
        elif turn.shots:
            trial.press("f")
        elif game.world.clock.turn == 1 and tries[moment] == 1:
            trial.press("h")
        elif turn.moves.limit and tries[moment] < 3:
            trial.press("w" if tries[moment] == 1 else trial.random.choice("ad"), hold=trial.random.uniform(0.8, 1.6))
        else:
            trial.press("e")


def fly(trial):
    """Take each cue. Now and then, steer for a while and then hand the helm back."""
    space = trial.session.game_ui
    trial.press("enter")
    while not trial.session.end_screen and trial.play.clock < LONGEST_GAME:
        trial.run(trial.random.uniform(*REACTION))
        if trial.game.over or trial.session.shots.view:
            continue
        if (chance := space.flight.pace.shown) and (chance.volleys or chance.orders):
            trial.press("f" if chance.volleys else "enter")
        elif space.in_flight and trial.random.random() < 0.08:
            trial.press(trial.random.choice("ad"), hold=1.2)
            if not (trial.game.over or trial.session.shots.view):
                trial.press("h")


def report(side, trials):
    counts = sum((trial.counts for trial in trials), Counter())
    frames, seen = (counts[f"blow {what}"] + counts[f"other {what}"] for what in ("frames", "seen"))
    ended = [trial for trial in trials if trial.game.over]
    won = sum(end_of(trial.game.events)["winner"] == side for trial in ended)
    minutes, turns = [trial.play.clock / 60 for trial in trials], sum(t.game.world.clock.turn for t in trials)
    contact = [trial.first_blow for trial in trials]
    usual, slow, worst = np.percentile([each for trial in trials for each in trial.frame_times], (50, 99, 100)) * 1000
    print(f"{side}: {len(ended)} of {len(trials)} ended, {won} won, in {min(minutes):.1f} to {max(minutes):.1f} min")
    print(f"  subjects seen in {seen / frames:.1%} of {frames} frames (target: 95%)")
    print(f"  both parties to a blow in {counts['blow seen'] / counts['blow frames']:.1%} of {counts['blow frames']}")
    print(f"  {counts['shown']} of {counts['keys']} keys showed in the next frame; {counts['keys'] / turns:.1f} a turn")
    print(f"  first blow after {min(contact):.0f} to {max(contact):.0f} s")
    print(f"  the interface's Python in a frame: median {usual:.0f} ms, 99% within {slow:.0f}, worst {worst:.0f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sides", nargs="*", metavar="SIDE", help=", ".join(GAMES))
    parser.add_argument("--games", type=int, help="for each side; by default 10 in space, and 5 a side in the city")
    parser.add_argument("--seed", type=int, default=600)
    wanted = parser.parse_args()
    with TemporaryDirectory() as scratch, Stage(SIZE, "low") as stage:
        os.environ["XDG_CONFIG_HOME"] = scratch
        matte = Matte(stage)
        for side in wanted.sides or GAMES:
            trials = []
            for seed in range(wanted.seed, wanted.seed + (wanted.games or (10 if side == "ship" else 5))):
                trials.append(Trial(stage, matte, Path(scratch), side, seed))
                with collecting_only_new_objects():  # A session's own loop does the same.
                    (fly if side == "ship" else command)(trials[-1])
            report(side, trials)
