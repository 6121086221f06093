"""Sizes, materials, and the parts of a vessel that can be attacked by themselves."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ..entries import entry
from ..guards import settle
from ..words import Word


class Size(Word):
    """The nine sizes of d20."""

    FINE = "fine"
    DIMINUTIVE = "diminutive"
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"
    COLOSSAL = "colossal"


SIZE_MODIFIERS = dict(zip(Size, (8, 4, 2, 1, 0, -1, -2, -4, -8), strict=True))


class Material(Word):
    """What a feature can be made of."""

    PAPER = "paper"
    ROPE = "rope"
    GLASS = "glass"
    ICE = "ice"
    WOOD = "wood"
    STONE = "stone"
    IRON = "iron"
    MITHRAL = "mithral"
    ADAMANTITE = "adamantite"


class Toughness(NamedTuple):
    """What it takes to break something."""

    hardness: int
    hit_points: int


# For one inch of thickness.
MATERIALS = {
    Material.PAPER: Toughness(0, 2),
    Material.ROPE: Toughness(0, 2),
    Material.GLASS: Toughness(1, 1),
    Material.ICE: Toughness(0, 3),
    Material.WOOD: Toughness(5, 10),
    Material.STONE: Toughness(8, 15),
    Material.IRON: Toughness(10, 30),
    Material.MITHRAL: Toughness(15, 30),
    Material.ADAMANTITE: Toughness(20, 40),
}


@dataclass(frozen=True, kw_only=True)
class Feature:
    """A mast, a lantern, a gun: anything on a vessel that can be shot off."""

    name: str = entry("What it is called")
    size: Size = entry("Its own size, for attacks aimed at it", Size.MEDIUM)
    material: Material = entry("What it is made of", Material.WOOD)
    thickness: int = entry("How thick it is, in inches", 1, low=1, high=120)
    rated_hit_points: int | None = entry(
        "Its hit points; leave out to go by material and thickness", None, low=1, key="hit_points"
    )
    rated_hardness: int | None = entry(
        "Its hardness; leave out to go by material", None, high=1000, key="hardness"
    )

    damage_taken: int = 0

    def __post_init__(self) -> None:
        settle(self)

    @property
    def hardness(self) -> int:
        """Taken off each hit on it."""
        rated = self.rated_hardness
        return MATERIALS[self.material].hardness if rated is None else rated

    @property
    def max_hit_points(self) -> int:
        """Its rating, or else what its material and thickness give."""
        return self.rated_hit_points or MATERIALS[self.material].hit_points * self.thickness

    @property
    def hit_points(self) -> int:
        """What it has left. At 0 it is destroyed."""
        return max(0, self.max_hit_points - self.damage_taken)

    def __str__(self) -> str:
        return self.name
