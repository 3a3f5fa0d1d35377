"""Rendering on every core, when the remaining work outweighs the processes' start-up time."""

import gc
import os
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import batched
from math import ceil
from threading import Thread, active_count
from time import perf_counter
lazy import multiprocessing
lazy from concurrent.futures import process

from ..errors import InputError
from .renderer import PageResult, Renderer

MIN_PARALLEL_SECONDS = 0.25
_MAX_BATCH_SIZE = 16
_MIN_BATCH_COUNT = 8
_worker_renderer: Renderer


def render_pages(renderer: Renderer, names: Sequence[str]) -> Iterator[PageResult]:
    """Start in this process, which measures the pace and warms the caches that workers inherit."""
    batch_size = min(ceil(len(names) / _MIN_BATCH_COUNT) or 1, _MAX_BATCH_SIZE)
    done_count = 0
    while done_count < len(names):
        # Batches start small, since the other cores are idle meanwhile.
        batch = names[done_count : done_count + min(2 * done_count or 1, batch_size)]
        start_time = perf_counter()
        yield from renderer.render_batch(batch)
        seconds_per_page = (perf_counter() - start_time) / len(batch)
        # The first page also loads modules and templates, so it overstates the pace.
        is_pace_known, done_count = done_count > 0, done_count + len(batch)
        remaining_count = len(names) - done_count
        worker_count = min(os.process_cpu_count() or 1, ceil(remaining_count / batch_size))
        is_worthwhile = seconds_per_page * remaining_count >= MIN_PARALLEL_SECONDS
        if is_pace_known and is_worthwhile and worker_count > 1:
            batches = batched(names[done_count:], batch_size, strict=False)
            yield from _render_in_workers(renderer, batches, worker_count)
            return


def _render_in_workers(
    renderer: Renderer, batches: Iterable[Sequence[str]], worker_count: int
) -> Iterator[PageResult]:
    # Forked workers start warm, but forking is safe only on Linux and with no other thread.
    can_fork = sys.platform == "linux" and active_count() == 1
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    gc.freeze()  # a collection in a forked worker would copy every inherited object's memory
    pool = process.ProcessPoolExecutor(
        worker_count, context, _initialize_worker, (renderer, gc.get_threshold())
    )
    try:
        with _defer_interrupts():
            results_by_batch = pool.map(_render_batch, batches)  # starts the workers
        for results in results_by_batch:
            yield from results
        pool.shutdown()
    except process.BrokenProcessPool as error:
        raise InputError(
            "a worker process was killed, perhaps for lack of memory; nothing was written"
        ) from error
    finally:
        pool.kill_workers()
        gc.unfreeze()


@contextmanager
def _defer_interrupts() -> Iterator[None]:
    """Block SIGINT. Workers inherit that, so Ctrl-C cannot interrupt one as it starts."""
    if sys.platform == "win32":
        yield
        return
    previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous_mask)


def _initialize_worker(renderer: Renderer, gc_thresholds: tuple[int, int, int]) -> None:
    global _worker_renderer
    _worker_renderer = renderer
    gc.set_threshold(*gc_thresholds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _render_batch(names: Sequence[str]) -> list[PageResult]:
    return _worker_renderer.render_batch(names)
