"""A shot's camera takes a moment to choose, so the cameras are chosen on another thread before they are needed."""

from concurrent.futures import Future, ThreadPoolExecutor

from matinee.scenes.director.film import Film


class PlanAhead:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1)
        self._job: Future[None] | None = None
        self._wanted: tuple[Film, int] | None = None

    def keep_up(self, film: Film, index: int) -> None:
        """Plan a film from one shot to its end, and then from its start."""
        self._wanted = film, index
        if self._job and self._job.done():
            self._job.result()  # This raises whatever went wrong, so that nothing waits for ever.
            self._job = None
        if not self._job and self._next():
            self._job = self._worker.submit(self._run)

    def close(self) -> None:
        self._wanted = None
        self._worker.shutdown(cancel_futures=True)

    def _next(self) -> tuple[Film, int] | None:
        if not (wanted := self._wanted):
            return None
        film, first = wanted
        in_turn = (*range(first, len(film.takes)), *range(first))
        return next(((film, index) for index in in_turn if not film.is_planned(index)), None)

    def _run(self) -> None:
        while unplanned := self._next():
            film, index = unplanned
            film.track(index)
