"""A displayed widget on the page: its markup, and what has changed since it was last drawn."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from itertools import count
from zlib import crc32

import ipywidgets as w

from . import boxes, controls
from .controls import Widget
from .markup import Node, tag

# A widget can be shown more than once, so a place is a widget and which showing it is.
Place = tuple[Widget, int]


def _children(widget: Widget) -> list[Widget]:
    return [child for child in widget.children if "vk-style" not in child._dom_classes]


def _descend(widget: Widget) -> Iterator[Widget]:
    yield widget
    if isinstance(widget, w.Box):
        for child in _children(widget):
            yield from _descend(child)


class LivePanel:
    def __init__(self, name: str, widget: Widget) -> None:
        self.name = name
        self.widgets: dict[str, Widget] = {}
        # The book's own panels mark their results; in any other, all text is a result.
        self._plain = "vk-panel" not in widget._dom_classes
        self._root = w.VBox([widget], _dom_classes=["vk", "vk-panel"]) if self._plain else widget
        self._keys: dict[Place, str] = {}
        self._drawn: dict[str, Node] = {}

    def html(self) -> str:
        """The panel as the built page has it, before Python starts."""
        status = tag("p", "Loading…", class_="vk-status pst-js-only", role="status")
        notice = tag("p", "These controls need JavaScript.", class_="vk-status")
        inner = self._draw(set()).html() + status + tag("noscript", notice)
        return tag("div", inner, id=self.name, data_panel=True, data_state="loading")

    def patches(self, changed: Set[Widget]) -> list[dict[str, object]]:
        """The nodes that differ from the last drawing, given the widgets that changed."""
        before, root = self._drawn, self._draw(changed)
        self._drawn = {node.id: node for node in root.walk()}
        return [
            node.patch()
            for key, node in self._drawn.items()
            if key not in before or not node.same_as(before[key])
        ]

    def forget(self, key: str) -> None:
        """Send this control again, since the page shows the reader's value rather than ours."""
        for drawn in [each for each in self._drawn if each == key or each.startswith(f"{key}-")]:
            del self._drawn[drawn]

    def _draw(self, changed: Set[Widget]) -> Node:
        before = self.widgets
        self._assign_keys()
        keys = iter(self._keys.values())

        def draw(widget: Widget) -> Node:
            key = next(keys)
            if isinstance(widget, w.Box):
                return boxes.draw(widget, key, tuple(map(draw, _children(widget))))
            stale = widget in changed or widget._trait_values.get("layout") in changed
            if not stale and before.get(key) is widget and key in self._drawn:
                return self._drawn[key]
            node = controls.draw(widget, key)
            if self._plain and isinstance(widget, w.HTML | w.Label):
                return node._replace(attributes={**node.attributes, "data-result": True})
            return node

        return draw(self._root)

    def _assign_keys(self) -> None:
        """Name each widget by its kind and description, for as long as it stays on the page.

        The build and the browser thus agree on the names, and a button that is made afresh
        inherits the focus and the waiting clicks of the one that it replaces.
        """
        seen: Counter[Widget] = Counter()
        places = []
        for widget in _descend(self._root):
            places.append((widget, seen[widget]))
            seen[widget] += 1
        taken = {self._keys[place] for place in places if place in self._keys}
        numbers: defaultdict[int, Iterator[int]] = defaultdict(count)

        def new_key(widget: Widget) -> str:
            kind = crc32(f"{widget._view_name} {getattr(widget, 'description', '')!a}".encode())
            free = (f"{self.name}-{kind:x}-{number}" for number in numbers[kind])
            return next(key for key in free if key not in taken)

        self._keys = {place: self._keys.get(place) or new_key(place[0]) for place in places}
        self.widgets = {key: widget for (widget, _), key in self._keys.items()}


def panels_in(cell: int, shown: list[object]) -> dict[int, LivePanel]:
    """A panel for each widget that a cell shows, by its position among the cell's outputs."""
    widgets = [(index, value) for index, value in enumerate(shown) if isinstance(value, w.Widget)]
    return {
        index: LivePanel(f"panel-{cell}-{number}", widget)
        for number, (index, widget) in enumerate(widgets)
    }
