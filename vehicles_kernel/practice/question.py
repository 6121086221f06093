"""A question as data: what is asked, what may be answered, and why the answer is right."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ..errors import IllegalActionError
from ..steps import Citation, Outcome, Step
from ..words import capital, minus

Reason = Step | Outcome[Any] | IllegalActionError


@dataclass(frozen=True)
class Question:
    """`picture` is shown while the reader thinks, and `after` in its place once they have answered.

    The two must be much the same size, or the buttons would move under the thumb. Any other
    picture of the answer is a `diagram`, which follows the steps.
    """

    prompt: str
    options: tuple[str, ...]
    answer: str
    steps: tuple[Step, ...]
    picture: object = None
    after: object = None
    diagram: object = None


def ask(
    prompt: str,
    options: Iterable[Any],
    answer: Any,
    *why: Reason,
    picture: object = None,
    after: object = None,
    diagram: object = None,
    label: Callable[[Any], str] = str,
) -> Question:
    """A question whose answer a rule has given. The answer joins the options if it is not one."""
    offered = [*options, answer]
    if all(type(each) is int for each in offered):
        offered.sort()

    def worded(option: object) -> str:
        text = ("yes" if option else "no") if isinstance(option, bool) else label(option)
        return capital(minus(text) if type(option) is int else text)

    steps: list[Step] = []
    for step in (step for reason in why for step in _steps(reason)):
        # A step whose cause was left out must not hang under nothing.
        deepest = steps[-1].depth + 1 if steps else 0
        steps.append(step._replace(depth=min(step.depth, deepest)))
    labels = tuple(dict.fromkeys(map(worded, offered)))
    return Question(
        prompt, labels, worded(answer), tuple(steps), picture, after or picture, diagram
    )


def because(rule: Citation, sentence: str) -> Step:
    """A step of explanation, for a rule that gives a plain value and no steps of its own."""
    return Step(rule, "{sentence}", {"sentence": sentence})


def _steps(reason: Reason) -> tuple[Step, ...]:
    if isinstance(reason, IllegalActionError):
        return (because(reason.rule, reason.reason),)
    return reason.steps if isinstance(reason, Outcome) else (reason,)
