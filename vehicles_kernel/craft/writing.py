"""Writes a craft as the tidy YAML that a person would."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import is_dataclass
from itertools import groupby
from typing import Any

import yaml

from ..entries import entries
from ..errors import RulesError
from ..notation import Expression
from ..vehicles import Component, Section, Vehicle
from ..words import DASHES
from .reading import Craft, System

Data = dict[str, Any]

_LONGEST_LINE = 100


def write(craft: Craft) -> str:
    """A craft's file. It describes the craft as built, so any damage is left out."""
    return dump(to_data(craft))


def to_data(craft: Craft) -> Data:
    """The dicts and lists of a craft's file."""
    system = System.of(craft)
    data = {"name": craft.name, "system": system.value} | in_full(craft)
    if isinstance(craft, Vehicle):
        data["sections"] = {
            section.value: [_row(row) for row in rows(craft.section(section))]
            for section in Section
        }
    return data


def rows(section: tuple[Component, ...]) -> list[tuple[Component, ...]]:
    """A section's components, with those that share a slot together."""
    return [tuple(row) for _, row in groupby(section, lambda component: component.slot)]


def _row(row: tuple[Component, ...]) -> Data:
    return in_full(row[0]) if len(row) == 1 else {"shared": [in_full(each) for each in row]}


def in_full(record: Any) -> Data:
    """A record's written fields, apart from those at their defaults."""
    return {
        key: written(value)
        for key, field in entries(type(record)).items()
        if (value := getattr(record, field.name)) != field.default
    }


def written(value: Any) -> Any:
    """Any value of a written field, as a file gives it."""
    if is_dataclass(value):
        with suppress(RulesError):
            if hasattr(value, "named") and value.named(str(value)) == value:
                return str(value)
        return in_full(value)
    if isinstance(value, Expression):
        return str(value).translate(DASHES)
    if isinstance(value, tuple):
        return [written(each) for each in value]
    return str(value) if isinstance(value, str) else value


def dump(data: Data) -> str:
    """YAML with one line for each short record."""
    root = _node(data)
    root.flow_style = False  # type: ignore[attr-defined]
    text: str = yaml.serialize(root, Dumper=_Indenter, allow_unicode=True, width=1 << 30)
    return text


class _Indenter(yaml.SafeDumper):
    """Indents a list under its key."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _node(value: Any) -> yaml.Node:
    if isinstance(value, dict):
        pairs = [(_node(key), _node(each)) for key, each in value.items()]
        nested = any(isinstance(each, dict) or _has_records(each) for each in value.values())
        short = not nested and len(str(value).replace("'", "")) <= _LONGEST_LINE
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=short)
    if isinstance(value, list):
        nodes = [_node(each) for each in value]
        return yaml.SequenceNode("tag:yaml.org,2002:seq", nodes, flow_style=not _has_records(value))
    escaped = isinstance(value, str) and "\n" in value
    return yaml.representer.SafeRepresenter('"' if escaped else None).represent_data(value)


def _has_records(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)
