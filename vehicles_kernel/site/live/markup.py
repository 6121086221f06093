"""The elements of a panel, as HTML for the built page and as patches for the live one."""

import re
from collections.abc import Iterator, Mapping
from html import escape
from typing import NamedTuple

Attributes = Mapping[str, object]


def _spelled(attributes: Attributes) -> dict[str, str]:
    """True is a bare attribute; False and None are none at all."""
    return {
        name.rstrip("_").replace("_", "-"): "" if value is True else str(value)
        for name, value in attributes.items()
        if value is not None and value is not False
    }


def tag(element: str, inner: str = "", /, **attributes: object) -> str:
    spelled = "".join(f' {name}="{escape(value)}"' for name, value in _spelled(attributes).items())
    return f"<{element}{spelled}>" + ("" if element == "input" else f"{inner}</{element}>")


def unstyled(html: str) -> str:
    """Drop the stylesheet that a figure carries for JupyterLab; the site links it once."""
    return re.sub(r"<style data-vk\b.*?</style>", "", html, flags=re.DOTALL)


class Node(NamedTuple):
    """An element that holds either markup or other nodes."""

    id: str
    element: str
    attributes: Attributes
    markup: str = ""
    children: tuple["Node", ...] | None = None

    def html(self) -> str:
        inner = self.markup + "".join(child.html() for child in self.children or ())
        return tag(self.element, inner, id=self.id, **self.attributes)

    def walk(self) -> Iterator["Node"]:
        """Every node, children before their parent."""
        for child in self.children or ():
            yield from child.walk()
        yield self

    def same_as(self, other: "Node") -> bool:
        """Whether the node itself is unchanged, whatever happened inside its children."""
        return self is other or (self[:4] == other[:4] and self._ids() == other._ids())

    def patch(self) -> dict[str, object]:
        content = {"markup": self.markup} if self.children is None else {"children": self._ids()}
        attributes = {"id": self.id, **_spelled(self.attributes)}
        return {"id": self.id, "element": self.element, "attributes": attributes, **content}

    def _ids(self) -> list[str]:
        return [child.id for child in self.children or ()]
