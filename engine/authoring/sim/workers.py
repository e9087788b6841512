"""Runs tasks in parallel worker processes.

A `multiprocessing.Pool` hangs if a worker is killed. A `ProcessPoolExecutor` cannot stop its workers in mid-task, and
leaves them running if it is killed itself. With a pipe to each worker, either end notices when the other exits.
"""

import signal
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from itertools import count
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from engine.core import BulkheadError

Task = TypeVar("Task")
Result = TypeVar("Result")

_MAX_ON_WINDOWS = 61
"""Windows can wait on 63 handles at once, and Python uses some of them."""


class WorkerLostError(BulkheadError):
    """A worker ended before its work was done."""


def parallel_map(work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int) -> Generator[Result, None, None]:
    """Like `map`, with results in order. Closing the generator ends the workers. One job runs in this process."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    workers: dict[Connection, Process] = {}
    try:
        for _ in range(min(jobs, _MAX_ON_WINDOWS) if sys.platform == "win32" else jobs):
            ours, theirs = Pipe()
            worker = Process(target=_serve, args=(work, theirs, ours), daemon=True)
            worker.start()
            workers[ours] = worker
            theirs.close()
        yield from _results(workers, tasks)
    finally:
        for worker in workers.values():
            worker.kill()
        for pipe, worker in workers.items():
            worker.join()
            pipe.close()


def _results(workers: dict[Connection, Process], tasks: Iterable[Task]) -> Generator[Result, None, None]:
    to_do, idle = enumerate(tasks), list(workers)
    busy: dict[Connection, int] = {}
    done: dict[int, Result] = {}
    for next_up in count():
        while next_up not in done:
            try:
                for pipe, (number, task) in zip(idle, to_do, strict=False):
                    pipe.send(task)
                    busy[pipe] = number
                if not busy:
                    return
                ready = wait(busy)
                idle = [pipe for pipe in busy if pipe in ready]
                for pipe in idle:
                    done[busy.pop(pipe)] = pipe.recv()
            except (EOFError, OSError):
                workers[pipe].join()
                raise WorkerLostError("sim-worker-lost", status=str(workers[pipe].exitcode)) from None
        yield done.pop(next_up)


def _serve(work: Callable[[Task], Result], pipe: Connection, parents_end: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    parents_end.close()  # a forked copy would keep the pipe open after the parent had gone
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(work(pipe.recv()))
