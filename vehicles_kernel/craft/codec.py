"""Turns the rules' frozen values into plain JSON data and back, the state of play included.

A value may be built from int, str, bool, None, game words, dice expressions, dataclasses, named
tuples and lists of these. A field at its default is left out, and one left out takes its default.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from types import NoneType
from typing import Any, NamedTuple, TypeVar, get_args, get_origin

from voluptuous import All, Invalid

from ..entries import Field, alternatives, fields_of
from ..errors import RulesError
from ..notation import Expression, parse
from ..words import Word, whole
from .document import trail
from .schema import LONGEST_LIST, Validator, build, each, keyed, printable, ruled, scalar
from .soundness import check

LARGEST_NUMBER = 10**15 - 1
LONGEST_TEXT = 10_000
MOST_ITEMS = 100_000
_REMEMBERED = 500  # records of each kind

T = TypeVar("T")


class _Codec(NamedTuple):
    encode: Callable[[Any], Any]
    decode: Validator


def encode(value: object) -> Any:
    """Data for `json.dumps`, not to be altered."""
    return _codec(type(value)).encode(value)


def decode(data: object, kind: type[T]) -> T:
    """The value that `encode` was given, or an error if the data could not have come from play."""
    try:
        value: T = _codec(kind).decode(data)
    except Invalid as error:
        place = f"At {trail(error.path)}: " if error.path else ""
        raise RulesError(place + error.msg) from None
    return value


def _codec(hint: Any, field: Field | None = None) -> _Codec:
    """`field` is the written field that the value stands in, if any, for its limits."""
    if NoneType in get_args(hint):
        (kind,) = alternatives(hint)
        some = _codec(kind, field)
        return _Codec(
            lambda value: None if value is None else some.encode(value),
            lambda data: None if data is None else some.decode(data),
        )
    if get_origin(hint) is tuple:
        one, most = _codec(get_args(hint)[0], field), LONGEST_LIST if field else MOST_ITEMS
        return _Codec(lambda values: [one.encode(each) for each in values], each(one.decode, most))
    if hint is not Expression and (is_dataclass(hint) or hasattr(hint, "_fields")):
        return _record(hint)
    if hint not in (int, bool, str, Expression) and not issubclass(hint, Word):
        raise TypeError(f"{hint} cannot be saved.")
    stored = hint if hint in (int, bool) else str
    return _Codec(stored, scalar(hint, field) if field else _state(hint, stored))


def _state(hint: Any, stored: Any) -> Validator:
    """A single value in the state of play. No person types these, so the type must be exact."""

    def validate(value: Any) -> Any:
        if type(value) is not stored:
            wanted = {int: "a whole number", bool: "true or false", str: "text"}[stored]
            raise RulesError(f"Expected {wanted} here.")
        if hint is int:
            return whole(value, "A number", -LARGEST_NUMBER, LARGEST_NUMBER)
        if hint is bool:
            return value
        if len(text := printable(value)) > LONGEST_TEXT:
            raise RulesError(f"A text can have at most {LONGEST_TEXT:,} characters.")
        return parse(text) if hint is Expression else hint(text)

    return ruled(validate)


@cache
def _record(kind: Any) -> _Codec:
    fields = {field.key: field for field in fields_of(kind)}
    codecs = {
        key: _codec(field.hint, field if field.about else None) for key, field in fields.items()
    }
    plan = [(key, field.name, field.default, codecs[key].encode) for key, field in fields.items()]

    # A battle is saved after every action, and most of its records are the very ones as before.
    # Holding the value keeps its id from being used again.
    lately: dict[int, tuple[object, dict[str, Any]]] = {}

    def encode_fields(value: Any) -> dict[str, Any]:
        if known := lately.get(id(value)):
            return known[1]
        data = {
            key: encode_field(held)
            for key, name, default, encode_field in plan
            if (held := getattr(value, name)) != default
        }
        if len(lately) >= _REMEMBERED:
            lately.clear()
        lately[id(value)] = value, data
        return data

    def readers(*, required: bool) -> dict[str, Validator]:
        return {
            key: codecs[key].decode for key, field in fields.items() if field.required is required
        }

    read = keyed(readers(required=True), readers(required=False), blanks=True)
    return _Codec(encode_fields, All(read, build(kind, fields), ruled(_checked)))


def _checked(value: T) -> T:
    check(value)
    return value
