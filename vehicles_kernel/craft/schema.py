"""Validators built from the rules' own dataclasses, so that a field is described once."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import count
from types import NoneType
from typing import Any, get_args
from unicodedata import normalize

from voluptuous import All, Invalid, Optional, Required, Schema

from ..entries import Field, entries
from ..errors import RulesError
from ..notation import Expression, parse
from ..vehicles.component import FIELDS_OF, Component
from ..vehicles.weapon import WEAPONS, Weapon
from ..vessels.arms import PERSONAL_WEAPONS, PersonalWeapon
from ..words import as_list, listed, pick, plain, quoted, whole

LONGEST_NAME = 80
LONGEST_DESCRIPTION = 500
LONGEST_LIST = 40

# The records that a file may give by name alone.
NAMED: dict[type, Mapping[str, Any]] = {Weapon: WEAPONS, PersonalWeapon: PERSONAL_WEAPONS}

Validator = Callable[[Any], Any]

_TRUTH = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)
_NOTHING = ("null", "~")
_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def ruled(read: Validator) -> Validator:
    """Let voluptuous add the place to an error that the rules raise."""

    def validate(value: Any) -> Any:
        try:
            return read(value)
        except RulesError as error:
            raise Invalid(str(error)) from None

    return validate


def keyed(
    required: Mapping[str, Validator], optional: Mapping[str, Validator], *, blanks: bool = False
) -> Validator:
    """A mapping with these keys, however spelled. Unless `blanks`, an empty value is left out."""
    known = [*required, *optional]
    spellings = {plain(key): key for key in known} | {key: key for key in known}

    def respell(mapping: Any) -> dict[str, Any]:
        if not isinstance(mapping, dict):
            raise Invalid(f"Expected keys and values here, such as “{known[0]}: …”.")
        spelled = {}
        for key, value in mapping.items():
            try:
                meant = spellings.get(key) or pick(key, known, "key")
            except RulesError as error:
                unspaced = " Put a space after the colon." if ":" in key else ""
                raise Invalid(f"{error}{unspaced}", [key]) from None
            if meant in spelled:
                raise Invalid(f"“{meant}” is repeated.", [key])
            spelled[meant] = value
        return {key: value for key, value in spelled.items() if blanks or value != ""}

    keys = {Required(key, f"“{key}” is missing."): read for key, read in required.items()}
    keys |= {Optional(key): read for key, read in optional.items()}
    validate: Validator = All(respell, Schema(keys))
    return validate


def each(read: Validator, most: int = LONGEST_LIST) -> Validator:
    """A list. One thing alone counts as a list of one."""
    read_all = Schema([read])

    def validate(value: Any) -> tuple[Any, ...]:
        values = as_list(value)
        if len(values) > most:
            raise Invalid(f"A list can hold at most {most:,} things.")
        return tuple(read_all(values))

    return validate


def foreign(kind: type, sort: object) -> dict[str, list[str]]:
    """The keys that a record of one `kind:` cannot have, each with the kinds that can."""
    owners: dict[str, list[str]] = {}
    for owner, keys in FIELDS_OF.items() if kind is Component else ():
        for key in keys:
            owners.setdefault(key, []).append(owner)
    return {key: kinds for key, kinds in owners.items() if sort not in kinds}


def build(kind: type, fields: Mapping[str, Field]) -> Validator:
    """Make a record from its checked values, refusing those that belong to another kind."""

    def validate(given: dict[str, Any]) -> Any:
        sort = given.get("kind")
        for key, owners in foreign(kind, sort).items():
            if key in given and given[key] != fields[key].default:
                raise Invalid(
                    f"{given['name']} is of kind {sort}, and “{key}” is only for kind "
                    f"{listed(owners, 'or')}.",
                    [key],
                )
        return kind(**{fields[key].name: value for key, value in given.items()})

    return ruled(validate)


@cache
def record(kind: type) -> Validator:
    """A dataclass, from its written fields. One with a `named` method may be given by name."""
    written = entries(kind)
    required = {key: reader(field) for key, field in written.items() if field.required}
    optional = {key: reader(field) for key, field in written.items() if not field.required}
    in_full: Validator = All(keyed(required, optional), build(kind, written))
    if named := getattr(kind, "named", None):
        return lambda value: ruled(named)(value) if isinstance(value, str) else in_full(value)
    return in_full


def reader(field: Field) -> Validator:
    """Reads one written field."""
    one = record(field.holds) if field.nested else scalar(field.holds, field)
    read = each(one) if field.listed else one
    if field.required or (field.holds is str and not field.listed):
        return read
    nothing = None if NoneType in get_args(field.hint) else field.default
    words = field.listed and issubclass(field.holds, str) and field.holds is not str

    def validate(value: Any) -> Any:
        if value is None or (isinstance(value, str) and value.lower() in _NOTHING):
            return nothing
        # Game words have no commas, so “fire, cold” can only be a list.
        return read(re.split(", *", value) if words and isinstance(value, str) else value)

    return validate


def longest(field: Field) -> int:
    """How many characters a written text may have."""
    return LONGEST_DESCRIPTION if field.key == "description" else LONGEST_NAME


def scalar(hint: Any, field: Field) -> Validator:
    """One number, word, text, truth or roll, within the limits of a written field."""
    assert field.about
    key, low, high = f"“{field.key}”", field.about.low, field.about.high
    readers: dict[type, Validator] = {
        int: lambda text: whole(text, key, low, high),
        str: lambda text: _text(text, key, longest(field)),
        bool: truth,
        Expression: parse,
    }
    read = readers.get(hint, hint)

    def one_value(value: Any) -> Any:
        if not isinstance(value, str | int):
            raise RulesError("Expected one value here. Put text with brackets or colons in quotes.")
        return read(str(value))

    return ruled(one_value)


def unique(name: str, taken: Iterable[object]) -> str:
    """The name, with a number if it is already in use."""
    used = {plain(each) for each in taken}
    stem = name[: LONGEST_NAME - 4].strip()
    numbered = (f"{stem} {n}" if n > 1 else name for n in count(1))
    return next(each for each in numbered if plain(each) not in used)


def printable(text: str) -> str:
    """Text that can be shown and stored."""
    if _UNPRINTABLE.search(text):
        raise RulesError("This text has a control character in it. Type it again.")
    return normalize("NFC", text)  # an accent can be stored two ways, which look alike


def _text(text: str, key: str, most: int) -> str:
    text = printable("\n".join(re.sub("[\t\xa0]", " ", text).strip().splitlines()))
    if not 1 <= len(text) <= most:
        raise RulesError(f"{key} must have from 1 to {most} characters.")
    return text


def truth(text: str) -> bool:
    """Yes or no, however it is written."""
    if text.strip().lower() not in _TRUTH:
        raise RulesError(f"Write true or false, not {quoted(text)}.")
    return _TRUTH[text.strip().lower()]
