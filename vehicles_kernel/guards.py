"""Checks what people hand to the rules from Python, going by the type annotations."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache, wraps
from inspect import signature
from types import NoneType
from typing import Any, ParamSpec, TypeVar, get_args, get_type_hints

from .dice import Dice
from .entries import Field, alternatives, fields_of
from .errors import RulesError
from .grid import Square
from .notation import Expression, parse
from .steps import Outcome
from .words import Word, as_list, quoted, whole

P = ParamSpec("P")
T = TypeVar("T")

_ENDLESS = 10**15
_WANTED = {
    "Battle": 'a battle, such as battle.scenario("Salvage Rights")',
    "bool": "True or False",
    "Component": 'a component, such as ship.component("Helm")',
    "Crew": "a character from the same game's Crew",
    "Dice": "dice, such as vk.Dice() or vk.Dice.scripted([4, 17])",
    "Order": 'an order, such as battle.Order("end turn")',
    "Scene": "a scene, such as vehicles.GRAND",
    "str": "text",
    "Switches": "switches, such as vk.Switches(spill=True)",
    "Vehicle": 'a 5e vehicle, such as vk.load("sea-wren")',
    "Vessel": 'a d20 vessel, such as vk.load("kestrel")',
}


def guarded(rule: Callable[P, T]) -> Callable[P, T]:
    """Refuse a wrong kind of thing, such as a vessel for a vehicle, before the rule runs."""

    @wraps(rule)
    def checked(*args: P.args, **options: P.kwargs) -> T:
        for position, name, kind, optional in _guarded_parameters(rule):
            if position < len(args) or name in options:
                value = args[position] if position < len(args) else options[name]
                if not isinstance(value, kind) and not (optional and value is None):
                    require(value, kind, name)
        return rule(*args, **options)

    return checked


@cache
def _guarded_parameters(rule: Callable[..., object]) -> list[tuple[int, str, type, bool]]:
    """Words and numbers are left to the rule, which reads them as they were typed."""
    hints, found = get_type_hints(rule), []
    for position, name in enumerate(signature(rule).parameters):
        kind, *others = alternatives(hints[name])
        if not others and isinstance(kind, type) and (kind in (bool, Dice) or is_dataclass(kind)):
            found.append((position, name, kind, NoneType in get_args(hints[name])))
    return found


def require(value: object, kind: type, name: str) -> Any:
    """The value, if it is of this kind."""
    if isinstance(value, kind):
        return value
    if kind is bool and value in (0, 1):
        return bool(value)
    wanted = _WANTED.get(kind.__name__, f"of type {kind.__name__}")
    if isinstance(value, Outcome):
        raise RulesError(f"“{name}” must be {wanted}, not a rule's outcome. Use its “.after”.")
    raise RulesError(f"“{name}” must be {wanted}, not {quoted(value)}.")


def settle(record: Any) -> None:
    """Give each field of a new frozen value its proper type, so `"Turret"` is `Mount.TURRET`."""
    held = vars(record)
    for field, kinds, listed, low, high in _settled_fields(record.__class__):
        value = held[field.name]
        if listed:
            if type(value) is not tuple or not kinds.issuperset(map(type, value)):
                held[field.name] = tuple(_read(each, field) for each in as_list(value))
        elif type(value) not in kinds or (type(value) is int and not low <= value <= high):
            held[field.name] = _read(value, field)


@cache
def _settled_fields(record: Any) -> list[tuple[Field, set[type], bool, int, int]]:
    """Worked out once, because every rule makes new values and nearly all are right already."""
    return [
        (each, {each.holds, *({NoneType} & set(get_args(each.hint)))}, each.listed, *_limits(each))
        for each in fields_of(record)
    ]


def _limits(field: Field) -> tuple[int, int]:
    return (field.about.low, field.about.high) if field.about else (-_ENDLESS, _ENDLESS)


def _read(value: Any, field: Field) -> object:
    kind = field.holds
    if kind is int:
        return whole(value, f"“{field.name}”", *_limits(field))
    if kind is str and (isinstance(value, str) or is_dataclass(value)):  # a thing, for its name
        return str(value)
    if issubclass(kind, Word):
        return kind(value)
    if kind is Expression:
        return parse(value)
    if kind is Square:
        return as_square(value)
    return kind.named(value) if hasattr(kind, "named") else require(value, kind, field.name)


def as_square(square: object) -> Square:
    """A square, from any pair of whole numbers."""
    if not isinstance(square, tuple | list) or len(square) != 2:
        raise RulesError(f"A square is two numbers, such as (3, -1), not {quoted(square)}.")
    x, y = square
    if type(x) is int and type(y) is int:
        return Square(x, y)
    return Square(*(whole(each, "A coordinate", -_ENDLESS, _ENDLESS) for each in square))
