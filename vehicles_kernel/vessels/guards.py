"""Takes values as people write them in Python, and refuses those that make no sense."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import is_dataclass
from functools import cache, wraps
from inspect import signature
from types import NoneType
from typing import Any, ParamSpec, TypeVar, get_args

from ..dice import Dice
from ..entries import Field, fields_of
from ..errors import RulesError
from ..grid import Square
from ..notation import Expression, parse
from ..steps import Outcome
from ..words import Word, quoted, whole

P = ParamSpec("P")
T = TypeVar("T")

_ENDLESS = (-(10**15), 10**15)  # the limits of a number in the state of play


def settle(record: Any) -> None:
    """Give each field of a new record its own type, so that `size="Huge"` is `Size.HUGE`."""
    for name, default, read in _readers(record.__class__):
        value = getattr(record, name)
        if value is not default and (meant := read(value)) is not value:
            object.__setattr__(record, name, meant)


@cache
def _readers(kind: Any) -> list[tuple[str, object, Callable[[Any], Any]]]:
    return [(field.name, field.default, _reader(field)) for field in fields_of(kind)]


def _reader(field: Field) -> Callable[[Any], Any]:
    """Every change of state makes a new record, so a sound value is passed at a glance."""
    kind, what, optional = field.holds, f"“{field.key}”", NoneType in get_args(field.hint)
    low, high = (field.about.low, field.about.high) if field.about else _ENDLESS

    def one(value: Any) -> Any:
        if type(value) is kind and (kind is not int or low <= value <= high):
            return value
        if value is None and optional:
            return None
        return whole(value, what, low, high) if kind is int else _convert(value, kind, what)

    def many(values: Any) -> Any:
        if type(values) is tuple and {kind}.issuperset(map(type, values)):
            return values
        return tuple(map(one, several(values)))

    return many if field.listed else one


def _convert(value: Any, kind: Any, what: str) -> Any:
    if kind is Expression:
        return parse(value)
    if kind is Square:
        return as_square(value)
    if issubclass(kind, Word):
        return kind(value)
    if kind is bool and value in (0, 1):
        return bool(value)
    if isinstance(value, str) and kind is str:
        return str(value)
    if isinstance(value, str) and hasattr(kind, "named"):
        return kind.named(value)
    raise _mistake(value, kind, what)


def several(values: object) -> Iterable[Any]:
    """One thing alone counts as a list of one."""
    return values if isinstance(values, Iterable) and not isinstance(values, str) else [values]


def as_square(numbers: Iterable[int]) -> Square:
    """A square from any pair of whole numbers."""
    if len(pair := list(several(numbers))) != 2:
        raise RulesError("A square is two numbers, east and north, such as (2, 0).")
    return Square(*(whole(each, "A square's place") for each in pair))


def guarded(rule: Callable[P, T]) -> Callable[P, T]:
    """Have a rule refuse the wrong thing where it takes a record, dice, or true or false."""
    known = {"bool": bool, **rule.__globals__}
    wanted: list[tuple[int, str, Any]] = [
        (place, name, kind)
        for place, (name, parameter) in enumerate(signature(rule).parameters.items())
        if (kind := known.get(parameter.annotation)) in (Dice, bool) or is_dataclass(kind)
    ]

    @wraps(rule)
    def run(*given: P.args, **named: P.kwargs) -> T:
        for place, name, kind in wanted:
            if place < len(given) or name in named:
                value = given[place] if place < len(given) else named[name]
                if not (isinstance(value, kind) or (kind is bool and value in (0, 1))):
                    raise _mistake(value, kind, f"“{name}”")
        return rule(*given, **named)

    return run


def _mistake(value: object, kind: Any, what: str) -> RulesError:
    words = {str: "text", bool: "True or False", Dice: "dice, such as vk.Dice()"}
    wanted = words.get(kind, f"of type {kind.__name__}")
    if isinstance(value, Outcome):
        return RulesError(f"{what} must be {wanted}, not a rule's outcome. Use its “.after”.")
    given = type(value).__name__ if is_dataclass(value) else quoted(value)
    return RulesError(f"{what} must be {wanted}, not {given}.")
