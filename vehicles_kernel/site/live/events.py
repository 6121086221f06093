"""Does to a widget what the reader did to its control."""

from base64 import b64decode
from datetime import UTC, datetime
from math import isfinite
from typing import Any

import ipywidgets as w
from traitlets import Bunch

from .controls import UPLOAD_LIMIT, Widget, choices, is_hidden


class Refused(Exception):
    """The control cannot take what the reader gave it."""


def deliver(widget: Widget, value: Any) -> None:
    # The reader may act again before seeing that the last action ruled this one out.
    if getattr(widget, "disabled", False) or is_hidden(widget):
        return
    if isinstance(widget, w.Button):
        # Not `click()`, which swallows what a callback raises.
        for callback in list(widget._click_handlers.callbacks):
            callback(widget)
    elif isinstance(widget, w.ToggleButton):
        widget.value = not widget.value
    elif isinstance(widget, w.Accordion):
        widget.selected_index = None if widget.selected_index == int(value) else int(value)
    elif isinstance(widget, w.Tab):
        widget.selected_index = int(value)
    elif isinstance(widget, w.SelectionSlider):
        widget.index = min(int(value), len(choices(widget)) - 1)
    elif isinstance(widget, w.Dropdown | w.Select | w.RadioButtons | w.ToggleButtons):
        if value in choices(widget):
            widget.index = choices(widget).index(value)
    elif isinstance(widget, w.FileUpload):
        widget.value = _files(value)
    elif isinstance(widget, w.Checkbox | w.Text | w.Textarea):
        widget.value = value
    else:
        widget.value = _number(widget, value)


def _number(widget: Widget, text: str) -> float:
    whole = isinstance(widget.value, int)
    number = float(text or "nan")  # a number field reports anything else as empty
    if not isfinite(number) or (whole and not number.is_integer()):
        name = widget.description.rstrip(": ") or "This box"
        raise Refused(f"{name} needs a {'whole ' if whole else ''}number.")
    return int(number) if whole else number


def _files(files: list[dict[str, Any]]) -> tuple[Bunch, ...]:
    for file in files:
        if file["size"] > UPLOAD_LIMIT:
            raise Refused(f"{file['name']} is over the limit of {UPLOAD_LIMIT // 10**6} MB.")
    # Dated now, so that choosing the same file twice is a change both times.
    now = datetime.now(UTC)
    return tuple(
        Bunch(file, content=memoryview(b64decode(file["content"])), last_modified=now)
        for file in files
    )
