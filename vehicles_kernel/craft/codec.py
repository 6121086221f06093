"""Turns the rules' frozen values into plain JSON data and back, the state of play included.

A value may be built from int, str, bool, None, enums, dice expressions, dataclasses, named tuples,
tuples and unions of these. A field at its default is left out, and one left out takes its default.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType
from typing import Any, NamedTuple, TypeVar, get_args, get_origin, overload

from voluptuous import All, Invalid, Schema

from ..entries import Field, alternatives, fields_of
from ..errors import RulesError
from ..notation import Expression, parse
from ..words import Word, pick, whole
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


def encode(value: object, hint: Any = None) -> Any:
    """Data for `json.dumps`, not to be altered. A union or a plain tuple needs its hint."""
    return _codec(hint or type(value)).encode(value)


@overload
def decode(data: object, hint: type[T]) -> T: ...
@overload
def decode(data: object, hint: Any) -> Any: ...
def decode(data: object, hint: Any) -> Any:
    """The value that `encode` was given, or an error if the data could not have come from play."""
    try:
        return _codec(hint).decode(data)
    except Invalid as error:
        place = f"At {trail(error.path)}: " if error.path else ""
        raise RulesError(place + error.msg) from None


def _codec(hint: Any, field: Field | None = None) -> _Codec:
    """`field` is the written field that the value stands in, if any, for its limits."""
    if alternatives(hint) != (hint,):
        return _union(hint, field)
    if get_origin(hint) is tuple:
        return _tuple(get_args(hint), field)
    if hint is not Expression and (is_dataclass(hint) or hasattr(hint, "_fields")):
        return _record(hint)
    if hint in (int, bool):
        return _Codec(hint, scalar(hint, field) if field else _state(hint))
    if hint in (str, Expression) or issubclass(hint, Word):
        return _Codec(str, scalar(hint, field) if field else _state(hint))
    if issubclass(hint, Enum):
        return _Codec(lambda member: member.name, _state(hint))
    raise TypeError(f"{hint} cannot be saved.")


def _state(hint: Any) -> Validator:
    """A single value in the state of play. No person types these, so the type must be exact."""
    stored = hint if hint in (int, bool) else str

    def validate(value: Any) -> Any:
        if type(value) is not stored:
            wanted = {int: "a whole number", bool: "true or false", str: "text"}[stored]
            raise RulesError(f"Expected {wanted} here.")
        if hint is int:
            return whole(value, "A number", -LARGEST_NUMBER, LARGEST_NUMBER)
        if hint is bool:
            return value
        if len(printable(value)) > LONGEST_TEXT:
            raise RulesError(f"A text can have at most {LONGEST_TEXT:,} characters.")
        if hint is Expression:
            return parse(value)
        if hint is str or issubclass(hint, Word):
            return hint(value)
        return hint[pick(value, hint.__members__, hint.__name__.lower())]

    return ruled(validate)


def _tuple(hints: tuple[Any, ...], field: Field | None) -> _Codec:
    if hints[-1] is ...:
        one = _codec(hints[0], field)
        most = LONGEST_LIST if field else MOST_ITEMS
        return _Codec(lambda values: [one.encode(each) for each in values], each(one.decode, most))
    codecs = [_codec(hint, field) for hint in hints]
    by_index = Schema({index: codec.decode for index, codec in enumerate(codecs)})

    def decode_each(values: Any) -> tuple[Any, ...]:
        if not isinstance(values, list) or len(values) != len(codecs):
            raise Invalid(f"Expected a list of {len(codecs)} here.")
        return tuple(by_index(dict(enumerate(values))).values())

    return _Codec(
        lambda values: [codec.encode(value) for codec, value in zip(codecs, values, strict=True)],
        decode_each,
    )


def _union(hint: Any, field: Field | None) -> _Codec:
    """Where there is a choice of types, the data says which: `{"vessel": {...}}`."""
    kinds = {kind.__name__.lower(): kind for kind in alternatives(hint)}
    codecs = {name: _codec(kind, field) for name, kind in kinds.items()}
    named = keyed({}, {name: codec.decode for name, codec in codecs.items()}, blanks=True)

    def encode_one(value: Any) -> Any:
        if (name := type(value).__name__.lower()) not in kinds:
            name = next(
                n for n, kind in kinds.items() if isinstance(value, get_origin(kind) or kind)
            )
        return {name: codecs[name].encode(value)}

    def decode_one(data: Any) -> Any:
        if not isinstance(data, dict) or len(data) != 1:
            raise Invalid(f"Expected one of {' or '.join(kinds)} here.")
        (value,) = named(data).values()
        return value

    some = _Codec(encode_one, decode_one) if len(codecs) > 1 else next(iter(codecs.values()))
    if NoneType not in get_args(hint):
        return some
    return _Codec(
        lambda value: None if value is None else some.encode(value),
        lambda data: None if data is None else some.decode(data),
    )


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
