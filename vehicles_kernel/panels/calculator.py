"""A long calculation as a panel: it shows its progress, and can be stopped or overtaken."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Protocol

import ipywidgets as widgets

from ..figures import tag
from .controls import Control, Form, call
from .frame import Panel, View, row
from .slices import keep_at, one_slice


class Partial(Protocol):
    """An answer so far. It must be true as far as it goes, since it is shown."""

    @property
    def progress(self) -> float:
        """The share of the work that is done."""


class Calculator(Panel):
    """Draws each answer that a generator yields, starting again whenever a control moves."""

    def __init__(
        self,
        title: str,
        work: Callable[..., Iterator[Partial]],
        controls: dict[str, Control],
        opening: int | None,
    ) -> None:
        super().__init__(title)
        self.work = work
        self.latest: Partial | None = None
        self.task: asyncio.Task[None] | None = None
        self._answers: Iterator[Partial] | None = None  # None when there is no more to come
        self.form = Form(controls, lambda _: self.attempt(self._start_over))
        self.bar = widgets.FloatProgress(0, min=0, max=1, description="Worked out")
        self.stop = self.button("Stop", self._stop)
        self.carry_on = self.button("Carry on", self._carry_on, main=True)
        self.answer = View()
        progress = row("buttons", [self.bar, self.stop, self.carry_on])
        self.arrange(self.form.box, progress, self.notice, self.answer)
        self.attempt(lambda: self._open(opening))

    def _begin(self) -> Iterator[Partial]:
        self.latest = self._answers = None
        self._stop()
        return call(self.work, self.form.values())

    def _open(self, count: int | None) -> None:
        """The first answer is worked out on the spot, so that a static page shows it."""
        answers = self._begin()
        for answer in islice(answers, count):
            self.latest = answer
        self._answers = answers
        self._show()

    def _start_over(self) -> None:
        self._answers = self._begin()
        self._carry_on()

    def _carry_on(self) -> None:
        self.task = keep_at(self, self._work_a_slice, until=lambda: not self._answers)
        self._show()

    def _work_a_slice(self) -> None:
        answers, self._answers = self._answers, None  # a refusal ends the work
        try:
            if fresh := list(one_slice(answers or ())):
                self.latest, self._answers = fresh[-1], answers
        finally:
            if not self._answers:
                self.task = None
            self._show()

    def _stop(self) -> None:
        if self.task:
            self.task.cancel()
        self.task = None
        self._show()

    def _show(self) -> None:
        self.bar.value = self.latest.progress if self.latest else 0
        self.stop.disabled = not self.task
        self.carry_on.disabled = bool(self.task) or not self._answers or self.bar.value == 1
        self.answer.show(self.latest or (tag("p.vk-working", "Working…") if self.task else None))


def calculate(
    title: str,
    work: Callable[..., Iterator[Partial]],
    /,
    *,
    opening: int | None = None,
    **controls: Control,
) -> Calculator:
    """A panel for a generator of ever fuller answers. `opening` limits how many it starts with."""
    return Calculator(title, work, controls, opening)
