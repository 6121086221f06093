"""Keeps a form's widgets from one drawing to the next, so that none loses the focus."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any

import ipywidgets as widgets

from .frame import Panel, View, row

Handler = Callable[[Any], object]


class Pool:
    """Widgets by key. Asking for one sets its traits, and what its next change will do."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._widgets: dict[Hashable, Any] = {}
        self._handlers: dict[Any, Handler] = {}
        self._setting = False
        self._typing: object = None

    def control(self, kind: Any, key: Hashable, changed: Handler, **traits: Any) -> Any:
        """A control. `changed` is given the reader's value, and never one that is set here."""
        if (widget := self._widgets.get((kind, key))) is None:
            widget = self._widgets[kind, key] = kind(**traits)
            if kind is widgets.Button:
                widget.on_click(lambda _: self._changed(widget, None))
            else:
                widget.observe(lambda change: self._changed(widget, change["new"]), "value")
        else:
            self._set(widget, traits)
        self._handlers[widget] = changed
        return widget

    def button(
        self,
        label: str,
        work: Callable[[], object],
        key: Hashable = None,
        *classes: str,
        disabled: bool = False,
    ) -> Any:
        """A button."""
        traits = {"description": label, "disabled": disabled, "_dom_classes": classes}
        return self.control(widgets.Button, key or label, lambda _: work(), **traits)

    def heading(self, title: str) -> Any:
        """A line that starts a group of controls."""
        return self.control(widgets.Label, title, str, value=title, _dom_classes=("vk-group",))

    def view(self, key: Hashable, picture: object) -> View:
        """A picture. Anything false leaves it empty."""
        view: View = self._widgets.get((View, key)) or self._widgets.setdefault((View, key), View())
        view.show(picture or None)
        return view

    def row(self, role: str, *children: Any) -> Any:
        """The one box that has this role."""
        box = self._widgets.get((row, role)) or self._widgets.setdefault((row, role), row(role))
        box.children = children
        return box

    def _set(self, widget: Any, traits: dict[str, Any]) -> None:
        self._setting = True
        try:
            with widget.hold_sync():
                for name, value in traits.items():
                    typed = name == "value" and widget is self._typing
                    if not typed and getattr(widget, name) != value:
                        setattr(widget, name, value)
        finally:
            self._setting = False

    def _changed(self, widget: Any, value: Any) -> None:
        if self._setting:
            return
        self._typing = widget if isinstance(widget, widgets.Text | widgets.Textarea) else None
        try:
            self._panel.attempt(lambda: self._handlers[widget](value))
        finally:
            self._typing = None
