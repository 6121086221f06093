"""Finds the picture for any value."""

from __future__ import annotations

from functools import singledispatch
from importlib import import_module

from ..steps import Step
from .markup import Html, join, tag


@singledispatch
def draw(value: object, step: Step | None = None) -> Html:
    """A picture of the value. Given a step, it lights whatever the step is about."""
    if isinstance(value, Html):
        return value
    if value is None:
        return Html()
    if type(value) in (list, tuple):
        return join(draw(each, step) for each in value)  # type: ignore[attr-defined]
    if type(value).__module__.startswith("vehicles_kernel.battle."):
        import_module(".battle", __package__)  # late, so that other pages do not pay for it
        if draw.dispatch(type(value)) is not draw.dispatch(object):
            return draw(value, step)
    return tag("p.vk-words", str(value))


def standalone(value: object) -> str:
    """A picture with its stylesheet, for a notebook's output."""
    return draw(value)._repr_html_()
