"""Shares work out among processes.

A `multiprocessing.Pool` waits for ever on a worker that has been killed, and a `ProcessPoolExecutor` can neither stop
its workers in mid-task nor take them along when it is killed itself. With a pipe to each, either end sees the other go.
"""

import signal
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from itertools import count
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from engine.core.errors import BulkheadError

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_ON_WINDOWS = 61
"""It can wait on 63 handles at once, and Python keeps some for itself."""


class WorkerLostError(BulkheadError):
    """A worker ended before its work was done."""


def shared_out(work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int) -> Generator[Result, None, None]:
    """As `map`, in order. Closing it ends the workers, and a single job needs none."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    workers: dict[Connection, Process] = {}
    try:
        for _ in range(min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs):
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
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    parents_end.close()  # a forked copy would keep the pipe open after the parent had gone
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(work(pipe.recv()))
