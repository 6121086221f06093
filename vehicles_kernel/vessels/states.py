"""The words for the state that a vessel is in."""

from __future__ import annotations

from typing import NamedTuple

from ..words import Word

DESTROYED_AT = -10


class Condition(Word):
    """What a vessel's hit points make of it."""

    FUNCTIONAL = "functional"
    DISABLED = "disabled"
    FAILING = "failing"
    DESTROYED = "destroyed"

    @staticmethod
    def at(hit_points: int, *, patched: bool = False) -> Condition:
        """The condition at these hit points. A repair holds a failing vessel at disabled."""
        if hit_points > 0:
            return Condition.FUNCTIONAL
        if hit_points <= DESTROYED_AT:
            return Condition.DESTROYED
        return Condition.DISABLED if patched or hit_points == 0 else Condition.FAILING


class Control(Word):
    """How far a vessel answers its helm."""

    IN_CONTROL = "in control"
    OUT_OF_CONTROL = "out of control"
    SPIRALING = "spiraling"
    CRASHED = "crashed"


class Altitude(Word):
    """The three bands of the sky, from the ground up."""

    LOW = "low"
    MIDDLE = "middle"
    HIGH = "high"

    @property
    def band(self) -> int:
        """0 for the lowest."""
        return list(Altitude).index(self)


class Hands(Word):
    """Which of the pilot's hands are on the controls."""

    BOTH = "both"
    PRIMARY = "primary"
    OFF = "off"
    NONE = "none"


class Hold(NamedTuple):
    """One vessel's grapple on another, all by name."""

    holder: str
    weapon: str
    operator: str
    held: str
    one_way: bool
