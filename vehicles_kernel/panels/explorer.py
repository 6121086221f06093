"""A function as a panel: move a control, and see the new answer."""

from __future__ import annotations

from collections.abc import Callable

from .controls import Control, Form, call
from .frame import Panel, View


class Explorer(Panel):
    """Shows what a function returns for the controls' values."""

    def __init__(
        self, title: str, function: Callable[..., object], controls: dict[str, Control]
    ) -> None:
        super().__init__(title)
        self.function = function
        self.form = Form(controls, lambda _: self.attempt(self._answer))
        self.answer = View()
        self.arrange(self.form.box, self.notice, self.answer)
        self.attempt(self._answer)

    def _answer(self) -> None:
        answer = None
        try:
            answer = call(self.function, self.form.values())
        finally:  # an old answer must not stand beside a refusal
            self.answer.show(answer)


def explore(title: str, function: Callable[..., object], /, **controls: Control) -> Explorer:
    """A panel that calls `function` with the controls it names and draws what it returns."""
    return Explorer(title, function, controls)
