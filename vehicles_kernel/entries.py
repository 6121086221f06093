"""Marks the fields that people write, so files, forms and the reference page agree."""

from __future__ import annotations

from dataclasses import MISSING, field, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin, get_type_hints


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


class Field(NamedTuple):
    """A field of a dataclass or a named tuple. Only one made with `entry` has an `about`."""

    name: str
    key: str
    hint: Any
    default: Any
    about: Entry | None

    @property
    def required(self) -> bool:
        """Whether it has no default."""
        return self.default is MISSING

    @property
    def listed(self) -> bool:
        """Whether it holds a list of values."""
        return get_origin(alternatives(self.hint)[0]) is tuple

    @property
    def nested(self) -> bool:
        """Whether it holds records, which have written fields of their own."""
        return is_dataclass(self.holds)

    @property
    def holds(self) -> Any:
        """The type of its value, or of each value in its list."""
        hint = alternatives(self.hint)[0]
        return get_args(hint)[0] if self.listed else hint


def alternatives(hint: Any) -> tuple[Any, ...]:
    """The types that a hint allows, apart from None."""
    if get_origin(hint) in (UnionType, Union):
        return tuple(each for each in get_args(hint) if each is not NoneType)
    return (hint,)


@cache
def fields_of(kind: Any) -> tuple[Field, ...]:
    """Every field of a dataclass or a named tuple, the state of play included."""
    hints = get_type_hints(kind)
    if not is_dataclass(kind):
        defaults = kind._field_defaults
        return tuple(
            Field(name, name, hints[name], defaults.get(name, MISSING), None)
            for name in kind._fields
        )
    found = []
    for each in fields(kind):
        about = each.metadata.get("entry")
        default = each.default if each.default_factory is MISSING else each.default_factory()
        key = about.key if about and about.key else each.name
        found.append(Field(each.name, key, hints[each.name], default, about))
    return tuple(found)


def entries(kind: type) -> dict[str, Field]:
    """The written fields of a dataclass, by the key that a file uses."""
    return {each.key: each for each in fields_of(kind) if each.about}
