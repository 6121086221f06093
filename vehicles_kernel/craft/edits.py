"""The changes that the shipyard makes to a draft's data. Each returns the path of what it made."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any

from ..entries import entries
from ..errors import RulesError
from ..vehicles import Component, Kind, Section
from ..vehicles.component import FIELDS_OF, Mount, Side
from ..vehicles.layout import MOST_SHARING
from .draft import Path
from .schema import LONGEST_LIST, foreign, unique
from .writing import Data

# What a new part starts with, so that it can be played at once.
_STARTERS = {
    "kind": "cargo",
    "ac": 15,
    "weapon": "ballista",
    "locomotion": "rigging",
    "speed": 30,
    "gas": "hot air",
    "damage": "2d6",
    "bonus": 5,
    "type": "fire",
    "maneuverability": "average",
}


def at(data: Data, path: Path) -> Any:
    """What stands at a path."""
    return reduce(getitem, path, data)


def parts(data: Data, group: Path) -> list[Path]:
    """The path of each record in a list or a section, with those that share a slot one by one."""
    paths: list[Path] = []
    for n, row in enumerate(at(data, group[:-1]).get(group[-1], ())):
        if isinstance(row, dict) and "shared" in row:
            paths += [(*group, n, "shared", m) for m in range(len(row["shared"]))]
        else:
            paths.append((*group, n))
    return paths


def row_of(path: Path) -> Path:
    """The slot that a component shares, or else the part itself."""
    return path[:-2] if path[-2:-1] == ("shared",) else path


def starter(data: Data, kind: type, noun: str) -> Data:
    """A new record with all that it needs."""
    made: Data = {}
    for key, field in entries(kind).items():
        if key == "name":
            made[key] = unused(data, f"New {noun}")
        elif key in _STARTERS and (field.required or kind is not Component):
            made[key] = _STARTERS[key]
    return made


def unused(data: Data, name: str) -> str:
    """The name, with a number after it if something in the craft has it already."""
    return unique(name, _names(data))


def _names(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        yield data.get("name", "")
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _names(each)


def put(data: Data, path: Path, value: Any) -> Path:
    """Set one field, or with None leave it out."""
    holder, key = at(data, path[:-1]), path[-1]
    if value is not None:
        holder[key] = value
    elif isinstance(holder, dict):
        holder.pop(key, None)
    if path[0] != "sections" or key not in ("kind", "mount", "core"):
        return path
    _refit(holder, path[1])
    return (*_cores_last(data, path[:-1]), key)


def hidden(component: Data, section: str) -> set[str]:
    """The keys that have no meaning for a component as it stands."""
    keys = set(foreign(Component, component.get("kind")))
    if section != Section.CENTER or component.get("mount", Mount.FIXED) != Mount.FIXED:
        keys.add("facing")
    return keys


def _refit(component: Data, section: str) -> None:
    """Drop what a component can no longer have, and supply what it now needs."""
    idle = hidden(component, section)
    for key in idle:
        component.pop(key, None)
    if "facing" not in idle:
        component.setdefault("facing", Side.LEFT.value)
    for key in FIELDS_OF.get(component.get("kind", Kind.CARGO), ()):
        if key in _STARTERS:
            component.setdefault(key, _STARTERS[key])


def _cores_last(data: Data, path: Path) -> Path:
    part = at(data, path)
    at(data, path[:2]).sort(key=lambda row: row.get("core") is True)
    return next(each for each in parts(data, path[:2]) if at(data, each) is part)


def add(data: Data, group: Path, part: Any, after: int = LONGEST_LIST) -> Path:
    """Put a part in a list or a section."""
    rows = at(data, group[:-1]).setdefault(group[-1], [])
    if len(rows) >= LONGEST_LIST:
        raise RulesError(f"A list can hold at most {LONGEST_LIST} things.")
    rows.insert(index := min(after + 1, len(rows)), part)
    return _cores_last(data, (*group, index)) if group[0] == "sections" else (*group, index)


def duplicate(data: Data, path: Path) -> Path:
    """Add a twin of a part, just after it."""
    twin, row = deepcopy(at(data, path)), row_of(path)
    twin["name"] = unused(data, str(twin.get("name", "")))
    return add(data, row[:-1], twin, row[-1])


def share(data: Data, path: Path) -> Path:
    """Put a new small component in a component's slot."""
    row = row_of(path)
    sharing = at(data, row).get("shared") or [at(data, row)]
    if len(sharing) >= MOST_SHARING:
        raise RulesError(f"At most {MOST_SHARING} components can share a slot.")
    at(data, row[:-1])[row[-1]] = {"shared": [*sharing, starter(data, Component, "component")]}
    return (*row, "shared", len(sharing))


def remove(data: Data, path: Path) -> Path:
    """Take a part out. One that is left alone in a shared slot has it to itself."""
    holder, row = at(data, path[:-1]), row_of(path)
    del holder[path[-1]]
    if row != path and len(holder) <= 1:
        at(data, row[:-1])[row[-1] : row[-1] + 1] = holder
    return row


def move(data: Data, path: Path, by: int) -> Path:
    """Move a part, with whatever shares its slot, up or down its list."""
    row = row_of(path)
    rows = at(data, row[:-1])
    to = min(max(row[-1] + by, 0), len(rows) - 1)
    rows.insert(to, rows.pop(row[-1]))
    moved = (*row[:-1], to, *path[len(row) :])
    return _cores_last(data, moved) if path[0] == "sections" else moved
