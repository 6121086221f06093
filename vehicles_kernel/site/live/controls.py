"""Each kind of widget as labelled, native HTML."""

from collections import Counter
from collections.abc import Callable, Sequence
from html import escape
from typing import Any

import ipywidgets as w

from .markup import Node, tag, unstyled

UPLOAD_LIMIT = 5_000_000
Widget = Any  # ipywidgets has no types


class UnsupportedWidget(Exception):
    def __init__(self, widget: Widget) -> None:
        super().__init__(f"The site cannot draw the {type(widget).__name__} widget.")


def choices(widget: Widget) -> list[str]:
    """What the page sends for each option: its label, which outlasts a change of order."""
    seen: Counter[str] = Counter()
    values = []
    for label in widget._options_labels:
        values.append(f"{label}\t{seen[label]}" if seen[label] else label)
        seen[label] += 1
    return values


def _styles(widget: Widget) -> dict[str, str]:
    # Asking for `widget.layout` would make one, which is slow.
    layout = widget._trait_values.get("layout")
    return {
        name.replace("_", "-"): value
        for name, value in (layout._trait_values.items() if layout else ())
        if value and isinstance(value, str) and not name.startswith("_")
    }


def is_hidden(widget: Widget) -> bool:
    return _styles(widget).get("display") == "none"


def common(widget: Widget, classes: str) -> dict[str, object]:
    """The attributes that any widget's outermost element has."""
    mood = getattr(widget, "button_style", "") or getattr(widget, "bar_style", "")
    styles = _styles(widget)
    return {
        "class": " ".join([classes, *widget._dom_classes, *([f"mod-{mood}"] if mood else [])]),
        "style": ";".join(f"{name}:{value}" for name, value in sorted(styles.items())) or None,
        "hidden": styles.get("display") == "none",
        "title": widget.tooltip or None,
    }


def _description(widget: Widget) -> str:
    text: str = widget.description
    return text if widget.description_allow_html else escape(text)


def _field(widget: Widget, key: str) -> dict[str, object]:
    name = widget.tooltip or getattr(widget, "placeholder", "").strip("\u200b") or "Value"
    return {
        "id": f"{key}-field",
        "disabled": getattr(widget, "disabled", False),
        "aria_label": None if widget.description else name,
        "autocomplete": "off",  # or a reload restores values that Python never saw
    }


def _label(widget: Widget, key: str) -> str:
    text = _description(widget)
    return text and tag("label", text, class_="vk-label", for_=f"{key}-field")


def _control(widget: Widget, key: str, kind: str, markup: str, send: str | None = "change") -> Node:
    return Node(key, "div", {**common(widget, f"vk-control vk-{kind}"), "data-send": send}, markup)


def _labelled(widget: Widget, key: str, kind: str, markup: str) -> Node:
    eager = kind != "number" and getattr(widget, "continuous_update", False)
    return _control(widget, key, kind, _label(widget, key) + markup, "input" if eager else "change")


def _html(widget: Widget, key: str) -> Node:
    text = escape(widget.value) if isinstance(widget, w.Label) else unstyled(widget.value)
    label = _description(widget) and tag("span", _description(widget), class_="vk-label") + " "
    return Node(key, "div", common(widget, "vk-html"), label + text)


def _button(widget: Widget, key: str) -> Node:
    worded = sum(letter.isalnum() for letter in widget.description) > 0
    attributes = {
        **common(widget, "vk-button"),
        "type": "button",
        "disabled": widget.disabled,
        "aria-label": None if worded else widget.tooltip or widget.icon or None,
        "aria-pressed": str(widget.value).lower() if isinstance(widget, w.ToggleButton) else None,
        "data-send": "click",
    }
    text = widget.description or widget.tooltip or widget.icon
    return Node(key, "button", attributes, escape(text))


def _slider(widget: Widget, key: str) -> Node:
    if isinstance(widget, w.SelectionSlider):
        text = widget.label
        scale = {"min": 0, "max": len(widget._options_labels) - 1, "value": widget.index}
    else:
        spec = widget.readout_format
        text = format(widget.value, spec) if spec else str(widget.value)
        scale = {"min": widget.min, "max": widget.max, "step": widget.step, "value": widget.value}
    field = tag("input", type="range", aria_valuetext=text, **scale, **_field(widget, key))
    # The slider speaks its own value, so the readout is for the eye alone.
    readout = tag("output", escape(text), aria_hidden="true") if widget.readout else ""
    return _labelled(widget, key, "slider", field + readout)


def _dropdown(widget: Widget, key: str) -> Node:
    options = [
        tag("option", escape(label), value=value, selected=index == widget.index)
        for index, (label, value) in enumerate(
            zip(widget._options_labels, choices(widget), strict=True)
        )
    ]
    if widget.index is None:
        options.insert(0, tag("option", selected=True, disabled=True, hidden=True))
    field = tag(
        "select", "".join(options), size=getattr(widget, "rows", None), **_field(widget, key)
    )
    return _labelled(widget, key, "dropdown", field)


def radios(key: str, options: Sequence[tuple[str, str, str | None]], chosen: int | None) -> str:
    """A radio button for each label, value and tooltip."""
    buttons = []
    for index, (label, value, tip) in enumerate(options):
        state = {"value": value, "checked": index == chosen, "autocomplete": "off"}
        field = tag("input", type="radio", id=f"{key}-{index}", name=key, **state)
        buttons.append(tag("label", field + tag("span", escape(label)), title=tip))
    return tag("div", "".join(buttons), class_="vk-options")


def _choices(widget: Widget, key: str) -> Node:
    tips = dict(enumerate(getattr(widget, "tooltips", ())))
    options = [
        (widget._options_labels[index], value, tips.get(index))
        for index, value in enumerate(choices(widget))
    ]
    look = "vk-toggles" if isinstance(widget, w.ToggleButtons) else "vk-radios"
    attributes = {
        **common(widget, f"vk-control vk-choices {look}"),
        "disabled": widget.disabled,
        "aria-label": None if widget.description else widget.tooltip,
        "data-send": "change",
    }
    legend = _description(widget) and tag("legend", _description(widget), class_="vk-label")
    return Node(key, "fieldset", attributes, legend + radios(key, options, widget.index))


def _checkbox(widget: Widget, key: str) -> Node:
    field = tag("input", type="checkbox", checked=widget.value, **_field(widget, key))
    return _control(widget, key, "checkbox", field + _label(widget, key))


def _text(widget: Widget, key: str) -> Node:
    shared = {"placeholder": widget.placeholder.strip("\u200b") or None, **_field(widget, key)}
    if isinstance(widget, w.Textarea):
        # HTML drops one newline after the opening tag; let it be this one, not the reader's.
        text = "\n" + escape(widget.value)
        field = tag("textarea", text, rows=widget.rows, spellcheck="false", **shared)
    else:
        kind = "password" if isinstance(widget, w.Password) else "text"
        field = tag("input", type=kind, value=widget.value, **shared)
    return _labelled(widget, key, "text", field)


def _number(widget: Widget, key: str) -> Node:
    scale = {"min": getattr(widget, "min", None), "max": getattr(widget, "max", None)}
    scale |= {"step": widget.step or "any", "value": widget.value}
    field = tag("input", type="number", **scale, **_field(widget, key))
    return _labelled(widget, key, "number", field)


def _progress(widget: Widget, key: str) -> Node:
    bar = tag(
        "progress",
        id=f"{key}-field",
        value=widget.value - widget.min,
        max=widget.max - widget.min,
        aria_label=None if widget.description else widget.tooltip or "Progress",
    )
    return _control(widget, key, "progress", _label(widget, key) + bar, send=None)


def _upload(widget: Widget, key: str) -> Node:
    takes = {"accept": widget.accept or None, "multiple": widget.multiple}
    field = tag("input", type="file", data_limit=UPLOAD_LIMIT, **takes, **_field(widget, key))
    return _labelled(widget, key, "upload", field)


_DRAWERS: list[tuple[tuple[type, ...], Callable[[Widget, str], Node]]] = [
    ((w.HTML, w.Label), _html),
    ((w.Button, w.ToggleButton), _button),
    ((w.IntSlider, w.FloatSlider, w.SelectionSlider), _slider),
    ((w.Dropdown, w.Select), _dropdown),
    ((w.RadioButtons, w.ToggleButtons), _choices),
    ((w.Checkbox,), _checkbox),
    ((w.Text, w.Textarea), _text),
    ((w.IntText, w.FloatText, w.BoundedIntText, w.BoundedFloatText), _number),
    ((w.IntProgress, w.FloatProgress), _progress),
    ((w.FileUpload,), _upload),
]


def draw(widget: Widget, key: str) -> Node:
    """Draw a widget that has no children."""
    for kinds, drawer in _DRAWERS:
        if isinstance(widget, kinds):
            return drawer(widget, key)
    raise UnsupportedWidget(widget)
