"""The controls of a panel, and how their values reach a function's parameters."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from inspect import Parameter, signature
from typing import Any, TypeVar

import ipywidgets as widgets

from ..words import capital
from .frame import row

T = TypeVar("T")
Options = Iterable[Any] | Mapping[str, Any]


@dataclass
class Control:
    """A widget, how to read it and, for a choice that follows other controls, its options."""

    widget: widgets.ValueWidget
    read: Callable[[Any], Any] = lambda value: value
    options: Callable[..., Options] | None = None
    first: object = None


def slider(
    low: int, high: int, value: int | None = None, *, step: int = 1, label: str = ""
) -> Control:
    """A whole number from `low` to `high`."""
    value = low if value is None else value
    return Control(
        widgets.IntSlider(value, min(low, value), max(high, value), step, description=label)
    )


def toggle(value: bool = False, *, label: str = "") -> Control:
    """A box to tick."""
    return Control(widgets.Checkbox(value, description=label, indent=False))


def text(value: str = "", *, label: str = "") -> Control:
    """A line of text, such as dice. It is read on Enter, or on leaving the box."""
    return Control(widgets.Text(value, description=label, continuous_update=False))


def choice(
    options: Options | Callable[..., Options], value: object = None, *, label: str = ""
) -> Control:
    """One of a list, enum or dict of labels. A function of earlier controls may supply them."""
    control = Control(widgets.Dropdown(description=label), first=value)
    if isinstance(options, Iterable):
        offer(control, options)
    else:
        control.options = options
    return control


def offer(control: Control, options: Options) -> None:
    """Give a choice its options, keeping the reader's pick if it is still there."""
    pairs = (
        options.items() if isinstance(options, Mapping) else ((str(each), each) for each in options)
    )
    values = {capital(label): value for label, value in pairs}
    control.read = values.get
    dropdown = control.widget
    if tuple(values) == dropdown.options:
        return
    opening = str(control.first).casefold()
    wanted = [dropdown.value] + [
        label
        for label, value in values.items()
        if control.first is not None and (value == control.first or label.casefold() == opening)
    ]
    dropdown.options = tuple(values)
    dropdown.value = next((label for label in [*wanted, *values] if label in values), None)


class Form:
    """A panel's controls by name. A function is given those that its parameters name."""

    def __init__(
        self,
        controls: Mapping[str, Control | widgets.ValueWidget],
        changed: Callable[[str], object],
    ) -> None:
        self.controls = {
            name: each if isinstance(each, Control) else Control(each)
            for name, each in controls.items()
        }
        self._changed = changed
        self._settling = False
        for name, control in self.controls.items():
            widget = control.widget
            widget.description = widget.description or name.replace("_", " ").capitalize()
            widget.observe(lambda _, name=name: self._moved(name), "value")
        self.box = row("controls", (control.widget for control in self.controls.values()))

    def _moved(self, name: str) -> None:
        if not self._settling:
            self._changed(name)

    def values(self, *, only: Collection[str] | None = None, **extra: object) -> dict[str, Any]:
        """Every control's value, or enough for `only`, once dependent choices have followed."""
        values = dict(extra)
        self._settling = True
        try:
            for name, control in self.controls.items():
                if only is not None and values.keys() >= set(only):
                    break
                if control.options:
                    offer(control, call(control.options, values))
                values[name] = control.read(control.widget.value)
        finally:
            self._settling = False
        return values


@lru_cache(maxsize=256)
def parameters(function: Callable[..., object]) -> tuple[str, ...] | None:
    """The names a function takes, or None if it takes any."""
    taken = signature(function).parameters
    return (
        None if any(each.kind is Parameter.VAR_KEYWORD for each in taken.values()) else tuple(taken)
    )


def call(function: Callable[..., T], values: Mapping[str, Any], *first: object) -> T:
    """Call a function with whichever of the values it has a parameter for."""
    names = parameters(function)
    names = tuple(values) if names is None else names[len(first) :]
    return function(*first, **{name: values[name] for name in names if name in values})
