"""A form for one record of a draft, made from the record's entries."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, Protocol

import ipywidgets as widgets

from ...craft import edits
from ...craft.draft import Path, number_or_text
from ...craft.schema import NAMED
from ...craft.writing import Data, in_full, written
from ...entries import Field, entries
from ...figures.formats import label, noun
from ...words import Word, capital, plain
from ..pool import Pool

NONE, OWN = "None", "Your own…"


class Edit(Protocol):
    """Applies one of `edits` to the draft."""

    def __call__(self, edit: Callable[..., Path], /, *given: Any, run: object = None) -> None: ...


class Form:
    """Controls for the record at `path`, with the records inside it spelled out in turn."""

    def __init__(self, pool: Pool, edit: Edit, data: Data, path: Path, fault_at: Path) -> None:
        self.pool, self.edit, self.data, self.path, self.fault_at = pool, edit, data, path, fault_at

    def record(self, kind: type, path: Path, skip: Collection[str] = ()) -> Iterator[Any]:
        """A control for each field. Boxes to tick stand together, and records come last."""
        given = edits.at(self.data, path)
        fields = [field for key, field in entries(kind).items() if key not in skip]
        for field in sorted(fields, key=lambda field: (field.nested, field.holds is bool)):
            value = given.get(field.key, None if field.required else written(field.default))
            here = (*path, field.key)
            if not field.nested:
                yield self._plain(field, here, value)
            elif field.listed:
                yield from self._records(field, here, value)
            else:
                yield from self._nested(field, here, value, label(field.key))

    def _control(
        self, kind: Any, field: Field, path: Path, changed: Any, *classes: str, **traits: Any
    ) -> Any:
        marks = (*classes, *(["vk-faulty"] if path == self.fault_at else []))
        meaning = field.about.meaning if field.about else ""
        traits = {"description": label(field.key), "tooltip": _unprefixed(meaning)} | traits
        key = (path[len(self.path) :], traits["description"])
        return self.pool.control(kind, key, changed, _dom_classes=marks, **traits)

    def _plain(self, field: Field, path: Path, value: Any) -> Any:
        control = partial(self._control, field=field, path=path)

        def put(new: Any, run: object = None) -> None:
            left_out = new in ("", None) or new == written(field.default)
            self.edit(edits.put, path, None if left_out else new, run=run)

        if issubclass(field.holds, Word):
            words = [word.value for word in field.holds]
            if field.listed:
                return control(widgets.Dropdown, **_several(words, value or [], put))
            options = {NONE: None} if field.default is None else {}
            return control(widgets.Dropdown, **_one(options | {w: w for w in words}, value, put))
        if field.holds is bool:
            return control(widgets.Checkbox, changed=put, value=value is True, indent=False)
        if field.holds is int and isinstance(value, int) and field.default is not None:
            return control(widgets.IntText, changed=put, value=value)
        if field.listed:
            return control(
                widgets.Textarea,
                changed=lambda text: put([x for x in text.splitlines() if x.strip()], path),
                value="\n".join(map(str, value or [])),
                placeholder="One to a line",
                rows=2,
            )

        def typed(text: str) -> None:
            put(number_or_text(text) if field.holds is int else text, path)

        text = "" if value is None else str(value)
        if field.key == "description":
            return self._control(
                widgets.Textarea, field, path, typed, "vk-wide", value=text, rows=2
            )
        wide = ["vk-name-box"] if field.key == "name" else []
        return self._control(widgets.Text, field, path, typed, *wide, value=text)

    def _nested(self, field: Field, path: Path, value: Any, title: str) -> Iterator[Any]:
        """A choice of none, one by name or the reader's own, and then the fields of their own."""
        kind, own = field.holds, isinstance(value, dict)
        named = NAMED.get(kind, {})

        def choose(picked: str | None) -> None:
            if picked != OWN:
                self.edit(edits.put, path, picked)
            elif value in named:
                self.edit(edits.put, path, in_full(named[value]))
            else:
                self.edit(edits.put, path, edits.starter(self.data, kind, noun(field.key)))

        if named:
            options = {name: name for name in named} | {OWN: OWN}
            traits = _one(options, OWN if own else value, choose)
            yield self._control(
                widgets.Dropdown, field, path, traits.pop("changed"), "vk-group",
                description=title, **traits,
            )  # fmt: skip
        elif not field.listed:
            yield self._control(
                widgets.Checkbox, field, path, lambda on: choose(OWN if on else None), "vk-group",
                value=own, indent=False,
            )  # fmt: skip
        if own:
            yield from self.record(kind, path)

    def _records(self, field: Field, path: Path, values: list[Any]) -> Iterator[Any]:
        one, key = noun(field.key), path[len(self.path) :]
        for n, value in enumerate(values):
            title = f"{label(one)} {n + 1}"
            if field.holds not in NAMED:
                yield self.pool.heading(title)
            yield from self._nested(field, (*path, n), value, title)
            remove = partial(self.edit, edits.remove, (*path, n))
            yield self.pool.button(f"Remove {title.lower()}", remove, (key, n), "vk-first")

        def add() -> None:
            new = next(iter(NAMED.get(field.holds, ())), None)
            self.edit(edits.add, path, new or edits.starter(self.data, field.holds, one))

        yield self.pool.button(f"Add {one}", add, key, *([] if values else ["vk-first"]))


def _unprefixed(meaning: str) -> str:
    """A meaning such as `Armor: its armor class`, without the kind that the form has chosen."""
    kind, colon, rest = meaning.partition(": ")
    return capital(rest) if colon and " " not in kind else meaning


def _one(options: dict[str, Any], value: Any, put: Callable[[Any], None]) -> dict[str, Any]:
    """The traits of a dropdown for one word. A word that is not among them is shown as typed."""
    labels = {capital(text): word for text, word in options.items()}
    now = next((text for text, word in labels.items() if plain(word) == plain(value)), None)
    if now is None:
        labels = {(now := "Choose…" if value is None else f"“{value}”"): value} | labels
    return {"changed": lambda text: put(labels[text]), "options": tuple(labels), "value": now}


def _several(words: list[str], chosen: list[Any], put: Callable[[Any], None]) -> dict[str, Any]:
    """The traits of a dropdown that shows a list of words, and offers to add or drop each."""
    lists = {", ".join(map(str, chosen)).capitalize() or NONE: chosen}
    lists |= {f"Remove {word}": [each for each in chosen if each != word] for word in chosen}
    lists |= {f"Add {word}": [*chosen, word] for word in words if word not in chosen}
    options = tuple(lists)
    return {"changed": lambda text: put(lists[text]), "options": options, "value": options[0]}
