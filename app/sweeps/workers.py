"""A sweep's batches are shared among this machine's cores, or over a Dask cluster. They come back in order."""

import signal
import warnings
from collections import deque
from collections.abc import Generator, Iterable
from typing import Any

from matinee.ecs.errors import MatineeError
from matinee.ecs.user_errors import cause

from . import ctrl_c
from .batches import Batch, play
from .tally import Outcome

Played = Generator[tuple[int, list[Outcome]], None, None]
TIMEOUT_SECONDS = 10  # A scheduler has this many seconds to answer, and as many again to have a worker.
QUEUED_BATCHES = 4  # Each thread of a cluster has this many batches queued, so that none waits and memory stays flat.


def on_cores(batches: Iterable[Batch], jobs: int | None, most: int) -> Played:
    from joblib import Parallel, cpu_count, delayed
    from joblib.externals.loky import BrokenProcessPool

    # On Windows, a worker does not inherit an ignored signal.
    ignoring_ctrl_c = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    parallel = Parallel(
        min(jobs or cpu_count(), most), backend="loky", batch_size=1, return_as="generator", **ignoring_ctrl_c
    )
    try:
        with ctrl_c.ignored():  # The workers start here. This process hears Ctrl-C for them, and stops them.
            results = parallel(map(delayed(play), batches))
        try:
            for result in results:  # noqa: UP028 - `yield from` would close it before the warning is filtered
                yield result
        finally:
            # joblib warns that batches were left unplayed.
            with warnings.catch_warnings(action="ignore", category=UserWarning):
                results.close()
    except BrokenProcessPool:
        raise MatineeError("A worker died. It may have run out of memory: try fewer --jobs, or 1 to see why.") from None


def on_cluster(batches: Iterable[Batch], address: str) -> Played:
    """Use Dask's own client, because joblib's backend waits for ever on a task whose worker keeps dying."""
    try:
        from distributed import Client
    except ImportError:
        raise MatineeError("A sweep on a cluster needs Dask. Install Matinee with the extra [dask].") from None
    try:
        client = Client(address, timeout=TIMEOUT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise MatineeError(f"No Dask scheduler answers at {address}: {error}. Check its address.") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=TIMEOUT_SECONDS)
        except TimeoutError:
            raise MatineeError(f"The cluster at {address} has no workers. Start one: dask worker {address}") from None
        most, waiting = QUEUED_BATCHES * sum(client.nthreads().values()), deque[Any]()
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
