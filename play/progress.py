"""Progress is the player's record: games played and won, and the medals of each episode."""

from typing import Annotated

from pydantic import BaseModel, Field

from matinee.app.difficulty import EASY, HARD
from matinee.ecs.errors import MatineeError
from matinee.ecs.events import Event, events_of
from matinee.saves.records import Record, RecordFile
from matinee.scenarios.episode import EpisodeTable
from matinee.systems.events import start_of
from matinee.systems.goals.objectives import GoalEvent
from matinee.systems.victory import end_of

from .game import Game

Count = Annotated[int, Field(ge=0, le=10**9)]


class Results(BaseModel):
    played: Count = 0
    won: Count = 0


class EpisodeResults(Results):
    medals: set[Count] = set()  # The medal for winning is 0, and those for the optional goals follow it.
    won_on_hard: bool = False


class Progress(Record):
    file_name = "progress.json"

    episodes: dict[str, EpisodeResults] = Field(default_factory=dict)
    battles: dict[str, Results] = Field(default_factory=dict)

    def of_episode(self, episode: EpisodeTable) -> EpisodeResults:
        return self.episodes.get(_episode_key(episode), EpisodeResults())

    def of_battle(self, name: str, side: str, level: str) -> Results:
        return self.battles.get(_battle_key(name, side, level), Results())


def progress_so_far() -> tuple[Progress, str]:
    """Also give anything that the player should be told about its file."""
    file = RecordFile(Progress)
    try:
        return file.read(), file.notice
    except MatineeError as error:
        return Progress(), str(error)


def medals_won(events: list[Event], side: str) -> set[int]:
    """An optional goal earns its medal only in a battle that is won."""
    if end_of(events)["winner"] != side:
        return set()
    goals = enumerate(start_of(events).get("objectives", ()))
    optional = [number for number, goal in goals if goal["optional"] and goal["side"] == side]
    met = {event["goal"] for event in events_of(events, GoalEvent) if event["state"] == "met"}
    return {0, *(medal for medal, number in enumerate(optional, 1) if number in met)}


def counts(game: Game) -> bool:
    """A game goes on the record if one player had it at a level of difficulty, and so with nothing else changed."""
    episode = game.scenario.episode
    is_as_written = episode is None or (game.humans == {episode.side} and game.difficulty != EASY)
    return game.difficulty is not None and len(game.humans) == 1 and is_as_written


def record_result(game: Game) -> str:
    """Add a finished game that `counts`. Return anything that the player should be told."""
    file, (side,), episode = RecordFile(Progress), game.humans, game.scenario.episode
    won = end_of(game.events)["winner"] == side
    with file.changing() as progress:
        results: Results
        if episode:
            results = earned = progress.episodes.setdefault(_episode_key(episode), EpisodeResults())
            earned.medals |= medals_won(game.events, side)
            earned.won_on_hard |= won and game.difficulty == HARD
        else:
            results = progress.battles.setdefault(_battle_key(game.name, side, str(game.difficulty)), Results())
        results.played += 1
        results.won += won
    return file.notice


def _episode_key(episode: EpisodeTable) -> str:
    return f"{episode.serial} {episode.number}"


def _battle_key(name: str, side: str, level: str) -> str:
    return f"{name} {side} {level}"
