"""Puts a change by hand into words for the log."""

from __future__ import annotations

from typing import Any

from ..entries import fields_of
from ..errors import RulesError
from ..grid import Square
from ..words import key_words, listed
from .fray import Play, Rule

NO_CHANGE = "That changes nothing."


def tell(play: Play[Any], subject: object, *pairs: tuple[Any, Any], **others: object) -> None:
    """Log what differs between each record and its new self, and any `others` that are given."""
    changes = {
        field.key: getattr(new, field.name)
        for old, new in pairs
        for field in fields_of(old.__class__)
        if getattr(old, field.name) != getattr(new, field.name) and field.name not in _TOLD_APART
    } | {key: value for key, value in others.items() if value is not None}
    if not changes:
        raise RulesError(NO_CHANGE)
    told = listed(f"{key_words(key)} {_shown(value)}" for key, value in changes.items())
    play.add(Rule.BY_HAND, "{subject}: {told}.", subject=str(subject), told=told)


# Fields that mean little to a reader, and are told in other words.
_TOLD_APART = ("damage", "damage_taken", "failed_checks", "components", "headway", "power_gained")


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, Square):
        return f"({value.x}, {value.y})"
    return (", ".join(map(str, value)) or "none") if type(value) is tuple else str(value)


def changed(old: object, new: object) -> object:
    """The new value, if it differs."""
    return new if new != old else None
