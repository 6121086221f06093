"""YAML text in; nested dicts, lists and strings out, with the line each came from."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any

import yaml

from ..errors import RulesError
from ..words import plain, quoted

LARGEST_FILE = 50_000
DEEPEST = 12
MOST_VALUES = 5_000

Place = tuple[Hashable, ...]


class _Composer(yaml.BaseLoader):
    """Leaves every value as the text that was typed, and stops at endless nesting."""

    depth = 0

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        self.depth += 1
        if self.depth > DEEPEST:
            raise RulesError(f"A craft file can be nested at most {DEEPEST} levels deep.")
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node


class Document:
    """A parsed file. Keys are in their plain form: `Hit_Points` is `hit points`."""

    def __init__(self, text: str | bytes) -> None:
        if len(text) > LARGEST_FILE:
            raise RulesError(f"A craft file can be at most {LARGEST_FILE // 1000} kB.")
        self._lines: dict[Place, int] = {}
        try:
            root = yaml.compose(text, _Composer)
        except yaml.MarkedYAMLError as error:
            line = f"Line {error.problem_mark.line + 1}: " if error.problem_mark else ""
            raise RulesError(f"{line}This is not valid YAML: {error.problem}.") from None
        except yaml.YAMLError:
            raise RulesError("This is not a text file in UTF-8.") from None
        self.data = self._plain(root, ()) if root else {}

    def _plain(self, node: yaml.Node, place: Place) -> Any:
        self._lines.setdefault(place, node.start_mark.line + 1)
        # An alias can repeat a part without end, so the limits are counted here as well.
        if len(self._lines) > MOST_VALUES or len(place) > DEEPEST:
            raise RulesError(f"A craft file can hold at most {MOST_VALUES:,} values.")
        if isinstance(node, yaml.ScalarNode):
            return node.value
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(each, (*place, n)) for n, each in enumerate(node.value)]
        mapping = {}
        for key_node, value in node.value:
            line = key_node.start_mark.line + 1
            if not isinstance(key_node, yaml.ScalarNode):
                raise RulesError(f"Line {line}: A key must be a word.")
            if (key := plain(key_node.value)) in mapping:
                first = self._lines[*place, key]
                raise RulesError(
                    f"Line {line}: {quoted(key_node.value)} is repeated from line {first}."
                )
            self._lines[*place, key] = line
            mapping[key] = self._plain(value, (*place, key))
        return mapping

    def locate(self, path: Sequence[Hashable]) -> str:
        """`Line 12 (sections › front › 2)`, for the nearest part of the path that exists."""
        place = tuple(part if isinstance(part, int) else plain(part) for part in path)
        while place and place not in self._lines:
            place = place[:-1]
        trail = " › ".join(str(part + 1 if isinstance(part, int) else part) for part in place)
        return f"Line {self._lines[place]} ({trail}): " if place else ""
