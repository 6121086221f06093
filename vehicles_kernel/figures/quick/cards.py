"""The cards that a quick reference is made of."""

from __future__ import annotations

from collections.abc import Iterable

from ...steps import Citation
from ..links import book_link
from ..markup import Html, join, tag
from ..parts import table


def card(title: str, rule: Citation, *parts: object) -> Html:
    """A heading that links to its rule, over tables and paragraphs."""
    heading = tag("p.vk-name", book_link(title, rule.chapter, rule.title))
    body = (part if isinstance(part, Html) else tag("p", bold(str(part))) for part in parts)
    return tag("div.vk-card", heading, body)


def bold(text: str) -> Html:
    """Text with whatever stands between asterisks in bold."""
    return join(tag("b", part) if n % 2 else part for n, part in enumerate(text.split("*")))


def numbered(*lines: str) -> Html:
    """Things to do in order."""
    return tag("ol", (tag("li", bold(line)) for line in lines))


def across(head: Iterable[object], *rows: Iterable[object]) -> Html:
    """A small table, row by row."""
    return table(list(head), [list(each) for each in rows])


def folded(head: list[str], rows: list[list[str]]) -> Html:
    """A long, narrow table, cut in two and set side by side."""
    half = -(-len(rows) // 2)
    return tag("div.vk-folded", table(head, rows[:half]), table(head, rows[half:]))


def sheet(cards: list[Html]) -> Html:
    """The cards in columns."""
    note = tag("p.vk-aside", "† A house number. This sheet follows the book's rulings.")
    return tag("div.vk-cards", cards, note)
