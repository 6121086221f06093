"""The dice tray: rolls for the reader, or asks for each real die as a rule needs it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, TypeVar

import ipywidgets as widgets

from ..dice import Dice, DieWantedError, Total
from ..errors import RulesError
from ..figures import tag
from ..steps import Step
from ..words import whole
from .frame import Panel, View, reveal, row

T = TypeVar("T")
Steps = tuple[Step, ...]

MOST_FACE_BUTTONS = 20


class Tray:
    """Runs a rule to its end. `paused` is told the steps so far, or None if it is called off."""

    def __init__(self, panel: Panel, paused: Callable[[Steps | None], object]) -> None:
        self.own_dice = widgets.Checkbox(False, description="Use my own dice", indent=False)
        self.own_dice.observe(lambda _: panel.attempt(self._roll_the_rest), "value")
        self.box = row("tray")
        self.wanted: DieWantedError | None = None
        self._panel = panel
        self._paused = paused
        self._script: list[int | Total] = []
        self._rule: Callable[[Dice], Any] = lambda _: None
        self._done: Callable[[Any], object] = lambda _: None
        reveal(self.box, False)

    def run(
        self, rule: Callable[[Dice], T], done: Callable[[T], object], dice: Dice | None = None
    ) -> None:
        """Run the rule, with these dice unless the reader rolls their own, then call `done`."""
        self.close()
        if self.own_dice.value:
            self._rule, self._done = rule, done
            self._replay([])
        else:
            done(rule(dice or Dice()))

    def close(self) -> None:
        """Forget any roll that is under way."""
        self.wanted = None
        reveal(self.box, False)

    def _replay(self, script: list[int | Total]) -> None:
        """Rules are pure, so the way to go on is to start again with one more die."""
        try:
            result = self._rule(Dice.scripted(script))
        except DieWantedError as wanted:
            self._script, self.wanted = script, wanted
            self._asking.ask(wanted, can_take_back=bool(script))
            reveal(self.box, True)
            self._paused(wanted.steps)
        except RulesError:
            if self.wanted:
                self.cancel()
            raise
        else:
            self.close()
            self._done(result)

    def enter(self, face: int) -> None:
        """The reader's die showed this face."""
        if self.wanted:
            self._replay([*self._script, whole(face, "The face", 1, self.wanted.sides)])

    def type_in(self, typed: str) -> None:
        """The reader typed a face, or the total of a handful."""
        if not (wanted := self.wanted):
            return
        if wanted.takes_total:
            what = f"The total of {wanted.of}d{wanted.sides}"
            self._replay(
                [*self._script, Total(whole(typed, what, wanted.of, wanted.of * wanted.sides))]
            )
        else:
            self.enter(whole(typed, "The face", 1, wanted.sides))

    def roll_one(self) -> None:
        """Roll the wanted die for the reader."""
        if self.wanted:
            self.enter(Dice().roll(f"d{self.wanted.sides}").total)

    def take_back(self) -> None:
        """Ask for the last die again."""
        if self.wanted:
            self._replay(self._script[:-1])

    def cancel(self) -> None:
        """Call the roll off. Nothing has changed."""
        self.close()
        self._paused(None)

    def _roll_the_rest(self) -> None:
        while self.wanted:
            self.roll_one()

    @cached_property
    def _asking(self) -> _Asking:
        # Built on first use: two dozen buttons would slow the start of every page.
        return _Asking(self, self._panel)


class _Asking:
    """The question, a button for each face, and a box for a total."""

    def __init__(self, tray: Tray, panel: Panel) -> None:
        self.question = View()
        self.faces = [
            panel.button(str(face), partial(tray.enter, face))
            for face in range(1, MOST_FACE_BUTTONS + 1)
        ]
        self.face_row = row("faces")
        self.typed = widgets.Text()
        self.typing = row(
            "buttons", [self.typed, panel.button("Enter", lambda: tray.type_in(self.typed.value))]
        )
        self.take_back = panel.button("Take back a die", tray.take_back)
        others = [
            panel.button("Roll it for me", tray.roll_one),
            self.take_back,
            panel.button("Cancel", tray.cancel),
        ]
        tray.box.children = [self.question, self.face_row, self.typing, row("buttons", others)]

    def ask(self, wanted: DieWantedError, *, can_take_back: bool) -> None:
        has_buttons = wanted.sides <= MOST_FACE_BUTTONS
        self.question.show(tag("p.vk-question", str(wanted)))
        self.face_row.children = self.faces[: wanted.sides] if has_buttons else []
        self.typed.value = ""
        total = f"Or the total of all {wanted.of}, dice only"
        self.typed.description = total if wanted.takes_total else "The face"
        reveal(self.typing, wanted.takes_total or not has_buttons)
        self.take_back.disabled = not can_take_back
