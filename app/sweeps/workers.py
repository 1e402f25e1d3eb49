"""Sharing out a sweep's batches: among this machine's cores, or on a Dask cluster. They come back in order."""

import signal
import warnings
from collections import deque
from collections.abc import Generator, Iterable
from typing import Any

from ...ecs.errors import MatineeError
from ...ecs.mishaps import cause
from . import ctrl_c
from .batches import Batch, play
from .tally import Outcome

Played = Generator[tuple[int, list[Outcome]], None, None]
PATIENCE = 10  # seconds for a scheduler to answer, and then for it to have a worker
IN_HAND = 4  # batches for each thread of a cluster, so that none waits and memory stays flat


def on_cores(batches: Iterable[Batch], jobs: int | None, most: int) -> Played:
    from joblib import Parallel, cpu_count, delayed
    from joblib.externals.loky import BrokenProcessPool

    deaf = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}  # Windows does not pass that on
    parallel = Parallel(min(jobs or cpu_count(), most), backend="loky", batch_size=1, return_as="generator", **deaf)
    try:
        with ctrl_c.ignored():  # the workers start here: we hear Ctrl-C for them, and stop them
            results = parallel(map(delayed(play), batches))
        try:
            for result in results:  # noqa: UP028 - `yield from` would close it before the warning is filtered
                yield result
        finally:
            with warnings.catch_warnings(action="ignore", category=UserWarning):  # that batches were left unplayed
                results.close()
    except BrokenProcessPool:
        raise MatineeError("A worker died. It may have run out of memory: try fewer --jobs, or 1 to see why.") from None


def on_cluster(batches: Iterable[Batch], address: str) -> Played:
    """With Dask's own client: joblib's backend for it waits for ever on a task whose worker keeps dying."""
    try:
        from distributed import Client
    except ImportError:
        raise MatineeError("A sweep on a cluster needs Dask. Install Matinee with the extra [dask].") from None
    try:
        client = Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise MatineeError(f"No Dask scheduler answers at {address}: {error}. Check its address.") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise MatineeError(f"The cluster at {address} has no workers. Start one: dask worker {address}") from None
        most, waiting = IN_HAND * sum(client.nthreads().values()), deque[Any]()
        try:
            for batch in batches:
                waiting.append(client.submit(play, batch, pure=False))
                if len(waiting) > most:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except MatineeError:
            raise
        except Exception as error:
            advice = "Its workers need this version of Matinee, and your own files at the same paths."
            raise MatineeError(f"The cluster at {address} could not go on: {cause(error)}\n{advice}") from error
