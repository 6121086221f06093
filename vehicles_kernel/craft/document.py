"""YAML text in; nested dicts, lists and strings out, with the line each came from."""

from __future__ import annotations

import re
from collections.abc import Hashable, Sequence
from typing import Any

import yaml

from ..errors import RulesError
from ..words import plain, quoted

LARGEST_FILE = 50_000
DEEPEST = 12
MOST_VALUES = 5_000

Place = tuple[Hashable, ...]

_QUOTE_IT = "If it is part of a name, put the whole name in quotes."
_HARMLESS_TAGS = (None, "tag:yaml.org,2002:str")


def _at(mark: Any, cause: str) -> RulesError:
    return RulesError(f"Line {mark.line + 1}: {cause}")


class _Composer(yaml.BaseLoader):
    """Leaves every value as the text that was typed, and refuses what would drop some of it."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text, self.depth = text, 0

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        event: Any = self.peek_event()  # type: ignore[no-untyped-call]
        if self.depth >= DEEPEST:
            raise _at(event.start_mark, f"A craft file can be nested at most {DEEPEST} deep.")
        if getattr(event, "tag", None) not in _HARMLESS_TAGS:
            raise _at(event.start_mark, f"“!” starts a YAML tag, and craft have none. {_QUOTE_IT}")
        if isinstance(event, yaml.ScalarEvent):
            self._check_whole(event)
        self.depth += 1
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node

    def _check_whole(self, event: Any) -> None:
        if event.anchor and f"*{event.anchor}" not in self.text:
            raise _at(event.start_mark, f"“&” starts a YAML anchor that nothing uses. {_QUOTE_IT}")
        after = self.text[event.end_mark.index :][:8]
        if not event.style and re.match(r" +#\d", after):
            raise _at(event.start_mark, f"“#” starts a comment; put a space after it. {_QUOTE_IT}")


def decoded(file: str | bytes) -> str:
    """A file's text, without its byte-order mark."""
    if not isinstance(file, str | bytes):
        raise RulesError("Give what is in the file, or give its path to “load”.")
    if len(file if isinstance(file, bytes) else file.encode(errors="replace")) > LARGEST_FILE:
        raise RulesError(f"A craft file can be at most {LARGEST_FILE // 1000} kB.")
    try:
        text: str = yaml.reader.Reader(file).buffer
    except yaml.YAMLError:
        raise RulesError("This is not plain text. Save the file as text in UTF-8.") from None
    return text.removeprefix("\ufeff").removesuffix("\0")


def _cleaned(text: str) -> str:
    """Without what editors, web pages and chats leave: tabs, no-break spaces and code fences."""
    lines = re.split(r"\r\n?|\n", text.replace("\xa0", " "))
    for number, line in enumerate(lines, 1):
        if re.match(r" *\t(?=\s*[^\s#])", line):
            raise RulesError(f"Line {number}: Indent with spaces. YAML does not allow tabs.")
    return re.sub(r"(?m)^```\w* *$", "", "\n".join(lines).replace("\t", " "))


def _root(text: str) -> yaml.Node | None:
    try:
        roots = [root for root in yaml.compose_all(text, _Composer) if root.value]
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket or quote is noticed lines later, so name where it opened too.
        mark, opened = error.problem_mark, error.context_mark
        since = opened and mark and opened.line != mark.line and "block" not in str(error.context)
        start = f", in what starts on line {opened.line + 1}" if opened and since else ""
        raise _at(
            mark,
            f"This is not valid YAML ({error.problem}{start}). Check the indents and brackets, "
            "and put text that has a colon or starts with a symbol in quotes.",
        ) from None
    except (ValueError, OverflowError) as error:
        if isinstance(error, RulesError):
            raise
        raise RulesError("A backslash in double quotes names no character. Double it.") from None
    if len(roots) > 1:
        raise _at(roots[1].start_mark, "A second craft starts here. Give each its own file.")
    return roots[0] if roots else None


class Document:
    """A parsed file. Keys are in their plain form: `Hit_Points` is `hit points`."""

    def __init__(self, file: str | bytes) -> None:
        self._lines: dict[Place, int] = {}
        self._values = 0
        root = _root(_cleaned(decoded(file)))
        self.data = self._plain(root, ()) if root else {}

    def _plain(self, node: yaml.Node, place: Place, depth: int = 0) -> Any:
        self._lines.setdefault(place, node.start_mark.line + 1)
        self._values += 1
        # An alias can repeat a part without end, so the limits are counted here as well.
        if self._values > MOST_VALUES or depth > DEEPEST:
            raise RulesError(
                f"A craft file can hold at most {MOST_VALUES:,} values, nested {DEEPEST} deep."
            )
        if isinstance(node, yaml.ScalarNode):
            return node.value
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(each, (*place, n), depth + 1) for n, each in enumerate(node.value)]
        mapping: dict[str, Any] = {}
        for key_node, value in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                raise _at(key_node.start_mark, "A key must be a word.")
            if (key := plain(key_node.value)) in mapping:
                first = self._lines[*place, key]
                raise _at(
                    key_node.start_mark, f"{quoted(key_node.value)} is repeated from line {first}."
                )
            self._lines[*place, key] = key_node.start_mark.line + 1
            mapping[key] = self._plain(value, (*place, key), depth + 1)
        if isinstance(mapping.get("<<"), dict):  # YAML's way to say “like that one, except”
            return mapping.pop("<<") | mapping
        return mapping

    def locate(self, path: Sequence[Hashable]) -> str:
        """`Line 12 (sections › front › 2)`, for the nearest part of the path that exists."""
        place = tuple(part if isinstance(part, int) else plain(part) for part in path)
        while place and place not in self._lines:
            place = place[:-1]
        return f"Line {self._lines[place]} ({trail(place)}): " if place else ""


def trail(path: Sequence[Hashable]) -> str:
    """`sections › front › 2`, counting from one as people do."""
    return " › ".join(str(part + 1) if isinstance(part, int) else str(part)[:40] for part in path)
