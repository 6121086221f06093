"""Marks the fields that people write, so files, forms and the reference page agree."""

from __future__ import annotations

from dataclasses import MISSING, Field, field, fields
from typing import Any, NamedTuple


class Entry(NamedTuple):
    """How one field is written in a file."""

    meaning: str
    low: int
    high: int
    key: str | None


def entry(
    meaning: str,
    default: object = MISSING,
    *,
    low: int = 0,
    high: int = 100_000,
    key: str | None = None,
) -> Any:
    """A dataclass field that a file may set. Fields without it hold the state of play."""
    return field(default=default, metadata={"entry": Entry(meaning, low, high, key)})


def entries(kind: type) -> dict[str, tuple[Field[Any], Entry]]:
    """The written fields of a dataclass, by the key that a file uses."""
    written = [(each, each.metadata["entry"]) for each in fields(kind) if each.metadata]
    return {about.key or each.name: (each, about) for each, about in written}
