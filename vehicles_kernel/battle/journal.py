"""The log of a battle. Older entries are packed once, so a long one costs no more to add to."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..craft.schema import printable
from ..errors import RulesError
from ..steps import Step
from .packing import compact, pack, unpack

PAGE = 40  # entries
MOST_TEXT = 10_000_000  # characters in all the packed pages; beyond that the oldest go
_LEAST_SQUEEZE = 4  # a page that packs worse counts as that much longer, to bound the file too


class Line(NamedTuple):
    """One step, as text that reads the same whatever becomes of the rule."""

    sentence: str
    dice: str
    rule: str  # its heading in the book
    depth: int

    @staticmethod
    def of(step: Step) -> Line:
        """A step, put into words."""
        return Line(
            step.sentence, repr(step.roll) if step.roll else "", step.rule.title, step.depth
        )

    def __str__(self) -> str:
        return f"{'  ' * self.depth}{self.sentence}" + (f" [{self.dice}]" if self.dice else "")


class Entry(NamedTuple):
    """One action or change, and all that followed from it."""

    when: str
    title: str
    upshot: str
    lines: tuple[Line, ...]

    def __str__(self) -> str:
        return "\n".join([self.title, *(f"  {line}" for line in self.lines)])


class Page(NamedTuple):
    """Entries, packed."""

    packed: str
    weight: int

    def entries(self) -> tuple[Entry, ...]:
        """Unpack them."""
        return read_entries(json.loads(unpack(self.packed, self.weight)))


@dataclass(frozen=True, repr=False)
class Journal:
    """Everything that has happened, oldest first. The latest entry is always in `recent`."""

    pages: tuple[Page, ...] = ()
    recent: tuple[Entry, ...] = ()
    cut: bool = False  # its beginning is missing

    def add(self, entry: Entry) -> Journal:
        """The log with one more entry."""
        if len(self.recent) < PAGE:
            return Journal(self.pages, (*self.recent, entry), self.cut)
        text = compact(self.recent).encode()
        pages, cut = (*self.pages, _page(pack(text), text)), self.cut
        while sum(each.weight for each in pages) > MOST_TEXT:
            pages, cut = pages[1:], True
        return Journal(pages, (entry,), cut)

    def page(self, number: int) -> tuple[Entry, ...]:
        """The entries of one page, counting from 0. The recent ones come after the last."""
        return self.pages[number].entries() if number < len(self.pages) else self.recent

    def __iter__(self) -> Iterator[Entry]:
        for number in range(len(self.pages) + 1):
            yield from self.page(number)

    def __repr__(self) -> str:
        told, when = ["(The beginning is not kept.)"] if self.cut else [], ""
        for entry in self:
            if entry.when != when:
                told.append(f"\n== {(when := entry.when)} ==")
            told.append(str(entry))
        return "\n".join(told).strip()


def _page(packed: str, text: bytes) -> Page:
    return Page(packed, max(len(text), _LEAST_SQUEEZE * len(packed)))


def read_journal(pages: object, recent: object, cut: bool) -> Journal:
    """A saved log, with every page checked."""
    room, read = MOST_TEXT, []
    for packed in _list_of(pages, str):
        text = unpack(packed, max(0, room))
        read_entries(json.loads(text))
        read.append(_page(packed, text))
        room -= read[-1].weight
    if len(entries := read_entries(recent)) > PAGE or room < 0:
        raise RulesError("Its log is longer than a battle keeps.")
    return Journal(tuple(read), entries, cut)


def read_entries(data: object) -> tuple[Entry, ...]:
    """Entries from JSON. A log has too many lines for the general decoder to check quickly."""
    entries = []
    for entry in _list_of(data, list):
        *heading, lines = _shaped(entry, [str, str, str, list])
        read = tuple(Line(*_shaped(line, [str, str, str, int])) for line in _list_of(lines, list))
        if not all(0 <= line.depth < 1_000 for line in read):
            raise RulesError("Its log is damaged.")
        entries.append(Entry._make([*heading, read]))
    printable(compact(entries))
    return tuple(entries)


def _list_of(data: object, kind: type) -> list[Any]:
    if not isinstance(data, list) or not all(type(each) is kind for each in data):
        raise RulesError("Its log is damaged.")
    return data


def _shaped(data: list[Any], kinds: list[type]) -> list[Any]:
    if list(map(type, data)) != kinds:
        raise RulesError("Its log is damaged.")
    return data
