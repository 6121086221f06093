"""What a game gives the engine: actions, each of which makes a plan from its choices."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ..chances import Odds, odds
from ..dice import Dice
from ..steps import Citation
from ..words import minus
from .asking import Ask
from .fray import F, Fray, Play, Stage


class Forecast(NamedTuple):
    """The exact odds of an action, and what they are the odds of."""

    caption: str
    odds: Odds[str]


class Plan(NamedTuple):
    """An action with its choices made. Only `run` and `forecast` call the rules."""

    run: Callable[[Play[Any]], object]
    forecast: Callable[[], Forecast] | None = None


def gamble(fray: F, run: Callable[[Play[F]], object], caption: str) -> Plan:
    """A plan with few enough dice that its odds can come from running all of it."""

    def verdict(dice: Dice) -> str:
        run(play := Play(fray, dice))
        return play.verdict

    return Plan(run, lambda: Forecast(caption, odds(verdict)))


def end_turn(fray: Fray, ask: Ask) -> Plan:
    """Do nothing more."""
    return Plan(lambda play: play.set(stage=Stage.DONE))


class Order(NamedTuple):
    """An action by name, with some of its choices."""

    action: str
    choices: Mapping[str, object] = {}


Action = Callable[[Any, Ask], Plan]
Tries = Iterator[tuple[str, Iterable[Order]]]


class Game(NamedTuple):
    """All that the engine needs from a game."""

    fray: type[Fray]
    rules: type[Citation]
    initiative: Action
    actions: Mapping[str, Action]
    by_hand: Mapping[str, Action]
    tries: Callable[[Any], Tries]  # each thing worth offering, and the ways it might be legal
    tactic: Callable[[Any], Iterator[Order]]  # what to do, best first


def offered_feet(low: int, high: int, now: int, step: int = 5) -> dict[int, str]:
    """Round numbers of feet between two limits, few enough for a menu."""
    step *= max(1, (high - low) // (20 * step))
    values = {low, high, now, *range(low - low % step + step, high, step)}
    return {each: minus(f"{each:,} ft") for each in sorted(values)}
