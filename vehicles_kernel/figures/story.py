"""Steps as a story: dice that show their faces, and a line for each thing that happened."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..rolls import Check, Roll
from ..steps import Outcome, Step
from .drawing import draw
from .links import rule_link
from .markup import Html, join, tag

MOST_FACES_SHOWN = 20


def die(face: int, sides: int, *, dropped: bool = False) -> Html:
    """One die, in the outline of its kind."""
    name = f"d{sides} showing {face}{', not used' if dropped else ''}"
    kind = f"span.vk-die.vk-d{sides}{'.vk-dropped' if dropped else ''}"
    return tag(kind, face, role="img", aria_label=name)


@draw.register(Check)
def _check(check: Check, step: Step | None = None) -> Html:
    used = check.faces.index(check.face)
    faces = (die(face, 20, dropped=n != used) for n, face in enumerate(check.faces))
    mark = tag("b.vk-good", " ✓") if check.passed else tag("b.vk-bad", " ✗")
    return tag("span.vk-roll", faces, tag("span", check.working, mark))


@draw.register(Roll)
def _roll(roll: Roll, step: Step | None = None) -> Html:
    sides = [pool.sides for pool in roll.expression.pools for _ in range(pool.dice)]
    faces = roll.faces if len(roll.faces) <= MOST_FACES_SHOWN else ()
    dice = roll.expression._replace(damage_type=None)
    total = (
        dice.pools and faces != (roll.total,) and tag("span", f"{dice} = ", tag("b", roll.total))
    )
    return tag("span.vk-roll", map(die, faces, sides), total or None)


@draw.register(Step)
def line(value: Step, step: Step | None = None) -> Html:
    """One step: its sentence, its dice and its rule."""
    return join(
        tag("span.vk-said", value.sentence), " ", draw(value.roll), " ", rule_link(value.rule)
    )


def story(steps: Sequence[Step], *, lit: int | None = None) -> Html:
    """Numbered steps, each indented under its cause. `lit` is the index of the current one."""
    items = (
        tag(
            "li",
            line(step),
            style=f"--depth:{min(step.depth, 4)}",
            aria_current="step" if n == lit else None,
        )
        for n, step in enumerate(steps)
    )
    return tag("ol.vk-story", items) if steps else Html()


@draw.register(Outcome)
def _outcome(outcome: Outcome[Any], step: Step | None = None) -> Html:
    return join(story(outcome.steps), draw(outcome.after))
