"""A panel with a memory: act, step through what happened, act again, undo."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from ..dice import Dice
from ..figures import Html, draw, story, tag
from ..figures.story import line
from ..steps import Outcome, Step
from .controls import Control, Form, call, parameters
from .frame import Panel, View, reveal, row
from .tray import Steps, Tray

Action = Callable[..., Outcome[Any]]
Show = Callable[[Any, Step | None], object]


class Player(Panel):
    """Keeps every outcome, so stepping back and undoing only pick an earlier value."""

    def __init__(
        self,
        title: str,
        start: Callable[..., object],
        actions: Mapping[str, Action],
        controls: dict[str, Control],
        *,
        show: Show,
        stepwise: bool,
        opening: Iterable[int] | None,
    ) -> None:
        super().__init__(title)
        self.start, self.show, self.stepwise = start, show, stepwise
        self.history: list[Outcome[Any]] = []
        self.pending: Steps | None = None  # the steps so far, while a real die is awaited
        self.shown = 0  # how many steps of the last outcome are in view
        self.form = Form(controls, lambda name: self.attempt(partial(self._follow, name)))
        self.tray = Tray(self, self._paused)
        self.caption, self.picture, self.story = View(), View(), View()
        self.actions = [
            self.button(label, partial(self.act, action), main=n == 0)
            for n, (label, action) in enumerate(actions.items())
        ]
        self.undo = self.button("Undo", self._undo)
        self.back = self.button("‹ Back", lambda: self.go(self.shown - 1))
        self.next = self.button("Next ›", lambda: self.go(self.shown + 1), main=True)
        self.end = self.button("To the end", lambda: self.go(len(self.steps)))
        self.stepper = row("stepper", [self.back, self.next, self.end])
        buttons = [*self.actions, self.undo, self.button("Reset", self._reset)]
        if any("dice" in (parameters(action) or ["dice"]) for action in actions.values()):
            buttons.append(self.tray.own_dice)
        self.arrange(
            self.form.box,
            row("buttons", buttons),
            self.notice,
            self.tray.box,
            self.stepper,
            self.caption,
            self.picture,
            self.story,
        )
        if self.attempt(self._reset) and opening is not None:
            first = next(iter(actions.values()))
            self._record(self._bound(first)(Dice.scripted(opening)))

    @property
    def state(self) -> Any:
        """The value that the next action starts from."""
        return self.history[-1].after

    @property
    def steps(self) -> Steps:
        """The steps in view."""
        return self.history[-1].steps if self.pending is None else self.pending

    def _bound(self, action: Action) -> Callable[[Dice], Outcome[Any]]:
        state, values = self.state, self.form.values(state=self.state)
        return lambda dice: call(action, values | {"dice": dice}, state)

    def act(self, action: Action) -> None:
        """Apply an action to the present state."""
        if not self.history:
            self._reset()
        self.tray.run(self._bound(action), self._record)

    def _record(self, outcome: Outcome[Any]) -> None:
        self.history.append(outcome)
        self.pending = None
        # Someone rolling real dice has already seen each step as it came.
        self.go(1 if self.stepwise and not self.tray.own_dice.value else len(outcome.steps))

    def _paused(self, steps: Steps | None) -> None:
        self.pending = steps
        self.go(len(self.steps))

    def _undo(self) -> None:
        if len(self.history) > 1 and self.pending is None:
            self.history.pop()
        self.tray.cancel()

    def _reset(self) -> None:
        """A reset is one more outcome, so it too can be undone."""
        names = parameters(self.start)
        self.tray.close()
        self._record(Outcome(call(self.start, self.form.values(only=names)), ()))

    def _follow(self, control: str) -> None:
        names = parameters(self.start)
        if names is None or control in names or not self.history:
            self._reset()
        else:
            self.go(self.shown)

    def go(self, shown: int) -> None:
        """Show this many steps of the last action."""
        steps, waiting = self.steps, self.pending is not None
        self.shown = shown = min(max(shown, 1), len(steps))
        step = steps[shown - 1] if steps else None
        state = self.state
        if waiting or shown < len(steps):
            before = state if waiting else self.history[-2].after
            changes = (each.after for each in reversed(steps[:shown]))
            state = next((each for each in changes if type(each) is type(before)), before)
        values = self.form.values(state=self.state)
        self.picture.show(call(self.show, values, state, step if self.stepwise else None))
        self.caption.show(self._caption(step))
        self.story.show(story(steps[:shown], lit=shown - 1 if self.stepwise else None))
        reveal(self.stepper, self.stepwise and not waiting)
        self.back.disabled = shown <= 1
        self.next.disabled = self.end.disabled = shown == len(steps)
        self.undo.disabled = len(self.history) == 1 and not waiting
        for button in self.actions:
            button.disabled = waiting

    def _caption(self, step: Step | None) -> Html:
        """What is being shown, above the picture, since the full story may be out of sight."""
        if step is None:
            return tag("p.vk-upshot", "Nothing has happened yet.")
        if self.pending is None and not self.stepwise:
            verdict = self.history[-1].verdict
            return tag("p.vk-upshot", tag("b", verdict.capitalize() or step.sentence))
        count = f" of {len(self.steps)}" if self.pending is None else ""
        return tag("div.vk-caption", tag("small", f"Step {self.shown}{count}"), line(step))


def play(
    title: str,
    start: object,
    actions: Mapping[str, Action],
    /,
    *,
    show: Show = draw,
    stepwise: bool = True,
    opening: Iterable[int] | None = None,
    **controls: Control,
) -> Player:
    """A panel whose buttons apply rules to a value, one after another.

    `start` is the first value, or a function of some controls that makes it. An action takes the
    value, then `dice` and any controls by name, and returns an outcome. `show(value, step)` draws
    the value. `opening` gives the dice for a first action that has already been taken.
    """
    begin = start if callable(start) else lambda: start
    return Player(title, begin, actions, controls, show=show, stepwise=stepwise, opening=opening)
