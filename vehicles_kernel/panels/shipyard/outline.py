"""How the shipyard divides a craft: into pages, and each page into its parts."""

from __future__ import annotations

from typing import NamedTuple

from ...craft import System, edits
from ...craft.draft import Path
from ...craft.writing import Data
from ...entries import entries
from ...figures.formats import label, noun
from ...vehicles import Component, Section


class Group(NamedTuple):
    """A list of named parts that has a page to itself: a section, or a vessel's weapons."""

    path: Path
    kind: type
    noun: str


def groups(system: System) -> dict[str, Group]:
    """A game's pages of parts, by title."""
    found = {
        label(key): Group((key,), field.holds, noun(key))
        for key, field in entries(system.kind).items()
        if field.listed and field.nested and "name" in entries(field.holds)
    }
    if system is System.VESSEL:
        return found
    sections = {s.title(): Group(("sections", s.value), Component, "component") for s in Section}
    return sections | found


def part_labels(data: Data, group: Group) -> tuple[dict[str, Path], int]:
    """The parts of a page under labels such as `3–5 · Fore hold`, and the slots that they fill."""
    labels, filled, place, last_row = {}, 0, "", None
    for path in edits.parts(data, group.path):
        part = edits.at(data, path)
        if edits.row_of(path) != last_row:
            last_row, slots = edits.row_of(path), part.get("slots", 1)
            slots = max(slots, 1) if isinstance(slots, int) else 1
            if part.get("core") is True:
                place = "Core"
            else:
                place = f"{filled + 1}–{filled + slots}" if slots > 1 else str(filled + 1)
                filled += slots
        text = f"{place} · {part.get('name', '(no name)')}"
        while text in labels:
            text += " (again)"
        labels[text] = path
    return labels, filled


def nearest(labels: dict[str, Path], group: Group, touched: Path) -> str:
    """The label of the part last touched or, if that is gone, of its neighbor."""

    def order(path: Path) -> tuple[int, int]:
        row, *within = path[len(group.path) :]
        return row, within[1] if within[:1] == ["shared"] else 0

    if touched[: len(group.path)] != group.path:
        return next(iter(labels))
    before = [text for text, path in labels.items() if order(path) <= order(touched)]
    return before[-1]


def place_of(data: Data, system: System, path: Path) -> str:
    """Where to find a fault, in the form's own words: `Front › Fore hold`."""
    for title, group in groups(system).items():
        if path[: len(group.path)] == group.path:
            parts = (part for part in edits.parts(data, group.path) if path[: len(part)] == part)
            names = [edits.at(data, part).get("name", "(no name)") for part in parts]
            return " › ".join([title, *map(str, names)])
    return "Statistics" if path and path[0] != "sections" else ""
