"""Long work is done a slice at a time, so that a panel goes on answering its reader."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable, Iterator
from time import monotonic
from typing import TypeVar

from .frame import Panel

T = TypeVar("T")

SLICE = 0.02  # seconds of work between repaints
PAUSE = 0.005  # long enough for a click to get through


def one_slice(things: Iterable[T]) -> Iterator[T]:
    """As many of the things as there is time for, and at least one."""
    until = monotonic() + SLICE
    for thing in things:
        yield thing
        if monotonic() > until:
            return


def keep_at(
    panel: Panel, work: Callable[[], None], *, until: Callable[[], bool]
) -> asyncio.Task[None] | None:
    """Do slice after slice of a panel's work in the background, until it is done or refused."""

    async def with_pauses() -> None:
        await asyncio.sleep(PAUSE)
        while not until() and panel.attempt(work):
            await asyncio.sleep(PAUSE)

    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:  # a plain script has no page to keep responsive
        while not until():
            work()
        return None
    return loop.create_task(with_pauses())
