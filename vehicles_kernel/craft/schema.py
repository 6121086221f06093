"""Validators built from the rules' own dataclasses, so that a field is described once."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import MISSING
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from voluptuous import All, Invalid, Optional, Required, Schema

from ..entries import Entry, entries
from ..errors import RulesError
from ..notation import Expression, parse
from ..words import Word, pick, plain, quoted, whole

LONGEST_NAME = 80
LONGEST_DESCRIPTION = 500

Validator = Callable[[Any], Any]

_TRUTH = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)


def ruled(read: Validator) -> Validator:
    """Let voluptuous add the place to an error that the rules raise."""

    def validate(value: Any) -> Any:
        try:
            return read(value)
        except RulesError as error:
            raise Invalid(str(error)) from None

    return validate


def keyed(required: Mapping[str, Validator], optional: Mapping[str, Validator]) -> Validator:
    """A mapping with these keys, however they are spelled. An empty value is one left out."""
    known = [*required, *optional]

    def respell(mapping: Any) -> dict[str, Any]:
        if not isinstance(mapping, dict):
            raise Invalid(f"Expected keys and values here, such as “{known[0]}: …”.")
        spelled = {}
        for key, value in mapping.items():
            try:
                spelled[pick(key, known, "key")] = value
            except RulesError as error:
                raise Invalid(str(error), [key]) from None
        return {key: value for key, value in spelled.items() if value != ""}

    keys = {Required(key, f"“{key}” is missing."): read for key, read in required.items()}
    keys |= {Optional(key): read for key, read in optional.items()}
    validate: Validator = All(respell, Schema(keys))
    return validate


def each(read: Validator) -> Validator:
    """A list. One thing alone counts as a list of one."""
    validate: Validator = All(
        lambda value: value if isinstance(value, list) else [value], [read], _frozen
    )
    return validate


def _frozen(values: list[Any]) -> tuple[Any, ...]:
    return tuple(values)


@cache
def record(kind: type) -> Validator:
    """A dataclass, from its written fields. One with a `named` method may be given by name."""
    hints, written = get_type_hints(kind), entries(kind)
    required: dict[str, Validator] = {}
    optional: dict[str, Validator] = {}
    for key, (field, about) in written.items():
        (required if field.default is MISSING else optional)[key] = _field(
            key, hints[field.name], about
        )
    build = ruled(lambda given: kind(**{written[key][0].name: given[key] for key in given}))
    in_full: Validator = All(keyed(required, optional), build)
    if named := getattr(kind, "named", None):
        return lambda value: ruled(named)(value) if isinstance(value, str) else in_full(value)
    return in_full


def _field(key: str, hint: Any, about: Entry) -> Validator:
    if isinstance(hint, UnionType):
        (hint,) = set(get_args(hint)) - {NoneType}
    if get_origin(hint) is tuple:
        return each(_field(key, get_args(hint)[0], about))
    if hint is int:
        return _scalar(lambda text: whole(text, f"“{key}”", about.low, about.high))
    if hint is str:
        longest = LONGEST_DESCRIPTION if key == "description" else LONGEST_NAME
        return _scalar(lambda text: _text(text, key, longest))
    if hint is bool:
        return _scalar(_truth)
    if hint is Expression:
        return _scalar(parse)
    return _scalar(hint) if issubclass(hint, Word) else record(hint)


def _scalar(read: Callable[[str], Any]) -> Validator:
    def one_value(value: Any) -> Any:
        if not isinstance(value, str):
            raise RulesError("Expected one value here. Put text with brackets or colons in quotes.")
        return read(value)

    return ruled(one_value)


def _text(text: str, key: str, longest: int) -> str:
    if not 1 <= len(text := text.strip()) <= longest:
        raise RulesError(f"“{key}” must have from 1 to {longest} characters.")
    return text


def _truth(text: str) -> bool:
    if plain(text) not in _TRUTH:
        raise RulesError(f"Write true or false, not {quoted(text)}.")
    return _TRUTH[plain(text)]
