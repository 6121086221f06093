"""A rule with dice as a panel: its exact odds, and one roll of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from random import randrange
from typing import Any

from ..chances import Odds, odds
from ..dice import Dice
from ..figures import bars, story
from ..rolls import Check, Roll
from ..steps import Outcome
from .controls import Control, Form, call
from .frame import Panel, View, row
from .slices import keep_at, one_slice
from .tray import Steps, Tray

MANY = 100


def verdict(result: Any) -> Hashable:
    """The upshot of a rule's result, which is what the odds are counted by."""
    if isinstance(result, Outcome):
        return result.verdict
    if isinstance(result, Check):
        return "passes" if result.passed else "fails"
    upshot: Hashable = result.total if isinstance(result, Roll) else result
    return upshot


class Roller(Panel):
    """Exact odds that follow the controls, beside a roll that the reader can repeat."""

    def __init__(
        self,
        title: str,
        rule: Callable[..., object],
        controls: dict[str, Control],
        *,
        chances: Callable[..., object],
        results: Iterable[Hashable],
        seed: int,
    ) -> None:
        super().__init__(title)
        self.rule, self.chances, self.results, self.seed = rule, chances, tuple(results), seed
        self.exact: Odds[Hashable] = Odds()
        self.seen: Counter[Hashable] = Counter()
        self._rolls_due = 0
        self.form = Form(controls, lambda _: self.attempt(self._follow_controls))
        self.tray = Tray(self, self._paused)
        self.odds, self.rolled = View(), View()
        buttons = [
            self.button("Roll", self._roll_again, main=True),
            self.button(f"Roll {MANY} times", self._roll_many),
            self.tray.own_dice,
        ]
        self.arrange(
            self.form.box,
            self.odds,
            row("buttons", buttons),
            self.notice,
            self.tray.box,
            self.rolled,
        )
        self.attempt(self._follow_controls)

    def _with_controls(self, rule: Callable[..., object]) -> Callable[[Dice], object]:
        values = self.form.values()
        return lambda dice: call(rule, values | {"dice": dice})

    def _follow_controls(self) -> None:
        """The same dice are rolled again, so any change is the control's doing."""
        self.seen.clear()
        self._rolls_due = 0
        try:
            chances = self._with_controls(self.chances)
            self.exact = odds(lambda dice: verdict(chances(dice)))
            self._show_odds()
            self._roll()
        except Exception:  # old answers must not stand beside a refusal
            self.tray.close()
            self.odds.show(None)
            self.rolled.show(None)
            raise

    def _show_odds(self) -> None:
        chances = {result: self.exact[result] for result in (*self.results, *self.exact)}
        self.odds.show(bars(chances, "Exact chances", seen=self.seen))

    def _roll(self) -> None:
        self.tray.run(self._with_controls(self.rule), self.rolled.show, Dice(self.seed))

    def _roll_again(self) -> None:
        self.seed = randrange(2**32)
        self._roll()

    def _roll_many(self) -> None:
        self._rolls_due += MANY
        self._roll_some()
        keep_at(self, self._roll_some, until=lambda: not self._rolls_due)

    def _roll_some(self) -> None:
        chances, dice = self._with_controls(self.chances), Dice()
        for _ in one_slice(range(self._rolls_due)):
            self.seen[verdict(chances(dice))] += 1
            self._rolls_due -= 1
        self._show_odds()

    def _paused(self, steps: Steps | None) -> None:
        self.rolled.show(story(steps or ()))


def roll(
    title: str,
    rule: Callable[..., object],
    /,
    *,
    chances: Callable[..., object] | None = None,
    results: Iterable[Hashable] = (),
    seed: int = 1,
    **controls: Control,
) -> Roller:
    """A panel for a function that takes `dice`: the exact odds of its verdict, and a roll.

    `chances` is a shorter rule to take the odds from, when following all of `rule` is slow.
    `results` lists verdicts to show even when they cannot happen. `seed` picks the first roll.
    """
    return Roller(title, rule, controls, chances=chances or rule, results=results, seed=seed)
