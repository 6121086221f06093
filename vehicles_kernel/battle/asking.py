"""An action asks for its own choices, so one function serves Python calls and the panel's form."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import Any, NamedTuple, TypeVar

from voluptuous import Invalid

from ..craft.schema import reader, truth
from ..entries import Field, entries
from ..errors import RulesError
from ..words import Word, as_list, key_words, pick, whole

T = TypeVar("T")


class Question(NamedTuple):
    """One choice that an action offers, and the answer that it has now."""

    name: str
    label: str
    answer: Any
    offers: Mapping[Any, str] | None = None  # each value and its label; None if it is typed
    leads: bool = False  # the questions after it are about its answer


class Ask:
    """Answers each question from what was given, or else with its default.

    A form is `forgiving`: an answer left over from before, and no longer on offer, is dropped.
    """

    def __init__(self, given: Mapping[str, object], *, forgiving: bool = False) -> None:
        self.given = given
        self.forgiving = forgiving
        self.questions: list[Question] = []
        self._faults: list[RulesError] = []

    def one(
        self,
        name: str,
        offers: Iterable[object],
        default: object = None,
        *,
        label: str = "",
        blank: str = "",
        also: Iterable[object] = (),
        leads: bool = False,
    ) -> str:
        """One of some names. `blank` labels picking none; the rules will refuse those in `also`."""
        labels = {str(e): str(e).capitalize() if isinstance(e, Word) else str(e) for e in offers}
        if blank:
            labels = {"": apart(blank, labels)} | labels
        answer = str(default) if default is not None else next(iter(labels), "")
        if (given := self.given.get(name)) is not None:
            if str(given) in labels:
                answer = str(given)
            elif not self.forgiving:
                answer = pick(given, filter(None, [*labels, *map(str, also)]), label or name)
        if not (labels or answer):
            raise RulesError(f"There is no {(label or name).lower()} to choose.")
        self.questions.append(Question(name, label or name, answer, labels, leads))
        return answer

    def among(self, name: str, offers: Mapping[int, str], default: int) -> int:
        """A number, usually one of these. The rules judge any other."""
        given = self.given.get(name)
        kept = given is not None and (not self.forgiving or given in offers)
        answer = whole(given, name.capitalize()) if kept else default
        self.questions.append(Question(name, name, answer, offers))
        return answer

    def number(self, name: str, default: int, low: int, high: int, label: str = "") -> int:
        """A whole number that is typed."""
        read = partial(whole, what=(label or name).capitalize(), low=low, high=high)
        return self.typed(name, default, read, label)

    def flag(self, name: str, default: bool = False, label: str = "") -> bool:
        """Yes or no."""
        answer = default if (given := self.given.get(name)) is None else truth(str(given))
        self.questions.append(Question(name, label or name, answer))
        return answer

    def typed(self, name: str, default: T, read: Callable[[Any], T], label: str = "") -> T:
        """Anything typed. A mistake waits for `close`, so that the form is still whole."""
        listed = type(default) is tuple
        shown = ", ".join(map(str, default)) if listed else str(default)  # type: ignore[call-overload]
        given = self.given.get(name, shown)
        self.questions.append(Question(name, label or name, str(given)))
        try:
            return default if given == shown else read(given)
        except (RulesError, Invalid) as error:
            self._faults.append(RulesError(getattr(error, "msg", str(error))))
            return default

    def record(
        self,
        value: T,
        keys: Iterable[str] = (),
        *,
        explained: bool = False,
        **offers: Iterable[object],
    ) -> T:
        """Ask for a dataclass's written fields, or for `keys`. `offers` limit a text to a list."""
        changes: dict[str, Any] = {}
        written = entries(type(value))
        for key in keys or written:
            field = written[key]
            now = getattr(value, field.name)
            label = field.about.meaning if explained and field.about else key_words(key)
            if field.hint is bool:
                changes[field.name] = self.flag(key, now, label)
            elif key in offers or isinstance(now, Enum):
                among = offers.get(key, field.hint)
                changes[field.name] = field.hint(self.one(key, among, now, label=label))
            else:
                changes[field.name] = self.typed(key, now, partial(_written, field, now), label)
        return replace(value, **changes)  # type: ignore[type-var]

    def close(self) -> None:
        """Refuse a mistyped answer, or an answer to nothing that was asked."""
        if self._faults:
            raise self._faults[0]
        asked = [each.name for each in self.questions]
        for name in () if self.forgiving else self.given:
            if name not in asked:
                raise RulesError(f"Write “{pick(name, asked, 'choice')}”, not “{name}”.")


def apart(label: str, names: Iterable[object]) -> str:
    """One of our own labels, in brackets if a reader has given something the same name."""
    taken = {str(each).casefold() for each in names}
    while label.casefold() in taken:
        label = f"({label})"
    return label


def _written(field: Field, now: Any, typed: Any) -> Any:
    """Read a field as a craft file would. A list is typed with commas, and may name what it has."""
    if not field.listed:
        return reader(field)(typed)
    items = typed.split(",") if isinstance(typed, str) else as_list(typed)
    held = {str(each).casefold(): each for each in now}
    names = [name for each in items if (name := str(each).strip())]
    fresh = iter(reader(field)([name for name in names if name.casefold() not in held]))
    return tuple(dict.fromkeys(held.get(name.casefold()) or next(fresh) for name in names))
