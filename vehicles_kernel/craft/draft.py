"""A craft file in the making, which may not yet describe a craft that could be played."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from voluptuous import Invalid

from ..entries import Field, entries
from ..errors import RulesError
from ..vehicles import Component, Section, Vehicle
from ..words import as_list
from .document import Document
from .reading import Craft, System, from_data, system_of
from .schema import NAMED, Validator, each, keyed, reader
from .writing import Data, dump, to_data, written

Path = tuple[Any, ...]


class Draft(NamedTuple):
    """A file's text, and as much as can be made of it."""

    text: str
    data: Data | None = None  # None if it is too broken for a form to show
    craft: Craft | None = None
    fault: str = ""
    fault_at: Path = ()

    @staticmethod
    def of_text(text: str) -> Draft:
        """A draft of whatever was typed."""
        text = text.encode(errors="replace").decode()  # a text box can hold half an emoji
        try:
            document = Document(text)
        except RulesError as error:
            return Draft(text, fault=str(error))
        try:
            craft = from_data(document.data)
        except Invalid as error:
            with suppress(Invalid):
                return Draft.of_data(_shaped(document.data))._replace(text=text)
            return Draft(text, fault=document.locate(error.path) + error.msg)
        return Draft(text, _shaped(to_data(craft)), craft)

    @staticmethod
    def of_craft(craft: Craft) -> Draft:
        """A draft of a finished craft."""
        data = to_data(craft)
        return Draft(dump(data), _shaped(data), craft)

    @staticmethod
    def of_data(data: Data) -> Draft:
        """A draft of what the forms hold."""
        try:
            return Draft(dump(data), data, from_data(data))
        except Invalid as error:
            path = tuple(getattr(part, "schema", part) for part in error.path)  # a missing key
            return Draft(dump(data), data, None, error.msg, path)


def _shaped(data: Any) -> Data:
    """The data with every key in its one spelling and every list and record where it belongs."""
    system = system_of(data)
    shaped = _record(system.kind, data)
    if system is System.VEHICLE:
        given = shaped.get("sections", {})
        shaped["sections"] = {part.value: list(given.get(part, ())) for part in Section}
    return shaped


def _row(row: Any) -> Data:
    if isinstance(row, dict) and list(row) == ["shared"] and row["shared"]:
        return {"shared": [_record(Component, part) for part in as_list(row["shared"])]}
    return _record(Component, row)


def _record(kind: type, data: Any) -> Data:
    shaped: Data = _shape(kind)(data)
    for key, field in entries(kind).items():
        if field.listed and not field.required and field.default:  # such as the stock pilot
            shaped.setdefault(key, written(field.default))
    return shaped


@cache
def _shape(kind: type) -> Validator:
    shapes = {key: _field(field) for key, field in entries(kind).items()}
    if kind in (system.kind for system in System):
        shapes["system"] = lambda typed: System(typed).value
    if kind is Vehicle:
        shapes["sections"] = keyed({}, dict.fromkeys((part.value for part in Section), each(_row)))
    return keyed({}, shapes)


def _field(field: Field) -> Validator:
    def one(value: Any) -> Any:
        if field.nested and not (isinstance(value, str) and field.holds in NAMED):
            return _record(field.holds, value)
        if isinstance(value, list | dict):
            raise Invalid("Expected one value here.")
        return number_or_text(value) if field.holds is int else value

    def shape(value: Any) -> Any:
        with suppress(Invalid):
            if not field.nested:
                return written(reader(field)(value))
        return [one(part) for part in as_list(value)] if field.listed else one(value)

    return shape


def number_or_text(typed: str) -> int | str:
    """What was typed for a number: the number, however wrong, or else the text."""
    return int(typed) if re.fullmatch("-?[0-9]{1,9}", typed) else typed
