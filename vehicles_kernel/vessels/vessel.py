"""A d20 vessel."""

# ruff: noqa: RUF009

from __future__ import annotations

from dataclasses import dataclass

from ..drawn import Drawn
from ..entries import entry


@dataclass(frozen=True, kw_only=True)
class Glide:
    """How a vessel flies without power."""

    speed: int = entry("Its glide speed, in feet a round", 0)
    maneuverability: str = entry("Its maneuverability while gliding", "")


@dataclass(frozen=True, kw_only=True)
class Vessel(Drawn):
    """A vessel at one moment. Rules return a new one and leave this as it is."""

    name: str = entry("What the vessel is called")
    description: str = entry("A line or two about it", "")
    size: str = entry("Its size")
    max_hit_points: int = entry("Its hit points when whole", low=1, key="hit_points")
    hardness: int = entry("Taken off each hit", 0)
    armor_bonus: int = entry("Its armor bonus to AC", 0, high=50)
    strength: int = entry("Its Strength score", 10, high=100)
    dexterity: int = entry("Its Dexterity score", 10, high=100)
    reflex: int = entry("Its Reflex save bonus", 0, low=-20, high=50)
    speed: int = entry("Its top speed, in feet a round", 0, high=10_000)
    glide: Glide | None = entry("How it flies without power", None)
