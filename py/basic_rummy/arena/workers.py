"""Spread work over the processor's cores."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Final, TypeVar

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")

# Large enough to hide the cost of a message, and small enough for progress to move and an error to stop the run soon.
_LARGEST_BATCH: Final = 10


def in_parallel(work: Callable[[_Task], _Answer], tasks: Sequence[_Task], workers: int | None) -> Iterator[_Answer]:
    """The answers in order. One worker means this process, where a debugger works; None means one for each core."""
    if workers == 1:
        yield from map(work, tasks)
        return
    pool = ProcessPoolExecutor(workers, initializer=_prepare_worker)
    try:
        yield from pool.map(work, tasks, chunksize=min(_LARGEST_BATCH, len(tasks) // 100 + 1))
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C then ends a worker at once, with no traceback.
    sys.stdout = sys.stderr  # What a bot prints must not land in the report.
