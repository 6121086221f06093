"""What both games' sheets are made of."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ...craft import Craft
from ..markup import Html, tag

_STEPS = [digit * 10**power for power in range(6) for digit in (1, 2, 5)]
_FULL_PAGE = 2600  # how much fits in full-size type, counted in characters
_ROW = 45  # what a row of a table or list costs, besides its words


def sheet(craft: Craft, kind: str, *blocks: object) -> Html:
    """The page. The more there is on it, the smaller it prints, so that one page is enough."""
    body = tag(
        "div",
        tag("header", tag("p.vk-sheet-name", craft.name), tag("p", kind)),
        bool(craft.description) and tag("p.vk-sheet-about", craft.description),
        blocks,
        tag("div.vk-sheet-notes", tag("p.vk-sheet-title", "Notes")),
    )
    weight = len(re.sub("<[^>]*>", "", body)) + _ROW * len(re.findall("<(?:tr|li|p)[ >]", body))
    scale = min(1, (_FULL_PAGE / weight) ** 0.62)
    return tag("div.vk-sheet", body, style=f"--scale:{scale:.2f}")


def block(title: str, *content: object, aside: str = "") -> Html:
    """A titled part of the page."""
    heading = tag("p.vk-sheet-title", title, bool(aside) and tag("small", aside))
    return tag("div.vk-sheet-block", heading, content)


def tick(inside: object = None) -> Html:
    """A box to tick."""
    return tag("span.vk-tick.vk-long" if len(str(inside or "")) > 4 else "span.vk-tick", inside)


def ticks(marks: Iterable[object]) -> Html:
    """A row of boxes, each with a faint mark in it."""
    return tag("span.vk-ticks", map(tick, marks))


def checklist(words: Iterable[str]) -> Html:
    """A box beside each of some words."""
    return tag("span.vk-checklist", (tag("span", tick(), word.capitalize()) for word in words))


def blanks(labels: Iterable[str]) -> Html:
    """Lines to write on."""
    return tag("span.vk-blanks", (tag("span", label) for label in labels))


def countdown(most: int, boxes: int) -> Html:
    """Boxes from `most` down toward 0, in the smallest round step that needs no more of them."""
    step = next(step for step in _STEPS if most <= step * boxes)
    return ticks([most, *range((most - 1) // step * step, 0, -step)])
