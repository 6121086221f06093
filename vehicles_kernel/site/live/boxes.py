"""The widgets that hold other widgets, as HTML."""

from html import escape

import ipywidgets as w

from .controls import Widget, common, radios
from .markup import Node


def draw(box: Widget, key: str, children: tuple[Node, ...]) -> Node:
    if isinstance(box, w.Accordion):
        folds = tuple(_fold(box, key, index, child) for index, child in enumerate(children))
        return Node(key, "div", common(box, "vk-accordion"), children=folds)
    if isinstance(box, w.Tab):
        tabs = (_tab_bar(box, key), *_pages(box, key, children))
        return Node(key, "div", common(box, "vk-tabs"), children=tabs)
    if isinstance(box, w.Stack):
        return Node(key, "div", common(box, "vk-stack"), children=_pages(box, key, children))
    kind = "vbox" if isinstance(box, w.VBox) else "grid" if isinstance(box, w.GridBox) else "hbox"
    return Node(key, "div", common(box, f"vk-{kind}"), children=children)


def _title(box: Widget, index: int) -> str:
    return dict(enumerate(box.titles)).get(index) or f"Part {index + 1}"


def _fold(box: Widget, key: str, index: int, child: Node) -> Node:
    attributes = {"data-send": "click", "data-for": key, "data-value": index}
    summary = Node(f"{key}-title{index}", "summary", attributes, escape(_title(box, index)))
    state = {"open": index == box.selected_index}
    return Node(f"{key}-fold{index}", "details", state, children=(summary, child))


def _tab_bar(box: Widget, key: str) -> Node:
    options = [(_title(box, index), str(index), None) for index in range(len(box.children))]
    attributes = {
        "class": "vk-control vk-choices vk-toggles",
        "aria-label": box.tooltip or "Tabs",
        "data-send": "change",
        "data-for": key,
    }
    return Node(f"{key}-bar", "fieldset", attributes, radios(key, options, box.selected_index))


def _pages(box: Widget, key: str, children: tuple[Node, ...]) -> tuple[Node, ...]:
    return tuple(
        Node(
            f"{key}-page{index}", "div", {"hidden": index != box.selected_index}, children=(child,)
        )
        for index, child in enumerate(children)
    )
